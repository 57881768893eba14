"""One of each public record, made through the public API of whichever release runs this.

Run on a release's commit, it writes that release's pickles to the file that is named.
"""

import pickle
import sys
from pathlib import Path

import statemaze
from statemaze import laser, levels, traps, zombies

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
GRID = [[1, 1, 1], [1, 0, 1], [1, 1, 2]]


def raised(function, *arguments):
    try:
        function(*arguments)
    except (statemaze.InputError, statemaze.BudgetError) as error:
        return error
    raise AssertionError("no error was raised")


def of_0_1_0():
    board = laser.Board(["C.*", "..C"])
    maze = traps.Maze(4, 1, 4, [[1, 2, 1], [3, 2, 1], [2, 4, 1]], [2, 3])
    hall = zombies.Hall(["OOO", "OSO", "ZOO"], "FF")
    tiles = {"k": levels.Tile(pickup="key"), "D": levels.Tile(unlock="key")}
    rules = levels.Rules(turn=2, items={"gem": 1})
    level = levels.Level(["DkSDG", "#", ".."], tiles, rules, [[(2, 0)]], "Two doors")
    beam, outcome, audit = laser.solve(board), zombies.solve(hall), levels.audit(level)
    path = statemaze.route(GRID, (0, 0), (2, 1), turn_cost=5)
    return {
        "Board": board,
        "Beam": beam,
        "Mirror": beam.mirrors[0],
        "Maze": maze,
        "Road": maze.roads[1],
        "Walk": traps.solve(maze),
        "Hall": hall,
        "Outcome": outcome,
        "Caught": outcome.caught,
        "Tile": tiles["k"],
        "Rules": rules,
        "Level": level,
        "Solution": levels.solve(level),
        "Audit": audit,
        "SoftLock": audit.stuck,
        "Route": path,
        "Found": statemaze.search([0], lambda n: [(n + 1, 2)], lambda n: n == 3),
        "InputError": raised(laser.parse, "1 1\nx"),
        "InputError of a value": raised(traps.Maze, 1, 1, 2, []),
        "BudgetError": raised(levels.solve, level, 1),
    }


def of_0_2_0():
    keep = levels.load(EXAMPLES / "ldtk" / "keep.ldtk", EXAMPLES / "ldtk" / "legend.toml")
    levels.audit(keep)  # A level that has been used also holds what it worked out for that.
    audit = levels.audit(levels.load(EXAMPLES / "levels" / "orchard.toml"), 20_000)
    return {
        "Level with objects": keep,
        "Tile with counts": levels.Tile(holds={"coin": "all"}),
        "Audit with no least cost": audit,
        "levels.Found": audit.found,
        "Router": statemaze.Router(GRID, 5, straight=(1, 2)),
        "Picture of a level": statemaze.draw(keep),
        "Picture of a maze": statemaze.draw(traps.Maze(3, 1, 3, [[1, 2, 1], [3, 2, 1]], [2])),
        "Picture of a hall": statemaze.draw(zombies.Hall(["OO", "ZO"], "F")),
    }


if __name__ == "__main__":
    records = of_0_1_0() | ({} if statemaze.__version__ == "0.1.0" else of_0_2_0())
    pickles = {name: pickle.dumps(record) for name, record in records.items()}
    Path(sys.argv[1]).write_bytes(pickle.dumps(pickles))
