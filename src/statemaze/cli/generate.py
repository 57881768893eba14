import sys
from itertools import pairwise
from random import Random

import click

from statemaze.api.registry import JUDGED, spec_named, usual_name
from statemaze.cli import inputs
from statemaze.cli.console import complain, emit
from statemaze.core.judge_spec import new_seed


class TakesSizes(click.Command):
    """Has an option for each size of the puzzle that is named, which is known only when it runs."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        values = {value for flag, value in pairwise(args) if flag[:2] == "--" and "=" not in flag}
        words = (word for word in args if word not in values or args.count(word) > 1)
        name = next(filter(None, map(usual_name, words)), "level")
        ctx.meta["specs"] = {
            each: spec_named(each) for each in (JUDGED if name == "level" else [name])
        }
        ctx.meta["sizes"] = [
            click.Option(
                [f"--{size}", f"size_{place}_{index}"],
                type=int,
                metavar="N",
                help=f"For {each}: {meaning}.",
            )
            for place, (each, spec) in enumerate(ctx.meta["specs"].items())
            for index, (size, meaning) in enumerate(spec.sizes.items())
        ]
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            if name == "level":
                raise
            known = ", ".join(option.opts[0] for option in ctx.meta["sizes"]) or "none"
            raise click.UsageError(
                f"{name} has no {error.option_name}; its sizes are {known}", ctx
            ) from None

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        *own, asks_for_help = super().get_params(ctx)
        return [*own, *ctx.meta.get("sizes", ()), asks_for_help]


@click.command(cls=TakesSizes)
@inputs.judged_argument
@click.option(
    "--seed", type=int, metavar="N", help="The same seed gives the same input. Default: a new one."
)
@click.pass_context
def generate(ctx: click.Context, /, puzzle: str, seed: int | None, **sizes: int | None) -> None:
    """Print one random input.

    PUZZLE is a name or number that `statemaze problems` lists, or a problem's .py file. Name it
    before --help to see its size options. The input is within the judge's limits; only for laser,
    traps and zombies may the sizes go over them.

    \b
    Examples:
      statemaze generate zombies --seed 7
      statemaze generate 2206 --rows 5 --columns 8
      statemaze generate laser --seed 1 --width 4000 --height 4000 --walls 25
    """
    spec = ctx.meta["specs"][puzzle]
    values = {option.opts[0].removeprefix("--"): sizes[option.name] for option in ctx.meta["sizes"]}
    given = {name: size for name, size in values.items() if size is not None}
    if seed is None:
        seed = new_seed()
        if sys.stderr and sys.stderr.isatty():
            complain(seed, "seed")
    emit(spec.write(spec.generate(Random(seed), **given)), end="")
