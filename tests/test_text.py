"""Input as people really have it."""

import io
import itertools
import json

import pytest
from support import EXAMPLES, SAVED

from statemaze import InputError, laser, traps, zombies
from statemaze.reading import text as reading

FILES = {laser: "laser.txt", traps: "traps.json", zombies: "zombies.txt"}
MAZE = traps.Maze(4, 1, 4, [[1, 2, 1], [3, 2, 1]], [2, 3])
ROADS = "[[1, 2, 1], [3, 2, 1]]"


class Endless(io.RawIOBase):
    def __init__(self, head, rest):
        self.parts = itertools.chain([head], itertools.repeat(rest * (4096 // len(rest))))

    def readable(self):
        return True

    def readinto(self, buffer):
        part = next(self.parts)
        buffer[: len(part)] = part
        return len(part)


class InBlocks(io.BytesIO):
    """A stream that, like a slow pipe, gives only a few bytes at a time."""

    def __init__(self, data, block):
        super().__init__(data.encode() if isinstance(data, str) else data)
        self.block = block

    def read1(self, _):
        return self.read(self.block)


@pytest.mark.parametrize("block", [3, None])
@pytest.mark.parametrize("puzzle", FILES)
@pytest.mark.parametrize("way", SAVED)
def test_saved_any_way_it_reads_the_same(puzzle, way, block):
    clean = (EXAMPLES / FILES[puzzle]).read_text()
    saved = SAVED[way](clean)
    assert puzzle.parse(InBlocks(saved, block) if block else saved) == puzzle.parse(clean)


def test_lines_that_were_joined_from_files_in_different_encodings():
    data = "입력\n".encode("cp949") + "예제\n".encode() + "2\xa01\nC\xa0C".encode("cp1252")
    assert laser.parse(data) == laser.Board(["CC"])


@pytest.mark.parametrize("block", [1, 2, 3, 5, 99])
def test_line_ends_do_not_depend_on_the_blocks(block):
    text = "a\r\r\nb\r\n\r\nc\r\rd\r\r\r\ne\n\r\r\r\r\r\r\nf\r"
    assert reading.read_all(InBlocks(text, block), 99) == "a\nb\n\nc\n\nd\ne\n\n\n\nf\n"


def test_a_bad_header_is_refused_before_the_rest_is_read():
    stream = io.BytesIO(b"x\n" * 3_000_000)
    with pytest.raises(InputError, match="width"):
        laser.parse(stream)
    assert stream.tell() < 1_000_000


def test_spaces_between_cells_and_other_spellings():
    assert laser.parse("3 1\nc . C") == laser.Board(["C.C"])
    assert zombies.parse("2\nf l r\n0 .\ns\tZ") == zombies.Hall(["OO", "SZ"], "FLR")


@pytest.mark.parametrize(
    "text",
    [
        f"[4, 1, 4, {ROADS}, [2, 3]]",
        f"4 1 4 {ROADS} [2, 3]",
        f"4\t1\t4\t{ROADS}\t[2, 3]\t4",
        f"4,1,4,{ROADS},[2,3],4",
        f"4\n1\n4\n{ROADS}\n[2, 3]\n",
        f"solution(4, 1, 4, {ROADS}, [2, 3]);",
        f"solution(n=4, start=1, end=4, roads={ROADS}, traps=[2, 3])",
        "solution(4, 1, 4, {{1, 2, 1}, {3, 2, 1}}, {2, 3})",
        f"입출력 예\nn\tstart\tend\troads\ttraps\tresult\n4\t1\t4\t{ROADS}\t[2, 3]\t4\n",
        f"| n | start | end | roads | traps |\n|-|:-:|-|-|-|\n| 4 | 1 | 4 | {ROADS} | [2,3] |",
        f"{{'traps': [2, 3,], 'roads': {ROADS}, end: 4, start: 1, n: 4.0, 'result': 4,}} // mine",
        json.dumps([4, 1, 4, json.loads(ROADS), [2, 3]], indent=2),
        f"print(solution{MAZE.n, MAZE.start, MAZE.end, MAZE.roads, list(MAZE.traps)})",
        "입력값 〉\t" + repr([MAZE.n, MAZE.start, MAZE.end, MAZE.roads, list(MAZE.traps)])[1:-1],
    ],
)
def test_every_form_of_a_maze(text):
    assert traps.parse(text) == MAZE


@pytest.mark.parametrize(
    ("puzzle", "text", "line", "column", "cause"),
    [
        (laser, "2 3\nC..\n..C", 2, 3, "row 1 has 3 cells, the header says 2; are width and"),
        (laser, "3 2\n\n C . .\n . x C", 4, 4, "'x' is not a cell"),
        (laser, "3 2\nC..\n", 3, 1, "ends before row 2 of 2"),
        (laser, "3 1\nC.C\n...", 3, 1, "goes on after"),
        (laser, "4 1\nC C . c", 2, 7, "third C"),
        (laser, "2 1\nC.", 1, 1, "it has one"),
        (laser, "C.C", 1, 1, "must hold the width and the height"),
        (laser, "3\nC.C", 1, 2, "height is missing"),
        (laser, "3 1 1\nC.C", 1, 5, "found '1'"),
        (laser, "3 1000000000\nC.C", 1, 3, "height must be from 1 to"),
        (laser, "1000000 1000000\nC.C", 1, 1, "past the limit"),
        (laser, "3 1\nC\x1b[2J", 2, 2, r"'\\x1b' is not a cell"),
        (zombies, "2\nFX\nOO\nOO", 2, 2, "'X' is not a command"),
        (zombies, "2\nOO\nOO", 2, 1, "commands come before"),
        (zombies, "1000000000\nF", 1, 1, "must be from 1 to"),
        (traps, "4 1 4 [[1, 2, 1],\n [3, 9, 1]] []", 2, 6, r"roads\[1\]\[1\]: a room must be"),
        (traps, "4 1 4 [[1, 2, 1]] [2, /* 7 */ 5]", 1, 31, r"traps\[1\]"),
        (traps, "4 5 4 [] []", 1, 3, "start must be from 1 to 4"),
        (traps, "4 1 4 [[1, 2]] []", 1, 8, "three numbers"),
        (traps, "4 1 4 [[1, 2, 1.5]] []", 1, 15, "whole number"),
        (traps, "4 1 4 [[1, 2, 1]]", 1, 18, "a value for traps"),
        (traps, "4 1 4 [] [] 3\n4 1 4 [] [] 3", 2, 1, "nothing after"),
        (traps, '{"n": 4, "trap": []}', 1, 11, "did you mean 'traps'"),
        (traps, '{"n": 4, "n": 4}', 1, 11, "given twice"),
        (traps, "9" * 5000, 1, 1, "too large"),
        (traps, "4 1 4 " + "[" * 10**6, 1, 9, "whole number"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_errors_name_the_place_and_the_cause(puzzle, text, line, column, cause):
    with pytest.raises(InputError, match=cause) as caught:
        puzzle.parse(text)
    assert (caught.value.line, caught.value.column) == (line, column)
    assert str(caught.value).isprintable()


@pytest.mark.parametrize("puzzle", FILES)
@pytest.mark.parametrize("rest", [b"y\n", b"\n", b"\0", b" ", b"\r"])
def test_an_endless_stream_is_refused(puzzle, rest):
    with pytest.raises(InputError):
        puzzle.parse(io.BufferedReader(Endless(rest, rest)))
