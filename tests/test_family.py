"""The twelve built-in problems: their answers, their inputs, their pictures and their judging."""

import hashlib
import json
import pickle
import random
import re
from pathlib import Path

import pytest
from brute_family import BRUTE
from checking import check, first_trial, need_compiler, unix_only, written
from in_process import output_of, spec_of, suite
from support import ROOT, SAVED, invoke, public_cases

from statemaze import BudgetError, InputError, draw
from statemaze.judge.choice import is_small
from statemaze.problems import Search, Solution, load
from statemaze.problems.catalog import MODULES
from statemaze.problems.faults import file_of
from statemaze.problems.kattis import accepted_cpp
from statemaze.problems.puzzle import verify
from statemaze.problems.searches import plain_way

DIGESTS = {
    "laser": "0a422da8",
    "traps": "940137e6",
    "zombies": "0cfb4b20",
    "2206": "39de260e",
    "14442": "5627c444",
    "16933": "4e69bc72",
    "1600": "e766e66e",
    "1261": "90cd7555",
    "1194": "45dca248",
    "3055": "b5921e8a",
    "4179": "43885e0c",
    "13460": "8cf6ed55",
    "3190": "a27f78a1",
    "14503": "aa89ed60",
    "67259": "e070d6f8",
}
every_problem = pytest.mark.parametrize("number", MODULES)


def sample(number):
    return load(number).parse(next(iter(load(number).samples)))


@pytest.mark.kernel
@every_problem
def test_answers_match_the_brute_force_and_their_moves_replay(number):
    spec, rng, answers = spec_of(number), random.Random(1), set()
    stored = json.loads(spec.chosen.read_text())
    drawn = [load(number).generate(rng) for _ in range(100)]
    drawn += (load(number).random(rng) for _ in range(100))
    for case in [*drawn, *map(spec.puzzle.parse, stored["fixed"] + stored["probes"])]:
        solution = case.solve()
        assert str(solution.answer) == BRUTE[number](case.text), case.text
        assert verify(case, solution), case.text
        answers.add(solution.answer)
    assert len(answers) > 10


@pytest.mark.kernel
@pytest.mark.parametrize(
    ("number", "values"),
    [("2206", {}), ("14442", {"k": 3}), ("16933", {"k": 1}), ("1600", {"k": 3})],
)
def test_a_grid_that_is_large_enough_to_skip_covered_layers(number, values):
    rng, costs = random.Random(2), set()
    for _ in range(12):
        walls = rng.uniform(0.3, 0.48)
        rows = [rng.choices("01", [1 - walls, walls], k=41) for _ in range(40)]
        rows[0][0] = rows[-1][-1] = "0"
        case = load(number)(grid=rows, **values)
        quick, plain = case.find_way(None), plain_way(case, None)
        assert (quick and quick.cost) == (plain and plain.cost)
        assert verify(case, case.solve())
        costs.add(quick and quick.cost)
    assert len(costs) > 2


@pytest.mark.parametrize("path", public_cases("family", "*/*.in"))
def test_public_cases(path):
    expected = path.with_suffix(".out").read_text().strip()
    assert invoke("solve", path.parent.name, path).stdout == f"{expected}\n"


@every_problem
def test_its_file_is_short_and_would_pass_as_a_users_own(number):
    file = Path(file_of(load(number)))
    assert len(file.read_text("utf-8").splitlines()) <= 180
    assert load(file).title == load(number).title


@every_problem
def test_a_wrong_solution_is_not_verified(number):
    case = sample(number)
    answer, moves = case.solve().answer, case.solve().moves
    assert not verify(case, Solution(answer + 1, moves))
    assert not verify(case, Solution(answer, moves[:-1]))
    assert not verify(case, Solution(answer, ("fly", *moves)))
    assert not verify(case, Solution(getattr(case, "no_route", None) or -1, (), False))


@every_problem
def test_a_case_and_its_solution_are_values(number):
    case = sample(number)
    for value in case, case.solve():
        assert pickle.loads(pickle.dumps(value)) == value
    printed = json.loads(invoke("solve", number, "--json", stdin=case.text).stdout)
    assert printed == case.solve().as_dict()


@pytest.mark.parametrize("number", [2206, 1194, 3190])
def test_a_budget_that_is_too_small_says_unknown(number):
    with pytest.raises(BudgetError):
        sample(number).solve(1)


@every_problem
@pytest.mark.parametrize("saved", SAVED)
def test_text_as_people_save_it(number, saved):
    case = sample(number)
    if (number, saved) != ("1194", "lower case"):  # There, a small letter is a key.
        assert load(number).parse(SAVED[saved](case.text)) == case


