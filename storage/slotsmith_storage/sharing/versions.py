"""Merging two copies of one row.

A row has standing labellings, usually one, and remembers those that were replaced (see `lineage`). Of two
copies' labellings, all stand but those that either copy has replaced. Labellings that stand together and
disagree are a conflict. Wordings merge in the same way. The outcome depends on no clock and on no order.
"""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from slotsmith.utterance import Key, Utterance
from slotsmith_storage import codec
from slotsmith_storage.lineage import Past, stamp
from slotsmith_storage.merging import Labels, merge_labels
from slotsmith_storage.records import How
from slotsmith_storage.retext import move_slots

_UNKNOWN: Labels = None, None


class Kept(NamedTuple):
    """A record of `conflicts`. With a text and no labels it is another wording, and `labelled_at` and
    `beside` are numbers of wordings in the row's past."""

    intents: str | None
    slots: str | None
    how: How | None
    author: str | None
    labelled_at: float | None
    source: str | None = None
    resolved: bool = True
    beside: float | None = None
    text: str | None = None
    question: str | None = None

    @property
    def labels(self) -> Labels:
        return self.intents, self.slots


class Stored(NamedTuple):
    """A row as one copy has it. Every field but the last is a column of `utterances`."""

    text: str
    question: str | None
    intents: str | None = None
    slots: str | None = None
    how: How | None = None
    author: str | None = None
    labelled_at: float | None = None
    past: str | None = None
    kept: tuple[Kept, ...] = ()

    @property
    def key(self) -> Key:
        return self.text, self.question

    @property
    def labels(self) -> Labels:
        return self.intents, self.slots

    def utterance(self) -> Utterance:
        """Raises a DataError for labels that do not fit the text, which a damaged file could hold."""
        intents, slots = codec.decode_intents(self.intents), codec.decode_slots(self.slots)
        return Utterance(self.text, intents, slots, None, self.question)


def digest(*parts: object) -> int:
    """A number for something that has none of its own, the same on every machine."""
    return int.from_bytes(hashlib.blake2b(ascii(parts).encode(), digest_size=7).digest())


def wording_number(key: Key) -> int:
    return 1 + digest(*key) % 2**30


@dataclass(slots=True)
class Story:
    """What a `Stored` row says, by stamp and by wording number."""

    standing: dict[int, Kept] = field(default_factory=dict)
    # On record, and no longer standing.
    fallen: dict[int, Kept] = field(default_factory=dict)
    replaced: set[int] = field(default_factory=set)
    cleared: set[int] = field(default_factory=set)
    # The row's own comes first.
    wordings: dict[int, Key] = field(default_factory=dict)
    worded: set[int] = field(default_factory=set)

    @classmethod
    def of(cls, row: Stored, source: str | None = None) -> "Story":
        past = Past.read(row.past)
        story = cls(replaced=set(past.replaced), cleared=set(past.cleared), worded={0, *past.wordings})
        current = past.wordings[-1] if past.wordings else 0
        story.wordings[current] = row.key
        for kept in row.kept:
            if kept.labels == _UNKNOWN:
                if kept.text is not None and (not kept.resolved or kept.beside == current):
                    story.wordings.setdefault(int(kept.labelled_at or 0), (kept.text, kept.question))
                continue
            number, kept = _stamped(kept)
            if not kept.resolved or (kept.beside is not None and kept.beside == row.labelled_at):
                story.standing[number] = kept
                continue
            story.fallen[number] = kept
            gone = number in past.cleared or (kept.beside is not None and stamp(kept.beside) in past.cleared)
            (story.cleared if gone else story.replaced).add(number)
        if row.labels != _UNKNOWN:
            story.standing.setdefault(*_stamped(Kept(*row[2:7], source)))
        story.replaced.difference_update(story.standing)
        story.cleared.difference_update(story.standing)
        return story

    @property
    def stamps(self) -> set[int]:
        return {*self.standing, *self.replaced, *self.cleared}


def _stamped(kept: Kept) -> tuple[int, Kept]:
    if kept.labelled_at is None:
        kept = kept._replace(labelled_at=float(digest(*kept.labels, kept.author) % 2**30))
    return stamp(kept.labelled_at or 0), kept


