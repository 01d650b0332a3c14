from itertools import combinations, product

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from slotsmith.inference.intent_sets import likeliest, size_sums
from slotsmith.inference.viterbi import viterbi
from slotsmith.training import joint

seeds = st.integers(0, 10_000)


@given(seeds, st.integers(1, 6), st.integers(0, 4))
def test_set_probabilities_match_a_sum_over_all_sets(seed, number, most):
    chance = np.random.default_rng(seed)
    scores, counts = 3 * chance.normal(size=number), chance.normal(size=min(most, number) + 1)
    sets = [group for size in range(len(counts)) for group in combinations(range(number), size)]
    weights = np.array([np.exp(scores[list(group)].sum() + counts[len(group)]) for group in sets])
    weights /= weights.sum()

    chosen, probability, chances = likeliest(scores, counts)

    assert tuple(sorted(chosen)) == sets[weights.argmax()]
    assert probability == pytest.approx(weights.max())
    assert chances == pytest.approx([weights[[i in group for group in sets]].sum() for i in range(number)])
    in_torch = joint.size_sums(torch.tensor(scores[None]), len(counts) - 1).numpy()
    assert in_torch == pytest.approx(size_sums(scores[None], len(counts) - 1))


@given(seeds, st.integers(1, 4))
def test_viterbi_finds_the_best_legal_sequence(seed, length):
    scores = np.random.default_rng(seed).normal(size=(length, 5))
    legal = [
        tags
        for tags in product(range(5), repeat=length)
        if all(tag in (0, 1, 3) or before in (tag - 1, tag) for before, tag in zip((0, *tags), tags, strict=False))
    ]
    assert tuple(viterbi(scores)) == max(legal, key=lambda tags: scores[range(length), tags].sum())
