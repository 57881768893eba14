"""Generated and exported cases."""

import functools
import itertools
import random
import subprocess
import sys

import pytest
from support import invoke

from statemaze.api.registry import JUDGED, built_in, spec_named
from statemaze.judge.cases import random_cases, suite_of
from statemaze.judge.shrink import shrink

every_spec = pytest.mark.parametrize("name", built_in())


def version_of(name, mistake):
    return next(each for each in spec_named(name).mistakes() if each.name == mistake).versions[0]


def is_wrong(version, instance, expected):
    return version(instance) not in (expected, None)


@functools.cache
def exported(name):
    return suite_of(spec_named(name)).fixed


@every_spec
def test_every_case_is_legal(name):
    spec = spec_named(name)
    generated = [spec.generate(random.Random(seed)) for seed in range(60 if name in JUDGED else 5)]
    aimed = itertools.islice(random_cases(spec, 5), 100)
    for instance in generated + [case.instance for case in (*exported(name), *aimed)]:
        assert spec.is_legal(instance), instance


@every_spec
def test_the_fixed_set_is_small_and_has_no_case_twice(name):
    assert len({case.instance for case in exported(name)}) == len(exported(name)) <= 80


def shrunk(spec, version, instance):
    def fails(each):
        return is_wrong(version, each, spec.expected(each))

    assert fails(instance)
    smallest = shrink(spec, instance, lambda candidates: next(filter(fails, candidates), None))
    assert fails(smallest)
    assert spec.is_legal(smallest)
    return smallest


def test_shrinking_ends_on_time_although_every_candidate_is_illegal(monkeypatch):
    looked_at = []
    spec = spec_named("laser")._replace(broken_limit=lambda case: looked_at.append(case) or "no")
    monkeypatch.setattr("time.monotonic", lambda: len(looked_at))
    board = spec_named("laser").generate(random.Random(0), 30, 30, 30)
    assert shrink(spec, board, lambda candidates: next(candidates, None), seconds=3) == board
    assert len(looked_at) == 3


def test_a_large_board_shrinks_to_a_few_cells():
    spec, per_cell = spec_named("laser"), version_of("laser", "cost-per-cell")
    boards = (spec.generate(random.Random(seed), 30, 30, 30) for seed in range(99))
    board = next(board for board in boards if is_wrong(per_cell, board, spec.expected(board)))
    assert spec.size(shrunk(spec, per_cell, board))[0] <= 9


@pytest.mark.parametrize("mistake", ["no-last-check", "four-neighbours", "light-wipes-switch"])
def test_a_large_hall_shrinks_to_the_least_side_and_few_commands(mistake):
    spec, version = spec_named("zombies"), version_of("zombies", mistake)
    halls = (case.instance for case in random_cases(spec, 5))
    large = (hall for hall in halls if hall.size == 15 and len(hall.commands) > 40)
    failing = (hall for hall in large if is_wrong(version, hall, spec.expected(hall)))
    for hall in itertools.islice(failing, 3):
        smallest = shrunk(spec, version, hall)
        assert smallest.size == 10
        assert len(smallest.commands) <= 14


def test_export_writes_pairs_and_never_overwrites(tmp_path):
    assert invoke("export", "laser", tmp_path / "a" / "b").exit_code == 0
    files = {path.name: path.read_text() for path in (tmp_path / "a" / "b").iterdir()}
    assert len(files) == 2 * len(exported("laser"))
    for case in exported("laser"):
        assert (
            invoke("solve", "laser", stdin=files[f"{case.name}.in"]).stdout
            == files[f"{case.name}.out"]
        )
    assert invoke("export", "zombies", tmp_path / "a" / "b").exit_code == 2
    assert files == {path.name: path.read_text() for path in (tmp_path / "a" / "b").iterdir()}


@pytest.mark.parametrize("name", JUDGED)
def test_cases_are_the_same_in_every_process(name):
    script = (
        "from statemaze.api.registry import *; from statemaze.judge.cases import *;"
        f"p = spec_named({name!r});"
        "print(*(p.write(c.instance) for c in suite_of(p).fixed), end='')"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed == " ".join(spec_named(name).write(case.instance) for case in exported(name))


@pytest.mark.parametrize(
    ("name", "sizes", "expected"),
    [
        ("laser", {"width": 300, "height": 2, "walls": 100}, (600,)),
        ("traps", {"rooms": 2000, "roads": 5000, "traps": 50}, (2000, 5000, 50)),
        ("traps", {"rooms": 2, "roads": 9}, (2, 9, 0)),
        ("traps", {"rooms": 9, "roads": 1, "traps": 7}, (9, 1, 7)),
        ("zombies", {"size": 40, "commands": 99, "zombies": 500, "switches": 3}, (503, 40, 99)),
    ],
)
def test_generate_obeys_its_sizes_and_its_seed(name, sizes, expected):
    spec = spec_named(name)
    options = [f"--{option}={size}" for option, size in sizes.items()]
    text = invoke("generate", name, "--seed", 3, *options).stdout
    assert text == invoke("generate", name, "--seed", 3, *options).stdout
    instance = spec.puzzle.parse(text)
    assert spec.size(instance)[: len(expected)] == expected
    assert spec.expected(instance) != "-1"


@pytest.mark.parametrize("options", ["--rooms 5", "--width 0", "--width 9999999 --height 9999999"])
def test_generate_refuses_bad_sizes(options):
    assert invoke("generate", "laser", *options.split()).exit_code == 2


def test_large_generated_halls_end_both_ways():
    spec = spec_named("zombies")
    sizes = {"size": 100, "commands": 5000, "zombies": 1000}
    halls = (spec.generate(random.Random(seed), **sizes) for seed in range(8))
    assert set(map(spec.expected, halls)) == {"Aaaaaah!", "Phew..."}
