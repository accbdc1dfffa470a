import io
from itertools import pairwise

import pytest
from pdfplumber import open as open_pdf
from pypdfium2 import PdfDocument

from dice_almanac import families, loader
from dice_almanac.render import pdf

EVERYTHING = "at-least, summary, targets, conversion, worth, boosts, raises, contested, screen"


def sheet(spec):
    return open_pdf(io.BytesIO(pdf.sheets(families.page(loader.load(spec)), "Site")["a4"]))


def assert_legible(page):
    lines = {}
    for char in page.chars:
        assert round(char["size"], 1) >= 9
        assert 18 <= char["x0"] < char["x1"] <= page.width - 18
        assert 18 <= char["top"] < char["bottom"] <= page.height - 18
        lines.setdefault(round(char["top"]), []).append(char)
    for line in lines.values():
        for left, right in pairwise(sorted(line, key=lambda char: char["x0"])):
            # Kerning tucks one letter a little under another.
            assert left["x1"] - right["x0"] < 0.2 * left["size"], "".join(char["text"] for char in line)


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_the_gm_screen_is_one_legible_side(shipped, paper, size):
    with open_pdf(shipped / f"l5r/gm-screen.{paper}.pdf") as document:
        [page] = document.pages
        assert (round(page.width), round(page.height)) == size
        assert_legible(page)
        text = page.extract_text()
    assert "7k3 >99 99 89 60 38 20 11 5 2 1 <1 28.2 19 22 26 33 +7.5 +4.6 +1.1 +1.4 +5.5" in text
    assert "Ten Dice Rule" in text


def test_the_55_pools_never_spill_onto_another_side(shipped):
    for name in ("pools", "targets", "decisions", "raises", "contested"):
        for paper in pdf.PAPERS:
            for page in PdfDocument(shipped / f"l5r/{name}.{paper}.pdf"):
                rows = {line.split()[0] for line in page.get_textpage().get_text_bounded().splitlines()}
                assert {"1k1", "10k10"} <= rows, (name, paper)


@pytest.mark.parametrize("tn", ["0-200", "30"])
def test_wide_tables_and_long_labels_do_not_overlap(spec_file, tn):
    variants = f"{{{'W' * 40}: , {'wide words ' * 3}: {{luck: yes}}, c: }}"
    spec = spec_file(
        title="W" * 120, rolled="[3, 30]", kept="[1, 30]", tn=tn, tables=EVERYTHING, variants=variants
    )
    for page in sheet(spec).pages:
        assert_legible(page)


def test_a_character_in_no_font_is_named_and_not_a_box(spec_file):
    text = sheet(spec_file(title="Гоблин \U000ffffd", rolled=1)).pages[0].extract_text()
    assert "Гоблин [u+ffffd]" in text
