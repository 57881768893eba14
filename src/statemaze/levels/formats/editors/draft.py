"""Writes a first legend for some maps: all that they use, and a guess at what it does."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from statemaze.core.errors import UNSAFE
from statemaze.core.words import counted, first_few
from statemaze.levels.formats.editors.things import Figure, Project, Thing, Value, text_of
from statemaze.levels.formats.editors.words import sounds_like_walls, wall_properties, words_of

MAX_LISTED, MAX_VALUES = 60, 8
WALL, START, GOAL = "wall = true", "start = true", "goal = true"
KEY, DOOR = 'pickup = "key"', 'unlock = "key"'
GUESSES = {  # Each pattern must match all the words of a class or a Name.
    r"(?:player|hero)(?: start| spawn)?(?: point| position)?|(?:start|spawn)(?: point)?": START,
    r"(?:level )?(?:exit|goal|finish|end)": GOAL,
    r"key": KEY,
    r"(?:locked )?door|lock": DOOR,
    r"coin": 'pickup = "coin"',
    r"gem": 'pickup = "gem"',
    r"crate|box": "crate = true",
    r"hole|pit": "hole = true",
    r"ice": "slide = true",
}


class Census:
    """Counts how often each thing stands in the maps, and writes that as comments for the draft."""

    def __init__(self, projects: Sequence[Project]) -> None:
        self.counts: Counter[Thing] = Counter()
        self.needs_ground = False  # This is true if a map has floor only where it has tiles.
        self.links = 0
        for each in (each for project in projects for each in project.maps):
            self.needs_ground |= not each.floors
            for part in each.parts:
                if isinstance(part, Figure):
                    self.counts[part.thing] += 1
                    self.links += part.thing.id in part.thing.linked_ids
                else:
                    for value, count in Counter(filter(None, part.values)).items():
                        self.counts[part.things[value]] += count

    def tally(self, things: Iterable[Thing]) -> str:
        sums: Counter[str] = Counter()
        for thing in things:
            sums["object" if thing.id else "tile"] += self.counts[thing]
        return " and ".join(counted(count, noun) for noun, count in sorted(sums.items()))

    def by(self, attribute: str) -> dict[str, list[Thing]]:
        groups = defaultdict(list)
        for thing in self.counts:
            groups[getattr(thing, attribute)].append(thing)
        return {name: groups[name] for name in sorted(groups) if name}

    def inventory(self) -> Iterator[str]:
        for title, attribute in ("Layers", "path"), ("Names", "name"), ("Tilesets", "tileset"):
            groups = self.by(attribute).items()
            yield from _section(title, [f"{_text(k)}: {self.tally(v)}" for k, v in groups])
        values: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for thing, count in self.counts.items():
            holder = _text(thing.class_) if thing.class_ else f"layer {_text(thing.path)}"
            for name, entries in thing.properties.items():
                for entry in [_brief(value, thing) for value in entries] or ["nothing"]:
                    values[holder, name][entry] += count
        lines = []
        for (holder, name), counts in sorted(values.items()):
            common = [f"{entry} ({count:,})" for entry, count in counts.most_common(MAX_VALUES)]
            common += ["..."] * (len(counts) > MAX_VALUES)
            lines.append(f"{_text(name)} of {holder}: {', '.join(common)}")
        yield from _section("Properties, with how often each value is used", lines)
        if self.links:
            yield f"\n# References point at {counted(self.links, 'object')}. To join a switch"
            yield '# to its door, give it sets = ["{property}"], and the door needs = ["{self}"].'
            yield "# A switch on a wall also needs bump = true."


def draft_legend(projects: Sequence[Project]) -> str:
    census = Census(projects)
    classes = census.by("class_")
    guesses = _guessed_classes(classes)
    rules = list(_guessed_rules(census, guesses))
    guessed = {*guesses.values(), *(keys for _, keys, _ in rules)}
    walls = {thing for _, keys, things in rules if keys == WALL for thing in things}

    lines = ["# A draft. Check each guess, and fill in each {} that should do something."]
    lines += ["format = 2", "", "[rules]"]
    if START not in guessed:
        lines.append("# start = [0, 0]  # row (y) and column (x); or give a thing start = true")
    if GOAL not in guessed:
        lines.append("open_ended = true  # a guess: no exit was found; remove it if there is one")
    tiles = (thing for thing in census.counts if not thing.id)
    if census.needs_ground and all(t in walls or guesses.get(t.class_) for t in tiles):
        lines.append('empty = "floor"  # a guess: no tile looks like floor')
    lines += ["", "[tiles]  # by class"]
    for name, things in classes.items():
        keys, note = (f" {guesses[name]} ", "a guess; ") if guesses[name] else ("", "")
        lines.append(f"{_key(name)} = {{{keys}}}  # {note}{census.tally(things)}")
    for where, keys, things in rules:
        lines += [
            "",
            f"[[things]]  # a guess; {census.tally(things)}",
            f"where = {{ {where} }}",
            keys,
        ]
    return "\n".join([*lines, *census.inventory()])


def _guess(name: str) -> str:
    words = words_of(name)
    guesses = (keys for pattern, keys in GUESSES.items() if re.fullmatch(pattern, words))
    return next(guesses, WALL if sounds_like_walls(name) else "")


def _guessed_classes(classes: Mapping[str, list[Thing]]) -> dict[str, str]:
    guesses = {name: _guess(name) for name in classes}
    with_walls = {
        thing.path for name in classes if guesses[name] == WALL for thing in classes[name]
    }

    def looks_like_wall(thing: Thing) -> bool:
        is_wall_tile = (
            not thing.id and thing.path not in with_walls and sounds_like_walls(thing.path)
        )
        return is_wall_tile or any(wall_properties(thing.properties))

    starts = [name for name in classes if guesses[name] == START]
    start = max(starts, key=lambda name: bool(re.match("player|hero", words_of(name))), default="")
    has_key = KEY in guesses.values()
    for name, keys in guesses.items():
        if not keys and all(map(looks_like_wall, classes[name])):
            guesses[name] = WALL
        elif (keys == DOOR and not has_key) or (keys == START and name != start):
            guesses[name] = ""
    return guesses


def _guessed_rules(
    census: Census, guesses: Mapping[str, str]
) -> Iterator[tuple[str, str, list[Thing]]]:
    """Yield guessed [[things]] rules: each one's `where`, its keys, and the things it is for."""
    by_property = defaultdict(list)
    for thing in census.counts:
        for name, value in () if thing.class_ else wall_properties(thing.properties):
            by_property[f"properties = {{ {_key(name)} = {_literal(value)} }}"].append(thing)
    classed = {
        name
        for thing in census.counts
        if thing.class_
        for name, _ in wall_properties(thing.properties)
    }
    for where, things in by_property.items():
        spares_classes = not classed.isdisjoint(things[0].properties)
        yield where + ', class = ""' * spares_classes, WALL, things
    marked = {thing.path for things in by_property.values() for thing in things}
    for path, things in census.by("path").items():
        # In a layer whose walls have a class, the things with no class are likely to be floor.
        is_mixed = any(guesses.get(t.class_) == WALL for t in things)
        nameless = [
            thing
            for thing in things
            if (thing.class_.isdecimal() and not guesses[thing.class_])
            or not (thing.class_ or is_mixed)
        ]
        if nameless and path not in marked and sounds_like_walls(path):
            names = ", ".join(sorted({_text(thing.class_) for thing in nameless}))
            only = f", class = [{names}]" if len(nameless) < len(things) else ""
            yield f"layer = {_text(path)}{only}", WALL, nameless
    wanted = {START, GOAL} - set(guesses.values())
    for name, things in census.by("name").items():
        if (keys := _guess(name)) in wanted:
            wanted -= {keys} & {START}  # A level has only one start, so no second one is guessed.
            yield f"name = {_text(name)}", keys, things


def _section(title: str, lines: Sequence[str]) -> Iterator[str]:
    if lines:
        yield f"\n# {title}:"
        yield from (f"#   {line}" for line in first_few(lines, len(lines), MAX_LISTED))


def _brief(value: Value, thing: Thing) -> str:
    if isinstance(value, str) and value in thing.linked_ids:
        return "a reference"
    return _literal(value[:40] if isinstance(value, str) else value)


def _literal(value: Value) -> str:
    return _text(value) if isinstance(value, str) else text_of(value)


def _key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else _text(name)


def _text(text: str) -> str:
    """Quote text as a TOML string that is safe in a terminal. Lone surrogates become "?"."""
    quoted = json.dumps(text.encode(errors="replace").decode(), ensure_ascii=False)
    return re.sub(UNSAFE, lambda char: f"\\u{ord(char[0]):04x}", quoted)
