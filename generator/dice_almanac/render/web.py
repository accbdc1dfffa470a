"""A page as a Markdown file for MkDocs.

Tables and charts travel as HTML in the front matter, and the theme puts them in place. That spares them
the Markdown parser and keeps their cells out of the search index.
"""

from dataclasses import dataclass
from html import escape
from itertools import groupby

import yaml
from jinja2 import Environment, PackageLoader, StrictUndefined

from dice_almanac.model.page import Figure, Grid, Page
from dice_almanac.render.charts import Plot, plot
from dice_almanac.render.display import Display, display
from dice_almanac.render.pdf import PAPERS

_templates = Environment(
    loader=PackageLoader("dice_almanac.render"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
_templates.tests["plot"] = lambda view: isinstance(view, Plot)


@dataclass(frozen=True)
class Section:
    """Neighbouring figures that answer one question share a heading and notes."""

    id: str
    title: str
    views: list[Display | Plot]
    notes: list[str]  # those that no earlier section printed
    as_above: str  # the section that has the others
    downloads: list[str]


def markdown(page: Page, name: str, parent: tuple[str, Page] | None = None) -> str:
    """`name` is the page's file name without its ending; `parent` is the name and page above a sub-page."""
    sections: list[Section] = []
    for _, figures in groupby(page.figures, key=lambda figure: figure.table.title):
        sections.append(_section(list(figures), sections))
    context = {"page": page, "name": name, "parent": parent, "sections": sections, "papers": PAPERS}
    front = {
        "template": "almanac.html",
        # The theme prints these two as they are.
        "title": escape(page.title),
        "description": escape(page.description),
        "hide": ["toc"],
        "figures": _templates.get_template("figures.html").render(context),
    }
    matter = yaml.dump(front, Dumper=yaml.CSafeDumper, default_style='"', width=2**30, allow_unicode=True)
    return f"---\n{matter}---\n{_templates.get_template('page.md').render(context)}\n"


def _section(figures: list[Figure], earlier: list[Section]) -> Section:
    table = figures[0].table
    views = [display(figure) if isinstance(figure, Grid) else plot(figure) for figure in figures]
    notes = [note for view in views if isinstance(view, Display) for note in (*view.notes, *view.key)]
    notes = notes or [*table.rulings, *table.notes]
    beside = [grid.table.id for figure in figures if isinstance(figure, Grid) for grid in figure.beside]
    printed = {note: section.id for section in earlier for note in section.notes}
    repeat = any(section.id == table.id for section in earlier)
    return Section(
        id=f"{table.id}-{len(earlier) + 1}" if repeat else table.id,
        title=table.title,
        views=views,
        notes=[note for note in dict.fromkeys(notes) if note not in printed],
        as_above=next((printed[note] for note in notes if note in printed), ""),
        downloads=[table.id, *beside],
    )
