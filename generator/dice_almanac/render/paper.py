"""Decides which columns share a printed table, so that nothing overlaps. Lengths are in points."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from unicodedata import east_asian_width

import numpy as np

from dice_almanac.model.page import Grid
from dice_almanac.render.display import Columns, Display, Panel, display, fit

TYPE_SIZE = 9
MARGIN = 22
# A4 is the narrower paper, and one layout serves both.
ROOM = 595 - 2 * MARGIN
PADDING = 2.9
GUTTER = 5
MOST_STRETCH = 2.2
# Past this many rows, a table starts its own page.
SHORT = 26
_EMS = [(".,il ", 0.31), ("0123456789<>+aeks", 0.528), ("mwMW%@", 0.87)]


@dataclass(frozen=True)
class _Piece:
    panel: Panel
    columns: Columns
    widths: list[float]


def layout(grid: Grid) -> Iterator[dict[str, object]]:
    """The tables to print for a grid, as data for `sheet.typ`."""
    shown = display(grid)
    stub = max(map(_width, [shown.stub.heading, *shown.stub.labels])) + PADDING
    pieces = list(_pieces(shown, ROOM - stub - GUTTER))
    for start, stop in fit([GUTTER + sum(piece.widths) for piece in pieces], ROOM - stub):
        yield _table(shown, stub, pieces[start:stop])


def _width(text: str) -> float:
    """Close to the width in bold for numbers, and over it for other text."""

    def em(char: str) -> float:
        if not char.isascii():
            return 1.25 if east_asian_width(char) in {"W", "F"} else 0.53 if char in "–−" else 0.9
        return next((width for chars, width in _EMS if char in chars), 0.7 if char.isupper() else 0.58)

    return TYPE_SIZE * sum(map(em, text))


def _pieces(shown: Display, room: float) -> Iterator[_Piece]:
    for panel in shown.panels:
        for columns in panel.columns:
            widths = [
                PADDING + max(map(_width, {*heading.split(), *cells}))
                for heading, cells in zip(columns.headings, columns.text.T.tolist(), strict=True)
            ]
            # Even columns read better, where they cost little.
            widths = [max(width, min(max(widths), 1.6 * width, 22)) for width in widths]
            over = PADDING + max(map(_width, f"{panel.caption} {columns.spanner}".split()), default=0)
            for start, stop in fit(widths, room):
                widen = max(over / sum(widths[start:stop]), 1)
                yield _Piece(
                    panel, columns.part(start, stop), [widen * width for width in widths[start:stop]]
                )


def _table(shown: Display, stub: float, spread: list[_Piece]) -> dict[str, object]:
    first = spread[0].panel
    title, reading = shown.title, first.reading
    if all(piece.panel is first for piece in spread):
        title = " · ".join(filter(None, [title, first.caption]))
    else:
        reading = f"{first.caption}: {reading}" if reading else ""
        spread = [replace(piece, columns=_captioned(piece)) for piece in spread]
    stretch = min((ROOM - stub - GUTTER * len(spread)) / sum(sum(p.widths) for p in spread), MOST_STRETCH)
    rulings = dict.fromkeys(ruling for piece in spread for ruling in piece.panel.rulings)
    return {
        "title": title,
        "reading": reading,
        "notes": " ".join([*rulings, *shown.notes, *shown.key]),
        "short": len(shown.stub) <= SHORT,
        "stub": {"heading": shown.stub.heading, "labels": list(shown.stub.labels), "width": stub},
        "rules": np.flatnonzero(shown.group_starts).tolist(),
        "runs": [
            {
                "spanner": piece.columns.spanner,
                "headings": list(piece.columns.headings),
                "widths": [width * stretch for width in piece.widths],
                "rows": [list(row) for row in piece.columns.rows()],
            }
            for piece in spread
        ],
    }


def _captioned(piece: _Piece) -> Columns:
    spanner = "\n".join(filter(None, [piece.panel.caption, piece.columns.spanner]))
    return replace(piece.columns, spanner=spanner)
