"""A grid as finished strings and shade steps, the same for the web, paper and the terminal."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, product
from typing import Self

import numpy as np

from dice_almanac.model.page import Grid
from dice_almanac.model.table import Axis, Measure, Table, Unit
from dice_almanac.precision import settle
from dice_almanac.render import numbers

MEASURE = "measure"

type Cells = Iterator[tuple[str, int, bool]]  # text, shade, bold


@dataclass(frozen=True, eq=False)
class Columns:
    """Columns under one spanner. The arrays are `[row, column]`."""

    spanner: str
    headings: Sequence[str]
    text: np.ndarray
    shades: np.ndarray
    bold: np.ndarray

    def part(self, start: int, stop: int) -> Self:
        text, shades, bold = (cells[:, start:stop] for cells in (self.text, self.shades, self.bold))
        return replace(self, headings=self.headings[start:stop], text=text, shades=shades, bold=bold)

    def rows(self) -> Iterator[Cells]:
        return map(zip, self.text.tolist(), self.shades.tolist(), self.bold.tolist(), strict=True)


@dataclass(frozen=True)
class Panel:
    choice: Mapping[str, int]  # its position on each axis that the reader chooses on
    caption: str
    reading: str
    rulings: Sequence[str]  # those that hold for this panel alone
    columns: Sequence[Columns]

    def rows(self) -> Iterator[tuple[Cells, ...]]:
        return zip(*(columns.rows() for columns in self.columns), strict=True)


@dataclass(frozen=True)
class Display:
    title: str
    stub: Axis
    group_starts: Sequence[bool]
    choices: Sequence[Axis]
    panels: Sequence[Panel]
    notes: Sequence[str]
    key: Sequence[str]  # what bold type means


def display(grid: Grid) -> Display:
    table = grid.table
    stub = table.axis(grid.down)
    free = [axis for axis in table.axes if axis.key not in {grid.down, grid.across}]
    if grid.across:
        free.append(Axis(MEASURE, "Show", [measure.heading for measure in table.measures], {}))
    choices = [axis for axis in free if len(axis) > 1]

    panels = []
    for positions in product(*(range(len(axis)) for axis in free)):
        at = {axis.key: position for axis, position in zip(free, positions, strict=True)}
        parts = [_cut(part, at) for part in grid.parts]
        columns = [_columns(part) for part in parts]
        rulings = [note for axis in choices for note in axis.only([at[axis.key]]).notes]
        if parts[0].table.measures[0].unit is Unit.CHANCE and (columns[0].text == numbers.DASH).any():
            rulings.append("A dash is impossible.")
        panels.append(
            Panel(
                choice={axis.key: at[axis.key] for axis in choices},
                caption=", ".join(axis.labels[at[axis.key]] for axis in choices),
                reading=_reading(parts[0].table),
                rulings=rulings,
                columns=columns,
            )
        )
    everywhere = [note for axis in table.axes if axis not in choices for note in axis.notes]
    key = ["Bold marks the last chance in a row that is 50% or better."] if grid.even_odds else []
    return Display(table.title, stub, _group_starts(stub), choices, panels, [*everywhere, *table.notes], key)


def _cut(grid: Grid, at: Mapping[str, int]) -> Grid:
    """The grid with one panel left."""
    table = grid.table.showing(grid.table.measures[at.get(MEASURE, 0)].key) if grid.across else grid.table
    return replace(grid, table=table.only(**{key: [position] for key, position in at.items()}))


def _columns(grid: Grid) -> Columns:
    table = grid.table
    down = [axis.key for axis in table.axes].index(grid.down)
    measures = [
        replace(measure, values=np.moveaxis(measure.values, down, 0).reshape(table.shape[down], -1))
        for measure in table.measures
    ]
    text = np.hstack([numbers.strings(measure) for measure in measures])
    shades = np.hstack([numbers.shades(measure) for measure in measures])
    bold = _last_even_odds(measures[0]) if grid.even_odds else np.zeros(text.shape, dtype=bool)
    if grid.across:
        spanner = grid.spanner or numbers.heading(measures[0])
        return Columns(spanner, table.axis(grid.across).labels, text, shades, bold)
    return Columns(grid.spanner, [numbers.heading(measure) for measure in measures], text, shades, bold)


def _last_even_odds(measure: Measure) -> np.ndarray:
    likely = settle(measure.values) >= 0.5
    last: np.ndarray = np.arange(1, likely.shape[1] + 1) == likely.sum(axis=1, keepdims=True)
    return last


def _reading(table: Table) -> str:
    cell = table.only(**{axis.key: [axis.example] for axis in table.axes})
    words = {axis.key: axis.labels[0] for axis in cell.axes}
    words |= {measure.key: numbers.strings(measure).item() for measure in cell.measures}
    first = cell.measures[0]
    return "" if words[first.key] == numbers.DASH else first.reading.format_map(words)


def _group_starts(stub: Axis) -> list[bool]:
    """Rows are grouped by the first of several fields, as pools are by the dice rolled."""
    first = next(iter(stub.fields.values()), ())
    if len(stub.fields) < 2 or len(set(first)) == len(stub):
        return [False] * len(stub)
    return [row > 0 and first[row] != first[row - 1] for row in range(len(stub))]


def fit(widths: Sequence[float], room: float) -> list[tuple[int, int]]:
    """Splits columns into the fewest runs that each fit the room, as evenly as it can."""
    for runs in range(1, len(widths)):
        edges = np.linspace(0, len(widths), runs + 1).round().astype(int).tolist()
        spans = list(pairwise(edges))
        if all(sum(widths[start:stop]) <= room for start, stop in spans):
            return spans
    return [(column, column + 1) for column in range(len(widths))]
