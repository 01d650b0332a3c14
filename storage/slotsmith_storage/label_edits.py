"""Edits of the label list and of word lists."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from sqlalchemy import Connection, delete, func, insert, select, update

from slotsmith.limits import NAME_CHARACTERS
from slotsmith.utterance import check_text
from slotsmith.wordlist import Entry, WordList
from slotsmith_storage import codec, lineage, queries, tally
from slotsmith_storage.codec import Kind
from slotsmith_storage.editing import Edit, Step
from slotsmith_storage.errors import EditError
from slotsmith_storage.history import touched
from slotsmith_storage.merging import merge_word_lists
from slotsmith_storage.tables import conflicts, labels, utterances, word_lists


@dataclass(frozen=True)
class CreateLabel(Edit):
    """A row's first use of a label creates it too. Each gets a colour and, if one is free, a key."""

    kind: Kind
    name: str

    @property
    def title(self) -> str:
        return f"Create {self.kind} “{self.name}”"

    def write(self, step: Step) -> None:
        tally.create_label(step.connection, self.kind, _free_name(step, self.kind, self.name))


@dataclass(frozen=True)
class UpdateLabel(Edit):
    """None leaves a field as it is. The hotkey "" is none; one that another label has is taken from it."""

    kind: Kind
    name: str
    colour: int | None = None
    hotkey: str | None = None
    description: str | None = None

    @property
    def title(self) -> str:
        return f"Change {self.kind} “{self.name}”"

    def write(self, step: Step) -> None:
        label = _require(step, self.kind, self.name)
        values: dict[str, Any] = {}
        if self.colour is not None:
            values["colour"] = self.colour
        if self.description is not None:
            if description := self.description.strip():
                check_text(description, "The description")
            values["description"] = description
        if self.hotkey is not None:
            values["hotkey"] = hotkey = self.hotkey.strip().lower() or None
            step.connection.execute(
                update(labels).where(labels.c.hotkey == hotkey, labels.c.id != label).values(hotkey=None)
            )
        if values:
            step.connection.execute(update(labels).filter_by(id=label).values(values))


@dataclass(frozen=True)
class RenameLabel(Edit):
    kind: Kind
    name: str
    to: str

    @property
    def title(self) -> str:
        return f"Rename “{self.name}” to “{self.to}”"

    def write(self, step: Step) -> None:
        label = _require(step, self.kind, self.name)
        if self.to.strip() != self.name:
            to = _free_name(step, self.kind, self.to)
            # The step's tally counts the rewritten rows as new uses.
            step.connection.execute(update(labels).filter_by(id=label).values(name=to, uses=0))
            _relabel(step, self.kind, self.name, to)

    def counts(self, step: Step) -> tally.Tally:
        return _passed_on(step, self.kind, self.name, self.to.strip())


@dataclass(frozen=True)
class MergeLabel(Edit):
    """`name` goes, and its rows and word list pass to `into`."""

    kind: Kind
    name: str
    into: str

    @property
    def title(self) -> str:
        return f"Merge “{self.name}” into “{self.into}”"

    def write(self, step: Step) -> None:
        label = _require(step, self.kind, self.name)
        if label != _require(step, self.kind, self.into):
            step.connection.execute(delete(labels).filter_by(id=label))
            _relabel(step, self.kind, self.name, self.into)

    def counts(self, step: Step) -> tally.Tally:
        # A row that had both intents now has one.
        return _passed_on(step, "slot", self.name, self.into) if self.kind == "slot" else super().counts(step)


@dataclass(frozen=True)
class DeleteLabel(Edit):
    """A row that loses its only intent needs one again: it does not become "no intent"."""

    kind: Kind
    name: str

    @property
    def title(self) -> str:
        return f"Delete {self.kind} “{self.name}”"

    def write(self, step: Step) -> None:
        step.connection.execute(delete(labels).filter_by(id=_require(step, self.kind, self.name)))
        _relabel(step, self.kind, self.name, None)
        step.connection.execute(
            update(utterances)
            .where(utterances.c.known == 0, utterances.c.how.is_not(None), queries.VISIBLE)
            .values(step.signature(None))
        )


