"""A teacher's own problem: the template, problems of other shapes, and faults in the file."""

import os
import re
import subprocess
import sys

import pytest
from checking import check, unix_only, written
from support import ROOT, invoke, spawn

from statemaze import InputError, draw
from statemaze.api.registry import spec_named
from statemaze.problems import load

TEMPLATE = (ROOT / "src" / "statemaze" / "problems" / "template.py").read_text("utf-8")
SHAPES = ROOT / "tests" / "problems"
SEEKER = """\
here, there = map(int, input().split())
times, queue = {}, [(0, here)]
while there not in times:
    time, at = min(queue)
    queue.remove((time, at))
    if 0 <= at <= 400 and at not in times:
        times[at] = time
        queue += [(time + 1, at + 1), (time + 1, at - 1), (time, 2 * at)]
print(times[there])
"""


def test_new_writes_the_template_and_never_overwrites(tmp_path):
    path = tmp_path / "mine.py"
    assert invoke("new", path).exit_code == 0
    assert path.read_text("utf-8") == TEMPLATE
    path.write_text("my work")
    assert (invoke("new", path).exit_code, path.read_text()) == (2, "my work")
    assert invoke("new", tmp_path / "mine.txt").exit_code == 2


def test_the_guide_quotes_the_template():
    guide = (ROOT / "docs" / "own-problems.md").read_text("utf-8")
    quoted = re.search(r"(?s)```python\n(.*?)```", guide)[1].splitlines()
    assert [line for line in quoted if line.removesuffix("...").rstrip() not in TEMPLATE] == []


def test_the_cases_are_the_same_in_any_process_and_are_kept(tmp_path):
    exported = []
    for folder, cache, salt in ("a", "one", "1"), ("b", "two", "2"), ("c", "two", "3"):
        changes = {"XDG_CACHE_HOME": str(tmp_path / cache), "PYTHONHASHSEED": salt}
        done = spawn("export", SHAPES / "paving.py", tmp_path / folder, env=os.environ | changes)
        if sys.platform == "linux":
            assert ("deriving" in done.stderr) == (folder != "c")
        exported.append({path.name: path.read_text() for path in (tmp_path / folder).iterdir()})
    assert exported[0] == exported[1] == exported[2]
    assert len(exported[0]) > 100


@pytest.mark.parametrize("name", ["hide_and_seek", "paving", "collector", "sliding", "pond"])
def test_a_problem_of_another_shape_is_generated_solved_and_drawn(name, open_page):
    path = SHAPES / f"{name}.py"
    text = invoke("generate", path, "--seed", 1).stdout
    case = load(path).parse(text)
    assert case.text == text
    assert invoke("solve", path, stdin=text).stdout == f"{case.solve().answer}\n"
    assert "The answer is" in invoke("show", path, stdin=text).stdout
    assert "The answer is" in open_page(draw(case)).inner_text("body")


@unix_only
def test_a_search_without_a_grid_judges_and_explains(tmp_path):
    path = SHAPES / "hide_and_seek.py"
    assert check(path, written(tmp_path, "a.py", SEEKER), "--cases", 5)["verdict"] == "AC"
    wrong = SEEKER.replace("(time + 1, at - 1), ", "").replace(
        "while there", "while queue and there"
    )
    report = check(path, written(tmp_path, "a.py", wrong.replace("[there]", ".get(there, -1)")))
    assert report["likely_causes"] == ["it answers as if it never steps back"]
    assert report["input"] == "1 0\n"
    assert str(path) in report["rerun"]


@unix_only
def test_an_answer_of_several_lines(tmp_path):
    source = (
        "n = int(input()); grid = [input().split() for _ in range(n)]; y = x = 0\n"
        "for c in input():\n"
        "    y, x = FIT(y + (c == 'D') - (c == 'U')), FIT(x + (c == 'R') - (c == 'L'))\n"
        "    print(grid[y][x], '')\n"
    )
    right = "FIT = lambda at: min(max(at, 0), n - 1)\n" + source
    assert check(SHAPES / "collector.py", written(tmp_path, "a.py", right))["verdict"] == "AC"
    wrong = written(tmp_path, "a.py", "FIT = lambda at: at % n\n" + source)
    report = check(SHAPES / "collector.py", wrong)
    assert report["likely_causes"] == ["it answers as if it comes back on the other side"]
    assert len(report["input"].split()) == 6


