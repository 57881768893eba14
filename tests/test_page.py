"""The replay page's controls, and the state that it shows, in a real browser."""

import pytest
from pictures import CASTLE, MAZE, PHONE, big_board, boxes, centre, measured, shown
from playwright.sync_api import expect
from support import EXAMPLES

from statemaze import draw, laser, levels, traps, zombies


def places(page, kind):
    return boxes(page, f"[data-kind={kind}]")


def go(page, step):
    page.locator("#scrubber").fill(str(step))


def status(page):
    lists = page.locator("#status ul").all()
    return [each.locator("li:visible > span").all_inner_texts() for each in lists]


def width(page):
    return places(page, "floor")[0]["width"]


def test_roads_flip_as_one_steps_and_flip_back(open_page):
    page = open_page(draw(MAZE))
    before = places(page, "arrow")
    page.get_by_label("Next step").click()
    expect(page.locator("#caption")).to_contain_text("Enters trap 2: roads 1→2, 3→2 and 2→4 turn")
    assert all(old != new for old, new in zip(before, places(page, "arrow"), strict=True))
    assert len(places(page, "turning")) == 3
    page.get_by_label("Previous step").click()
    assert not places(page, "turning")
    assert places(page, "arrow") == before


def test_scrubbing_lights_the_hall_and_moves_the_zombies(open_page):
    page = open_page(draw(zombies.parse((EXAMPLES / "zombies.txt").read_text())))
    lit = page.locator("#stage [data-kind=lit]:visible")
    start = places(page, "zombie")
    page.locator("#scrubber").fill("6")
    expect(lit).to_have_count(0)
    assert places(page, "zombie")[0]["y"] > start[0]["y"]
    page.locator("#scrubber").fill("7")
    expect(lit).to_have_count(9)
    expect(page.locator("#caption")).to_contain_text("The switch lights")
    page.keyboard.press("End")
    expect(page.locator("#caption")).to_contain_text("meets a zombie in the dark, and faints")


def test_the_keyboard_steps_and_plays(open_page):
    page = open_page(draw(laser.parse((EXAMPLES / "laser.txt").read_text())))
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    counter = page.locator("#counter")
    for key, step in ("ArrowLeft", 0), ("ArrowRight", 1), ("End", 9), ("Home", 0), ("Space", 1):
        page.keyboard.press(key)
        expect(counter).to_have_text(f"{step} / 9")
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
    page = open_page(draw(MAZE), viewport={"width": 340, "height": 700}, reduced_motion=motion)
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    page.keyboard.press("ArrowRight")
    glide = page.locator("[data-kind=player]").evaluate(
        "e => getComputedStyle(e).transitionDuration"
    )
    assert (glide == "0s") == (motion == "reduce")


def test_what_is_held_and_what_is_on_at_each_step(open_page):
    page = open_page(draw(CASTLE))
    for step, held, on in [
        (0, ["2 × coin"], []),
        (1, ["2 × coin", "red key"], []),
        (2, ["2 × coin", "red key"], ["lamp"]),
        (3, ["2 × coin"], ["lamp"]),
        (4, ["coin"], ["lamp"]),
        (1, ["2 × coin", "red key"], []),
    ]:
        go(page, step)
        assert status(page) == [held, on]
        expect(page.locator("#status .none:visible")).to_have_count(0 if on else 1)


def test_things_change_their_looks(open_page):
    page = open_page(draw(CASTLE))
    before, after = {"key", "switch_off", "shelter_off"}, {"taken_key", "switch", "shelter", "open"}
    assert shown(page) & (before | after | {"toll"}) == before | {"toll"}
    page.keyboard.press("End")
    assert shown(page) & (before | after | {"toll"}) == after | {"toll"}


@pytest.mark.parametrize("how", ["hover", "focus"])
def test_a_thing_names_itself_and_lights_up_its_partners(open_page, how):
    page = open_page(draw(CASTLE))
    getattr(page.locator("#world [data-kind=key]"), how)()
    expect(page.locator("#tip")).to_have_text("red key, at row 0, column 1")
    assert [
        each.get_attribute("aria-label") for each in page.locator("#world .partner:visible").all()
    ] == [
        "red key, at row 0, column 1",
        "door, takes the red key (closed), at row 0, column 3",
    ]
    expect(page.locator("#legend .partner span")).to_have_text(
        ["red key", "door, takes the red key"]
    )


def test_a_thing_stays_named_while_one_steps(open_page):
    page = open_page(draw(CASTLE))
    page.locator("#world [data-kind=toll]").focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#tip")).to_contain_text("toll")


def test_a_name_does_not_cover_a_partner(open_page):
    page = open_page(draw(levels.Level(["...", "Sr#", "#RG"], CASTLE.tiles)))
    page.locator("#world [data-kind=door]").hover()
    assert boxes(page, "#tip")[0]["y"] > places(page, "door")[0]["y"]


def test_those_who_move_have_names(open_page):
    page = open_page(draw(zombies.Hall(["OOO", "OOZ", "OOO"], "L")))
    page.locator("#world [data-kind=zombie]").hover()
    expect(page.locator("#tip")).to_have_text("zombie")


def test_a_teleport_does_not_glide(open_page):
    level = levels.Level(["S.T#TG"], {"T": {"teleport": "T"}})
    page, glides = open_page(draw(level), reduced_motion="no-preference"), []
    for key in "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", "ArrowLeft":
        page.keyboard.press(key)
        glides += measured(page, "[data-kind=player]", "getComputedStyle(each).transitionDuration")
    assert [time != "0s" for time in glides] == [True, False, True, True, False]


