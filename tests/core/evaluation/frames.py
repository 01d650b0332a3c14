"""Labelled rows and predictions, written briefly or drawn at random."""

from itertools import pairwise

from hypothesis import strategies as st

from slotsmith import PredictedSlot, Prediction, Slot, Utterance
from slotsmith.evaluation.report import Report
from tests import tiny

# Names that seqeval would trim, merge or take for its own.
LABELS = ["a", "a-", "-a", "micro avg", "O", "城市"]
INTENTS = ["x", "y", "z", "天气"]
TEXT = "0123456789ab"


def row(marked, intents="x"):
    """`row("to [Oslo](city)", "fly book")`."""
    return tiny.parse(marked, *intents.split())


def as_prediction(utterance, confidence=0.5, scores=None):
    slots = tuple(
        PredictedSlot(
            s.start, s.end, s.label, role=s.role, text=utterance.text[s.start : s.end], confidence=1
        )
        for s in utterance.slots or ()
    )
    intents = utterance.intents or ()
    return Prediction(
        utterance.text, intents, slots, confidence, scores or dict.fromkeys(intents, confidence)
    )


def guess(marked, intents="x", confidence=0.5, scores=None):
    return as_prediction(row(marked, intents), confidence, scores)


def report_of(pairs, *args, **options):
    return Report([gold for gold, _ in pairs], [found for _, found in pairs], *args, **options)


def intent_pairs(*triples):
    """From (labelled, predicted, how many)."""
    return [(row(f"text {n}", a), guess(f"text {n}", b)) for a, b, count in triples for n in range(count)]


@st.composite
def slot_lists(draw):
    edges = sorted(draw(st.sets(st.integers(0, len(TEXT)), max_size=6)))
    kinds = st.none() | st.tuples(st.sampled_from(LABELS), st.sampled_from([None, None, "to"]))
    drawn = [(start, end, draw(kinds)) for start, end in pairwise(edges)]
    return tuple(Slot(start, end, kind[0], role=kind[1]) for start, end, kind in drawn if kind)


@st.composite
def pairs(draw, intents=None):
    intents = intents if intents is not None else st.lists(st.sampled_from(INTENTS), max_size=3).map(tuple)
    gold = Utterance(TEXT, draw(intents), draw(slot_lists()))
    slots = draw(st.sampled_from([gold.slots, gold.slots[1:]]) | slot_lists())
    found = Utterance(TEXT, draw(st.just(gold.intents) | intents), slots)
    return gold, as_prediction(found, draw(st.floats(0, 1)))
