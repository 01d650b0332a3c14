"""More examples from the same labels, by swapping slot values."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from slotsmith.text.units import UNSPACED
from slotsmith.training.knobs import K
from slotsmith.utterance import Utterance
from slotsmith.wordlist import WordList

SWAP_SHARE = K("swap", 0.4)


class Swapper:
    """Swaps a slot's words for others of the same label, from labelled rows and from word lists."""

    def __init__(
        self, rows: Sequence[Utterance], word_lists: Sequence[WordList], chance: random.Random
    ) -> None:
        self._chance = chance
        found: dict[tuple[str, bool], dict[str, None]] = defaultdict(dict)
        for row in rows:
            for slot in row.slots or ():
                found[slot.label, _unspaced(row.text)][row.text[slot.start : slot.end]] = None
        self._values = {key: list(values) for key, values in found.items()}
        self._listed: dict[tuple[str, bool], list[str]] = defaultdict(list)
        for words in word_lists:
            for said in (said for entry in words.entries for said in (entry.value, *entry.synonyms)):
                if words.label and said.strip():
                    self._listed[words.label, True].append(said.strip())
                    if not _unspaced(said):
                        self._listed[words.label, False].append(said.strip())

    def swap(self, row: Utterance) -> Utterance:
        if not row.slots:
            return row
        unspaced = _unspaced(row.text)
        text, slots, done = "", [], 0
        for slot in row.slots:
            words = row.text[slot.start : slot.end]
            if self._chance.random() < SWAP_SHARE:
                pools = [
                    pool
                    for source in (self._values, self._listed)
                    if (pool := source.get((slot.label, unspaced)))
                ]
                # A long word list must not drown the values that people really said.
                words = self._chance.choice(self._chance.choice(pools or [[words]]))
            text += row.text[done : slot.start]
            slots.append(replace(slot, start=len(text), end=len(text) + len(words)))
            text += words
            done = slot.end
        return Utterance(text + row.text[done:], row.intents, tuple(slots))


def _unspaced(text: str) -> bool:
    return UNSPACED.search(text) is not None