def merge_rows(
    mine: Stored, theirs: Stored, source: str, free: Callable[[Key], bool], *, clear: bool = False
) -> Stored:
    """`mine` itself if they bring nothing new. `free` says that no other row has a wording.

    With `clear`, labellings that they have cleared go here too.
    """
    alike = theirs.labelled_at == mine.labelled_at and theirs.key == mine.key
    if alike and not theirs.kept and theirs.past in (None, mine.past):
        return mine
    own, other = Story.of(mine), Story.of(theirs, source)
    # To replace labels and then clear the new ones is to clear the old.
    replaced = own.replaced | other.replaced if other.standing or clear else own.replaced
    cleared = own.cleared | other.cleared if clear else own.cleared
    stays = {n: kept for n, kept in own.standing.items() if n not in replaced and n not in cleared}
    untouched = len(stays) == len(own.standing)
    news = {
        number: kept
        for number, kept in other.standing.items()
        if number not in replaced and number not in cleared and number not in stays
        # The same file, imported on both sides, is no second opinion.
        if kept.author or not untouched or mine.key != theirs.key or not _within(kept, mine.labels)
    }
    wordings = _merge_wordings(own, other, mine.key, free)
    same_words = wordings == own.wordings and other.worded <= own.worded
    if not news and untouched and replaced == own.replaced and same_words:
        return mine

    key = next(iter(wordings.values()))
    standing = {number: _onto(kept, mine.key, key) for number, kept in stays.items()}
    standing.update((number, _onto(kept, theirs.key, key)) for number, kept in sorted(news.items()))
    # Labels that met another person's stay on record when they fall.
    fallen = {n: _onto(kept, theirs.key, key) for n, kept in other.fallen.items() if n in replaced}
    recorded = {**own.fallen, **(own.standing if mine.kept else {})}
    fallen.update((n, _onto(kept, mine.key, key)) for n, kept in recorded.items())
    current, *rivals = wordings
    earlier = sorted((own.worded | other.worded | set(rivals)) - {0, current})
    past = Past(frozenset(replaced), frozenset(cleared), (*earlier, current) if earlier or current else ())

    row = _combine(Stored(*key, past=past.column()), standing, mine.labelled_at)
    gone = [kept._replace(resolved=True, beside=None) for n, kept in fallen.items() if n not in standing]
    sources = {(kept.text, kept.question): kept for kept in (*theirs.kept, *mine.kept)}
    reworded = []
    for number in rivals:
        text, question = wordings[number]
        told = sources[text, question].source if (text, question) in sources else source
        # Two who made the same correction agree, but one of them may yet be corrected again.
        same = wordings[number] == key
        beside = float(current) if same else None
        reworded.append(Kept(None, None, None, None, float(number), told, same, beside, text, question))
    return row._replace(kept=(*gone, *row.kept, *reworded))


def _within(kept: Kept, labels: Labels) -> bool:
    return kept.text is None and merge_labels(labels, kept.labels) == (labels, False)


def _merge_wordings(own: Story, other: Story, key: Key, free: Callable[[Key], bool]) -> dict[int, Key]:
    """Those that stand, the row's first."""
    found = {n: words for n, words in own.wordings.items() if n in other.wordings or n not in other.worded}
    for number, words in other.wordings.items():
        if own.wordings.get(number, words) != words:
            # Reworded before projects kept a lineage.
            number = wording_number(words)
        if number not in own.worded:
            found[number] = words
    current = next(iter(own.wordings))
    if current not in found:
        current = next((n for n, words in found.items() if words == key or free(words)), current)
    return {current: found.pop(current, key), **found}


def _onto(kept: Kept, old: Key, new: Key) -> Kept:
    """A labelling follows the row's wording, unless it would lose a slot. Then it keeps its own."""
    if kept.text is not None:
        old = kept.text, kept.question
    elif old == new:
        return kept
    slots = codec.decode_slots(kept.slots)
    if slots and old[0] != new[0]:
        moved = move_slots(old[0], new[0], slots)
        if len(moved) < len(slots):
            return kept._replace(text=old[0], question=old[1])
        kept = kept._replace(slots=codec.encode_slots(moved))
    return kept._replace(text=None, question=None)


def _combine(row: Stored, standing: dict[int, Kept], own: float | None) -> Stored:
    """The row shows its own labelling, or else the first, completed from the others."""
    fitting = sorted((k for k in standing.values() if k.text is None), key=lambda k: k.labelled_at != own)
    if len(fitting) == len(standing) == 1:
        return Stored._make((*row.key, *fitting[0][:5], row.past, ()))
    labels, in_bulk = _UNKNOWN, False
    for kept in fitting:
        fuller, _ = merge_labels(labels, kept.labels)
        in_bulk |= fuller != labels and kept.how == "bulk"
        labels = fuller
    if fitting:
        # Labels that anyone checked one by one may judge a model.
        checked = next((kept for kept in fitting if kept.how == "single" and kept.labels == labels), None)
        lead = checked or fitting[0]
        how = "bulk" if in_bulk and not checked else lead.how
        row = Stored(*row[:2], *labels, how, lead.author, lead.labelled_at, row.past)
    return row._replace(
        kept=tuple(k._replace(resolved=_within(k, labels), beside=row.labelled_at) for k in standing.values())
    )
