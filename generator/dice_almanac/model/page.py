"""A page lays tables out as grids and charts. Neither has numbers of its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from dice_almanac.model.table import Table


@dataclass(frozen=True)
class Grid:
    """A table in rows and columns, with one panel for each position of the axes that are left over.

    Without `across` the measures are the columns. With it, each measure is a panel too.
    """

    table: Table
    down: str
    across: str | None = None
    spanner: str = ""  # the heading over all the columns
    even_odds: bool = False  # mark the last chance of each row that is 50% or better
    beside: Sequence[Grid] = ()  # more columns for the same rows and panels

    @property
    def parts(self) -> list[Grid]:
        return [self, *self.beside]


@dataclass(frozen=True)
class Chart:
    """A table's first measure along a numbered axis. The reader chooses on the axes that are left over."""

    table: Table
    kind: Literal["lines", "bars"]
    along: str
    series: str | None = None


type Figure = Grid | Chart


@dataclass(frozen=True)
class Page:
    title: str
    game: str
    description: str  # plain text, for search results and lists of pages
    tables: Sequence[Table]  # whole, as published; figures may show parts of them
    figures: Sequence[Figure]
    sheet: Sequence[Grid] = ()
    intro: str = ""  # Markdown
    keywords: Sequence[str] = ()
    name: str = ""  # a sub-page's address under its parent
    subpages: Sequence[Page] = ()
    see_also: Sequence[str] = ()  # names of sibling sub-pages
