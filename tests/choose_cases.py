"""Chooses the stored cases of built-in problems, and writes them beside each.

    python tests/choose_cases.py [PROBLEM...]

Grades depend on a problem's fixed cases, so those that are stored are kept, and only the probes
are chosen again. To choose both, delete the file first.
"""

import json
import sys

from statemaze.api.registry import built_in, spec_named
from statemaze.judge.choice import choose

EFFORT = 8

if __name__ == "__main__":
    for name in sys.argv[1:] or built_in():
        spec = spec_named(name)
        choice = choose(spec, EFFORT)
        chosen = list(map(spec.write, choice.fixed))
        fixed = json.loads(spec.chosen.read_bytes())["fixed"] if spec.chosen.exists() else chosen
        probes = [text for text in [*map(spec.write, choice.probes), *chosen] if text not in fixed]
        spec.chosen.write_text(json.dumps({"fixed": fixed, "probes": probes}, indent=0) + "\n")
        print(f"{name}: {len(fixed)} fixed, {len(probes)} probes; never seen: {choice.unseen}")
