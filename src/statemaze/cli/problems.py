import textwrap
from collections.abc import Iterator
from typing import Any

import click

from statemaze.api.registry import JUDGED, PUZZLES, built_in, spec_named
from statemaze.cli import inputs
from statemaze.cli.console import emit, emit_json
from statemaze.core.errors import printable
from statemaze.core.judge_spec import JudgeSpec

WIDTH = 80


@click.command()
@click.argument("puzzle", required=False, type=inputs.PuzzleName(JUDGED))
@inputs.json_option
def problems(puzzle: str | None, as_json: bool) -> None:
    """List the problems that can be judged, or print one's statement and samples.

    \b
    Examples:
      statemaze problems
      statemaze problems 2206
      statemaze problems my_problem.py
    """
    specs = {name: spec_named(name) for name in ([puzzle] if puzzle else built_in())}
    rows = [_facts(name, spec) for name, spec in specs.items()]
    if puzzle:
        samples = (case for case in specs[puzzle].edge_cases() if case.name.startswith("sample-"))
        rows[0]["statement"] = specs[puzzle].statement
        rows[0]["samples"] = [
            {"input": specs[puzzle].write(case), "output": specs[puzzle].expected(case)}
            for _, case, _ in samples
        ]
    if as_json:
        emit_json(rows[0] if puzzle else rows)
    elif puzzle:
        emit("\n".join(map(printable, "\n\n".join(_paragraphs(rows[0])).split("\n"))))
    else:
        for row in rows:
            emit(f"{row['number']:>5}  {row['site']:11}  {row['title']:20}  {row['teaches']}")


def _facts(name: str, spec: JudgeSpec[Any]) -> dict[str, Any]:
    number = PUZZLES[name].number if name in PUZZLES else name
    return {
        "name": name,
        "number": int(number) if spec.chosen and number else None,
        "site": spec.site if spec.chosen else None,
        "title": spec.title,
        "teaches": spec.teaches,
        "seconds": spec.seconds,
        "megabytes": spec.megabytes,
    }


def _paragraphs(row: dict[str, Any]) -> Iterator[str]:
    source = f" ({row['site']} {row['number']})" if row["number"] else ""
    yield f"{row['title']}{source}: {row['seconds']:g} s, {row['megabytes']:,} MB"
    for paragraph in row["statement"].strip().split("\n\n"):
        items = (" ".join(item.split()) for item in paragraph.replace("\n- ", "\0- ").split("\0"))
        yield "\n".join(
            textwrap.fill(item, WIDTH, subsequent_indent="  " * item.startswith("- "))
            for item in items
        )
    for number, sample in enumerate(row["samples"], 1):
        yield f"# Sample {number}\n\n{sample['input']}\nAnswer: {sample['output']}"
