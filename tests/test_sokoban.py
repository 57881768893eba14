import json

import pytest
from support import CASES, EXAMPLES, SAVED, compiled_only, invoke, needs_cases

from statemaze import InputError, levels

BOARD = "######\n#@ $.#\n######\n"
YARD = EXAMPLES / "levels" / "yard.xsb"


def names_in(text, tmp_path):
    (tmp_path / "set.SOK").write_text(text.replace("B", BOARD))
    found = levels.load_all(tmp_path / "set.SOK")
    assert all(level.rows == tuple(BOARD.splitlines()) for level in found.values())
    return list(found)


@pytest.mark.parametrize(
    "text",
    [
        "######\n#@-$.#\n######",
        "6#|#@_$.#|6#",
        "6#|\n#@ $.#|\n2(3#)|\n",
        "2(#2(#))\n#@ $.#  ; the only row\n######\n-----\n",
        "# A heading\n1\n" + BOARD + "Solution\nrR\n",
        f"Comment:\n{BOARD}Comment-End:\n::  #  Wall\n\n```\n{BOARD}```",
        *(SAVED[way](BOARD) for way in ("crlf", "bom", "powershell", "ctrl-z")),
    ],
)
def test_one_board_written_many_ways(text):
    assert levels.parse(text, "sokoban").rows == tuple(BOARD.splitlines())


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("B\nB", ["1", "2"]),
        ("; Set\n; by me\n\n; 0\nB\n; 1\n\nB\nB", ["0", "1", "3"]),
        ("; a\n; Author: me\nB; b\nB", ["a", "b"]),
        ("; 44\n'Duh!'\n\nB\nLevel 2\n'Hard'\nB\nThird\n\nB", ["44", "Level 2", "Third"]),
        ("Title: Set\n\n; 1\nBTitle: a\nAuthor: me\n\n; 2\nB\nBTitle: c\n", ["a", "2", "c"]),
        ("Title: a\nB\nTitle: b\nAuthor: me\nB", ["a", "b"]),
        ("BTitle: a\nBTitle: b\n", ["a", "b"]),
        ("B\nTitle: a\n\nB\nTitle: b\n", ["a", "b"]),
        ("BAuthor: me\n\nSolution\nrR\n\nB", ["1", "2"]),
        ("#1\nB..........\n\n##########\n\n#2\n\nB", ["#1", "#2"]),
        ("These levels are free to copy.\n\nB\nSecond\nAuthor: me\n\nB", ["1", "Second"]),
        ("; a\nB\n; a\nB", ["a", "a (2)"]),
    ],
)
def test_names(text, names, tmp_path):
    assert names_in(text, tmp_path) == names


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("\n#####\n#@x.#\n#####", 3, "column 3: 'x' is not one of"),
        ("#####\n#@$.# my row\n#####", 2, "'m' is not one of"),
        ("#####\n\t#@$.#\n#####", 2, r"'\\t' is not one of"),
        ("#@$.#\n#@ #", 2, "second start"),
        ("#$.#", 1, "no player"),
        ("#@$#", 1, "no target"),
        ("#@$.#3", 1, "a count must"),
        ("#@$.0#", 1, "a count must"),
        ("#@$.2(#", 1, "not closed"),
        ("#@$.#)", 1, "has no"),
        ("@$." + "999(" * 9 + "#" + ")" * 9, 1, "past the limit"),
        ("@$." + "9" * 5000 + "#", 1, "past the limit"),
        ("@$." + "(" * 10**5 + "#", 1, "nested past"),
        ("@$.3000#|3000(#|)", 1, "past the limit"),
        ("@$.\n" + "4000000#\n" * 1000, 3, "past the limit"),
        ("no level here", 1, "no Sokoban level"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_gets_its_place(text, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        levels.parse(text, "sokoban")
    assert caught.value.line == line


def test_the_solution_in_sokobans_letters():
    def solved(text):
        return json.loads(
            invoke("solve", "level", "--legend", "sokoban", "--json", stdin=text).stdout
        )

    assert solved(BOARD)["lurd"] == "rR"
    assert solved("#+$ #\n#   #")["lurd"] == "drruL"
    assert solved("#@.$#") == {"answer": None, "actions": [], "cells": [], "lurd": ""}
    assert "lurd" not in invoke("solve", "level", "--json", stdin="SG").stdout
    assert "--legend sokoban" in invoke("solve", "level", stdin=BOARD).stderr


def test_the_commands_on_several_levels(tmp_path):
    assert invoke("solve", "level", YARD).stdout == "Warm-up\t2\nTwo crates\t11\n"
    assert invoke("solve", "level", YARD, "--level", "Two crates").stdout == "11\n"
    done = invoke("solve", "level", YARD, "--max-states", 20)
    assert (done.exit_code, done.stdout) == (3, "Warm-up\t2\nTwo crates\tunknown\n")
    assert "level 'Two crates'" in done.stderr
    for command in ["solve", "level"], ["audit"]:
        rows = map(json.loads, invoke(*command, YARD, "--json").stdout.splitlines())
        assert [(row["level"], row["answer"]) for row in rows] == [
            ("Warm-up", 2),
            ("Two crates", 11),
        ]
    assert invoke("audit", YARD).exit_code == 1
    assert invoke("audit", YARD, "--allow-soft-locks").exit_code == 0
    (tmp_path / "lost.xsb").write_text("#@.$#")
    done = invoke("audit", YARD, tmp_path / "lost.xsb", "--allow-soft-locks", "--json")
    keys = [(row["file"], row.get("level")) for row in map(json.loads, done.stdout.splitlines())]
    assert (done.exit_code, keys[1:]) == (
        1,
        [(str(YARD), "Two crates"), (str(tmp_path / "lost.xsb"), None)],
    )
    for arguments in ["show", "level", YARD], ["audit", YARD, "-o", tmp_path / "a.svg"]:
        assert "pick one with --level: 'Warm-up', 'Two crates'" in invoke(*arguments).stderr
        assert "did you mean 'Warm-up'" in invoke(*arguments, "--level", "warmup").stderr
        assert invoke(*arguments, "--level", "Warm-up").exit_code == 0


@needs_cases
@compiled_only
def test_a_sample_of_boxoban():
    path = CASES / "boxoban" / "medium-valid-000.txt"
    found, answers = levels.load_all(path, "sokoban"), path.with_suffix(".out").read_text().split()
    assert list(found) == list(map(str, range(1000)))
    for number in range(1, 1000, 25):
        level = found[str(number)]
        solution = levels.solve(level)
        assert solution.answer == int(answers[number])
        assert levels.verify(level, solution)


def test_a_number_suggests_the_level_that_has_it_in_its_name():
    text = "".join(f"; Level {number}\n#@$.#\n\n" for number in (1, 2))
    with pytest.raises(InputError, match="did you mean 'Level 2'"):
        levels.parse(text, "sokoban", level="2")
