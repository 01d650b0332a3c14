"""More examples from the same labels, by swapping slot values."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from slotsmith.text.units import UNSPACED
from slotsmith.training.knobs import K
from slotsmith.utterance import Utterance
from slotsmith.wordlist import WordList

SWAP_SHARE = K("swap", 0.5)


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
        self._kin = {}
        if K("share", 0):
            for key, mine in found.items():
                kin = [k for k, theirs in found.items() if k != key and k[1] == key[1] and len(mine.keys() & theirs.keys()) >= 0.4 * min(len(mine), len(theirs))]
                self._kin[key] = sorted({v for k in [key, *kin] for v in found[k]})
        from collections import Counter
        uses = Counter((s.label, _unspaced(r.text)) for r in rows for s in r.slots or ())
        self._open = {k for k, v in found.items() if len(v) >= 0.8 * uses[k] and len(v) > 1}
        self._bag = defaultdict(list)
        for k in sorted(self._open):
            for v in found[k]:
                self._bag[k[1]] += list(v.replace(" ", "")) if k[1] else v.split()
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
                    for source in (self._values, self._kin, self._listed)
                    if (pool := source.get((slot.label, unspaced)))
                ]
                # A long word list must not drown the values that people really said.
                words = self._chance.choice(self._chance.choice(pools or [[words]]))
                if (slot.label, unspaced) in self._open and self._chance.random() < K("mix", 0.0):
                    parts = list(words) if unspaced else words.split()
                    at = self._chance.randrange(len(parts))
                    parts[at : at + self._chance.choice((0, 1, 1))] = self._chance.choices(self._bag[unspaced], k=self._chance.choice((1, 1, 2)))
                    words = ("" if unspaced else " ").join(parts)
            text += row.text[done : slot.start]
            slots.append(replace(slot, start=len(text), end=len(text) + len(words)))
            text += words
            done = slot.end
        return Utterance(text + row.text[done:], row.intents, tuple(slots))


def _unspaced(text: str) -> bool:
    return UNSPACED.search(text) is not None
