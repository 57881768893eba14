"""Generated and exported cases."""

import functools
import itertools
import random
import subprocess
import sys

import pytest
from support import invoke
from wrong_programs import SLOW, WRONG

from statemaze import BudgetError
from statemaze.api.registry import JUDGED, spec_named
from statemaze.judge import aim
from statemaze.judge.export import fixed_cases
from statemaze.judge.shrink import shrink

every_spec = pytest.mark.parametrize("name", JUDGED)


@functools.cache
def exported(name):
    return fixed_cases(spec_named(name))


def output_of(program, puzzle, case):
    try:
        if puzzle == "laser":
            return str(program["fewest_mirrors"](case.rows))
        if puzzle == "zombies":
            return "Aaaaaah!" if program["faints"](case.rows, case.commands) else "Phew..."
        return str(program["solution"](case.n, case.start, case.end, case.roads, case.traps))
    except ValueError:
        return None


@every_spec
def test_every_case_is_legal(name):
    spec = spec_named(name)
    generated = [spec.generate(random.Random(seed)) for seed in range(60)]
    aimed = itertools.islice(aim.aimed_cases(spec, random.Random(5)), 100)
    for instance in generated + [case.instance for case in (*exported(name), *aimed)]:
        assert spec.is_legal(instance), instance


@every_spec
def test_the_fixed_set_fails_every_listed_mistake(name):
    spec = spec_named(name)

    def fails(mutant, instance):
        try:
            return str(mutant(instance)) != spec.expected(instance)
        except BudgetError:
            return False

    for mistake in spec.mistakes:
        for mutant in mistake.mutants:
            assert any(fails(mutant, case.instance) for case in exported(name)), mistake.name


@pytest.mark.parametrize("wrong", WRONG, ids=lambda wrong: f"{wrong.puzzle}: {wrong.name}")
def test_the_fixed_set_fails_every_wrong_program(wrong):
    spec, program = spec_named(wrong.puzzle), {"__name__": "wrong"}
    if wrong.verdicts != SLOW:
        exec(wrong.source(), program)
        instances = (case.instance for case in exported(wrong.puzzle))
        assert any(output_of(program, wrong.puzzle, i) != spec.expected(i) for i in instances)
        return

    class Exploded(Exception):
        pass

    def counted(line_count=itertools.count()):  # noqa: B008
        if next(line_count) > 200_000:
            raise Exploded

    exec(wrong.source().replace("while queue:", "while queue and not counted():"), program)
    program["counted"] = counted
    case = next(case for case in exported(wrong.puzzle) if "ties-" in case.name)
    with pytest.raises(Exploded):
        output_of(program, wrong.puzzle, case.instance)


def test_a_large_failure_shrinks_to_a_few_cells():
    spec = spec_named("laser")
    per_cell = spec.mistakes[0].mutants[0]

    def fail(boards):
        return [str(per_cell(board)) != spec.expected(board) for board in boards]

    boards = (spec.generate(random.Random(seed), 30, 30, 30) for seed in range(99))
    smallest = shrink(spec, next(board for board in boards if fail([board])[0]), fail)
    assert fail([smallest]) == [True]
    assert spec.size(smallest)[0] <= 9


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


@every_spec
def test_cases_are_the_same_in_every_process(name):
    script = (
        "from statemaze.api.registry import *; from statemaze.judge.export import *;"
        f"p = spec_named({name!r});"
        "print(*(p.write(c.instance) for c in fixed_cases(p)), end='')"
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
