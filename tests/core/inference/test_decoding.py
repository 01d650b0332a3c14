from itertools import combinations, pairwise, product

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from slotsmith.inference.intent_sets import likeliest, size_sums
from slotsmith.inference.viterbi import best_tags, slot_chances, viterbi
from slotsmith.text.tags import runs
from slotsmith.training import loss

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
    in_torch = loss.size_sums(torch.tensor(scores[None]), len(counts) - 1).numpy()
    assert in_torch == pytest.approx(size_sums(scores[None], len(counts) - 1))


def legal_sequences(length):
    return [
        tags
        for tags in product(range(5), repeat=length)
        if all(tag in (0, 1, 3) or last in (tag - 1, tag) for last, tag in pairwise((0, *tags)))
    ]


@given(seeds, st.integers(1, 4))
def test_viterbi_finds_the_best_legal_sequence(seed, length):
    scores = np.random.default_rng(seed).normal(size=(length, 5))
    best = max(legal_sequences(length), key=lambda tags: scores[range(length), tags].sum())
    assert tuple(viterbi(scores)) == best


@given(seeds, st.integers(1, 4))
def test_the_tag_loss_is_a_softmax_over_legal_sequences(seed, length):
    chance, legal = np.random.default_rng(seed), legal_sequences(length)
    scores, pick = chance.normal(size=(length + 2, 5)), chance.integers(len(legal))
    totals = np.array([scores[range(length), tags].sum() for tags in legal])
    padded = torch.tensor([[*legal[pick], -100, -100]])
    found = loss.tag_loss(torch.tensor(scores[None]), padded, padded >= 0)
    assert found.item() == pytest.approx(np.logaddexp.reduce(totals) - totals[pick])


def test_a_kind_that_never_repeats_yields_to_a_close_second():
    scores = np.array([[0, 9, 0, 0, 0], [9, 0, 0, 0, 0], [0, 9, 0, 8, 0]], float)
    assert best_tags(scores, np.array([0.0, 0.0]), requests=1) == [1, 0, 1]
    assert best_tags(scores, np.array([-3.0, 0.0]), requests=1) == [1, 0, 3]
    assert best_tags(scores, np.array([-3.0, 0.0]), requests=2) == [1, 0, 1]


@given(seeds, st.integers(1, 4))
def test_a_slots_confidence_is_its_share_of_the_legal_sequences(seed, length):
    scores, legal = 4 * np.random.default_rng(seed).normal(size=(length, 5)), legal_sequences(length)
    weights = np.exp([scores[range(length), tags].sum() for tags in legal])
    best = viterbi(scores)
    expected = [
        weights[[slot in set(runs(tags)) for tags in legal]].sum() / weights.sum() for slot in runs(best)
    ]
    assert slot_chances(scores, best) == pytest.approx(expected)
