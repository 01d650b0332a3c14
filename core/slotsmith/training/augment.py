"""More examples from the same labels, by swapping slot values."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from slotsmith.text.units import UNSPACED
from slotsmith.utterance import Slot, Utterance
from slotsmith.wordlist import Entry, WordList

_SWAPPED = 0.5

# A label, whether its rows are in an unspaced script, and their question. Values stay among their own sort.
Key = tuple[str, bool, str | None]


class Swapper:
    """Swaps a slot's words for another value of its label, of a kindred label, or of its word list."""

    def __init__(
        self, rows: Sequence[Utterance], word_lists: Sequence[WordList], chance: random.Random
    ) -> None:
        self._chance = chance
        said: dict[Key, dict[str, None]] = defaultdict(dict)
        for row in rows:
            for slot in row.slots or ():
                said[slot.label, _unspaced(row.text), row.question][row.text[slot.start : slot.end]] = None
        values = {key: list(found) for key, found in said.items()}
        listed = _listed(word_lists)
        self._said, self._listed = said, {key: listed.get(key[:2], []) for key in values}
        sources = (values, _kindred(values), self._listed)
        # Each source is drawn from equally often, so a long word list cannot drown what people really said.
        self._pools = {key: [source[key] for source in sources if source.get(key)] for key in values}

    def swap(self, row: Utterance) -> Utterance:
        sort, values = (_unspaced(row.text), row.question), {}
        for slot in row.slots or ():
            if self._chance.random() < _SWAPPED and (pools := self._pools.get((slot.label, *sort))):
                values[slot] = self._chance.choice(self._chance.choice(pools))
        return _with_values(row, values) if values else row

    def showing_listed(self, rows: Sequence[Utterance]) -> Iterator[tuple[int, Utterance]]:
        """Each listed value that no row has, put into one of `rows`, with that row's index.

        For a fit that reads every example once. A label gets at most as many as it has slots.
        """
        places: dict[Key, list[tuple[int, Slot]]] = defaultdict(list)
        for index, row in enumerate(rows):
            for slot in row.slots or ():
                places[slot.label, _unspaced(row.text), row.question].append((index, slot))
        for key, hosts in places.items():
            unseen = [value for value in self._listed.get(key, ()) if value not in self._said[key]]
            count = min(len(unseen), len(hosts))
            pairs = zip(self._chance.sample(hosts, count), self._chance.sample(unseen, count), strict=True)
            for (index, slot), value in pairs:
                yield index, _with_values(rows[index], {slot: value})


def _with_values(row: Utterance, values: Mapping[Slot, str]) -> Utterance:
    text, slots, done = "", [], 0
    for slot in row.slots or ():
        words = values.get(slot) or row.text[slot.start : slot.end]
        text += row.text[done : slot.start]
        slots.append(replace(slot, start=len(text), end=len(text) + len(words)))
        text += words
        done = slot.end
    return Utterance(text + row.text[done:], row.intents, tuple(slots), question=row.question)


def unseen_by_test(word_lists: Sequence[WordList], test: Sequence[Utterance]) -> list[WordList]:
    """The lists to swap from. A file's inline synonyms become entries, and a test row's must not train."""
    inline = {
        said
        for row in test
        for slot in row.slots or ()
        if slot.value
        for said in (slot.value, row.text[slot.start : slot.end])
    }
    return [
        WordList(
            words.label,
            tuple(
                Entry(said)
                for entry in words.entries
                for said in (entry.value, *entry.synonyms)
                if said not in inline
            ),
        )
        for words in word_lists
    ]


def _kindred(values: dict[Key, list[str]]) -> dict[Key, list[str]]:
    """Labels that share many of their values, as origin and destination do, can share the rest."""
    owners: dict[tuple[str, bool], list[Key]] = defaultdict(list)
    # Sharing takes two values, which the answers to most reading questions never have.
    values = {key: mine for key, mine in values.items() if len(mine) > 1}
    for key, mine in values.items():
        for value in mine:
            owners[value, key[1]].append(key)
    pools = {}
    for key, mine in values.items():
        shared = Counter(other for value in mine for other in owners[value, key[1]])
        kin = [other for other, n in shared.items() if n >= max(0.4 * min(len(mine), len(values[other])), 2)]
        if len(kin) > 1:
            pools[key] = sorted({value for other in kin for value in values[other]})
    return pools


def _listed(word_lists: Sequence[WordList]) -> dict[tuple[str, bool], list[str]]:
    pools: dict[tuple[str, bool], list[str]] = defaultdict(list)
    for words in word_lists:
        for said in (said.strip() for entry in words.entries for said in (entry.value, *entry.synonyms)):
            if words.label and said:
                pools[words.label, True].append(said)
                if not _unspaced(said):
                    pools[words.label, False].append(said)
    return pools


def _unspaced(text: str) -> bool:
    return UNSPACED.search(text) is not None
