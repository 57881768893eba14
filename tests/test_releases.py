"""A program written against a release sees, today, what it saw then.

Each client's results were recorded by running it on its release's commit; see CONTRIBUTING.md.
"""

import json
import os
import subprocess
import sys

import pytest
from support import ROOT

CLIENTS = sorted((ROOT / "tests" / "releases").glob("client_*.py"))


def without_new_keys(seen, recorded):
    """A later release may add keys to an object."""
    if isinstance(seen, dict) and isinstance(recorded, dict):
        return {key: without_new_keys(seen[key], recorded[key]) for key in recorded if key in seen}
    if isinstance(seen, list) and isinstance(recorded, list) and len(seen) == len(recorded):
        return list(map(without_new_keys, seen, recorded))
    return seen


def test_only_new_keys_are_forgiven():
    recorded = {"a": [{"b": 1}]}
    assert without_new_keys({"a": [{"b": 1, "c": 2}], "d": 3}, recorded) == recorded
    for seen in {}, {"a": []}, {"a": [{}]}, {"a": [{"b": 2}]}, {"a": [{"b": 1}, {"b": 1}]}:
        assert without_new_keys(seen, recorded) != recorded


@pytest.mark.skipif(os.name != "posix", reason="the clients use check, which needs Unix")
@pytest.mark.parametrize("client", CLIENTS, ids=lambda client: client.stem)
def test_a_client_sees_what_it_saw_on_its_release(client):
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "tests")}
    seen = json.loads(subprocess.check_output([sys.executable, client], env=environment))
    recorded = json.loads(client.with_suffix(".json").read_text(encoding="utf-8"))
    for topic in recorded:
        assert without_new_keys(seen[topic], recorded[topic]) == recorded[topic], topic