def test_the_speed_menu_leaves_the_keys_to_the_player(open_page):
    page = open_page(draw(CASTLE))
    page.get_by_label("Speed").focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#counter")).to_have_text("1 / 6")
    expect(page.get_by_label("Speed")).to_have_value("1")


def test_a_soft_lock_gives_its_reason_and_shades_what_is_left(open_page):
    vault = levels.load(EXAMPLES / "levels" / "vault.toml")
    page = open_page(draw(vault, levels.audit(vault)))
    expect(page.locator("#details")).to_contain_text("the last one has been spent")
    assert "reached" not in shown(page)
    page.keyboard.press("End")
    assert {"reached", "alarm"} <= shown(page)
    assert page.inner_text("#summary") not in page.inner_text("#caption")


def test_a_meeting_is_seen_before_the_zombie_leaves(open_page):
    page = open_page(draw(zombies.Hall(["OOO", "SOO", "ZOO"], "FFL")))
    go(page, 2)
    expect(page.locator("#caption")).to_contain_text("meets a zombie, but the cell is lit")
    expect(page.locator("#tape li").nth(1)).to_have_attribute("aria-current", "step")
    [ari], [zombie] = places(page, "player"), places(page, "zombie")
    assert 15 < abs(centre(ari) - centre(zombie)) < width(page) / 3
    go(page, 3)
    expect(page.locator("#tape li").nth(1)).to_have_attribute("aria-current", "step")
    assert centre(places(page, "zombie")[0]).imag < centre(zombie).imag - width(page) / 4


def test_two_zombies_in_one_cell_stand_side_by_side(open_page):
    page = open_page(draw(zombies.Hall(["OOO", "OOZ", "OOZ"], "L")))
    go(page, 1)
    one, other = map(centre, places(page, "zombie"))
    assert 15 < abs(one - other) < width(page) / 3


def test_a_large_hall_opens_with_ari_in_view(open_page):
    page = open_page(draw(zombies.Hall(["O" * 40] * 40, "F" * 39)))
    assert is_in_view(page, "player")


@pytest.mark.parametrize("options", [{}, PHONE])
def test_the_buttons_stay_where_they_are(open_page, options):
    long = "a long name " * 15
    page = open_page(draw(levels.Level(["S.k.G"], {"k": {"pickup": long}})), **options)
    before = boxes(page, "button")
    go(page, 2)
    expect(page.locator("#caption")).to_contain_text(long)
    assert boxes(page, "button") == before


def test_space_plays_after_a_click_on_next(open_page):
    page = open_page(draw(CASTLE))
    page.get_by_label("Next step").click()
    page.keyboard.press("Space")
    expect(page.locator("#play")).to_have_text("Pause")


@pytest.mark.parametrize(
    "instance", [laser.Board(["C*C"]), traps.Maze(2, 1, 2, [[2, 1, 1]], []), levels.Level(["S#G"])]
)
def test_a_page_with_no_route_has_nothing_to_play(open_page, instance):
    page = open_page(draw(instance))
    expect(page.locator("button, input, select")).to_have_text(["\u2212", "+", "Fit"])
    for key in "Space", "ArrowRight", "End", "f", "n", "+":
        page.keyboard.press(key)


def test_zoom_and_pan_by_keyboard_and_mouse(open_page):
    page = open_page(draw(big_board()))
    whole = width(page)
    page.keyboard.press("+")
    page.keyboard.press("+")
    assert width(page) == pytest.approx(2.25 * whole)
    start = centre(places(page, "start")[0])
    page.keyboard.press("Shift+ArrowDown")
    page.mouse.move(400, 300)
    page.mouse.down()
    page.mouse.move(450, 330)
    page.mouse.up()
    assert centre(places(page, "start")[0]) - start == pytest.approx(50 - 50j, abs=1)
    page.keyboard.press("0")
    assert width(page) == pytest.approx(whole)
    page.mouse.wheel(0, -150)
    expect(page.locator("#fit")).to_have_attribute("aria-disabled", "false")
    assert width(page) > 1.3 * whole


def test_two_fingers_zoom_and_one_pans(open_page):
    page = open_page(draw(big_board()), **PHONE)
    touch = page.context.new_cdp_session(page)

    def swipe(*moments):
        for kind, xs in zip(["Start", "Move", "Move", "End"], [*moments, []], strict=True):
            points = [{"x": x, "y": 250, "id": finger} for finger, x in enumerate(xs)]
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    whole = width(page)
    swipe([170, 230], [140, 260], [110, 290])
    assert width(page) == pytest.approx(3 * whole, rel=0.05)
    left = places(page, "floor")[0]["x"]
    swipe([200], [160], [120])
    assert places(page, "floor")[0]["x"] == pytest.approx(left - 80, abs=2)


@pytest.mark.parametrize("options", [{}, PHONE])
def test_the_view_follows_the_player_through_a_large_level(open_page, options):
    rows = ["S" + "." * 99, *["." * 100] * 98, "." * 99 + "G"]
    page = open_page(draw(levels.Level(rows)), **options)
    for step in 1, 60, 130, 197:
        go(page, step)
        assert width(page) >= 100 * 24
        assert is_in_view(page, "player")
    page.keyboard.press("f")
    go(page, 1)
    assert not is_in_view(page, "player")


def is_in_view(page, kind):
    [stage], point = boxes(page, "#stage"), centre(places(page, kind)[0])
    offset = point - centre(stage)
    return abs(offset.real) < stage["width"] / 2 and abs(offset.imag) < stage["height"] / 2
