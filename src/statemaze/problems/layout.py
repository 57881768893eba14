"""The shape of a problem's input: its fields in order, as lines or as a function's arguments."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

from statemaze.core.errors import BadValue, InputError, quote, suggestion
from statemaze.core.puzzle import Source
from statemaze.core.words import in_a_list
from statemaze.problems.cells import Cells
from statemaze.problems.fields import Field, Known, Number, Word, names_in
from statemaze.problems.grids import Grid, GridField
from statemaze.problems.lists import Record, Repeated
from statemaze.problems.reader import Reader
from statemaze.reading.arguments import ArgumentReader
from statemaze.reading.text import error_at, read_all

Case = TypeVar("Case")
MAX_ARGUMENTS = 1 << 23  # A function's arguments may have this many characters.


class Layout:
    """The text "rows columns / grid" is two lines, and "solution(board)" is a function."""

    def __init__(self, text: str, declared: Mapping[str, Field[Any]]) -> None:
        call = re.fullmatch(r"\s*solution\((.*)\)\s*", text)
        self.is_function = bool(call)
        parts = [call[1]] if call else re.split(r"[/\n]", text)
        self.lines = [names for part in parts if (names := part.replace(",", " ").split())]
        named = [name for line in self.lines for name in line]
        for name in named:
            if name not in declared:
                cause = f"the layout names {quote(name)}, which is not a field"
                raise InputError(f"{cause}; {suggestion(name, list(declared))}")
        if not named or len(set(named)) < len(named):
            raise InputError("the layout must name each field once")
        # These numbers are the sizes of other fields. A function is not given them.
        self.sizes = {
            name: None for each in named for size in declared[each].sizes for name in names_in(size)
        }
        for name in declared:
            if not (name in named or (self.is_function and name in self.sizes)):
                raise InputError(f"the layout leaves out the field {quote(name)}")
        # A function gets its arguments all at once, so they need not be in the order of the limits.
        self.fields = {name: declared[name] for name in (declared if self.is_function else named)}
        self.grid = next(
            (each for each in self.fields.values() if isinstance(each, GridField)), None
        )
        self._check_order()
        self.depths = {name: _depth(declared[name]) for name in named if self.is_function}

    def _check_order(self) -> None:
        names = list(self.fields)
        for place, field in enumerate(self.fields.values()):
            for bound in (*field.sizes, *field.bounds):
                if not isinstance(bound, int) and not hasattr(bound, "given"):
                    cause = f"{field.name} has the limit {quote(bound)}"
                    raise InputError(f"{cause}; use a whole number or an earlier Number")
                if late := set(names_in(bound)).difference(names[:place]):
                    cause = f"{field.name} depends on {quote(min(late))}"
                    raise InputError(f"{cause}, so the layout must name that before it")
        for line in () if self.is_function else self.lines:
            if line[1:] and any(self.fields[name].has_own_lines for name in line):
                raise InputError(f"put a / between {in_a_list(line)}: they cannot share a line")

    def checked(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """Return every value in its usual form. A size that is left out is measured."""
        given, known = self.with_sizes(given), dict[str, Any]()
        for name, field in self.fields.items():
            if name not in given:
                raise InputError(f"there is no value for {name}")
            known[name] = field.checked(given[name], (name,), known)
        return known

    def with_sizes(self, given: Mapping[str, Any]) -> dict[str, Any]:
        values = dict(given)
        for name, value in given.items():
            if name not in self.fields:
                cause = f"{quote(name)} is not a field; {suggestion(name, list(self.fields))}"
                raise InputError(cause)
            if isinstance(field := self.fields[name], GridField) and isinstance(value, str):
                value = values[name] = [row.split() if " " in row else row for row in _rows(value)]
            value = value.rows if isinstance(value, Cells) else value
            for size in field.sizes:
                if not hasattr(value, "__len__"):
                    break
                if isinstance(size, Number):
                    values.setdefault(size.name, len(value))
                value = next(iter(value), None)
        return values

    def parse(self, source: Source, make: Callable[..., Case]) -> Case:
        """Read the values, and give them to `make`. A limit that they break gets its place."""
        if self.is_function:
            return self._parse_arguments(read_all(source, MAX_ARGUMENTS), make)
        alphabets = (
            each.alphabet for each in self.fields.values() if isinstance(each, Grid | Word)
        )
        reader = Reader(source, "".join(alphabet.symbols for alphabet in alphabets))
        known: dict[str, Any] = {}
        try:
            for line in self.lines:
                for name in line:
                    given = self.fields[name].read(reader, (name,), known)
                    known[name] = self.fields[name].checked(given, (name,), known)
                reader.end_line(in_a_list(line))
            reader.lines.finish(f"the input goes on after {name}; give one input at a time")
            return make(**known)
        except BadValue as error:
            raise reader.placed(error) from None

    def _parse_arguments(self, text: str, make: Callable[..., Case]) -> Case:
        reader = ArgumentReader(text, self.depths, "arguments")
        try:
            return make(**reader.arguments())
        except BadValue as error:
            places = (reader.places.get(error.path[:length]) for length in (3, 2, 1))
            place = next(filter(None, places), min(reader.places.values()))
            raise error_at(text, place, error.cause) from None

    def arguments(self, values: Known) -> dict[str, Any]:
        return {name: self.fields[name].plain(values[name]) for name in self.depths}

    def write(self, values: Known) -> str:
        if self.is_function:
            return json.dumps(self.arguments(values)) + "\n"
        text = ""
        for line in self.lines:
            words = " ".join(self.fields[name].written(values[name]) for name in line).rstrip()
            # An empty Row leaves an empty line, but Lines with a count of 0 leave nothing.
            text += f"{words}\n" if words or not self.fields[line[0]].has_own_lines else ""
        return text

    def described(self) -> Iterator[str]:
        """Yield the lines of a statement's section on the input."""
        if self.is_function:
            yield f"Write the function `solution({', '.join(self.depths)})`."
            yield "As text, its arguments are one JSON object, as in the samples.\n"
        else:
            parts = ", then ".join(f"`{' '.join(line)}`" for line in self.lines)
            yield f"The input has {parts}. Each of these begins a new line.\n"
        for name, field in self.fields.items():
            words = field.described()
            if self.is_function:
                words = re.sub(r", with(out spaces| spaces between them)", "", words)
                words = words.replace(" lines", " lists").replace(" symbols", " numbers")
            yield f"- `{name}`: {words}."


def _rows(text: str) -> list[str]:
    return [row.strip() for row in text.strip().splitlines()]


def _depth(field: Field[Any]) -> int:
    """Return how deep the lists of a function's argument nest."""
    if isinstance(field, Repeated):
        return 1 + _depth(field.item)
    if isinstance(field, Record):
        return 1 + max(map(_depth, field.parts))
    if isinstance(field, Word) or (
        isinstance(field, Grid) and not field.alphabet.symbols.isdigit()
    ):
        raise InputError("a function's arguments must be whole numbers, or lists of them")
    return len(field.sizes)
