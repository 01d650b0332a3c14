"""How two sets of labels for one text, or two word lists for one label, come together."""

from dataclasses import replace

from slotsmith.utterance import Slot
from slotsmith.wordlist import Entry, WordList
from slotsmith_storage import codec

# The intents and slots columns.
Labels = tuple[str | None, str | None]


def merge_labels(kept: Labels, offered: Labels) -> tuple[Labels, bool]:
    """`kept` with its unknown parts filled in from `offered`, and whether the two disagree."""
    intents, slots = kept
    clash = False
    if intents is None:
        intents = offered[0]
    elif offered[0] not in (None, intents):
        clash = True
    if slots is None:
        slots = offered[1]
    elif offered[1] not in (None, slots):
        completed = _complete(codec.decode_slots(slots) or (), codec.decode_slots(offered[1]) or ())
        if completed is None:
            clash = True
        else:
            slots = codec.encode_slots(completed)
    return (intents, slots), clash


def _complete(kept: tuple[Slot, ...], offered: tuple[Slot, ...]) -> list[Slot] | None:
    """Many formats hold no values or roles, so a slot without them agrees with one that has them."""
    if len(kept) != len(offered):
        return None
    completed = []
    for mine, theirs in zip(kept, offered, strict=True):
        both = replace(mine, value=mine.value or theirs.value, role=mine.role or theirs.role)
        if both != replace(theirs, value=theirs.value or mine.value, role=theirs.role or mine.role):
            return None
        completed.append(both)
    return completed


def merge_word_lists(kept: WordList, offered: WordList) -> WordList:
    synonyms: dict[str, dict[str, None]] = {}
    for entry in kept.entries + offered.entries:
        synonyms.setdefault(entry.value, {}).update(dict.fromkeys(entry.synonyms))
    entries = tuple(Entry(value, tuple(others)) for value, others in synonyms.items())
    return WordList(kept.label, entries, tuple(dict.fromkeys(kept.patterns + offered.patterns)))
