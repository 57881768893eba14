"""The kernels' shared structures, each against its plain Python twin."""

import heapq
import random

import pytest

from statemaze.kernels.bitset_pool import BitsetPool
from statemaze.kernels.budget import unlimited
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