@unix_only
def test_a_function_with_numbers_lists_and_lists_of_lists(tmp_path):
    source = "def solution(n, k, roads, closed): return [n, k, roads, closed]"
    report = check(SHAPES / "paving.py", written(tmp_path, "a.py", source))
    case = load(SHAPES / "paving.py").parse(report["input"])
    assert report["got"] == str([case.n, case.k, [*map(list, case.roads)], list(case.closed)])


def test_limits_that_chance_cannot_keep_need_a_generator(tmp_path):
    source = (SHAPES / "sliding.py").read_text()
    path = written(tmp_path, "a.py", source.partition("    @classmethod")[0])
    error = invoke("export", path, tmp_path / "cases").stderr
    assert re.search(r"line \d+: no random case .* `generate`", error)


def test_large_cases_keep_the_start_and_the_goal_apart():
    cases = {case.name: case.instance for case in spec_named(str(SHAPES / "rover.py")).slow_cases()}
    assert cases["largest-open"].solve().answer == 29 + 29
    assert cases["largest-winding"].solve().answer > 250
    assert "█ wall" in draw(cases["largest-pillars"]).text()


def test_a_grid_of_numbers_names_its_shades_and_the_place_of_an_error():
    collector = load(SHAPES / "collector.py")
    picture = draw(collector.parse("2\n1 -2\n30 4\nD")).text()
    assert re.search(r"(?s)\S 1 +\S 4 +\S 30.*floor stands for -2", picture)
    for row, error in [
        ("30  x", "5: value 2 in line 2"),
        ("3 100", "3: .* to 99"),
        ("3", "1: row"),
    ]:
        with pytest.raises(InputError, match=f"line 3, column {error}"):
            collector.parse(f"2\n1 -2\n{row}\nD")


def test_a_needed_number_may_be_outside_the_limits():
    pond = load(SHAPES / "pond.py")
    for rows, error in [
        ("9 0\n0 9", "line 3, column 3: grid needs exactly 1 .?9.?, but it has 2"),
        ("0 0\n0 0", "but it has 0"),
        ("9 0\n8 0", "line 3, column 1: .* to 6"),
    ]:
        with pytest.raises(InputError, match=error):
            pond.parse(f"2\n{rows}")
    assert (
        max(case.instance.side for case in spec_named(str(SHAPES / "pond.py")).slow_cases()) == 20
    )


def test_only_the_declared_floor_is_drawn_as_floor():
    picture = draw(load(SHAPES / "pond.py").parse("3\n9 0 0\n1 5 0\n1 1 0")).text()
    assert re.search(r"\S 1 +\S 5", picture)
    assert "stands for" not in picture


def test_a_graph_gets_a_long_chain_of_its_heaviest_edges():
    cases = {name: case for name, case, _ in spec_named(str(SHAPES / "paving.py")).slow_cases()}
    assert cases["heaviest-chain"].solve().answer == (29 - 3) * 1000
    assert len(cases["largest-chain"].solve().moves) == 29


def test_the_generate_command_uses_the_problem_s_own_method(tmp_path):
    source = TEMPLATE.replace("    def is_goal", GENERATOR.replace("2000", "77"), 1)
    assert invoke("generate", written(tmp_path, "a.py", source)).stdout == "1 3 77\nKSP\n"


def test_a_note_says_when_no_case_comes_near_a_limit(tmp_path):
    source = (
        (SHAPES / "pond.py")
        .read_text()
        .replace("NumberGrid, Search", "NumberGrid, Search, require")
    )
    source += '\n    def check_limits(self):\n        require(self.side < 7, "it is small")\n'
    done = spawn("export", written(tmp_path, "a.py", source), tmp_path / "cases")
    assert "side is at most 6 of 20" in done.stderr


def test_a_simulation_that_never_ends_on_a_sample(tmp_path):
    source = """\
from statemaze.problems import Move, Number, Simulation
class Endless(Simulation):
    "It counts for ever."
    title, layout, samples = "Endless", "n", {"1": 1}
    n = Number(1, 9)
    def first_state(self): return 0
    def next_move(self, state): return Move("on", state + 1)
    def answer_for(self, state): return state
"""
    done = invoke("problems", written(tmp_path, "a.py", source))
    assert done.exit_code == 2
    assert re.search(r"a.py, line \d+: .*sample 1", done.stderr)


def test_a_solution_in_the_problem_s_place_is_not_run(tmp_path):
    solution = written(tmp_path, "main.py", f"open({str(tmp_path / 'ran')!r}, 'w')")
    assert "the problem comes first" in invoke("check", solution, SHAPES / "pond.py").stderr
    assert not (tmp_path / "ran").exists()


