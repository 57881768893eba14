"""Reads the levels that a command is given.

If there are several, a bad one does not stop the rest.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from statemaze.cli import inputs
from statemaze.cli.console import FAILURES, complain, emit, emit_json, explain
from statemaze.core.errors import printable, quote
from statemaze.kernels.runtime import cores
from statemaze.levels import Level
from statemaze.levels.formats.level_file import LevelFile
from statemaze.levels.formats.loader import Loader


class Row(NamedTuple):
    """The result of one level: its exit code, its JSON keys, and its words for a table."""

    code: int
    fields: dict[str, Any]
    words: str


class LevelInputs:
    def __init__(self, files: Sequence[str], legend: str | None, wanted: str | None) -> None:
        self._files, self._wanted = files, wanted
        self._loader = Loader.with_legend_at(legend)
        self.single = None  # If there is just one file, this holds its levels.
        if len(files) == 1:
            self.single = self._read(files[0])
            self._loader.warn_of_idle_rules()

    @property
    def are_several(self) -> bool:
        return self.single is None or (len(self.single) > 1 and self._wanted is None)

    def only(self) -> Level:
        assert self.single is not None
        return _level(self._files[0], self.single, self._wanted)

    def print_rows(
        self, judge: Callable[[Level], Row], as_json: bool, line: Callable[[str, Row], str]
    ) -> int:
        """Print a row for each level, and return the highest exit code.

        `judge` makes a level's row. It may be sent to other processes, so it must be picklable.
        `line` turns a level's title and its row into a line of text.
        """
        from statemaze.cli.parallel import in_order  # It is slow to import, and seldom needed.

        highest = 0
        with closing(in_order(self._jobs(judge), cores())) as results:
            for file, name, row in results:
                highest = max(highest, row.code)
                self._print(file, name, row, as_json, line)
        if self.single is None:
            self._loader.warn_of_idle_rules()
        return highest

    def _print(
        self, file: str, name: str | None, row: Row, as_json: bool, line: Callable[[str, Row], str]
    ) -> None:
        keys = {} if self.single is not None else {"file": file}
        keys |= {} if name is None else {"level": name}
        text = line(printable(": ".join(keys.values())), row)
        message = row.fields.get("error")
        # An error also goes to standard error, unless a terminal shows its cause in the row
        # already.
        if message and (as_json or not sys.stdout.isatty() or printable(row.words) not in text):
            place = f"{file}: " + ("" if name is None else f"level {quote(name)}: ")
            complain(message if file in message else place + message)
        if as_json:
            emit_json(keys | row.fields)
        else:
            emit(text)

    def _jobs(
        self, judge: Callable[[Level], Row]
    ) -> Iterator[Callable[[], tuple[str, str | None, Row]]]:
        for file in self._files:
            try:
                levels = self._read(file) if self.single is None else self.single
            except FAILURES as error:
                yield partial(_judged, judge, file, None, _failure(error, file))
                continue
            for name in levels if self._wanted is None else [self._wanted]:
                try:
                    level: Level | Row = _level(file, levels, name)
                except FAILURES as error:
                    level = _failure(error, file)
                yield partial(_judged, judge, file, name if len(levels) > 1 else None, level)

    def _read(self, file: str) -> LevelFile:
        return inputs.read(file, partial(self._loader.read, path=Path(file)))


def _level(file: str, levels: LevelFile, name: str | None) -> Level:
    with inputs.naming(file):
        return levels.only(name, "--level")


def _judged(
    judge: Callable[[Level], Row], file: str, name: str | None, level: Level | Row
) -> tuple[str, str | None, Row]:
    """Make a level's row. For a level that could not be read, the row is given instead."""
    try:
        return file, name, level if isinstance(level, Row) else judge(level)
    except FAILURES as error:
        return file, name, _failure(error, file)


def _failure(error: Exception, file: str) -> Row:
    message, code = explain(error)
    return Row(code, {"error": message}, message.removeprefix(file).lstrip(":, "))
