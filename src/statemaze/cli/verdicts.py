"""What `check` found of one program, for people and for programs."""

import textwrap
from collections.abc import Iterator

from statemaze.cli.judging import Judgement, Judging
from statemaze.cli.pictures import for_terminal
from statemaze.core.errors import printable
from statemaze.core.words import counted, shortened
from statemaze.judge.hunt import passed
from statemaze.judge.program import SLOW
from statemaze.render.picture import Picture

NAMES = {
    "WA": "wrong answer",
    "RE": "runtime error",
    "TLE": "time limit exceeded",
    "MLE": "memory limit exceeded",
    "OLE": "output limit exceeded",
}
MAX_LINES, MAX_WIDTH = 20, 200  # A report shows only this much of a program's output.
MAX_PICTURE_LINES = 60
TEXT_WIDTH = 80
MAX_INPUT = 100_000  # A report shows an input of up to this many characters whole.
TOO_LONG = "(This input is cut short. To get all of it, add --save DIR.)"


def as_dict(judging: Judging, result: Judgement) -> dict[str, object]:
    finding, failure = result.finding, result.finding.failure
    fields: dict[str, object] = {
        "verdict": result.verdict,
        "cases": len(finding.trials),
        "seed": judging.schedule.seed,
        "file": result.name,
        "fixed_passed": passed(finding.fixed),
        "fixed_total": len(judging.schedule.fixed),
    }
    if result.verdict == "CE":
        fields |= {"stderr": result.compiler_output, "hints": finding.hints}
    if failure:
        fields |= {
            "input": judging.spec.write(failure.case.instance),
            "expected": failure.expected,
            "got": failure.got[:2000],
            "stderr": failure.stderr[-2000:],
            "passed": passed(finding.trials),
            "flaky": finding.is_flaky,
            "likely_causes": [cause.text for cause in finding.causes],
            "evidence": [cause.evidence for cause in finding.causes],
            "hints": finding.hints,
            "test": finding.own_file,
            "outside_limits": judging.spec.broken_limit(failure.case.instance),
            "rerun": result.rerun,
        }
    return fields


def as_text(judging: Judging, result: Judgement) -> str:
    spec, finding, failure = judging.spec, result.finding, result.finding.failure
    hints = [f"\nHint: {hint}" for hint in finding.hints]
    if result.verdict == "CE":
        return "\n".join(["CE: compile error.\n", _excerpt(result.compiler_output), *hints])
    run = f"{counted(len(finding.trials), 'case')} run, seed {judging.schedule.seed}"
    if failure is None:
        slowest = max(trial.seconds for trial in finding.trials)
        return (
            f"AC: no failure found ({run}; the slowest took {slowest:.2f} s).\n"
            "That is evidence, not a proof."
        )
    reason = f": {failure.reason}" if failure.reason else ""
    lines = [
        f"{failure.verdict}: {NAMES[failure.verdict]}{reason} ({run}).",
        *_remarks(judging, result),
    ]
    text = spec.write(failure.case.instance)
    lines += ["", "Input:", text if len(text) <= MAX_INPUT else f"{_excerpt(text)}\n{TOO_LONG}\n"]
    for label, output in ("Expected: ", failure.expected), ("Got:      ", failure.got):
        lines.append(label + (_excerpt(output) or "(nothing)").replace("\n", "\n" + " " * 10))
    if failure.stderr.strip():
        lines += ["", "Its standard error:", _excerpt(failure.stderr)]
    for cause in finding.causes:
        lines += ["", "Likely cause:", _indented(f"{cause.text}."), _indented(cause.evidence)]
    lines += hints
    instance, puzzle = failure.case.instance, spec.puzzle
    # A taller picture would push the cause off the screen.
    if text.count("\n") < MAX_PICTURE_LINES:
        picture = for_terminal(Picture(puzzle.scene(instance, puzzle.solve(instance, None), None)))
        if picture.count("\n") < MAX_PICTURE_LINES:
            lines += ["", "The right solution:", picture]
    return "\n".join([*lines, "", "To run it again:", f"  {printable(result.rerun)}"])


def _remarks(judging: Judging, result: Judgement) -> Iterator[str]:
    finding, failure, total = result.finding, result.finding.failure, len(judging.schedule.fixed)
    assert failure
    if len(finding.fixed) < total:
        yield f"It finished none of the first {len(finding.fixed)} cases, so the rest were not run."
    else:
        yield f"It passes {passed(finding.fixed)} of the {total} fixed cases."
    finished = [trial for trial in finding.trials if trial.verdict not in SLOW]
    if failure.verdict in SLOW and finished and passed(finished) == len(finished):
        count = counted(len(finished), "case")
        yield f"Everything else was right: {count} finished, all correctly."
    if finding.own_file:
        is_whole = any(trial.case.instance == failure.case.instance for trial in finding.own)
        yield f"This case is {'' if is_whole else 'shrunk '}from {printable(finding.own_file)}."
    if limit := judging.spec.broken_limit(failure.case.instance):
        yield f"It is outside the judge's limits, which say that {limit}. The judge never tries it."
    if finding.is_flaky:
        yield "The program is flaky: a second run on this input gave a different result."


def _indented(text: str) -> str:
    return textwrap.fill(text, TEXT_WIDTH, initial_indent="  ", subsequent_indent="  ")


def _excerpt(output: str) -> str:
    """Return a program's output, cut to its two ends and made safe to print."""
    lines = output.strip("\r\n").replace("\r\n", "\n").expandtabs(4).split("\n")
    if len(lines) > MAX_LINES:
        lines[MAX_LINES // 2 : -MAX_LINES // 2] = ["..."]
    return "\n".join(printable(shortened(line, MAX_WIDTH)) for line in lines)
