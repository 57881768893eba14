"""What `check` found, for people and for programs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from statemaze.api.drawing import draw
from statemaze.cli.pictures import for_terminal
from statemaze.core.errors import printable
from statemaze.core.judge_spec import JudgeSpec
from statemaze.core.scene import counted

if TYPE_CHECKING:
    from statemaze.judge.hunt import Finding

NAMES = {
    "WA": "wrong answer",
    "RE": "runtime error",
    "TLE": "time limit exceeded",
    "MLE": "memory limit exceeded",
    "OLE": "output limit exceeded",
}
MAX_LINES, MAX_WIDTH = 20, 200


def as_dict(spec: JudgeSpec[object], finding: Finding[object], seed: int) -> dict[str, object]:
    failure = finding.failure
    if failure is None:
        return {"verdict": "AC", "cases": finding.cases, "seed": seed}
    return {
        "verdict": failure.verdict,
        "cases": finding.cases,
        "seed": seed,
        "input": spec.write(failure.case.instance),
        "expected": failure.expected,
        "got": failure.got[:2000],
        "stderr": failure.stderr[-2000:],
        "passed": finding.others,
        "flaky": finding.is_flaky,
        "likely_causes": [mistake.cause for mistake in finding.causes],
    }


def as_text(spec: JudgeSpec[object], finding: Finding[object], seed: int) -> str:
    failure, run = finding.failure, f"{counted(finding.cases, 'case')} run, seed {seed}"
    if failure is None:
        return (
            f"AC: no failure found ({run}; the slowest took {finding.slowest:.2f} s).\n"
            "That is evidence, not a proof."
        )
    reason = f": {failure.reason}" if failure.reason else ""
    lines = [f"{failure.verdict}: {NAMES[failure.verdict]}{reason} ({run})."]
    if failure.verdict in ("TLE", "MLE"):
        lines.append(
            f"Everything else was right: {counted(finding.others, 'case')} finished, all correctly."
            if finding.others
            else "No case finished, so nothing is known of its answers."
        )
    if finding.is_flaky:
        lines.append("The program is flaky: run again on this input, it behaved differently.")
    lines += ["", "Input:", spec.write(failure.case.instance), f"Expected: {failure.expected}"]
    lines.append(
        "Got:      " + (_excerpt(failure.got) or "(nothing)").replace("\n", "\n" + " " * 10)
    )
    if failure.stderr.strip():
        lines += ["", "Its standard error:", _excerpt(failure.stderr)]
    if finding.causes:
        lines += ["", "Likely cause, since a program with this mistake gives the same answers:"]
        lines.append("  " + "\n  or: ".join(mistake.cause for mistake in finding.causes))
    lines += ["", "The right solution:", for_terminal(draw(failure.case.instance))]
    return "\n".join(lines)


def compile_error(output: str) -> str:
    return f"CE: compile error.\n\n{_excerpt(output)}"


def _excerpt(output: str) -> str:
    """A program's output, cut to its two ends and made safe to print."""
    lines = output.strip("\r\n").replace("\r\n", "\n").expandtabs(4).split("\n")
    if len(lines) > MAX_LINES:
        lines[MAX_LINES // 2 : -MAX_LINES // 2] = ["..."]
    cut = (line if len(line) <= MAX_WIDTH else line[:MAX_WIDTH] + "..." for line in lines)
    return "\n".join(map(printable, cut))
