"""Grids as plain text, split to fit the terminal."""

from collections.abc import Iterator, Sequence
from textwrap import fill

from dice_almanac.model.page import Grid
from dice_almanac.render.display import Columns, Display, display, fit

GAP = 2


def text(title: str, grids: Sequence[Grid], width: int) -> str:
    blocks = [f"{title}\n{'=' * min(len(title), width)}"]
    for shown in map(display, grids):
        for panel in shown.panels:
            heading = " · ".join(filter(None, [shown.title, panel.caption]))
            blocks.append("\n".join(fill(line, width) for line in (heading, panel.reading) if line))
            blocks += [block for columns in panel.columns for block in _blocks(shown, columns, width)]
            blocks.append(fill(" ".join(panel.rulings), width))
        blocks.append(fill(" ".join(shown.notes), width))
    return "\n\n".join(filter(None, blocks)) + "\n"


def _blocks(shown: Display, columns: Columns, width: int) -> Iterator[str]:
    labels = [shown.stub.heading, *shown.stub.labels]
    rows = [list(columns.headings), *columns.text.tolist()]
    stub = max(map(len, labels))
    widths = [GAP + max(map(len, column)) for column in zip(*rows, strict=True)]
    for start, stop in fit(widths, width - stub):
        lines = [
            label.ljust(stub) + "".join(map(str.rjust, row[start:stop], widths[start:stop], strict=True))
            for label, row in zip(labels, rows, strict=True)
        ]
        lines.insert(1, "─" * len(lines[0]))
        yield "\n".join([" " * (stub + GAP) + columns.spanner, *lines] if columns.spanner else lines)
