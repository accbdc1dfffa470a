"""The shipped site says one thing in every format."""

import csv
import json
from decimal import ROUND_HALF_UP, Decimal
from itertools import batched
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from bs4 import BeautifulSoup
from pypdfium2 import PdfDocument

SPECS = Path(__file__).parents[2] / "specs"
NAMES = sorted(path.relative_to(SPECS).with_suffix("").as_posix() for path in SPECS.rglob("*.yaml"))


def soup(path):
    return BeautifulSoup(path.read_text(), "html.parser")


def tables(path):
    return {table["id"]: table["records"] for table in json.loads(path.read_text())["tables"]}


def rows(panel):
    return [[cell.text for cell in row] for row in panel.select("tbody tr")]


def percent(chance, digits=0):
    step = Decimal(10) ** -digits
    rounded = Decimal(f"{100 * chance:.12g}").quantize(step, ROUND_HALF_UP)
    return {0: "–", 1: "100"}.get(chance) or {0: f"<{step}", 100: f">{100 - step}"}.get(rounded, str(rounded))


@pytest.mark.parametrize("name", NAMES)
def test_downloads_match_the_command(shipped, run, name):
    assert (
        run("show", SPECS / f"{name}.yaml", "--format", "json")[1] == (shipped / f"{name}.json").read_text()
    )
    for id, records in tables(shipped / f"{name}.json").items():
        with (shipped / f"{name}.{id}.csv").open(encoding="utf-8-sig") as file:
            assert list(csv.DictReader(file)) == [
                {key: "" if value is None else str(value) for key, value in record.items()}
                for record in records
            ]


@pytest.mark.parametrize("name", ["pools", "ten-dice-rule"])
def test_the_grid_on_the_page_and_on_paper_matches_the_data(shipped, name):
    records = [r for r in tables(shipped / f"l5r/{name}.json")["at-least"] if r["tn"] % 5 == 0]
    expected = [
        [f"{row[0]['rolled']}k{row[0]['kept']}", *(percent(record["chance"]) for record in row)]
        for row in batched(records, 30, strict=True)
    ]
    assert rows(soup(shipped / f"l5r/{name}.html").select_one("#at-least")) == expected
    sides = [page.get_textpage().get_text_bounded() for page in PdfDocument(shipped / f"l5r/{name}.a4.pdf")]
    lines = [line.split() for side in sides for line in side.splitlines()]
    assert [line for line in lines if len(line) == 31 and line[0][0].isdigit()] == expected


def test_the_grid_covers_55_pools_under_six_rules(shipped):
    records = tables(shipped / "l5r/pools.json")["at-least"]
    assert {(r["explode"], r["emphasis"], r["rolled"], r["kept"], r["tn"]) for r in records} == {
        (explode, emphasis, rolled, kept, tn)
        for explode in (None, 9, 10)
        for emphasis in (False, True)
        for rolled in range(1, 11)
        for kept in range(1, rolled + 1)
        for tn in range(1, 151)
    }
    assert len(list((shipped / "l5r/pools").glob("*.html"))) == 55


@pytest.mark.parametrize("pool", ["1k1", "7k3", "10k10"])
def test_a_pools_page_shows_its_variants_side_by_side(shipped, pool):
    data = tables(shipped / f"l5r/pools/{pool}.json")
    everyone = tables(shipped / "l5r/pools.json")["at-least"]
    assert data["at-least"] == [r for r in everyone if f"{r['rolled']}k{r['kept']}" == pool]

    shown = rows(soup(shipped / f"l5r/pools/{pool}.html").select_one("#at-least"))
    for tn, *cells in shown:
        assert cells == [percent(r["chance"], 1) for r in data["at-least"] if r["tn"] == int(tn)]
    assert set(shown[0][1:]) <= {"100", ">99.9"}
    assert set(shown[-1][1:]) <= {"–", "<0.1"} or shown[-1][0] == "150"

    standard = [r for r in data["distribution"] if r["variant"] == "Standard"]
    assert sum(r["exactly"] for r in standard[:-1]) + standard[-1]["at_least"] == pytest.approx(1, abs=1e-12)


def test_every_link_is_local_and_leads_somewhere(shipped):
    for page in [shipped / "index.html", shipped / "l5r/pools/7k3.html", *shipped.glob("l5r/*.html")]:
        for tag in soup(page).select("[href], [src]"):
            link = urlsplit(tag.get("href") or tag["src"])
            assert not link.netloc, (page, link)
            assert not link.path or (page.parent / unquote(link.path)).is_file(), (page, link)
