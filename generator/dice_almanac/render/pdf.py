"""Cheat sheets. The template is fixed and everything else reaches it as JSON, so text stays text."""

import json
import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import cast

import typst

from dice_almanac.model.page import Page
from dice_almanac.render import paper

HERE = Path(__file__).parent
PAPERS = {"a4": "a4", "letter": "us-letter"}
# About 45 sides. Typst needs some 13 KB of memory a cell.
MOST_CELLS = 75_000


def cells(page: Page) -> int:
    grids = [part for grid in page.sheet for part in grid.parts]
    return sum(measure.values.size for grid in grids for measure in grid.table.measures)


def sheets(page: Page, site_name: str) -> dict[str, bytes]:
    """A PDF for each size of paper."""
    document = {
        "title": page.title,
        "game": page.game,
        "site": site_name,
        "size": paper.TYPE_SIZE,
        "margin": paper.MARGIN,
        "gutter": paper.GUTTER,
        "tables": [table for grid in page.sheet for table in paper.layout(grid)],
    }
    sheet = re.sub(
        r"[^\x00-\x7f]", lambda char: _printable(char[0]), json.dumps(document, ensure_ascii=False)
    )
    compiler = typst.Compiler(HERE / "templates/sheet.typ", font_paths=_fonts())
    # Tagging every cell makes a sheet ten times the size. Screen readers are served by the page.
    return {
        name: cast(bytes, compiler.compile(sys_inputs={"sheet": sheet, "paper": size}, pdf_tags=False))
        for name, size in PAPERS.items()
    }


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts(font_paths=[HERE / "fonts"])


@cache
def _printable(char: str) -> str:
    """A character that no font has is printed by name. Only PDF/UA reports one; otherwise it is a box."""
    probe = b'#set document(title: "probe")\n#sys.inputs.char'
    try:
        typst.Compiler(font_paths=_fonts()).compile(probe, sys_inputs={"char": char}, pdf_standards="ua-1")
    except typst.TypstError:
        return f"[{unicodedata.name(char, f'U+{ord(char):04X}').lower()}]"
    return char
