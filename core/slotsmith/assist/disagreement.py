"""Labelled rows to which the quick model would have given other labels."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from slotsmith.assist.learner import Learner, cross_fit
from slotsmith.assist.suggester import Proposer, Suggestion
from slotsmith.cancel import CancelToken
from slotsmith.evaluation.scores import intents_right, slots_right, spans
from slotsmith.utterance import Utterance


def second_opinions(
    proposer: Proposer, rows: Sequence[Utterance], cancel: CancelToken
) -> Iterator[tuple[Utterance, Suggestion]]:
    """Each row, in no set order, with the parts that a model fitted without it would label otherwise.

    The model that has learnt from a row mostly repeats its labels, right or wrong.
    """
    if proposer.quick is None:
        return
    for row, model in cross_fit(Learner(proposer.quick.encoder), proposer.rows, rows, 5, cancel):
        found, fair = model.predict(*row.key), model.understands(row.question)
        intents = fair and bool(model.labels.intents) and intents_right(row, found) is False
        # Other slots follow from other intents, and say nothing more.
        slots = fair and not intents and bool(model.labels.kinds) and slots_right(row, found) is False
        own = spans(row.slots or ())
        other = tuple(slot for slot in found.slots if (slot.start, slot.end, slot.kind) not in own)
        surest = max((slot.confidence for slot in other), default=0.0)
        yield row, Suggestion(replace(found, slots=other), intents, slots, surest)
