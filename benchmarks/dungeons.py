"""Whole commands on large levels: audits of dungeons, and a thousand Sokoban levels."""

import json

from benchmarks import measure
from benchmarks.dungeon_maps import Dungeon
from benchmarks.measure import CASES, OUR_CASES, Timed, against, duration, row, table
from statemaze import levels
from statemaze.levels.rules import replayed

BOXOBAN = CASES / "boxoban" / "medium-valid-000.txt"


def dungeons():
    """A name, the file, its legend, and what is known of it."""
    answers = json.loads((OUR_CASES / "dungeons" / "answers.json").read_text())
    for name in "keys20", "rooms30", "rooms42_careless", "rooms64", "rooms100", "rooms144":
        yield f"`{name}`", OUR_CASES / "dungeons" / f"{name}.toml", None, answers.get(name, {})
    bevy = CASES / "games" / "bevy"
    known = {"soft_lock": False, "answer": 116}  # by an integer program for the shortest tour
    if bevy.exists():
        yield "49 coins", bevy / "collectathon.ldtk", bevy / "coins.toml", known
    for side in 5, 7:
        text = Dungeon(1, 4, {"crates": 5, "key": 2}, room=side).as_text()
        path = measure.scratch("crates.toml", text)
        yield f"five rooms of {side} × {side} with two crates each", path, None, {}


def audit_row(name, path, legend, known):
    options = ["--legend", legend] if legend else []
    run = measure.process(measure.STATEMAZE, "audit", path, "--json", *options)
    ours, level = json.loads(run.answer), levels.load(path, legend)
    facts = ours | {"soft_lock": bool(ours["stuck"]), "unreached": len(ours["unreached"])}
    assert all(facts[key] == known[key] for key in known.keys() & facts.keys()), name
    cost = ours["answer"]
    if found := ours.get("found"):
        cost = f"unknown; found {replayed(level, found['actions'], wins=True).answer:,}"
    stuck = ours["stuck"]
    lock = (
        f"{len(stuck['actions'])} moves{'' if stuck.get('fewest', True) else ', or fewer'}"
        if stuck
        else "none"
    )
    skippable = ours["skippable"] if ours["skippable"] == "unknown" else len(ours["skippable"])
    states = f"{levels.audit(level).states:.0e}".replace("e+0", "e+").replace("e+", " × 10^")
    row(name, states, cost, lock, skippable, duration(run.seconds), f"{run.megabytes:,.0f} MB")


def sokoban_row():
    published = BOXOBAN.with_suffix(".out").read_text().split()
    command = measure.STATEMAZE, "solve", "level", BOXOBAN, "--legend", "sokoban"
    ours, theirs = [], []
    for _ in range(3):
        run = measure.process(*command)
        ours.append(Timed(run.answer.split()[1::2], run.seconds))
        with BOXOBAN.open() as text:
            run = measure.process(measure.built("sokoban"), stdin=text)
        theirs.append(Timed(run.answer.split(), run.seconds))
    assert ours[0].answer == published
    row("1,000 Boxoban levels", duration(min(ours).seconds), against(min(ours), min(theirs)))


def main():
    table(
        "audit, whole command",
        "states",
        "least cost",
        "soft-lock",
        "skippable",
        "time",
        "peak memory",
    )
    for dungeon in dungeons():
        audit_row(*dungeon)
    if BOXOBAN.exists():
        table("solve, whole command", "statemaze", "C++ BFS")
        sokoban_row()
