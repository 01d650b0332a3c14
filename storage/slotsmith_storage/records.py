"""What a project hands out, and how to ask for it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from slotsmith.utterance import Slot, SplitName, Utterance
from slotsmith_storage.codec import Kind

__all__ = ["Change", "Counts", "Filter", "How", "Kind", "Label", "Order", "Row", "State", "Version"]

How = Literal["single", "bulk", "import"]
# "partly": intents or slots are known, but not both. "unfinished" is unlabelled or partly; "known" is partly
# or labelled, which is what a model can learn from. Where `Project.slots_suffice`, slots make a row labelled.
State = Literal["unlabelled", "partly", "labelled", "unfinished", "known", "conflict"]
# "file" is the order of arrival. "random" is a shuffle that is the same every time.
Order = Literal[
    "file", "text", "question", "intent", "slot", "state", "split", "occurrences", "labelled_at", "random"
]


@dataclass(frozen=True, slots=True)
class Row:
    id: int
    # Its `split` is the one that it was imported with.
    utterance: Utterance
    # The same in every copy of the project, where `id` is not.
    uid: str
    occurrences: int
    author: str | None
    how: How | None
    labelled_at: float | None
    marked: bool
    pinned: bool
    conflict: bool
    # Set aside for testing, labelled yet or not. `Project.split` lends such a row to training when a label
    # would otherwise lack examples.
    test: bool
    # Handed out to a colleague in a batch.
    out: bool = False
    slots_suffice: bool = False

    @property
    def state(self) -> State:
        if self.conflict:
            return "conflict"
        if not self.utterance.labelled:
            return "unlabelled"
        lacks_intents = self.utterance.intents is None and not self.slots_suffice
        return "partly" if lacks_intents or self.utterance.slots is None else "labelled"


@dataclass(frozen=True)
class Filter:
    """Rows that meet every condition given. `search` ignores letter case and width."""

    search: str = ""
    intent: str | None = None
    slot: str | None = None
    # Rows labelled as having no intent.
    no_intent: bool = False
    state: State | None = None
    split: SplitName | None = None
    pinned: bool = False
    ids: Collection[int] | None = None
    # Rows that are, or are not, out in a batch.
    out: bool | None = None


@dataclass(frozen=True)
class Label:
    """`count` is rows for an intent and spans for a slot. `colour` indexes a palette, modulo its length."""

    kind: Kind
    name: str
    colour: int
    hotkey: str | None
    description: str
    count: int


@dataclass(frozen=True)
class Counts:
    """Rows that have none, one or both of intents and slots add up to `total`. The others overlap them."""

    unlabelled: int = 0
    partly: int = 0
    labelled: int = 0
    no_intent: int = 0
    conflicts: int = 0

    @property
    def total(self) -> int:
        return self.unlabelled + self.partly + self.labelled


@dataclass(frozen=True)
class Version:
    """Labels that disagree with a row's own, and where they came from."""

    intents: tuple[str, ...] | None
    slots: tuple[Slot, ...] | None
    author: str | None
    source: str | None
    # Only if its wording is not the row's.
    text: str | None = None
    question: str | None = None


@dataclass(frozen=True)
class Change:
    """What an edit, an undo or a redo did, for views to refresh from. False when it did nothing."""

    title: str
    # Rows that were changed, added or deleted. The new rows of an import are not listed.
    rows: tuple[int, ...] = ()
    # Rows appeared or went, so lists of ids are stale.
    reshaped: bool = False
    # The label list or its counts.
    labels: bool = False
    word_lists: bool = False
    # The row that AddUtterance added, or found already there.
    row_id: int | None = None

    def __bool__(self) -> bool:
        return bool(self.rows) or self.reshaped or self.labels or self.word_lists
