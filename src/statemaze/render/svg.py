"""A scene as one SVG picture, with its title and legend, on its own light or dark card."""

import textwrap

from rich.cells import cell_len

from statemaze.core.scene import GridScene, Kind, Scene
from statemaze.render.drawing import Drawing
from statemaze.render.shapes import DARK, FONT, paint, placed, safe, shape
from statemaze.render.svg_graph import GraphPainter
from statemaze.render.svg_grid import GridPainter

MARGIN = 24
MIN_WIDTH = 460
LETTER = 0.58  # a generous width for a character, in font sizes


def drawing_of(scene: Scene, animated: bool) -> Drawing:
    if isinstance(scene, GridScene):
        return GridPainter(scene, animated).draw()
    return GraphPainter(scene, animated).draw()


def legend_of(scene: Scene, drawing: Drawing) -> list[tuple[Kind, str]]:
    """The kinds that were drawn, with their names; one for each name."""
    named = {name: kind for kind, name in scene.story.legend.items() if kind in drawing.kinds}
    return [(kind, name) for name, kind in named.items()]


def poster(scene: Scene) -> str:
    story, drawing = scene.story, drawing_of(scene, animated=False)
    left, top, across, down = (length * drawing.pixels for length in drawing.view)
    inner = max(across, MIN_WIDTH)
    parts: list[str] = []
    y = MARGIN - 6.0

    def write(text: str, size: int, colour: str, more: str = "") -> None:
        nonlocal y
        per_line = inner / (size * LETTER) * max(len(text), 1) / max(cell_len(text), 1)
        for line in textwrap.wrap(text, max(int(per_line), 1), max_lines=8):
            y += 1.4 * size
            place = f'x="{MARGIN}" y="{y:.0f}" font-size="{size}"'
            parts.append(f"<text {place} {paint(colour)} {more}>{safe(line)}</text>")

    write(story.title, 18, "ink", 'font-weight="700"')
    write(story.summary, 14, "ink")
    y += 16
    x = MARGIN + (inner - across) / 2
    parts.append(placed("".join(drawing.parts), x - left, y - top, 0, drawing.pixels))
    y += down + 18

    x = MARGIN
    for kind, name in legend_of(scene, drawing):
        room = 42 + 12 * LETTER * cell_len(name)
        if x > MARGIN and x + room > MARGIN + inner + 16:
            x, y = MARGIN, y + 26
        parts.append(placed(shape(kind), x + 9, y, 0, 0.45))
        place = f'x="{x + 25:.0f}" y="{y + 4:.0f}" font-size="12"'
        parts.append(f"<text {place} {paint('ink')}>{safe(name)}</text>")
        x += room
    y += 12
    for note in [*story.notes, *drawing.notes]:
        write(note, 12, "faint")

    width, height = round(inner + 2 * MARGIN), round(y + MARGIN - 4)
    card = f'x=".5" y=".5" width="{width - 1}" height="{height - 1}" rx="12"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="{FONT}" role="img">\n'
        f"<title>{safe(story.title)}</title><desc>{safe(story.summary)}</desc>\n"
        f"<style>{DARK}</style>\n<rect {card} {paint('paper', 'line')}/>\n"
        + "\n".join(parts)
        + "\n</svg>\n"
    )
