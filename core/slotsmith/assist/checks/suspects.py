"""Probable wrong labels: those that a model fitted on the other rows disagrees with."""

import heapq
from collections import Counter
from collections.abc import Iterator, Sequence

from slotsmith.assist.checks.finding import Finding, Subject, named, quoted
from slotsmith.assist.learner import Learner, cross_fit
from slotsmith.text.normal import normalise
from slotsmith.text.units import units
from slotsmith.training.split import row_hash
from slotsmith.utterance import Utterance

KIND = "suspect-label"
# Of more rows than these, a random sample is read.
MOST_ROWS, MOST_FOR_SLOTS = 20_000, 3000
# The model cannot know a label from fewer other examples than this.
_FEWEST = 2
_SMOOTHING = 3
_LEAST_CERTAINTY = 0.3
# A word gives an intent away if this many other rows have it, and nearly all of them have that intent.
_CUE_ROWS, _CUE_SHARE = 4, 0.9


def sample(rows: Sequence[Utterance], most: int = MOST_ROWS) -> list[int]:
    """The places of the rows that this check reads."""
    return heapq.nsmallest(most, range(len(rows)), key=lambda place: row_hash(*rows[place].key))


def find(subject: Subject) -> Iterator[Finding]:
    chosen = sample(subject.rows)
    yield from _intents(subject, chosen)
    yield from _slots(subject, chosen[:MOST_FOR_SLOTS])


class _Cues:
    """An encoder hears mostly the topic of "cancel my flight", but one word settles its intent."""

    def __init__(self, rows: Sequence[Utterance]) -> None:
        self._rows: Counter[str] = Counter()
        self._with_intent: Counter[tuple[str, str]] = Counter()
        for row in rows:
            self._rows.update(words := _words(row))
            self._with_intent.update((word, intent) for word in words for intent in row.intents or ())

    def bear_out(self, row: Utterance, guessed: Sequence[str]) -> bool:
        """Whether words give away each intent that the model missed, and no more of them its guess."""
        own = row.intents or ()
        others = {word: count for word in _words(row) if (count := self._rows[word] - 1) >= _CUE_ROWS}

        def cues(intent: str) -> int:
            return sum(
                self._with_intent[word, intent] - (intent in own) >= _CUE_SHARE * count
                for word, count in others.items()
            )

        missed = set(own).difference(guessed)
        against = max(map(cues, set(guessed).difference(own)), default=0)
        return bool(missed) and min(map(cues, missed)) >= max(against, 1)


def _words(row: Utterance) -> set[str]:
    text = normalise(row.text[:500])
    return {text[start:end] for start, end in units(text)}


def _intents(subject: Subject, chosen: list[int]) -> list[Finding]:
    whole = ((place, subject.rows[place]) for place in chosen)
    places = {
        Utterance(row.text, row.intents, question=row.question): place
        for place, row in whole
        if row.intents is not None
    }
    out_of_scope = sum(not row.intents for row in places)
    learner, trusted = Learner(subject.encoder, _SMOOTHING), list(places)
    by_fold: dict[int, Learner] = {}
    found: dict[Utterance, Finding] = {}
    cues = _Cues(trusted)
    # Wrong labels mislead the model about their neighbours, so the second pass does not learn from them.
    for _ in range(2):
        found = {}
        for row, model in cross_fit(learner, trusted, list(places), 5, subject.cancel, by_fold):
            own, logits = row.intents or (), learner.intent_logits(model, row.key)
            # Most rows plainly agree with the model, and decoding them would take most of the time.
            if model.labels.sizes == {1} and own == (model.decoder.intents[int(logits.intents.argmax())],):
                continue
            guess = model.decoder.decode(row.text, logits, row.question)
            learnable = _learnable(subject, "intent", own) if own else out_of_scope > _FEWEST
            if set(guess.intents) == set(own) or not learnable:
                continue
            if cues.bear_out(row, guess.intents):
                continue
            gap = max(abs(guess.intent_scores.get(i, 0) - (i in own)) for i in {*own, *guess.intents})
            if (certainty := 0.95 * gap * guess.confidence) >= _LEAST_CERTAINTY:
                message = f"Labelled {named(own)}, but it reads like {named(guess.intents)}."
                found[row] = Finding(KIND, message, certainty, (places[row],))
        trusted = [row for row in places if row not in found or found[row].certainty < 0.6]
        if len(trusted) == len(places):
            break
    return list(found.values())


def _slots(subject: Subject, chosen: list[int]) -> Iterator[Finding]:
    """Only another label for the very same words: a model's spans are too often wrong to accuse with."""
    places = {row: place for place in chosen if (row := subject.rows[place]).slots is not None}
    if len({slot.label for row in places for slot in row.slots or ()}) < 2:
        return
    for row, model in cross_fit(Learner(subject.encoder), list(places), list(places), 4, subject.cancel):
        if not row.slots:
            continue
        guesses = {(slot.start, slot.end): slot for slot in model.predict(*row.key).slots}
        for slot in row.slots:
            guess = guesses.get((slot.start, slot.end))
            if guess and guess.label != slot.label and _learnable(subject, "slot label", [slot.label]):
                words = quoted(row.text[slot.start : slot.end])
                message = f"{words} is tagged {quoted(slot.label)}, but it reads like {quoted(guess.label)}."
                if (certainty := 0.4 * guess.confidence) >= _LEAST_CERTAINTY:
                    yield Finding(KIND, message, certainty, (places[row],))


def _learnable(subject: Subject, kind: str, names: Sequence[str]) -> bool:
    return all(len(subject.uses[kind, name]) > _FEWEST for name in names)
