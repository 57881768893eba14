"""The replay page, in a real browser."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from support import EXAMPLES

from statemaze import draw, laser, traps, zombies

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
pytestmark = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("STATEMAZE_REQUIRE_TOOLS"), reason="Chromium is not on PATH"
)
MAZE = traps.Maze(4, 1, 4, [[1, 2, 1], [3, 2, 1], [2, 4, 1]], [2, 3])


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=quiet)


@pytest.fixture
def open_page(browser, tmp_path):
    """Opens an instance's page, and afterwards checks that it logged and fetched nothing."""
    events, path = [], tmp_path / "page.html"

    def opened(instance, **options):
        draw(instance).save(path)
        page = browser.new_page(**{"reduced_motion": "reduce", **options})
        page.on("console", lambda message: events.append(message.text))
        page.on("pageerror", lambda error: events.append(str(error)))
        page.on("request", lambda request: events.append(request.url))
        page.goto(path.as_uri())
        return page

    yield opened
    for context in browser.contexts:
        context.close()
    assert set(events) == {path.as_uri()}


def places(page, kind):
    return [each.bounding_box() for each in page.locator(f"[data-kind={kind}]").all()]


def test_roads_flip_as_one_steps_and_flip_back(open_page):
    page = open_page(MAZE)
    before = places(page, "arrow")
    page.get_by_label("Next step").click()
    expect(page.locator("#caption")).to_contain_text("Enters trap 2: roads 1→2, 3→2 and 2→4 turn")
    assert all(old != new for old, new in zip(before, places(page, "arrow"), strict=True))
    page.get_by_label("Previous step").click()
    assert places(page, "arrow") == before


def test_scrubbing_lights_the_hall_and_moves_the_zombies(open_page):
    page = open_page(zombies.parse((EXAMPLES / "zombies.txt").read_text()))
    lit = page.locator("#stage .sm-fill-light:visible")
    start = places(page, "zombie")
    page.locator("#scrubber").fill("6")
    expect(lit).to_have_count(0)
    assert places(page, "zombie")[0]["y"] > start[0]["y"]
    page.locator("#scrubber").fill("7")
    expect(lit).to_have_count(9)
    expect(page.locator("#caption")).to_contain_text("The switch lights")
    page.keyboard.press("End")
    expect(page.locator("#caption")).to_contain_text("Ari faints at command 13")


def test_the_keyboard_steps_and_plays(open_page):
    page = open_page(laser.parse((EXAMPLES / "laser.txt").read_text()))
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    counter = page.locator("#counter")
    for key, shown in ("ArrowLeft", 0), ("ArrowRight", 1), ("End", 9), ("Home", 0), ("Space", 1):
        page.keyboard.press(key)
        expect(counter).to_have_text(f"{shown} / 9")
    page.clock.run_for(1000)
    page.get_by_role("button", name="Pause").click()
    page.clock.run_for(5000)
    expect(counter).to_have_text("2 / 9")
    page.get_by_label("Speed").select_option("16")
    page.get_by_role("button", name="Play").click()
    page.clock.run_for(500)
    expect(counter).to_have_text("9 / 9")
    expect(page.locator("#play")).to_have_text("Play")


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_phone_with_and_without_motion(open_page, motion):
    page = open_page(MAZE, viewport={"width": 340, "height": 700}, reduced_motion=motion)
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    page.keyboard.press("ArrowRight")
    glide = page.locator("[data-kind=player]").evaluate(
        "e => getComputedStyle(e).transitionDuration"
    )
    assert (glide == "0s") == (motion == "reduce")