@pytest.mark.parametrize(
    "text",
    [
        "[[0,0,0],[1,0,1],[1,0,0]]",
        "solution([[0,0,0],[1,0,1],[1,0,0]])",
        "board = [[0,0,0],[1,0,1],[1,0,0]]",
        "{{0,0,0},{1,0,1},{1,0,0}};",
        "| board | result |\n|---|---|\n| [[0,0,0],[1,0,1],[1,0,0]] | 1400 |",
        '{\n  "board": [\n    [0,0,0],[1,0,1],[1,0,0]]\n}',
    ],
)
def test_a_functions_arguments_in_any_usual_form(text):
    assert load(67259).parse(text) == sample(67259)


@pytest.mark.parametrize(
    ("number", "text", "error"),
    [
        (2206, "2 3\n000\n0x0", "line 3, column 2: 'x' is not a cell"),
        (2206, "2 3\n000\n001", "line 3, column 3: the first and the last cell must be '0'"),
        (2206, "2 1001\n", "line 1, column 3: columns must be from 1 to 1,000, not 1001"),
        (2206, "2 3 1\n000\n000", "line 1, column 5: this line holds only rows and columns"),
        (14442, "2 3\n000\n000", "line 1, column 4: the line ends before k"),
        (1261, "2 3\n000\n000", "line 2, column 3: row 1 has 3 cells, the header says 2; are"),
        (1261, "1 1\n0\n0", "line 3, column 1: the input goes on after grid"),
        (1600, "1.5\n1 1\n0", "line 1, column 1: k must be a whole number, not '1.5'"),
        (1194, "1 3\n0.0", "line 2, column 3: grid needs exactly 1 '0', but it has 2"),
        (3055, "1 3\n  S..", "line 2, column 3: grid needs exactly 1 'D', but it has 0"),
        (13460, "3 5\n#####\n#RBO.\n#####", "line 3, column 5: the border must be '#'"),
        (3190, "3\n2\n2 2\n1 1\n1\n3 D", "line 4, column 1: no apple may be at 1 1"),
        (3190, "3\n1\n2 4\n1\n3 D", "line 3, column 3: value 2 in line 1 of apples must be from"),
        (3190, "3\n0\n2\n3 D\n3 L", "line 5, column 1: turns must rise, but 3 follows 3"),
        (3190, "3\n0\n1\n3 R", "line 4, column 3: 'R' is not a valid letter"),
        (14503, "3 3\n1 1 0\n1 1 1\n1 1 1\n1 1 1", "line 4, column 3: the robot must start on"),
        (67259, "[[0,0,0],\n [0,0],\n [0,0,0]]", "line 2, column 2: row 2 of board has 2 cells"),
        (67259, "[[0,0,0],\n [0,2,0],\n [0,0,0]]", "line 2, column 5: '2' is not a cell"),
        (67259, "[[0,0,0],\n [0,10],\n [0,0,0]]", "line 2, column 2: row 2 of board has 2"),
        (67259, "[[0,0],[0,0]]", "line 1, column 1: side must be from 3 to 25, not 2"),
    ],
)
def test_bad_input_is_refused_at_its_place(number, text, error):
    with pytest.raises(InputError, match=re.escape(error)):
        load(number).parse(text)


@every_problem
def test_changed_text_is_read_or_refused_with_a_place(number):
    rng, text, refused = random.Random(3), sample(number).text, 0
    for _ in range(300):
        at = rng.randrange(len(text))
        changed = text[:at] + rng.choice(["", *"0129 -\n#.x[", "99999"]) + text[at + 1 :]
        done = invoke("solve", number, stdin=changed)
        refused += bool(done.exit_code)
        assert re.match("error: standard input, line|$", done.stderr), changed
    assert 100 < refused < 300


@unix_only
@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("3190_deque", "(x, y) in snake", "(x, y) in list(snake)[len(snake) == time :]"),
        (
            "3055_times",
            '== "." and time < water[nx][ny]',
            '== "*" or time < water[nx][ny] and forest[nx][ny] == "."',
        ),
        ("3055_times", " or (nx, ny) in dist:", " or dist.get((nx, ny)) == time:"),
    ],
    ids=["the snake's first cell", "the first water", "no lasting marks, and no water"],
)
def test_a_small_fixed_case_shows_a_fault_that_the_judge_accepted(name, old, new):
    source, spec = (ROOT / "tests" / "styles" / f"{name}.py").read_text(), spec_of(name[:4])
    small = [case for _, case, _ in suite(name[:4]).fixed if is_small(spec, case)]
    for text, is_right in (source, True), (source.replace(old, new), False):
        code = compile(text, name, "exec")
        assert all(output_of(code, case.text) == spec.expected(case) for case in small) == is_right


def test_the_fixed_sets_never_change_unasked():
    """Grades depend on them. After a change that is meant, put the new digests here."""
    digests = {}
    for name in "laser", "traps", "zombies", *MODULES:
        text = "".join(spec_of(name).write(case.instance) for case in suite(name).fixed)
        digests[name] = hashlib.sha256(text.encode()).hexdigest()[:8]
    assert digests == DIGESTS


