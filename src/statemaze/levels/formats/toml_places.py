"""Finds where in a TOML text a fault is, since tomllib gives no places for values."""

import re
from itertools import islice

from statemaze.core.errors import InputError, ValuePath
from statemaze.levels.map_text import index_in_map
from statemaze.reading.text import error_at

MAP = r"""(?ms)^[ \t]*["']?map["']?[ \t]*=[ \t]*('{3}|"{3}|["'])(.*?)\1"""
SLIPS = {  # Each of these patterns finds a common mistake in a line that is not valid TOML.
    r"""^(?:[^\w"'\[]|[\w-]+ +[\w -]+|\w*[^\W -~]\w*)\s*=""": "this name needs quotes",
    "[\u2018\u2019\u201c\u201d]": "use straight quotes",
    r"=\s*(?:True|False|TRUE|FALSE)\b": "true and false are in lower case",
    r",\s*}": "no comma may come before }",
    r"{[^}]*$": "a { } table must close on the same line",
    r"[=\[]\s*(?!true|false)!?[^\W\d]": 'a word needs quotes, as in "east"',
}


def index_of_value(text: str, path: ValuePath, decoded_map: str | None) -> int:
    """Return the index in the text of the value with this path, or the nearest one found."""
    index = 0
    if found := re.search(MAP, text):
        is_verbatim = found[2].strip("\n") == str(decoded_map).strip("\n")
        if is_verbatim and len(path) == 3 and path[0] == "map":
            return found.start(2) + index_in_map(found[2], path)
        # The map is blanked out, since its characters may look like keys.
        blank = re.sub(r"[^\n]", " ", found[2])
        text = text[: found.start(2)] + blank + text[found.end(2) :]
    for key in path:
        if isinstance(key, str):
            name = re.escape(key)
            pattern = rf"""(?:^|[\[{{,.])[ \t]*({name}|"{name}"|'{name}')[ \t]*[=.\]]"""
            match = re.compile(pattern, re.MULTILINE).search(text, index)
            index = match.start(1) if match else index
        elif path[0] in ("patrols", "things"):
            tables = re.finditer(rf"(?m)^[ \t]*(\[\[)[ \t]*{path[0]}", text)
            index = next((match.start(1) for match in islice(tables, key, None)), index)
    return index


def syntax_error(text: str, message: str) -> InputError:
    cause, _, place = message.rpartition(" (at ")
    cause = f"this is not valid TOML: {(cause or message)[:200]}"
    numbers = [int(number) for number in re.findall(r"\d+", place)]
    if not place.startswith("line"):
        return error_at(text, len(text), cause)
    line = text.split("\n")[numbers[0] - 1].strip()
    hints = (f"; {hint}" for pattern, hint in SLIPS.items() if re.search(pattern, line[:1000]))
    if cause.endswith("Cannot overwrite a value"):
        cause += "; this key is given twice"
    return InputError(cause + next(hints, ""), numbers[0], numbers[1])
