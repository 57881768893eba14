"""A scene as one replay page. The page shows and moves what it is given; it knows no rules."""

import json
from importlib.resources import files
from string import Template

from statemaze.core.errors import printable
from statemaze.core.scene import Scene
from statemaze.render.shapes import COLOURS, DARK, FONT, safe, shape
from statemaze.render.svg import drawing_of, legend_of


def page(scene: Scene) -> str:
    story, drawing = scene.story, drawing_of(scene, animated=True)
    frames = {"captions": list(map(printable, story.captions)), "tracks": drawing.tracks}
    light, dark = (
        "".join(f"--{name}:{values[side]};" for name, values in COLOURS.items()) for side in (0, 1)
    )
    theme = f":root{{--font:{FONT};{light}}}@media (prefers-color-scheme:dark){{:root{{{dark}}}}}"
    legend = (
        f'<li><svg viewBox="-29 -29 58 58" aria-hidden="true">{shape(kind)}</svg>{safe(name)}</li>'
        for kind, name in legend_of(scene, drawing)
    )
    return Template(_asset("page.html")).substitute(
        title=safe(story.title),
        summary=safe(story.summary),
        style=theme + DARK + _asset("page.css"),
        view=" ".join(f"{length:.1f}" for length in drawing.view),
        width=round(1.25 * drawing.view[2] * drawing.pixels),
        drawing="".join(drawing.parts),
        legend="".join(legend),
        notes="".join(f"<p>{safe(note)}</p>" for note in [*story.notes, *drawing.notes]),
        last=len(story.captions) - 1,
        # With no "<" in it, no text can close the script element that holds the frames.
        frames=json.dumps(frames, separators=(",", ":")).replace("<", "\\u003c"),
        script=_asset("page.js"),
    )


def _asset(name: str) -> str:
    return (files("statemaze.render") / "page" / name).read_text(encoding="utf-8")
