"""A scene as text for a terminal."""

import io

from rich.console import Console
from rich.table import Table
from rich.text import Text

from statemaze.core.errors import printable
from statemaze.core.scene import GraphScene, Scene
from statemaze.render.canvas import LOOKS, Canvas

ASCII_WORDS = str.maketrans({"→": "->", "×": "x"})


def text(scene: Scene, width: int, color: bool, ascii_only: bool) -> str:
    def words(sentence: str, style: str = "") -> Text:
        sentence = printable(sentence)
        if ascii_only:
            sentence = sentence.translate(ASCII_WORDS).encode("ascii", "backslashreplace").decode()
        return Text(sentence, style)

    output = io.StringIO()
    console = Console(
        file=output,
        width=max(width, 40),
        color_system="standard" if color else None,
        force_terminal=color,
        force_jupyter=False,
        legacy_windows=False,
        no_color=False,
    )
    sentences = map(words, [scene.story.summary, *scene.story.details])
    console.print(words(scene.story.title, "bold"), *sentences, "", sep="\n")
    notes = []
    if isinstance(scene, GraphScene):
        table = Table(box=None, pad_edge=False)
        for heading in scene.table[0]:
            table.add_column(words(heading), overflow="fold")
        for cells in scene.table[1:]:
            table.add_row(*map(words, cells))
        console.print(table)
    else:
        canvas = Canvas(scene, width, ascii_only)
        for line in canvas.lines():
            console.print(line, soft_wrap=True)
        console.print()
        row = Text()
        for kind, glyphs in canvas.legend():
            name = words(scene.story.legend[kind])
            entry = Text.assemble((glyphs, LOOKS[kind].style), " ", name, "   ")
            if len(row) + len(entry) > console.width:
                console.print(row)
                row = Text()
            row += entry
        console.print(row)
        notes = [*scene.story.notes, *canvas.ground.notes]
    for note in notes:
        console.print(words(note, "dim"))
    return "\n".join(line.rstrip() for line in output.getvalue().splitlines())