@every_problem
def test_the_fixed_set_reaches_each_limit_and_each_kind_of_answer(number):
    cases = [case.instance for case in suite(number).fixed]
    for name, meaning in spec_of(number).sizes.items():
        if limits := re.fullmatch(r"a number from ([\d,]+) to ([\d,]+)", meaning):
            values = [getattr(case, name.replace("-", "_")) for case in cases]
            assert [min(values), max(values)] == [int(n.replace(",", "")) for n in limits.groups()]
    if issubclass(load(number), Search) and number not in ("1261", "67259"):
        assert 3 <= sum(not case.solve().has_route for case in cases) < len(cases) / 2


@pytest.mark.parametrize(
    ("number", "seen"),
    [
        (2206, "walls left: 0"),
        (16933, "is day: no"),
        (1194, "keys: a b"),
        (3055, "~ water"),
        (4179, "^ fire"),
        (13460, "B blue marble"),
        (3190, "o body"),
        (14503, "clean"),
    ],
)
def test_a_replay_shows_the_state(number, seen):
    assert seen in " ".join(draw(sample(number)).text().split())


@every_problem
def test_a_page_plays_to_the_end(number, open_page):
    case = sample(number)
    page = open_page(draw(case))
    page.keyboard.press("End")
    assert f"Move {len(case.solve().moves)}, " in page.inner_text("#caption")


@pytest.mark.parametrize("number", ["2206", "4179", "3190", "14503"])
def test_the_page_of_the_longest_solution_stays_small(number):
    cases = (case.instance for case in suite(number).fixed)
    assert len(draw(max(cases, key=lambda case: len(case.solve().moves))).html()) < 5_000_000


def test_a_number_names_each_of_the_first_three_and_all_are_listed():
    assert invoke("solve", 6087, stdin="2 1\nCC").stdout == "0\n"
    assert invoke("generate", 81304, "--seed", 1).stdout.startswith('{"n"')
    assert "Aaaaaah!" in invoke("problems", 23031).stdout
    listed = json.loads(invoke("problems", "--json").stdout)
    assert [str(row["number"]) for row in listed] == ["6087", "81304", "23031", *MODULES]
    assert all(row["teaches"] in invoke("problems").stdout for row in listed[::7])
    assert "statemaze problems" in invoke("solve", 9999).stderr


def test_generate_takes_the_problems_own_sizes():
    done = invoke("generate", "--rows", 3, 14442, "--columns=1600", "--seed", 1)
    assert "columns must be from 1 to 1,000" in done.stderr
    done = invoke("generate", "--seed", 2206, 3190, "--apple-count", 2, "--side", 3)
    assert done.stdout.startswith("3\n2\n")
    assert "its sizes are --rows, --columns" in invoke("generate", 2206, "--k", 1).stderr


@unix_only
@every_problem
def test_the_textbook_solution_is_accepted(number):
    path = accepted_cpp(load(number))
    need_compiler(path)
    report = check(number, path, "--time-limit", 60, "--cases", 20)
    assert (report["verdict"], report["cases"]) == ("AC", report["fixed_total"] + 20)


CORNERS = {
    "a.py": "def solution(board): return 1000 * len(board) + board[1][0] + 10 * board[0][1]",
    "a.js": "function solution(b) { return 1000 * b.length + b[1][0] + 10 * b[0][1]; }",
    "a.c": "int solution(int** b, size_t rows, size_t columns) "
    "{ return 500 * (rows + columns) + b[1][0] + 10 * b[0][1]; }",
    "a.cpp": "#include <vector>\nint solution(std::vector<std::vector<int>> b) "
    "{ return 1000 * b.size() + b[1][0] + 10 * b[0][1]; }",
    "A.java": "class Solution { public int solution(int[][] b) "
    "{ return 1000 * b.length + b[1][0] + 10 * b[0][1]; } }",
    "a.kt": "class Solution { fun solution(b: Array<IntArray>) = "
    "1000 * b.size + b[1][0] + 10 * b[0][1] }",
}


@unix_only
@pytest.mark.parametrize("name", CORNERS)
def test_a_function_gets_its_board_in_each_language(name, tmp_path):
    assert first_trial(written(tmp_path, name, CORNERS[name]), "67259").got == "3001"


@unix_only
def test_right_python_that_is_too_slow_is_told_of_pypy(tmp_path):
    source = (ROOT / "tests" / "styles" / "2206_table.py").read_text()
    source = source.replace("\ngraph =", "\nwhile n * m == 10**6: pass\ngraph =")
    report = check(2206, written(tmp_path, "a.py", source), "--time-limit", 0.5)
    assert report["verdict"] == "TLE"
    assert "PyPy" in report["hints"][0]


@unix_only
def test_1261_gives_no_language_extra_time(tmp_path):
    done = invoke("check", 1261, written(tmp_path, "a.py", "while True: pass"))
    assert "more than 1 s" in done.stdout
