import os
import random
from xml.etree import ElementTree

import brute
import brute_levels
import pytest
from support import EXAMPLES, compiled_only, invoke, spawn

from statemaze import InputError, draw, laser, levels, traps, zombies

BOARD = laser.Board(["C..", "**C"])
MAZE = traps.Maze(4, 1, 4, [[1, 2, 1], [3, 2, 1], [2, 4, 1]], [2, 3])


def words_of(svg):
    return " ".join(ElementTree.fromstring(svg).itertext())


def test_the_beam_in_the_terminal():
    assert "0 C───\\\n1 ████C" in str(draw(BOARD))
    assert "0 C---\\\n1 ####C" in draw(BOARD).text(ascii=True)


def test_the_walk_is_a_table_with_the_roads_that_turn():
    rows = [line.split() for line in str(draw(MAZE)).splitlines()]
    assert rows[5] == ["1", "2", "(trap)", "1→2", "1", "1", "1→2,", "3→2", "and", "2→4"]
    assert rows[6][-1] == "2→3"


def test_the_roads_of_the_route_are_named_first():
    spokes = [[2, room, 1] for room in range(4, 10)]
    text = str(draw(traps.Maze(9, 1, 3, [*spokes, [1, 2, 1], [3, 2, 1]], [2])))
    assert "1→2, 3→2, 2→4, 2→5 and 4 more" in text


def test_a_road_from_a_room_to_itself_is_drawn():
    words = words_of(draw(traps.Maze(2, 1, 2, [[1, 1, 77], [1, 2, 1]], [])).svg())
    assert "road 1→1, time 77" in words
    assert "cropped" not in words


def test_the_hall_is_drawn_at_the_deciding_moment():
    text = str(draw(zombies.Hall(["OOOZ", "OOOO", "OOOO", "ZOOO"], "FLRF")))
    assert "command 3: she is reached" in text
    assert "3  ·  ·  ·  Z↓" in text
    # Here she faints before the zombies take their second step.
    text = str(draw(zombies.Hall(["OOZ", "OOO", "ZOO"], "FF")))
    assert "walks into a zombie that is heading north" in text
    assert "1  │  ·  Z↓" in text


def test_no_route_shows_what_can_be_reached():
    assert "0 C~~~██· C" in str(draw(laser.Board(["C.*.C"])))
    picture = draw(traps.Maze(4, 1, 4, [[1, 2, 1], [3, 2, 1], [4, 3, 1]], [2]))
    assert str(picture).endswith("1, 2, 3")
    assert "can be reached" in words_of(picture.svg())


@pytest.mark.parametrize(
    "generate",
    [brute.random_board, brute.random_maze, brute.random_hall, brute_levels.random_level],
)
def test_any_instance_is_drawn_in_every_format(generate):
    for seed in range(40):
        picture = draw(generate(random.Random(seed)))
        assert picture.text(ascii=True).isascii()
        assert picture.text().splitlines()[0] in words_of(picture._repr_svg_())
        assert "nan" not in picture.html()


def test_a_graph_is_laid_out_the_same_on_every_run(tmp_path):
    for seed in "12":
        environment = {**os.environ, "PYTHONHASHSEED": seed}
        spawn(
            "show",
            "traps",
            EXAMPLES / "traps.json",
            "-o",
            tmp_path / f"{seed}.svg",
            env=environment,
        )
    assert (tmp_path / "1.svg").read_bytes() == (tmp_path / "2.svg").read_bytes()


def large_instances():
    size = 2000
    zigzag = ["." * size, "*" * (size - 1) + ".", "." * size, "." + "*" * (size - 1)] * (size // 4)
    yield laser.Board(["C" + zigzag[0][1:], *zigzag[1:-1], "C" + zigzag[-1][1:]])
    yield laser.Board(["C" + "." * 10**6 + "*C"])
    yield zombies.Hall(["OO" + "Z" * 298] * 300, "FFLL" * 25_000)
    gates = {"t": {"toggles": ["f"]}, "g": {"safe": ["f"]}, "p": {"patrol": "east"}}
    yield levels.Level(["S" + "t" * 3000 + "G", "#" * 3002, "g" * 3000, "#", "p" * 3000], gates)
    yield levels.Level(["S" + "." * 999, *["." * 1000] * 998, "." * 999 + "G"])
    name = '"<é>" ' * 30
    doors = {f"{name}{n}": {"needs": [f"!{name}{n + k}" for k in range(4)]} for n in range(6000)}
    yield levels.Level([["S", *doors, "G"]], doors)
    yield levels.Level(["S" + "c" * 6000 + "G"], {"c": {"pickup": name}})
    yield traps.Maze(5000, 1, 5000, [[room, room + 1, 1] for room in range(1, 5000)], [])
    yield traps.Maze(3, 1, 3, [[1, 2, 1]] * 5000 + [[3, 2, 1]], [2])


@compiled_only
def test_large_inputs_give_small_pictures_that_say_so():
    for instance in large_instances():
        picture = draw(instance)
        for output in picture.svg(), picture.html():
            assert len(output.encode()) < 5_000_000
            assert any(word in output.lower() for word in ("scaled", "cropped", "sampled"))
        assert max(map(len, picture.text(80).splitlines())) <= 84


def test_a_subclass_is_drawn_as_its_base_is():
    class Puzzle(laser.Board):
        pass

    assert draw(Puzzle(BOARD.rows)).svg() == draw(BOARD).svg()


def test_a_result_must_follow_its_own_instance():
    beam = laser.solve(BOARD)
    for arguments in (beam, BOARD), (MAZE, beam), (zombies.Hall(["O"]), None):
        with pytest.raises(InputError, match="result"):
            draw(*arguments)


def test_colour_only_when_asked_for():
    assert "\x1b[" in draw(BOARD).text(color=True)
    assert "\x1b" not in invoke("show", "laser", EXAMPLES / "laser.txt").stdout


@pytest.mark.skipif(os.name == "nt", reason="needs a Unix terminal")
@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_colour_unless_no_color_is_set(no_color):
    terminal, stdout = os.openpty()
    environment = {**os.environ, "NO_COLOR": no_color, "TERM": "xterm"}
    spawn("show", "laser", input="2 1\nCC", stdout=stdout, env=environment)
    assert (b"\x1b[" in os.read(terminal, 4096)) == (not no_color)
    os.close(terminal)
    os.close(stdout)


def test_a_console_that_is_not_utf8():
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    done = spawn("show", "traps", EXAMPLES / "traps.json", env=environment)
    assert done.stdout.isascii()
    assert "1->2, 3->2 and 2->4" in done.stdout


def test_output_replaces_a_file_but_never_the_input(tmp_path):
    board, picture = tmp_path / "board.svg", tmp_path / "picture.SVG"
    board.write_text("2 1\nCC")
    picture.write_text("old")
    assert invoke("show", "laser", "-o", picture, stdin="junk").exit_code == 2
    assert picture.read_text() == "old"
    assert invoke("show", "laser", board, "-o", picture).exit_code == 0
    assert picture.read_text(encoding="utf-8").startswith("<svg")
    assert invoke("show", "laser", board, "-o", board).exit_code == 2
    with board.open() as stdin:
        assert spawn("show", "laser", "-o", board, stdin=stdin).returncode == 2
    assert board.read_text() == "2 1\nCC"
    assert sorted(tmp_path.iterdir()) == [board, picture]


def test_an_unknown_extension_lists_the_known_ones(tmp_path):
    with pytest.raises(InputError, match=r"\.svg or \.html"):
        draw(BOARD).save(tmp_path / "picture.png")
