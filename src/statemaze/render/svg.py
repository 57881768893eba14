"""A scene as one SVG picture, with its title and legend, on its own light or dark card."""

import math
import textwrap
from collections.abc import Iterable, Sequence

from rich.cells import cell_len

from statemaze.core.scene import GridScene, Scene, Sprite, Story, Tape, is_shown
from statemaze.render.drawing import Drawing, links
from statemaze.render.icons import ICONS, definitions, icon
from statemaze.render.markup import DARK, FONT, label, paint, placed, safe
from statemaze.render.svg_graph import GraphPainter
from statemaze.render.svg_grid import GridPainter

MARGIN = 24
MIN_WIDTH = 480
LETTER = 0.6  # A character is seldom wider than this share of the font size.
TAB = 40  # Icons in a list stand at multiples of this many pixels.
ROW = 28  # A row of icons or commands is this many pixels high.
MAX_SPRITES = 60  # One list shows at most this many.
MAX_LINKED = 100  # For this many tags, pointing at one element lights up the others that wear it.
NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


def drawing_of(scene: Scene, animated: bool) -> Drawing:
    if isinstance(scene, GridScene):
        return GridPainter(scene, animated).draw()
    return GraphPainter(scene, animated).draw()


def poster(scene: Scene) -> str:
    story, drawing = scene.story, drawing_of(scene, animated=False)
    card = Card(max(drawing.view[2] * drawing.zooms.natural, MIN_WIDTH))
    card.write(story.title, 18, "ink", 'font-weight="700"')
    card.write(story.summary, 14, "ink")
    for sentence in story.details:
        card.y += 5
        card.write(sentence, 14, "faint")
    card.add_drawing(drawing)
    if story.tape:
        card.add_tape(story.tape)
    card.add_status(story)
    legend, notes = drawing.legend(story, MAX_SPRITES)
    card.add_sprites(legend)
    for note in [*story.notes, *drawing.notes, *notes]:
        card.write(note, 12, "faint")

    width, height = round(card.width + 2 * MARGIN), round(card.y + MARGIN - 4)
    edge = f'x=".5" y=".5" width="{width - 1}" height="{height - 1}" rx="12"'
    body = "\n".join(card.parts)
    return (
        f'<svg {NAMESPACES} width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="{FONT}" role="img">\n'
        f"<title>{safe(story.title)}</title><desc>{safe(story.summary)}</desc>\n"
        f"<style>{DARK}{_partners_css(drawing)}</style>\n{definitions(body)}\n"
        f"<rect {edge} {paint('paper', 'line')}/>\n{body}\n</svg>\n"
    )


class Card:
    """The card on which a poster is drawn. Each method adds to it below what is there."""

    def __init__(self, width: float) -> None:
        self.width = width
        self.parts: list[str] = []
        self.y = MARGIN - 6.0

    def write(self, text: str, size: int, colour: str, more: str = "") -> None:
        for line in _wrapped(text, self.width / (size * LETTER), 8):
            self.y += 1.4 * size
            self.parts.append(_text(line, MARGIN, self.y, size, f"{paint(colour)} {more}"))

    def add_drawing(self, drawing: Drawing) -> None:
        zoom = drawing.zooms.natural
        left, top, across, down = (length * zoom for length in drawing.view)
        x, y = MARGIN + (self.width - across) / 2, self.y + 16
        self.parts.append(placed("".join(drawing.parts), x - left, y - top, 0, zoom))
        self.y = y + down

    def add_tape(self, tape: Tape) -> None:
        self.write(tape.title, 13, "ink", 'font-weight="700"')
        per_row, current = int(self.width // 20), tape.current[-1]
        for index, command in enumerate(tape.commands):
            colour, markup = "ink" if index < current else "faint", ""
            if index == current:
                box = 'x="-10" y="-11" width="20" height="22" rx="5"'
                colour, markup = "paper", f"<rect {box} {paint('blue')}/>"
            row, column = divmod(index, per_row)
            markup += label(command, 0, 0, 14, colour)
            self.parts.append(placed(markup, MARGIN + 10 + 20 * column, self.y + 19 + 24 * row))
        self.y += 14 + 24 * -(-len(tape.commands) // per_row)

    def add_status(self, story: Story) -> None:
        for heading, spells in story.status.items():
            first, last = (
                [sprite for sprite, toggles in spells.items() if is_shown(toggles, frame)]
                for frame in (0, len(story.captions) - 1)
            )
            moments = {" at the start": first, " at the end": last}
            if first == last:
                moments = {" at the start and the end" * (len(story.captions) > 1): last}
            for moment, sprites in moments.items():
                more = f" ({len(sprites):,} in all)" * (len(sprites) > MAX_SPRITES)
                lead = f"{heading}{moment}{more}:{'' if sprites else ' none'}"
                self.add_sprites(sprites[:MAX_SPRITES], lead)
        if story.status:
            line = f'd="M{MARGIN} {self.y + 6:.0f}h{self.width:.0f}"'
            self.parts.append(f"<path {line} {paint(stroke='line')}/>")
            self.y += 12

    def add_sprites(self, sprites: Sequence[Sprite], lead: str = "") -> None:
        x, y = 0.0, self.y + ROW / 2
        if lead:
            self.parts.append(_text(lead, MARGIN, y + 4.5, 13, paint("ink")))
            x = _tab(13 * LETTER * len(lead))
        for sprite in sprites:
            indent = 36 if sprite.tags[bool(ICONS[sprite.kind].letter) :] else 30
            lines = _wrapped(sprite.words, (self.width - indent) / (13 * LETTER), 3)
            room = indent + 13 * LETTER * max(map(cell_len, lines), default=0)
            if x and x + room > self.width:
                x, y = 0, y + ROW
            markup = placed(icon(sprite.kind, sprite.tags[:2]), 12, 0, 0, 0.55)
            for row, line in enumerate(lines):
                markup += _text(line, indent, 4.5 + 17 * row, 13, paint("ink"))
            self.parts.append(placed(markup, MARGIN + x, y, more=links(sprite.tags)))
            x, y = (_tab(x + room), y) if len(lines) < 2 else (self.width, y + 17 * row)
        self.y = y + ROW / 2


def _tab(x: float) -> int:
    return TAB * math.ceil(x / TAB)


def _wrapped(text: str, columns: float, most: int) -> list[str]:
    per_line = columns * max(len(text), 1) / max(cell_len(text), 1)
    return textwrap.wrap(text, max(int(per_line), 8), max_lines=most)


def _text(text: str, x: float, y: float, size: int, style: str) -> str:
    return f'<text x="{x:.0f}" y="{y:.1f}" font-size="{size}" {style.strip()}>{safe(text)}</text>'


def _partners_css(drawing: Drawing) -> str:
    numbers = sorted({tag.number for sprite in drawing.sprites for tag in sprite.tags})
    linked: Iterable[str] = (f'[data-tags~="{number}"]' for number in numbers[:MAX_LINKED])
    selectors = ",".join(f"svg:has({each}:hover) {each}" for each in linked)
    return selectors and f"{selectors}{{outline:3px solid #8896a8;border-radius:6px}}"
