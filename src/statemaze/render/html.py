"""A scene as one replay page. The page shows and moves what it is given; it knows no rules."""

import json
from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import groupby
from string import Template

from statemaze.core.errors import printable
from statemaze.core.scene import Scene, Sprite, Story
from statemaze.render.drawing import links
from statemaze.render.icons import definitions, icon
from statemaze.render.markup import COLOURS, DARK, FONT, safe, timing
from statemaze.render.svg import drawing_of

MAX_SPRITES = 200  # The legend lists at most this many.
RULER = 48  # The ruler and its margins take this many pixels.
SCRIPTS = "camera.js", "rulers.js", "pointing.js", "player.js"


def page(scene: Scene) -> str:
    story, drawing = scene.story, drawing_of(scene, animated=True)
    replay = {
        "captions": list(map(printable, story.captions)),
        "events": story.events,
        "commands": story.tape.current if story.tape else [],
        "tracks": drawing.tracks,
        "view": drawing.view,
        "zooms": drawing.zooms._asdict(),
        "axes": drawing.axes,
        "stride": drawing.stride,
    }
    light, dark = (
        "".join(f"--{name}:{values[side]};" for name, values in COLOURS.items()) for side in (0, 1)
    )
    theme = f":root{{--font:{FONT};{light}}}@media (prefers-color-scheme:dark){{:root{{{dark}}}}}"
    sprites, notes = drawing.legend(story, MAX_SPRITES)
    markup = {
        "drawing": "".join(drawing.parts),
        "status": "".join(_status(story)),
        "legend": "".join(_legend(sprites)),
    }
    # With no "<" in it, no text can close the script element that holds it.
    data = json.dumps(replay, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    _, _, width, height = drawing.view
    followed = height * drawing.zooms.following + RULER
    return Template(_asset("page.html")).substitute(
        markup,
        definitions=definitions("".join(markup.values())),
        title=safe(story.title),
        summary=safe(story.summary),
        details="".join(f"<p>{safe(sentence)}</p>" for sentence in story.details),
        style=theme + DARK + drawing.style + _asset("page.css"),
        shape=f"--shape:{width:.0f}/{height:.0f};--followed-height:{followed:.0f}px",
        notes="".join(f"<p>{safe(note)}</p>" for note in [*story.notes, *drawing.notes, *notes]),
        last=len(story.captions) - 1,
        replay=data,
        script="".join(map(_asset, SCRIPTS)),
    )


def _status(story: Story) -> Iterator[str]:
    for heading, spells in story.status.items():
        entries = "".join(_entry(sprite, timing(toggles)) for sprite, toggles in spells.items())
        yield f'<h2>{safe(heading)}</h2><ul>{entries}<li class="none">none</li></ul>'
    if story.tape:
        commands = "".join(f"<li>{safe(command)}</li>" for command in story.tape.commands)
        yield f'<h2>{safe(story.tape.title)}</h2><ol id="tape">{commands}</ol>'


def _legend(sprites: Sequence[Sprite]) -> Iterator[str]:
    """Yield the legend as lists. A key and its doors share one list."""
    for tags, group in groupby(sprites, lambda sprite: sprite.tags[:1]):
        entries = (_entry(sprite, 'tabindex="0"' * len(tags)) for sprite in group)
        yield f"<ul>{''.join(entries)}</ul>"


def _entry(sprite: Sprite, more: str) -> str:
    picture = (
        f'<svg viewBox="-28 -28 56 56" aria-hidden="true">{icon(sprite.kind, sprite.tags)}</svg>'
    )
    words = f"<span>{safe(sprite.words)}</span>"
    return f"<li {links(sprite.tags)} {more}>{picture}{words}</li>"


def _asset(name: str) -> str:
    return (files("statemaze.render") / "page" / name).read_text(encoding="utf-8")
