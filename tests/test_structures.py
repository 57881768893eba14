"""The kernels' shared structures, each against its plain Python twin."""

import heapq
import random
from array import array

import numpy as np
import pytest
from support import compiled_only, failing_to_grow

from statemaze import BudgetError
from statemaze.kernels import adjacency
from statemaze.kernels.bitset_pool import BitsetPool
from statemaze.kernels.budget import Budget, unlimited
from statemaze.kernels.radix_heap import RadixHeap
from statemaze.kernels.state_table import StateTable

pytestmark = pytest.mark.kernel


@pytest.mark.parametrize("spread", [1, 10, 5000, 2**50])
def test_heap_gives_keys_in_order(spread):
    rng, heap = random.Random(spread), RadixHeap(unlimited())
    for _ in range(2):
        plain, keys = [], []
        for _ in range(6000):
            if plain and rng.random() < 0.35:
                assert keys[heap.pop()] == heap.floor == heapq.heappop(plain)
            else:
                keys.append(heap.floor + rng.randint(0, spread))
                heap.push(keys[-1], len(keys) - 1)
                heapq.heappush(plain, keys[-1])
            assert heap.size == len(plain)
        heap.clear()


@pytest.mark.parametrize("widths", [[8], [20], [64], [12, 21, 40]])
def test_the_state_table_counts_distinct_keys(widths):
    rng, table, plain = random.Random(1), StateTable(unlimited()), {}
    for width in widths:
        for key in [*(rng.getrandbits(width) for _ in range(3000)), *plain, 0]:
            assert table.number(key) == plain.setdefault(key, len(plain))
    assert table.size == len(plain)


@pytest.mark.parametrize("words", [1, 2, 5, 100])
def test_equal_bitsets_have_equal_names(words):
    rng, pool = random.Random(words), BitsetPool(words, unlimited())
    names = {0: 0}
    for _ in range(1000):
        value, index = rng.choice(list(names)), rng.randrange(words)
        bits = rng.choice([1, 1 << 31, 0xFFFFFFFF])
        name = pool.flip(names[value], index, bits)
        value ^= bits << 32 * index
        assert names.setdefault(value, name) == name
        assert sum(pool.word(name, each) << 32 * each for each in range(words)) == value
    assert len(set(names.values())) == len(names)
    for _ in range(300):
        first, second = rng.choices(list(names), k=2)
        name = pool.intersection(names[first], names[second])
        assert names.setdefault(first & second, name) == name
        bit = rng.randrange(words) * 32 + rng.choice([0, 5, 31])
        assert pool.has(name, bit) == (first & second) >> bit & 1
        assert pool.has(pool.toggle(name, bit), bit) != pool.has(name, bit)


def test_adjacency_groups_arcs_by_their_tails():
    for seed in range(50):
        rng = random.Random(seed)
        nodes = rng.randint(1, 9)
        tails = array("i", [rng.randrange(-1, nodes) for _ in range(rng.randint(0, 30))])
        grouped = adjacency.Adjacency(nodes, memoryview(tails))
        for node in range(nodes):
            arcs = [grouped.arcs[at] for at in range(grouped.first[node], grouped.first[node + 1])]
            assert arcs == [arc for arc, tail in enumerate(tails) if tail == node]


@compiled_only
def test_adjacency_of_millions_of_arcs():
    tails = np.random.default_rng(0).integers(-1, 1000, 2_500_000, np.int32)
    grouped = adjacency.Adjacency(1000, tails.data)
    expected = np.argsort(tails, kind="stable")[np.count_nonzero(tails < 0) :]
    assert np.array_equal(grouped.arcs, expected)
    assert np.array_equal(np.diff(grouped.first[:1001]), np.bincount(tails[tails >= 0]))


@pytest.mark.parametrize("successes", range(3))
def test_a_heap_that_failed_to_grow_is_whole(successes):
    heap, keys = RadixHeap(unlimited()), range(5000)
    with failing_to_grow(successes, MemoryError), pytest.raises(MemoryError):
        any(heap.push(key, key) for key in keys)
    for key in keys[heap.size :]:
        heap.push(key, key)
    assert [heap.pop() for _ in keys] == list(keys)


@pytest.mark.parametrize("stride", [1, 2**40], ids=["direct", "hashed"])
def test_a_table_asks_before_it_grows(stride):
    table = StateTable(Budget(None, default_bytes=100_000))
    with pytest.raises(BudgetError):
        list(map(table.number, range(0, 100_000 * stride, stride)))
    assert table.size > 4000
