"""Writes an ordinary MkDocs project: the hand-written content, plus every spec's pages and downloads."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path, PurePosixPath
from typing import Any

import yaml
from mkdocs.config import load_config

from dice_almanac import families
from dice_almanac.build import navigation
from dice_almanac.errors import AlmanacError
from dice_almanac.model.page import Page
from dice_almanac.render import charts, pdf, records, web
from dice_almanac.spec import Spec


def stage(project: Path, specs: dict[Path, Spec[Any]], folder: Path) -> int:
    """Returns the number of generated pages."""
    content = folder / "content"
    shutil.copytree(project / "content", content, copy_function=shutil.copyfile)
    site_name = load_config(str(project / "mkdocs.yml"), docs_dir="content").site_name

    entries = navigation.written_pages(content)
    owners = {str(entry.file).casefold(): project / "content" / entry.file for entry in entries}
    written = len(owners)

    def claim(address: PurePosixPath, spec: Path) -> Path:
        # Folded, because some file systems and hosts ignore case.
        if (owner := owners.setdefault(f"{address}.md".casefold(), spec)) != spec:
            raise AlmanacError(f"{spec}:1: {owner} already makes the page {address}.html; rename one of them")
        (content / address).parent.mkdir(parents=True, exist_ok=True)
        return content / address

    # Typst leaves Python free to go on with the pages.
    with ThreadPoolExecutor(2) as pool:
        jobs = []
        for path, spec in specs.items():
            address = PurePosixPath(path.relative_to(project / "specs").with_suffix("").as_posix())
            page, stem = families.page(spec), claim(address, path)
            if (cells := pdf.cells(page)) > pdf.MOST_CELLS:
                raise AlmanacError(
                    f"{path}:1: the sheet would hold {cells:,} numbers; the limit is {pdf.MOST_CELLS:,}. "
                    "List fewer tables under sheet, or write `sheet: []` for none"
                )
            if page.sheet:
                jobs.append(pool.submit(_write_sheets, page, stem, site_name))
            _write_page(page, stem)
            for subpage in page.subpages:
                _write_page(subpage, claim(address / subpage.name, path), parent=(stem.name, page))
            entries.append(navigation.Entry(PurePosixPath(f"{address}.md"), page.title, spec.position))
        _write_chart_runtime(content)
        for job in jobs:
            job.result()

    config = {
        "INHERIT": str((project / "mkdocs.yml").resolve()),
        "docs_dir": "content",
        "nav": navigation.menu(entries),
        # Pages link to their downloads and sub-pages by file name.
        "use_directory_urls": False,
    }
    (folder / "mkdocs.yml").write_text(yaml.safe_dump(config), encoding="utf-8")
    return len(owners) - written


def _write_page(page: Page, stem: Path, parent: tuple[str, Page] | None = None) -> None:
    Path(f"{stem}.md").write_text(web.markdown(page, stem.name, parent), encoding="utf-8")
    Path(f"{stem}.json").write_text(records.json_document(page.title, page.tables), encoding="utf-8")
    for table in page.tables:
        # Without the byte-order mark, Excel misreads accents.
        Path(f"{stem}.{table.id}.csv").write_text(records.csv_document([table]), encoding="utf-8-sig")


def _write_sheets(page: Page, stem: Path, site_name: str) -> None:
    for paper, sheet in pdf.sheets(page, site_name).items():
        Path(f"{stem}.{paper}.pdf").write_bytes(sheet)


def _write_chart_runtime(content: Path) -> None:
    (content / "assets").mkdir(exist_ok=True)
    (content / "assets/vega.js").write_text(charts.runtime(), encoding="utf-8")
