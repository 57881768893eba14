"""`check` on a whole class: a row for each program, as text, JSON or CSV."""

import csv
import io
import re
from collections.abc import Sequence
from typing import Literal

from rich.cells import cell_len, set_cell_size

from statemaze.cli import verdicts
from statemaze.cli.console import FAILURES, emit, emit_json, explain
from statemaze.cli.judging import Judgement, Judging, Submission, name_of
from statemaze.core.errors import printable
from statemaze.core.words import shortened
from statemaze.judge.hunt import passed

COLUMNS = "file", "verdict", "fixed_passed", "fixed_total", "cause"
ERROR = "ERROR"  # A file that cannot be judged gets this in place of a verdict.
# A spreadsheet would take a cell that begins like this for a formula, a number or a date.
NOT_TEXT = r"""[\s=+\-@'"\uff1d\uff0b\uff0d\uff20]|[\d\W]+(?:[eE][-+]?\d+)?$"""


def print_rows(
    judging: Judging, submissions: Sequence[Submission], as_json: bool, as_csv: bool
) -> int:
    """Judge each program and print its row. Return the highest exit code."""
    width = max(cell_len(printable(name_of(each))) for each in submissions)
    highest, total = 0, len(judging.schedule.fixed)
    if as_csv:
        emit(",".join(COLUMNS))
    for submission in submissions:
        name, fields = name_of(submission), None
        try:
            result = judging.result(submission)
        except FAILURES as error:
            message, code = explain(error)
            verdict, count, causes = ERROR, 0, [message.removeprefix(f"{printable(name)}: ")]
            fields = {"file": name, "verdict": ERROR, "error": message}
        else:
            verdict, code, count = result.verdict, result.code, passed(result.finding.fixed)
            causes = _causes(judging, result, is_brief=not as_csv)
        highest = max(highest, code)
        name, cause = printable(name), printable("; ".join(causes))
        if as_json:
            emit_json(fields or verdicts.as_dict(judging, result))
        elif as_csv:
            emit(_csv_row(_as_text(name), verdict, count, total, _as_text(cause)), end="")
        else:
            emit(f"{set_cell_size(name, width)}  {verdict:5}  {count:3}/{total}  {cause}".rstrip())
    return highest


def _causes(judging: Judging, result: Judgement, is_brief: bool) -> list[str]:
    finding = result.finding
    causes = [*(cause.text for cause in finding.causes), *finding.hints]
    if is_brief:
        causes = [cause.partition(": ")[0] for cause in causes]
    if not is_brief and finding.failure and finding.failure.verdict == "RE":
        causes += map(shortened, finding.failure.stderr.strip().splitlines()[-1:])
    if finding.is_flaky:
        causes.append("it is flaky: its results change from run to run")
    if finding.failure and finding.own_file:
        is_legal = judging.spec.is_legal(finding.failure.case.instance)
        outside = "" if is_legal else ", which is outside the judge's limits"
        causes.append(f"it fails {finding.own_file}{outside}")
    elif finding.failure and finding.random:
        causes.append(f"it fails a random case of seed {judging.schedule.seed}")
    errors = re.findall(r"(?im)^.*(?:error|undefined).*", result.compiler_output)
    return causes or [[*errors, result.compiler_output][0].strip()[: verdicts.MAX_WIDTH]]


def _as_text(cell: str) -> str:
    return f"'{cell}" if re.match(NOT_TEXT, cell) else cell


def _csv_row(*cells: object) -> str:
    # Some spreadsheets split at semicolons too, so a row that has one gets quotes around its cells.
    quoting: Literal[0, 2] = csv.QUOTE_NONNUMERIC if ";" in str(cells) else csv.QUOTE_MINIMAL
    stream = io.StringIO()
    csv.writer(stream, lineterminator="\n", quoting=quoting).writerow(cells)
    return stream.getvalue()
