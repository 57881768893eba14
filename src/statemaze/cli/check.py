import hashlib
import os
import signal
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import click

from statemaze.api.registry import spec_named
from statemaze.cli import inputs, verdicts
from statemaze.cli.console import BAD_INPUT, FINDING, complain, emit, emit_json
from statemaze.core.errors import InputError
from statemaze.core.judge_spec import Case, JudgeSpec, new_seed
from statemaze.judge import export


class Seconds(click.FloatRange):
    def __init__(self) -> None:
        super().__init__(0, 86_400, min_open=True)

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        seconds = super().convert(value, param, ctx)
        if seconds != seconds:  # NaN passes every comparison with a range
            self.fail("it must be a number", param, ctx)
        return float(seconds)


class KeepsCommand(click.Command):
    """Click drops "--", but it is what tells a command from a source file."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        split = args.index("--") if "--" in args else len(args)
        ctx.meta["command"] = args[split + 1 :]
        return super().parse_args(ctx, args[:split])


@click.command(cls=KeepsCommand)
@inputs.judged_argument
@click.argument("source", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--seconds", type=Seconds(), default=20, help="How long to hunt. Default: 20.")
@click.option("--seed", type=int, help="The same seed gives the same cases. Default: a new one.")
@click.option("--time-limit", type=Seconds(), help="CPU seconds a case, with no allowance added.")
@click.option("--memory-limit", type=click.IntRange(16, 1 << 20), metavar="MB", help="Likewise.")
@click.option(
    "--save",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Keep the failing case there, as NAME.in and NAME.out.",
)
@inputs.json_option
@click.pass_context
def check(
    ctx: click.Context,
    puzzle: str,
    source: Path | None,
    seconds: float,
    seed: int | None,
    time_limit: float | None,
    memory_limit: int | None,
    save: Path | None,
    as_json: bool,
) -> None:
    """Judge your own solution, and find a small case that it fails.

    SOURCE is a Python, C++, Java, Kotlin or JavaScript file, as it would be submitted. Anything
    else is run as a command, after "--". The program is not sandboxed.

    Exits 0 for AC, 2 for CE or a missing compiler, and 1 for WA, RE, TLE, MLE and OLE.

    \b
    Examples:
      statemaze check laser examples/solutions/laser.py
      statemaze check traps Solution.kt --save failures
      statemaze check zombies -- ruby zombies.rb
    """
    if bool(source) == bool(ctx.meta["command"]):
        raise click.UsageError("give either a SOURCE file, or a command after --")
    if os.name != "posix":
        raise InputError("check needs Linux or macOS; on Windows, run it under WSL")
    from statemaze.judge.build import from_command, from_source
    from statemaze.judge.hunt import hunt
    from statemaze.judge.process import Runner
    from statemaze.judge.program import CompileError

    for ending in signal.SIGTERM, signal.SIGHUP:  # clean up, as for Ctrl-C
        previous = signal.signal(ending, signal.default_int_handler)
        ctx.call_on_close(partial(signal.signal, ending, previous))
    spec = spec_named(puzzle)
    seed = new_seed() if seed is None else seed
    with closing(Runner()) as runner:
        try:
            if source:
                program = from_source(spec, runner, source, time_limit, memory_limit)
            else:
                program = from_command(spec, runner, ctx.meta["command"], time_limit, memory_limit)
            finding = hunt(program, seconds, seed)
        except CompileError as error:
            if as_json:
                emit_json({"verdict": "CE", "cases": 0, "seed": seed, "stderr": str(error)})
            else:
                emit(verdicts.compile_error(str(error)))
            sys.exit(BAD_INPUT)
    if as_json:
        emit_json(verdicts.as_dict(spec, finding, seed))
    else:
        emit(verdicts.as_text(spec, finding, seed))
    if finding.failure:
        if save:
            _keep(spec, puzzle, finding.failure.case, save)
        sys.exit(FINDING)


def _keep(spec: JudgeSpec[object], puzzle: str, case: Case[object], folder: Path) -> None:
    """A case is named after its content, so a new one never replaces another."""
    digest = hashlib.sha256(spec.write(case.instance).encode()).hexdigest()
    path = folder / f"{puzzle}-{digest[:8]}.in"
    if not path.exists():
        export.save(spec, [case._replace(name=path.stem)], folder)
    complain(path, "saved")
