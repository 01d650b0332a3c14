import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score

from slotsmith import Utterance
from slotsmith.evaluation.agreement import agreements, kappa
from tests.tiny import parse


@given(st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from("abc")), min_size=1))
def test_kappa_is_cohens(pairs):
    if len(set().union(*pairs)) == 1:
        assert kappa(pairs) is None
    else:
        assert kappa(pairs) == pytest.approx(cohen_kappa_score(*zip(*pairs, strict=True)))


def test_spans_labels_and_pairs():
    opinions = {
        1: {"a": parse("to [New York](city)", "fly"), "b": parse("to New [York](city)", "fly")},
        2: {"a": parse("[Oslo](city) [now](time)", "fly"), "b": parse("[Oslo](city) now", "book")},
        3: {"a": parse("hi"), "b": Utterance("hi", ("fly",)), "c": parse("hi")},
    }
    first, *others = agreements(opinions)
    assert [(pair.people, pair.rows) for pair in others] == [(("a", "c"), 1), (("b", "c"), 1)]
    assert (first.rows, first.intent_rows, first.slot_rows) == (3, 3, 2)
    assert (first.intent_agreement, first.span_f1) == (1 / 3, 2 / 5)
    assert [(it.name, it.disagreed, it.agreed, it.instead, it.rows) for it in first.labels] == [
        ("fly", 2, 1, "", (2, 3)),
        ("city", 2, 1, "city", (1,)),
        ("", 1, 0, "fly", (3,)),
        ("book", 1, 0, "fly", (2,)),
        ("time", 1, 0, None, (2,)),
    ]
    assert (others[0].intent_kappa, others[0].span_f1) == (None, None)
