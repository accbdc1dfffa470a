"""The `dice-almanac` command."""

import argparse
import os
import shutil
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from dice_almanac.errors import AlmanacError

# Each command pays only for the libraries that it uses.
lazy from dice_almanac import families, loader
lazy from dice_almanac.build import build
lazy from dice_almanac.model.page import Grid
lazy from dice_almanac.render import records, terminal

EXAMPLES = """examples:
  dice-almanac build
  dice-almanac show specs/l5r/targets.yaml
  dice-almanac show specs/l5r/pools.yaml --table summary --format csv
"""


def main(argv: Sequence[str] | None = None) -> int:
    args = parser().parse_args(argv)
    try:
        # JSON and CSV are UTF-8 whatever the locale.
        sys.stdout.buffer.write(args.run(args).encode(errors="surrogateescape"))
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. Python would try to flush again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except AlmanacError as error:
        print(error, file=sys.stderr)
        return 2
    except OSError as error:
        print(f"{error.filename}: {error.strerror}" if error.filename else error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="dice-almanac",
        description="Exact tabletop dice odds, from YAML specs.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    commands = top.add_subparsers(title="commands", metavar="COMMAND", required=True)

    command = commands.add_parser(
        "build", help="build DIR/site from DIR/specs, DIR/content and DIR/mkdocs.yml"
    )
    command.add_argument("dir", metavar="DIR", type=Path, nargs="?", default=Path(), help="default: .")
    command.set_defaults(run=_build)

    command = commands.add_parser("show", help="print one spec's tables")
    command.add_argument("spec", metavar="SPEC", type=Path, help="a YAML file")
    command.add_argument("--format", choices=["text", "csv", "json"], default="text", help="default: text")
    command.add_argument("--table", metavar="ID", help="print only this table, such as summary")
    command.set_defaults(run=_show)
    return top


def _build(args: argparse.Namespace) -> str:
    # Material's end-of-life banner would bury real messages; docs/architecture.md covers it.
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    start = time.perf_counter()
    pages = build(args.dir)
    return f"Built {args.dir / 'site'} in {time.perf_counter() - start:.1f} s; pages from specs: {pages}\n"


def _show(args: argparse.Namespace) -> str:
    page = families.page(loader.load(args.spec))
    tables = [table for table in page.tables if args.table in {None, table.id}]
    if not tables:
        ids = ", ".join(table.id for table in page.tables)
        raise AlmanacError(f"{args.spec} has no table {args.table!r}; it has {ids}")
    if args.format == "json":
        return records.json_document(page.title, tables)
    if args.format == "csv":
        return records.csv_document(tables)
    grids = [
        grid
        for grid in page.figures
        if isinstance(grid, Grid) and args.table in {None, *(part.table.id for part in grid.parts)}
    ]
    return terminal.text(page.title, grids, shutil.get_terminal_size((160, 24)).columns)
