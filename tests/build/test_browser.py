"""The built pages in real Chromium, served from a sub-path."""

import json
import os
import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote

import pytest
from playwright.sync_api import expect, sync_playwright


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser, tmp_path_factory):
    """Opens a built file on a phone. Any script error, warning or outside request fails the test."""
    root = tmp_path_factory.getbasetemp()
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=root))
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    problems = []

    def visit(path, from_disk=False, **options):
        origin = f"{root.as_uri()}/" if from_disk else f"http://127.0.0.1:{server.server_port}/"
        page = browser.new_page(viewport={"width": 360, "height": 760}, **options)
        page.on("console", lambda message: problems.append(message.text))
        page.on("pageerror", problems.append)
        page.on("dialog", lambda dialog: (problems.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda request: request.url.startswith(origin) or problems.append(request.url))
        page.goto(origin + quote(path.relative_to(root).as_posix()))
        return page

    yield visit
    for context in browser.contexts:
        context.close()
    server.shutdown()
    server.server_close()
    assert problems == []


def search(page, words):
    page.locator("label.md-header__button[for=__search]").click()
    expect(page.locator(".md-search-result__meta")).to_have_text("Type to start searching")
    page.get_by_role("textbox", name="Search").press_sequentially(words, delay=30)
    return page.locator(".md-search-result__link").first


def test_the_look_up_and_the_chart_follow_the_controls(shipped, visit):
    page = visit(shipped / "l5r/pools.html")
    lines = page.locator(".canvas .mark-line path")
    expect(lines).to_have_count(6)
    before = lines.first.get_attribute("d")

    page.get_by_label("Pool").first.select_option("5k2")
    page.get_by_role("slider").fill("25")
    page.get_by_role("button", name="Higher TN").click()
    records = json.loads((shipped / "l5r/pools/5k2.json").read_text())["tables"][0]["records"]
    answers = [f"{r['chance']:.1%}" if r["chance"] else "–" for r in records if r["tn"] == 27]
    expect(page.locator(".answers dd")).to_have_text(answers)
    expect(lines.first).not_to_have_attribute("d", before)

    page.locator(".canvas .role-axis-label text", has_text="20").first.click(force=True)
    expect(page.locator("output")).to_have_text("20")


def test_one_choice_of_rules_holds_for_the_page(shipped, visit):
    page = visit(shipped / "l5r/pools.html")
    page.locator("select[data-axis=variant]").first.select_option("Unskilled")
    readings = page.locator(".reading:visible")
    expect(readings).to_contain_text(["7k3 meets TN 30 on 3% of rolls.", "7k3 rolls 23.9 on average."])


def test_without_scripts_every_table_still_shows(shipped, visit):
    page = visit(shipped / "l5r/targets.html", java_script_enabled=False)
    expect(page.locator("table:visible")).to_have_count(6)
    expect(page.get_by_role("heading", name="Explode 9, emphasis")).to_be_visible()


def test_no_page_scrolls_sideways_and_every_chart_draws(shipped, visit):
    for path in [shipped / "index.html", shipped / "l5r/pools/1k1.html", *shipped.glob("l5r/*.html")]:
        page = visit(path)
        for canvas in page.locator(".canvas").all():
            canvas.scroll_into_view_if_needed()
            expect(canvas.locator(".mark-line path, .mark-rect path").first).to_be_attached()
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path


@pytest.mark.parametrize(
    ("words", "lands"),
    [("7k3", "pools/7k3"), ("10k1", "pools/10k1"), ("1K1", "pools/1k1"), ("12k4", "ten-dice-rule")],
)
def test_a_search_for_a_pool_lands_on_it(shipped, visit, words, lands):
    first = search(visit(shipped / "index.html"), words)
    expect(first).to_have_attribute("href", re.compile(f"/l5r/{lands}.html"))


def test_search_and_charts_work_from_disk(shipped, visit):
    page = visit(shipped / "index.html", from_disk=True)
    first = search(page, "7k3")
    expect(first).to_have_attribute("href", re.compile("/7k3.html"))
    first.click()
    expect(page.locator(".canvas .mark-line path")).to_have_count(6)


def test_users_text_stays_text(awkward, visit):
    path, title, labels = awkward
    page = visit(path)
    expect(page).to_have_title(f"{title} - Dice Almanac")
    expect(page.locator("h1")).to_have_text(title)
    expect(page.locator(".md-nav__link--active").last).to_have_text(title)
    expect(page.locator("article strong")).to_have_text("bold")
    expect(page.locator(".answers dt")).to_have_text(labels)
    page.locator(".canvas .mark-symbol path").nth(15).hover(force=True)
    expect(page.locator("#vg-tooltip-element")).to_contain_text(labels[1])

    page.get_by_role("link", name="3k2").first.click()
    expect(page.locator("#at-least thead th[scope=col]")).to_have_text(["TN", *labels])
    page.get_by_role("link", name=f"← {title}").click()
    expect(search(page, "bold").locator("h1")).to_have_text(title)
