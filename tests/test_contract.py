"""What every puzzle promises, tested once for all of them."""

import dataclasses
import json
import pickle
import random
import runpy
from importlib import import_module

import brute
import brute_levels
import pytest
from support import EXAMPLES, answer_of, invoke, public_cases

from statemaze import InputError
from statemaze.api.registry import JUDGED, PUZZLES, puzzle_named

pytestmark = pytest.mark.kernel

SUBJECTS = {
    "laser": (brute.random_board, brute.fewest_mirrors),
    "traps": (brute.random_maze, brute.least_time),
    "zombies": (brute.random_hall, lambda hall: "Aaaaaah!" if brute.caught(hall) else "Phew..."),
    "level": (brute_levels.random_level, lambda level: brute_levels.audit(level)["answer"]),
}
every_puzzle = pytest.mark.parametrize("name", PUZZLES)


def example(name):
    return next(EXAMPLES.glob(f"{name}.*"), EXAMPLES / "levels" / "cellar.toml")


@every_puzzle
def test_answers_match_the_brute_force_and_witnesses_replay(name):
    puzzle, (generate, slow) = puzzle_named(name), SUBJECTS[name]
    answers = set()
    for seed in range(600):
        instance = generate(random.Random(seed))
        result = puzzle.solve(instance, None)
        assert answer_of(result) == slow(instance), instance
        assert puzzle.verify(instance, result), instance
        assert puzzle.verify(instance, None) == (result is None)
        answers.add(answer_of(result))
    assert len(answers) > 1


@every_puzzle
def test_every_field_of_a_result_is_verified(name):
    puzzle = puzzle_named(name)
    instance = puzzle.parse(example(name).read_text())
    result = puzzle.solve(instance, None)
    for field in dataclasses.fields(result):
        value = getattr(result, field.name)
        wrongs = [value + 1] if isinstance(value, int) else [value[:-1], value[1:], value[::-1], ()]
        for wrong in wrongs:
            assert not puzzle.verify(instance, dataclasses.replace(result, **{field.name: wrong}))


@every_puzzle
def test_records_are_frozen_values(name):
    puzzle = puzzle_named(name)
    instance = puzzle.parse(example(name).read_text())
    result = puzzle.solve(instance, None)
    assert isinstance(instance, puzzle.instance_type)
    assert instance == puzzle.parse(example(name).read_bytes()) == dataclasses.replace(instance)
    for record in instance, result:
        assert pickle.loads(pickle.dumps(record)) == record
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(record, dataclasses.fields(record)[0].name, 0)


@every_puzzle
def test_the_command_prints_what_the_library_returns(name):
    puzzle = puzzle_named(name)
    result = puzzle.solve(puzzle.parse(example(name).read_text()), None)
    assert json.loads(invoke("solve", name, example(name), "--json").stdout) == result.as_dict()
    assert invoke("solve", name, stdin=example(name).read_text()).stdout == f"{result.answer}\n"


@every_puzzle
@pytest.mark.parametrize("text", ["", " \n", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "[" * 100_000])
def test_junk_is_refused_with_a_place(name, text):
    with pytest.raises(InputError) as caught:
        puzzle_named(name).parse(text)
    assert caught.value.line >= 1
    assert caught.value.column >= 1


@pytest.mark.parametrize("name", JUDGED)
def test_written_text_reads_back(name):
    text = import_module(f"statemaze.{name}.text")
    for seed in range(50):
        instance = SUBJECTS[name][0](random.Random(seed))
        assert text.parse(text.write(instance)) == instance


@pytest.mark.parametrize("name", JUDGED)
def test_the_example_solutions_are_right(name):
    program = runpy.run_path(str(EXAMPLES / "solutions" / f"{name}.py"))
    generate, slow = SUBJECTS[name]
    for seed in range(200):
        case = generate(random.Random(seed))
        if name == "zombies":
            assert program["faints"](case.rows, case.commands) == bool(brute.caught(case))
            continue
        if name == "laser":
            got = program["fewest_mirrors"](case.rows)
        else:
            got = program["solution"](case.n, case.start, case.end, case.roads, case.traps)
        assert (None if got == -1 else got) == slow(case)


@pytest.mark.parametrize("path", [case for name in JUDGED for case in public_cases(name, "*n")])
def test_public_cases(path):
    expected = path.with_suffix(".out").read_text().strip()
    assert invoke("solve", path.parent.name, path).stdout == f"{expected}\n"
