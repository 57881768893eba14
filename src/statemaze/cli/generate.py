import sys
from random import Random

import click

from statemaze.api.registry import JUDGED, spec_named
from statemaze.cli import inputs
from statemaze.cli.console import complain, emit
from statemaze.core.judge_spec import new_seed


@click.command()
@inputs.judged_argument
@click.option(
    "--seed", type=int, metavar="N", help="The same seed gives the same input. Default: a new one."
)
def generate(puzzle: str, seed: int | None, **sizes: int | None) -> None:
    """Print one random input that has a route.

    It is within the judge's limits, unless the size options go over them.

    \b
    Examples:
      statemaze generate zombies --seed 7
      statemaze generate laser --seed 1 --width 4000 --height 4000 --walls 25
    """
    spec = spec_named(puzzle)
    given = {name: size for name, size in sizes.items() if size is not None}
    for name in given:
        if name not in spec.sizes:
            known = ", ".join(f"--{size}" for size in spec.sizes)
            raise click.UsageError(f"{puzzle} has no --{name}; its sizes are {known}")
    if seed is None:
        seed = new_seed()
        if sys.stderr and sys.stderr.isatty():
            complain(seed, "seed")
    emit(spec.write(spec.generate(Random(seed), **given)), end="")


generate.params += [
    click.Option([f"--{size}"], type=int, metavar="N", help=f"For {name}: {meaning}.")
    for name in JUDGED
    for size, meaning in spec_named(name).sizes.items()
]
