from pathlib import Path

import click

from statemaze.api.registry import puzzle_named
from statemaze.cli import inputs, pictures
from statemaze.cli.console import emit
from statemaze.render.picture import Picture


@click.command()
@inputs.puzzle_argument
@inputs.file_argument
@inputs.legend_option
@pictures.output_option
@inputs.max_states_option
@inputs.level_option
def show(
    puzzle: str,
    file: str,
    legend: str | None,
    output: Path | None,
    max_states: int | None,
    level: str | None,
) -> None:
    """Solve a puzzle and draw the solution.

    PUZZLE is level, a name or number that `statemaze problems` lists, or a problem's .py file.
    Reads FILE, or standard input, and draws in the terminal unless -o names a file.

    \b
    Examples:
      statemaze show laser examples/laser.txt
      statemaze show traps examples/traps.json -o maze.svg
      statemaze show zombies examples/zombies.txt -o replay.html
      statemaze show 2206 examples/2206.txt
      statemaze show level examples/levels/yard.xsb --level Warm-up
    """
    if output:
        pictures.check_output(output, [file, legend])
    rules = puzzle_named(puzzle)
    instance: object
    if puzzle == "level":
        from statemaze.cli.level_inputs import LevelInputs

        instance = LevelInputs([file], legend, level).only()
    else:
        instance = inputs.read_puzzle(rules, file, legend, level)
    picture = Picture(rules.scene(instance, rules.solve(instance, max_states), max_states))
    if output:
        picture.save(output)
    else:
        emit(pictures.for_terminal(picture))
