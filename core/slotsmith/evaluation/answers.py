"""Scores of extractive reading, as SQuAD defines them: the words of the answer count, not their place."""

import string
from collections import Counter
from collections.abc import Sequence
from operator import attrgetter

import regex

from slotsmith.text.units import UNSPACED
from slotsmith.utterance import ANSWER, Prediction, Utterance

ANSWER_SCORES = {"exact_match": "Exact match", "token_f1": "Token F1", "start_accuracy": "Start accuracy"}

_ASCII_PUNCTUATION = str.maketrans("", "", string.punctuation)
_PUNCTUATION = regex.compile(r"\p{P}")
_WIDE_PUNCTUATION = regex.compile(r"(?=\p{P})[\u3000-\u303f\uff00-\uff65]")
_ARTICLE = regex.compile(r"\b(a|an|the)\b")


def answer_tokens(answer: str) -> list[str]:
    """Words without case, punctuation or English articles. Scripts without spaces go by character."""
    text = answer.lower().translate(_ASCII_PUNCTUATION)
    if UNSPACED.search(text):
        return UNSPACED.sub(r" \g<0> ", _PUNCTUATION.sub("", text)).split()
    return _ARTICLE.sub(" ", _WIDE_PUNCTUATION.sub("", text)).split()


def token_f1(gold: list[str], found: list[str]) -> float:
    if not gold or not found:
        return float(gold == found)
    return 2 * (Counter(gold) & Counter(found)).total() / (len(gold) + len(found))


def answer_outcomes(gold: Sequence[Utterance], predicted: Sequence[Prediction]) -> dict[str, list[float]]:
    """Under each key of `ANSWER_SCORES`, a score for each question. Empty if this is not reading data.

    It is where questions have slots labelled `answer`, or slots of one label alone. With several labels,
    as in dialogue, the label is what matters, and these scores do not see it.
    """
    asked = [
        (row, found)
        for row, found in zip(gold, predicted, strict=True)
        if row.question is not None and row.slots is not None
    ]
    labels = {slot.label for row, _ in asked for slot in row.slots or ()}
    if ANSWER in labels or not labels:
        asked = [pair for pair in asked if [slot.label for slot in pair[0].slots or ()] in ([], [ANSWER])]
    elif len(labels) > 1 or any(len(row.slots or ()) > 1 for row, _ in asked):
        return {}
    if not asked or (ANSWER not in labels and any(row.intents for row, _ in asked)):
        return {}
    return dict(
        zip(ANSWER_SCORES, map(list, zip(*(_outcome(*pair) for pair in asked), strict=True)), strict=True)
    )


def _outcome(row: Utterance, predicted: Prediction) -> tuple[float, float, float]:
    best = max(predicted.slots, key=attrgetter("confidence"), default=None)
    if not row.slots or best is None:
        right = float(not row.slots and best is None)
        return right, right, right
    (slot,), others = row.slots, row.alternatives
    answers = [
        answer_tokens(text) for text in (row.text[slot.start : slot.end], *(a["text"] for a in others))
    ]
    found = answer_tokens(best.text)
    starts = [slot.start, *(answer.get("answer_start") for answer in others)]
    return (
        float(found in answers),
        max(token_f1(each, found) for each in answers),
        float(best.start in starts),
    )
