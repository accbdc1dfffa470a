import csv
import json

import pytest
from bs4 import BeautifulSoup
from pdfplumber import open as open_pdf

from dice_almanac.render import pdf

SPEC = "family: roll-and-keep\ntitle: {}\nrolled: 2\ntn: [5, 10]\n"
HUGE_SHEET = "{family: roll-and-keep, title: Big, rolled: 1-30, kept: 1-30, tn: 1-300, tables: raises}"


def snapshot(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def built(new_project, run):
    project = new_project({"home/first.yaml": SPEC.format("First")})
    (project / "site").mkdir()
    (project / "site/.gitkeep").touch()
    assert run("build", project)[0] == 0
    return project


def test_a_new_spec_becomes_a_page_and_a_deleted_one_leaves_nothing(built, run):
    (built / "specs/home/first.yaml").unlink()
    (built / "specs/home/second.yml").write_text(SPEC.format("Second"))
    content = snapshot(built / "content")
    assert run("build", built)[0] == 0

    endings = ["html", "json", "at-least.csv", "summary.csv", "a4.pdf", "letter.pdf"]
    assert {path.name for path in (built / "site/home").iterdir()} == {f"second.{end}" for end in endings}
    home = BeautifulSoup((built / "site/index.html").read_text(), "html.parser")
    for listing in ("nav", ".page-cards"):
        assert "Second" in home.select_one(f"{listing} a[href='home/second.html']").text
    assert (built / "site/.gitkeep").exists()
    assert snapshot(built / "content") == content
    assert {path.name for path in built.iterdir()} == {"content", "specs", "site", "mkdocs.yml"}


def test_a_failed_build_leaves_the_last_site_as_it_was(built, run, monkeypatch):
    before = snapshot(built)
    for name, text, message in [
        ("specs/bad.yaml", SPEC.format("Bad") + "explode: 1\n", "bad.yaml:5: explode: "),
        ("specs/big.yaml", HUGE_SHEET, "big.yaml:1: the sheet would hold"),
        ("specs/home/First.yml", SPEC.format("Twin"), "already makes the page"),
        ("specs/index.yaml", SPEC.format("Home"), "index.md already makes the page"),
        ("content/theme/main.html", "{% if %}", "TemplateSyntaxError"),
        ("site/CNAME", "dice.example", "holds CNAME, which no build made"),
    ]:
        (built / name).write_text(text)
        status, _, errors = run("build", built)
        (built / name).unlink()
        assert status == 2
        assert message in errors
        assert snapshot(built) == before

    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(pdf, "sheets", interrupt)
    assert run("build", built)[0] == 130
    assert snapshot(built) == before


def test_a_broken_mkdocs_yml_is_named(new_project, run):
    project = new_project({})
    for text in ("site_name: [", "just text", "site_name: x\ntheme: nothing"):
        (project / "mkdocs.yml").write_text(text)
        status, _, errors = run("build", project)
        assert status == 2
        assert "mkdocs.yml" in errors


def test_users_text_stays_text_in_downloads(awkward):
    page, title, labels = awkward
    document = json.loads(page.with_suffix(".json").read_text())
    assert document["title"] == title
    with page.with_suffix(".summary.csv").open(encoding="utf-8-sig") as file:
        assert {row["variant"] for row in csv.DictReader(file)} == {"'" + labels[0], *labels[1:]}
    with open_pdf(page.with_suffix(".a4.pdf")) as sheet:
        text = "".join(char["text"] for char in sheet.chars)
    assert all(words in text for words in (title, *labels))
