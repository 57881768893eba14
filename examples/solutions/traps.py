"""Programmers 81304: Dijkstra's search over (room, trap settings).

The settings are a bit mask of the traps entered an odd number of times. No road is ever changed:
its direction is read off the mask, so the branches of the search cannot disturb each other.
"""

from heapq import heappop, heappush


def solution(n, start, end, roads, traps):
    bit = [0] * (n + 1)
    for index, room in enumerate(traps):
        bit[room] = 1 << index
    exits = [[] for _ in range(n + 1)]  # (other room, time, whether the road must be reversed)
    for source, target, time in roads:
        if source != target:
            exits[source].append((target, time, False))
            exits[target].append((source, time, True))

    best = {(start, bit[start]): 0}
    queue = [(0, start, bit[start])]
    while queue:
        elapsed, room, mask = heappop(queue)
        if room == end:
            return elapsed
        if elapsed > best[room, mask]:
            continue
        for other, time, needs_reversing in exits[room]:
            is_reversed = bool(mask & bit[room]) != bool(mask & bit[other])
            if is_reversed == needs_reversing:
                state, arrival = (other, mask ^ bit[other]), elapsed + time
                if arrival < best.get(state, arrival + 1):  # strictly less: a tie is queued once
                    best[state] = arrival
                    heappush(queue, (arrival, *state))
    return -1
