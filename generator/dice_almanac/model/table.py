"""A table is a block of numbers with a labelled axis on each side."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

import numpy as np

type Value = str | int | float | bool | None


class Unit(Enum):
    CHANCE = auto()  # 0 to 1; exactly 0 or 1 only for the impossible or the certain
    CHANCE_GAINED = auto()  # the difference of two chances
    NUMBER = auto()
    NUMBER_GAINED = auto()
    TEXT = auto()


@dataclass(frozen=True)
class Axis:
    """One thing that a reader chooses, such as the pool. Every sequence has an entry for each position."""

    key: str
    heading: str
    labels: Sequence[str]
    fields: Mapping[str, Sequence[Value]]  # the columns that stand for this axis in records
    example: int = 0  # the position that worked readings use and controls start at
    notes: Sequence[str] = ()  # rulings that hold at one position only
    links: Sequence[str] = ()  # names of sub-pages

    @classmethod
    def numbered(cls, key: str, heading: str, numbers: Sequence[int], example: int) -> Self:
        nearest = min(numbers, key=lambda number: abs(number - example))
        return cls(key, heading, [str(number) for number in numbers], {key: numbers}, numbers.index(nearest))

    def __len__(self) -> int:
        return len(self.labels)

    def only(self, positions: Sequence[int]) -> Self:
        def picked[T](entries: Sequence[T]) -> list[T]:
            return [entries[position] for position in positions] if entries else []

        return replace(
            self,
            labels=picked(self.labels),
            fields={name: picked(values) for name, values in self.fields.items()},
            example=int(np.abs(np.subtract(positions, self.example)).argmin()),
            notes=picked(self.notes),
            links=picked(self.links),
        )


@dataclass(frozen=True, eq=False)
class Measure:
    """One thing that was computed, at every position of a table's axes."""

    key: str
    heading: str
    unit: Unit
    values: np.ndarray  # masked where there is no answer
    digits: int = 0
    shades: Sequence[float] = ()  # the value at which each darker step begins; chances have their own
    reading: str = ""  # a worked example, with an axis's or a measure's key in each pair of braces


@dataclass(frozen=True, eq=False)
class Table:
    id: str
    title: str
    axes: Sequence[Axis]
    measures: Sequence[Measure]
    notes: Sequence[str] = ()

    def __post_init__(self) -> None:
        if any(measure.values.shape != self.shape for measure in self.measures):
            raise ValueError(f"a measure of {self.id} does not have the shape of its axes, {self.shape}")

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(map(len, self.axes))

    @property
    def rulings(self) -> list[str]:
        """The notes that hold at only some positions."""
        return [note for axis in self.axes for note in axis.notes]

    def axis(self, key: str) -> Axis:
        return next(axis for axis in self.axes if axis.key == key)

    def only(self, **positions: Iterable[int]) -> Self:
        """The same table, with the named axes cut down to these positions."""
        kept = [list(positions.get(axis.key, range(len(axis)))) for axis in self.axes]
        return replace(
            self,
            axes=[axis.only(chosen) for axis, chosen in zip(self.axes, kept, strict=True)],
            measures=[replace(measure, values=measure.values[np.ix_(*kept)]) for measure in self.measures],
        )

    def showing(self, *keys: str) -> Self:
        """The same table, with only these measures."""
        return replace(self, measures=[measure for measure in self.measures if measure.key in keys])

    def to_digits(self, digits: int) -> Self:
        """The same table, displayed to this many decimal places."""
        return replace(self, measures=[replace(measure, digits=digits) for measure in self.measures])