def test_a_package_stands_alone(tmp_path):
    assert not invoke(
        "export", SHAPES / "hide_and_seek.py", tmp_path, "--format", "kattis"
    ).exit_code

    def run(program, text):
        command = [sys.executable, "-S", "-E", tmp_path / program / "main.py"]
        return subprocess.run(command, input=text, capture_output=True, text=True)

    assert run("submissions/accepted/solution", "5 17\n").stdout == "2\n"
    verdicts = [run("input_validators/validate", text) for text in ("5 17\n", "5  17\n", "5 201\n")]
    assert [each.returncode for each in verdicts] == [42, 43, 43]
    statement = (tmp_path / "problem_statement" / "problem.en.tex").read_text()
    assert statement.startswith(r"\problemname{Hide \& seek\_100\%}")
    assert "statemaze authors" not in (tmp_path / "problem.yaml").read_text()


GENERATOR = """\
    @classmethod
    def generate(cls, rng):
        return cls(hours=2000, grid=["KSP"])  # here

    def is_goal"""
QUICK = """\
    def find_way(self, max_states):  # here
        return self.search_by_table([self.grid.find("S")], max_states) if self.rows > 3 else (
            super().find_way(max_states)
        )

    def is_goal"""


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("KS#P", "KS#X", "sample 2 is refused at its line 3: 'X' is not a cell"),
        ('""": 8,', '""": 9,', "sample 1 says '9', but the rules give '8'"),
        ("    def is_goal", GENERATOR, "hours must be from 1 to 1,000, not 2000"),
        ("    def is_goal", QUICK, "find_way gives"),
        ("    last_hour", '    idle = Mistake("x")  # here\n    last_hour', "changed no answer"),
        ('hours / grid"', 'hour / grid"  # here', "did you mean"),
        ('hours / grid"', 'hours grid"  # here', "cannot share a line"),
        ('"rows columns hours / grid"', '"grid / rows columns hours"  # here', "name that before"),
        ('grid[state.cell] == "P"', 'grid[state.cel] == "P"  # here', "AttributeError"),
        ('grid[state.cell] == "P"', 'grid[state.cell] = "P"  # here', "invalid syntax"),
        ("Number(1, 1000)", "Number(1, 1000, 5)  # here", "TypeError"),
        ("    hours =", "    draw = Number(1, 2)  # here\n    hours =", "has a meaning already"),
        ('no_route = "Fail"', 'no_rout = "Fail"  # here', "did you mean 'no_route'"),
        ("KS#P", "K S # P", "sample 2 has 'K' as word 4 where a program would be given 'KS#P'"),
        ('grid[state.cell] == "P"', 'grid[0][0] == "P"  # here', r"write grid\[row, column"),
        ('title = "Rescue"', "title = 5  # here", "title cannot be 5"),
        ('no_route = "Fail"', 'left_out = ["deep"]  # here\n    no_route = "Fail"', "leave out"),
        ('no_route = "Fail"', 'counters = ["hour"]  # here', "no field 'hour'"),
    ],
)
def test_a_fault_in_the_file_gets_its_line(old, new, cause, tmp_path):
    source = TEMPLATE.replace(old, new, 1).replace("Number(1, 50)", "Number(1, 6)")
    assert old in TEMPLATE
    done = invoke("export", written(tmp_path, "mine.py", source), tmp_path / "cases")
    line = int(re.search(r"(?m)^error: \S+mine.py, line (\d+)", done.stderr)[1])
    assert re.search(cause, done.stderr)
    assert source.splitlines()[line - 1].endswith("# here" if "# here" in new else '"""')
    assert (done.exit_code, (tmp_path / "cases").exists()) == (2, False)


def test_a_mistake_that_only_costs_time_needs_no_case(tmp_path):
    source = (SHAPES / "collector.py").read_text().replace("Simulation, W", "Simulation, Slow, W")
    source = source.replace("    wraps_round =", '    idle = Slow("it idles")\n    wraps_round =')
    assert invoke("export", written(tmp_path, "a.py", source), tmp_path / "cases").exit_code == 0


@pytest.mark.parametrize("source", ["", "print(input())", "import sys; sys.exit(0)", "\0"])
def test_a_file_that_is_no_problem(source, tmp_path):
    done = invoke("solve", written(tmp_path, "main.py", source), stdin="")
    assert done.exit_code == 2
    assert "main.py" in done.stderr
