import os
import signal
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click

from statemaze.api.registry import spec_named
from statemaze.cli import check_inputs, inputs
from statemaze.cli.console import emit, emit_json
from statemaze.core.errors import InputError
from statemaze.core.judge_spec import new_seed


class Seconds(click.FloatRange):
    def __init__(self, may_be_zero: bool = False) -> None:
        super().__init__(0, 86_400, min_open=not may_be_zero)

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        seconds = super().convert(value, param, ctx)
        if seconds != seconds:  # NaN passes every comparison, so the range lets it through.
            self.fail("it must be a number", param, ctx)
        return float(seconds)


class KeepsCommand(click.Command):
    """Keeps the words after "--" apart, since they are a command and not source files."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        split = args.index("--") if "--" in args else len(args)
        ctx.meta["command"] = args[split + 1 :]
        return super().parse_args(ctx, args[:split])


@click.command(cls=KeepsCommand)
@inputs.judged_argument
@click.argument("source", metavar="SOURCE...", nargs=-1, type=click.Path(readable=False))
@click.option(
    "--seconds",
    type=Seconds(may_be_zero=True),
    default=20,
    metavar="S",
    help="How long to try random cases, after the fixed set. Default: 20.",
)
@click.option(
    "--seed", type=int, metavar="N", help="The same seed gives the same cases. Default: a new one."
)
@click.option(
    "--time-limit", type=Seconds(), metavar="S", help="CPU seconds for one case, in any language."
)
@click.option(
    "--memory-limit",
    type=click.IntRange(16, 1 << 20),
    metavar="MB",
    help="Memory for one case, in any language.",
)
@click.option(
    "--save",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Keep the failing case there, as NAME.in and NAME.out.",
)
@inputs.json_option
@click.option(
    "--cases",
    type=click.IntRange(0, 10**9),
    metavar="N",
    help="Try N random cases, instead of using --seconds.",
)
@click.option(
    "--tests",
    multiple=True,
    type=inputs.FILE,
    metavar="PATH",
    help="First run this case, or folder of cases; - is standard input. May be repeated.",
)
@click.option("--csv", "as_csv", is_flag=True, help="Print a header, and a row for each program.")
@click.pass_context
def check(
    ctx: click.Context,
    puzzle: str,
    source: Sequence[str],
    seconds: float,
    seed: int | None,
    time_limit: float | None,
    memory_limit: int | None,
    save: Path | None,
    as_json: bool,
    cases: int | None,
    tests: Sequence[str],
    as_csv: bool,
) -> None:
    """Judge your own solution: find a small case that it fails, and say why.

    PUZZLE is a name or number that `statemaze problems` lists, or a problem's .py file.
    SOURCE is a Python, C, C++, Java, Kotlin, JavaScript, Go or Rust file, as it would be submitted.
    Several files, or a folder, get a row each. For another language, give a command last,
    after "--". The programs are not sandboxed: they run as you, so check only code that you trust.

    Exits 0 for AC, 2 for CE or a missing compiler, and 1 for WA, RE, TLE, MLE and OLE; for several,
    with the highest code.

    \b
    Examples:
      statemaze check laser examples/solutions/laser.py
      statemaze check 2206 main.py
      statemaze check traps Solution.kt --save failures
      statemaze check traps Solution.kt --tests failures
      statemaze check laser submissions --seed 1 --cases 200 --csv > grades.csv
      statemaze check zombies -- ruby zombies.rb
    """
    command = ctx.meta["command"]
    if bool(source) == bool(command):
        raise click.UsageError("give either a SOURCE file, or a command after --")
    if as_json and as_csv:
        raise click.UsageError("give either --json or --csv")
    if os.name != "posix":
        raise InputError("check needs Linux or macOS; on Windows, run it under WSL")
    from statemaze.api.suites import suite_for
    from statemaze.cli import gradebook, verdicts
    from statemaze.cli.judging import Judging
    from statemaze.judge.hunt import Schedule

    for ending in signal.SIGTERM, signal.SIGHUP:  # These signals must clean up, as Ctrl-C does.
        previous = signal.signal(ending, signal.default_int_handler)
        ctx.call_on_close(partial(signal.signal, ending, previous))
    spec = spec_named(puzzle)
    has_rows = as_csv or len(source) > 1 or any(map(os.path.isdir, source))
    programs = check_inputs.programs_in(source) or [command]
    own, suite = list(check_inputs.own_cases(spec, tests)), suite_for(spec)
    schedule = Schedule(
        own=own,
        fixed=suite.fixed,
        probes=suite.probes,
        seed=new_seed() if seed is None else seed,
        seconds=seconds,
        cases=cases,
        shrinks=bool(as_json or save or not has_rows),
    )
    judging = Judging(puzzle, spec, schedule, time_limit, memory_limit, save)
    if has_rows:
        sys.exit(gradebook.print_rows(judging, programs, as_json, as_csv))
    result = judging.result(programs[0])
    if as_json:
        emit_json(verdicts.as_dict(judging, result))
    else:
        emit(verdicts.as_text(judging, result))
    sys.exit(result.code)
