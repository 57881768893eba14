"""Places nodes on a staggered lattice, by simulated annealing with a fixed seed.

A lattice keeps nodes apart however dense the graph is, which springs do not. The annealing
shortens the edges, and keeps them from crossing each other and from passing over nodes.
"""

import math
from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

ACROSS, DOWN = 150, 124  # These are the distances from one slot of the lattice to the next.
SLOTS_PER_NODE = 1.75
CLEARANCE = 42  # A node should be this far from the edges of other nodes.
# These are the costs of a crossing and of passing over a node. A short edge costs about 1.
CROSSING, PASSING = 1.5, 6
TEMPERATURES = np.geomspace(3, 0.02, 150)


def node_places(count: int, pairs: Collection[tuple[int, int]]) -> list[complex]:
    """Return a point for each node, with node 0 on the left.

    The pairs must be distinct, and none may join a node to itself.
    """
    slots = _lattice(count)
    crosses, passes = _crosses(slots), _passes(slots)
    length = (abs(slots[:, None] - slots) / ACROSS) ** 1.5
    # This pull towards the centre keeps separate parts of the graph together.
    pull = 0.1 * abs(slots - slots.mean()) / ACROSS
    edges = np.array(sorted(pairs), int).reshape(-1, 2)
    touches = [(edges == node).any(1) for node in range(count)]
    neighbours = [edges[own].sum(1) - node for node, own in enumerate(touches)]
    others = [np.delete(np.arange(count), node) for node in range(count)]

    def costs(node: int) -> NDArray[np.float64]:
        """Return the cost of putting this node in each slot, if the others stay where they are."""
        tails, heads = slot_of[edges[~touches[node]]].T
        ends, taken = slot_of[neighbours[node]], slot_of[others[node]]
        passings = passes[tails, heads].sum(0) + passes[ends[:, None], :, taken].sum((0, 1))
        crossings = crosses[tails[:, None], heads[:, None], ends].sum((0, 1))
        total = length[ends].sum(0) + CROSSING * crossings + PASSING * passings
        total += pull if node else 0.7 * slots.real / ACROSS
        total[taken] = np.inf
        return np.asarray(total)

    # Unlike default_rng, this gives the same numbers in every NumPy release.
    random = np.random.RandomState(0)
    slot_of = np.arange(count)
    for temperature in TEMPERATURES:
        for node, noise in enumerate(random.gumbel(0, temperature, (count, len(slots)))):
            slot_of[node] = np.argmin(costs(node) - noise)
    places = slots[slot_of]
    return list((places if places[0].real <= places.real.mean() else -places.conj()).tolist())


def _lattice(count: int) -> NDArray[np.complex128]:
    columns = math.ceil(math.sqrt(1.3 * SLOTS_PER_NODE * count))
    row, column = np.indices((math.ceil(SLOTS_PER_NODE * count / columns), columns))
    return np.ravel(ACROSS * (column + row % 2 / 2) + 1j * DOWN * row)


def _seen_along(slots: NDArray[np.complex128]) -> NDArray[np.complex128]:
    """Return, at [a, b, c], where slot c lies when seen from a along the line to b.

    The real part is along the line, and the other is across it. Both are multiplied by the line's
    length.
    """
    gaps = slots - slots[:, None]
    return np.asarray(gaps.conj()[:, :, None] * gaps[:, None, :])


def _crosses(slots: NDArray[np.complex128]) -> NDArray[np.bool_]:
    """Return, at [a, b, c, d], whether a line from a to b crosses one from c to d."""
    side = np.sign(_seen_along(slots).imag).astype(np.int8)
    parts = side[..., None] * side[..., None, :] < 0
    return np.asarray(parts & parts.transpose(2, 3, 0, 1))


def _passes(slots: NDArray[np.complex128]) -> NDArray[np.bool_]:
    """Return, at [a, b, c], whether a line from a to b comes too near to c."""
    seen, length = _seen_along(slots), abs(slots - slots[:, None])[..., None]
    is_between = (seen.real > 1) & (seen.real < length**2 - 1)
    return np.asarray(is_between & (abs(seen.imag) < CLEARANCE * length))
