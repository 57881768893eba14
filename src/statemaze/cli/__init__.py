"""The command line. A command's module is imported only when that command is used."""

import gc
from importlib import import_module
from typing import Any

import click

from statemaze import __version__
from statemaze.cli.console import session
from statemaze.kernels.runtime import is_compiled

COMMANDS = (
    "problems",
    "solve",
    "show",
    "check",
    "generate",
    "export",
    "new",
    "audit",
    "legend",
    "plan",
)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with session():  # Click prints --help and --version while it parses.
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with session():
            return super().invoke(ctx)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(
    __version__,
    message=f"%(prog)s %(version)s ({'compiled' if is_compiled() else 'interpreted'} kernels)",
    prog_name="statemaze",
    help="Show the version, and whether the fast parts (kernels) are compiled.",
)
def commands() -> None:
    """Exact shortest paths in mazes with state.

    \b
    Examples:
      statemaze problems
      statemaze solve laser examples/laser.txt
      statemaze show zombies examples/zombies.txt -o replay.html
      statemaze check traps examples/solutions/traps.py
      statemaze check 2206 main.py
      statemaze generate laser --seed 1
      statemaze export zombies tests/zombies
      statemaze new my_problem.py
      statemaze audit examples/levels/vault.toml
      statemaze legend examples/ldtk/keep.ldtk
      statemaze plan examples/zombies.txt --to 9,9

    \b
    Exit codes:
      0  there is an answer, which may be "no route"
      1  a program fails, or a level is broken
      2  bad input, wrong usage, or a compile error
      3  the answer is unknown: the search needs more states or memory
    """


def main() -> None:
    # A large map is millions of objects that all stay alive, so frequent collections waste time.
    gc.set_threshold(100_000)
    commands(prog_name="statemaze")
