"""Gives the cases of any judged problem. Those of a user's own are derived once, and then kept."""

import hashlib
import json
import os
import tempfile
from contextlib import suppress
from typing import Any

import platformdirs

from statemaze.core.errors import BudgetError
from statemaze.core.judge_spec import Case, JudgeSpec
from statemaze.core.progress import note, report
from statemaze.judge.cases import Suite, suite_of
from statemaze.judge.choice import choose, is_small


def suite_for(spec: JudgeSpec[Any]) -> Suite[Any]:
    if spec.chosen:
        return suite_of(spec)
    from statemaze.problems.faults import fingerprint

    name = fingerprint(spec.puzzle.instance_type)
    kept = platformdirs.user_cache_path("statemaze") / "cases" / f"{name}.json"
    parse = spec.puzzle.parse
    # The file only saves time. If it is missing or damaged, the cases are derived again.
    with suppress(OSError, ValueError):
        digest, _, content = kept.read_bytes().partition(b"\n")
        if digest == _digest(content):
            fixed, probes = json.loads(content)
            cases = [Case(name, parse(text), answer) for name, text, answer in fixed]
            return Suite(cases, list(map(parse, probes)))
    suite = _derived(spec)
    fixed = [(name, spec.write(case), answer) for name, case, answer in suite.fixed]
    content = json.dumps([fixed, list(map(spec.write, suite.probes))]).encode()
    with suppress(OSError):
        kept.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=kept.parent, delete=False) as stream:
            stream.write(_digest(content) + b"\n" + content)
        os.replace(stream.name, kept)
    return suite


def _digest(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest().encode()


def _derived(spec: JudgeSpec[Any]) -> Suite[Any]:
    from statemaze.problems.reviews import (
        check_generator,
        check_mistakes,
        check_quick_search,
        too_large,
        unreached_limits,
    )

    problem: Any = spec.puzzle.instance_type
    note(f"deriving the cases of {spec.title}; they are kept until its file changes")
    name = "a random one"
    try:
        check_generator(problem)
        choice = choose(spec)
        check_mistakes(problem, choice.unseen)
        suite, fixed = suite_of(spec, choice), list[Case[Any]]()
        for name, case, _ in suite.fixed:
            report("cases solved", len(fixed), len(suite.fixed))
            fixed.append(Case(name, case, spec.expected(case)))
            if is_small(spec, case):
                check_quick_search(case)
    except BudgetError as error:
        raise too_large(problem, name, error.states) from None
    if gap := unreached_limits(problem, [case.instance for case in fixed]):
        note(gap)
    return Suite(fixed, suite.probes)
