"""The fewest actions for a Minigrid DoorKey environment, confirmed by stepping it.

Needs `pip install minigrid`. Dropping the key or closing the door never helps, so the model
leaves them out.
"""

from itertools import pairwise, product

import gymnasium
from minigrid.core.actions import Actions
from minigrid.core.constants import DIR_TO_VEC

from statemaze import search


def best_actions(world):
    things = {
        cell: thing.type
        for cell in product(range(world.width), range(world.height))
        if (thing := world.grid.get(*cell))
    }

    def moves(state):
        """The states that each useful action leads to."""
        (x, y), heading, has_key, is_open = state
        front = x + int(DIR_TO_VEC[heading][0]), y + int(DIR_TO_VEC[heading][1])
        thing = things.get(front)
        yield Actions.left, ((x, y), (heading - 1) % 4, has_key, is_open)
        yield Actions.right, ((x, y), (heading + 1) % 4, has_key, is_open)
        if thing == "key" and not has_key:
            yield Actions.pickup, ((x, y), heading, True, is_open)
        elif thing == "door" and not is_open:
            if has_key:
                yield Actions.toggle, ((x, y), heading, True, True)
        elif thing != "wall":
            yield Actions.forward, (front, heading, has_key, is_open)

    start = tuple(map(int, world.agent_pos)), int(world.agent_dir), False, False
    found = search(
        [start],
        lambda state: [(after, 1) for _, after in moves(state)],
        lambda state: things.get(state[0]) == "goal",
    )
    return [
        next(action for action, state in moves(before) if state == after)
        for before, after in pairwise(found.path)
    ]


if __name__ == "__main__":
    environment = gymnasium.make("MiniGrid-DoorKey-8x8-v0")
    environment.reset(seed=1)
    actions = best_actions(environment.unwrapped)
    for action in actions:
        _, reward, won, _, _ = environment.step(action)
    print(*(action.name for action in actions))
    print(f"{len(actions)} actions; won: {won}; reward: {reward:.3f}")
