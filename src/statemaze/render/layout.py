"""Places a small graph's nodes by stress majorization, from a start that has no chance in it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

ROUNDS = 300


def layout(count: int, edges: Sequence[tuple[int, int]]) -> list[complex]:
    """A point for each node, about 1 from its neighbours, lying flat with node 0 to the left."""
    hops = _hops(count, edges)
    weights = np.divide(1, hops**2, out=np.zeros_like(hops), where=hops > 0)
    solver = np.linalg.pinv(np.diag(weights.sum(1)) - weights)

    def relaxed(twist: float) -> NDArray[np.complex128]:
        points: NDArray[np.complex128] = hops[0] + 1j * np.sin(twist * np.arange(count))
        for _ in range(ROUNDS):
            gaps = points[:, None] - points
            points = solver @ (weights * hops * gaps / np.maximum(abs(gaps), 1e-9)).sum(1)
        return points

    def stress(points: NDArray[np.complex128]) -> float:
        return round(float((weights * (abs(points[:, None] - points) - hops) ** 2).sum()), 6)

    points = min(map(relaxed, (1.0, 1.7, 2.4, 3.9, 5.3)), key=stress)
    points = points * np.exp(-0.5j * np.angle(np.round((points**2).sum(), 6)))
    if points[0].real > 0:
        points = -points
    return [complex(point) for point in np.round(points, 3)]


def _hops(count: int, edges: Sequence[tuple[int, int]]) -> NDArray[np.float64]:
    hops = np.full((count, count), np.inf)
    np.fill_diagonal(hops, 0)
    for tail, head in edges:
        hops[tail, head] = hops[head, tail] = 1
    for via in range(count):
        hops = np.minimum(hops, hops[:, via, None] + hops[via])
    apart = np.isinf(hops)
    hops[apart] = max(hops[~apart].max() * 0.75, 2)
    return hops