@dataclass(frozen=True)
class SetWordList(Edit):
    """Replaces the list of its label. An empty one removes it.

    `seen` is the list that it was made from. What has been added to the project's since then stays.
    """

    word_list: WordList
    seen: WordList | None = None

    title = "Edit word list"

    def write(self, step: Step) -> None:
        given = self.word_list
        if self.seen is not None and (now := read_word_lists(step.connection).get(given.label)):
            old = set(self.seen.entries)
            entries = tuple(entry for entry in now.entries if entry not in old)
            patterns = tuple(pattern for pattern in now.patterns if pattern not in self.seen.patterns)
            if entries or patterns:
                given = merge_word_lists(given, WordList(given.label, entries, patterns))
        for entry in given.entries:
            for word in (entry.value, *entry.synonyms):
                check_text(word, "A word in the list")
        own = word_lists.c.label.is_(given.label)
        if not given.entries and not given.patterns:
            step.connection.execute(delete(word_lists).where(own))
            return
        values = {"entries": [[e.value, *e.synonyms] for e in given.entries], "patterns": given.patterns}
        if not step.connection.execute(update(word_lists).where(own).values(values)).rowcount:
            step.connection.execute(insert(word_lists).values(label=given.label, **values))
        # Rasa names a regex after an intent, or after nothing at all, as often as after a slot label.
        if given.entries and given.label is not None and _find(step, "slot", given.label) is None:
            check_text(given.label, "The word list's label", NAME_CHARACTERS)
            tally.create_label(step.connection, "slot", given.label)


def read_word_lists(connection: Connection) -> dict[str | None, WordList]:
    query = select(*word_lists.c["label", "entries", "patterns"]).order_by(word_lists.c.label)
    return {
        label: WordList(label, tuple(Entry(value, tuple(rest)) for value, *rest in entries), tuple(patterns))
        for label, entries, patterns in connection.execute(query)
    }


def extend_word_list(step: Step, offered: WordList) -> None:
    kept = read_word_lists(step.connection).get(offered.label, WordList(offered.label))
    SetWordList(merge_word_lists(kept, offered)).write(step)


def _find(step: Step, kind: Kind, name: str) -> int | None:
    label: int | None = step.connection.scalar(select(labels.c.id).filter_by(kind=kind, name=name))
    return label


def _require(step: Step, kind: Kind, name: str) -> int:
    if (label := _find(step, kind, name)) is None:
        raise EditError(f"The project has no {kind} “{name}”.")
    return label


def _free_name(step: Step, kind: Kind, name: str) -> str:
    check_text(name, "The name", NAME_CHARACTERS)
    if _find(step, kind, name.strip()) is not None:
        raise EditError(f"The {kind} “{name.strip()}” already exists. Choose another name, or merge the two.")
    return name.strip()


def _passed_on(step: Step, kind: Kind, name: str, to: str) -> tally.Tally:
    before = f"SELECT uses FROM ({touched(labels)}) WHERE kind = ? AND name = ?"
    return tally.Tally({(kind, to): step.connection.exec_driver_sql(before, (kind, name)).scalar() or 0})


def _relabel(step: Step, kind: Kind, name: str, to: str | None) -> None:
    """Put `to`, or nothing, wherever `name` stands. Who labelled the rows, and how, stays."""

    @cache
    def intents(column: str) -> str | None:
        names = [to if own == name else own for own in codec.decode_intents(column) or ()]
        return codec.encode_intents([own for own in names if own is not None] or None)

    def without_slot(column: str) -> str | None:
        return codec.encode_slots(slot for slot in codec.decode_slots(column) or () if slot.label != name)

    if to is not None:
        lineage.note_rename(step.connection, kind, name, to)
    needle = codec.needle(kind, name)
    for table in (utterances, conflicts):
        column = table.c[f"{kind}s"]
        if kind == "slot" and to is not None:
            rewritten: Any = func.replace(column, needle, codec.needle(kind, to))
        else:
            rewritten = step.through(intents if kind == "intent" else without_slot, column)
        statement = update(table).where(queries.contains(column, needle)).values({column: rewritten})
        step.connection.execute(statement.where(queries.VISIBLE) if table is utterances else statement)
    if kind == "slot" and (words := read_word_lists(step.connection).get(name)):
        SetWordList(WordList(name)).write(step)
        if to is not None:
            extend_word_list(step, replace(words, label=to))
