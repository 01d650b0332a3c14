"""Edits of rows. Those of the label list and of word lists are in `label_edits`."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from sqlalchemy import bindparam, delete, func, insert, select, update

from slotsmith.utterance import Slot, Utterance, check_text
from slotsmith_storage import codec, lineage, queries
from slotsmith_storage.editing import Edit, Step
from slotsmith_storage.errors import EditError
from slotsmith_storage.records import How
from slotsmith_storage.retext import move_slots
from slotsmith_storage.tables import conflicts, utterances

Intents = Sequence[str] | None
Slots = Sequence[Slot] | None

_c = utterances.c


def _some(ids: Collection[int]) -> str:
    return "1 utterance" if len(ids) == 1 else f"{len(ids):,} utterances"


def _encoded(text: str, intents: Intents, slots: Slots) -> dict[str, str | None]:
    """The label columns, once the labels are checked against `text`."""
    checked = Utterance(text, intents, slots)  # type: ignore[arg-type]  # it makes tuples of them
    return {"intents": codec.encode_intents(checked.intents), "slots": codec.encode_slots(checked.slots)}


def _trimmed(text: str, slots: Slots) -> tuple[str, Slots]:
    check_text(text)
    return text.strip(), move_slots(text, text.strip(), slots) if slots and text != text.strip() else slots


@dataclass(frozen=True)
class AddUtterance(Edit):
    """If the text is there already, that row takes whichever labels are given. See `Change.row_id`."""

    utterance: Utterance
    pinned: bool = False

    @property
    def title(self) -> str:
        return "Pin utterance" if self.pinned else "Add utterance"

    def write(self, step: Step) -> None:
        given = self.utterance
        text, slots = _trimmed(given.text, given.slots)
        row_id = step.connection.scalar(select(_c.id).where(queries.same_text(text, given.question)))
        if row_id is None:
            columns = codec.text_columns(text, given.question)
            row_id = step.connection.execute(
                insert(utterances).values(**columns, split=given.split, meta=codec.encode_meta(given.meta))
            ).lastrowid
        if given.labelled:
            own = step.row(row_id).utterance
            intents = own.intents if given.intents is None else given.intents
            SetLabels(row_id, intents, own.slots if slots is None else slots).write(step)
        if self.pinned:
            step.update([row_id], pinned=True)
        step.row_id = row_id


@dataclass(frozen=True)
class SetLabels(Edit):
    """A person's labels for one row. None makes that part unknown."""

    row_id: int
    intents: Intents
    slots: Slots

    title = "Label utterance"

    def write(self, step: Step) -> None:
        row = step.row(self.row_id)
        labels = _encoded(row.utterance.text, self.intents, self.slots)
        how: How | None = None if self.intents is None and self.slots is None else "single"
        same = labels == _encoded(row.utterance.text, row.utterance.intents, row.utterance.slots)
        # Confirming labels that were accepted in bulk is a change: the row may now be a test row.
        if not same or row.how == "bulk":
            step.update([self.row_id], **labels, **step.signature(how))


@dataclass(frozen=True)
class EditText(Edit):
    """Slots move with their words, unless `slots` says where they are in the new text."""

    row_id: int
    text: str
    slots: Slots = None

    title = "Edit text"

    def write(self, step: Step) -> None:
        old = step.row(self.row_id).utterance
        text, slots = _trimmed(self.text, self.slots)
        twin = select(_c.id).where(queries.same_text(text, old.question), _c.id != self.row_id)
        if text != old.text and step.connection.scalar(twin) is not None:
            raise EditError(
                "Another utterance already has that text. Delete this one, or word it differently."
            )

        def moved(column: str | None) -> str | None:
            spans = codec.decode_slots(column)
            return codec.encode_slots(spans and move_slots(old.text, text, spans))

        if text != old.text:
            wording = codec.text_columns(text, old.question)
            step.update(
                [self.row_id], **wording, slots=step.through(moved, _c.slots), past=lineage.reworded()
            )
            step.connection.execute(
                update(conflicts)
                .filter_by(utterance=self.row_id, text=None)
                .values(slots=step.through(moved, conflicts.c.slots))
            )
        if slots is not None:
            SetLabels(self.row_id, old.intents, slots).write(step)


@dataclass(frozen=True)
class SetQuestion(Edit):
    """What the row's text answers. Blank is none. Its labels stay."""

    row_id: int
    question: str | None

    title = "Edit question"

    def write(self, step: Step) -> None:
        old = step.row(self.row_id).utterance
        if question := (self.question or "").strip() or None:
            check_text(question, "The question")
        twin = select(_c.id).where(queries.same_text(old.text, question), _c.id != self.row_id)
        if question != old.question and step.connection.scalar(twin) is not None:
            raise EditError(
                "Another utterance already has that text and question. "
                "Delete this one, or word it differently."
            )
        if question != old.question:
            step.update([self.row_id], **codec.text_columns(old.text, question), past=lineage.reworded())


@dataclass(frozen=True)
class SetIntents(Edit):
    """The same intents for many rows; their slots stay. `()` with "replace" is "no intent"."""

    ids: Collection[int]
    intents: Sequence[str]
    mode: Literal["replace", "add", "remove"] = "replace"

    @property
    def title(self) -> str:
        return f"Set intents of {_some(self.ids)}"

    def write(self, step: Step) -> None:
        given = set(Utterance("-", self.intents).intents or ())  # type: ignore[arg-type]

        @cache
        def changed(column: str | None) -> str | None:
            own = set(codec.decode_intents(column) or ())
            if self.mode == "remove":
                # Taking away a wrong intent does not say that the row has none.
                return codec.encode_intents(own - given or None) if own & given else column
            return codec.encode_intents(own | given if self.mode == "add" else given)

        intents = step.through(changed, _c.intents)
        step.update(self.ids, _c.intents.is_not(intents), intents=intents, **step.signature("bulk"))
        if self.mode == "remove":
            step.update(self.ids, _c.known == 0, **step.signature(None))


@dataclass(frozen=True)
class SetManyLabels(Edit):
    """Each row's own (intents, slots), accepted in bulk. Here None leaves that part as it is.

    With `fill_only`, known parts stay too: use it for suggestions, which may be older than a person's label.
    Rows that have gone are skipped.
    """

    labels: Mapping[int, tuple[Intents, Slots]]
    fill_only: bool = False
    name: str | None = None

    @property
    def title(self) -> str:
        return self.name or f"Label {_some(self.labels)}"

    def write(self, step: Step) -> None:
        rows = select(*_c["id", "text", "intents", "slots"]).where(
            queries.among(self.labels), queries.VISIBLE
        )
        changes = []
        for row_id, text, intents, slots in step.connection.execute(rows).all():
            own = {"intents": intents, "slots": slots}
            given = _encoded(text, *self.labels[row_id])
            first, second = (own, given) if self.fill_only else (given, own)
            if (merged := {part: first[part] or second[part] for part in own}) != own:
                changes.append({"row": row_id, **merged})
        if changes:
            statement = update(utterances).where(_c.id == bindparam("row")).values(step.signature("bulk"))
            step.connection.execute(statement, changes)


@dataclass(frozen=True)
class ClearLabels(Edit):
    ids: Collection[int]

    @property
    def title(self) -> str:
        return f"Clear labels of {_some(self.ids)}"

    def write(self, step: Step) -> None:
        step.update(self.ids, intents=None, slots=None, **step.signature(None))


@dataclass(frozen=True)
class MarkTest(Edit):
    """Marked rows join the test set. Unmarking also unpins, and takes a row out of an imported test set;
    one that the hash draws stays a test row."""

    ids: Collection[int]
    test: bool = True

    @property
    def title(self) -> str:
        return f"{'Mark' if self.test else 'Unmark'} {_some(self.ids)} as test"

    def write(self, step: Step) -> None:
        if self.test:
            step.update(self.ids, marked=True)
        else:
            step.update(self.ids, marked=False, pinned=False, split=func.nullif(_c.split, "test"))


@dataclass(frozen=True)
class Pin(Edit):
    """Pinned rows are test rows that every later run reports on by name."""

    ids: Collection[int]
    pinned: bool = True

    @property
    def title(self) -> str:
        return f"{'Pin' if self.pinned else 'Unpin'} {_some(self.ids)}"

    def write(self, step: Step) -> None:
        step.update(self.ids, pinned=self.pinned)


@dataclass(frozen=True)
class DeleteRows(Edit):
    ids: Collection[int]

    @property
    def title(self) -> str:
        return f"Delete {_some(self.ids)}"

    def write(self, step: Step) -> None:
        lineage.bury(step.connection, self.ids)
        step.connection.execute(delete(conflicts).where(queries.among(self.ids, conflicts.c.utterance)))
        step.connection.execute(delete(utterances).where(queries.among(self.ids), queries.VISIBLE))


@dataclass(frozen=True)
class ResolveConflict(Edit):
    """Give a row its final labels: its own, those of one of `Project.conflicts`, or new ones.

    None keeps the row's own for that part, since a version may know only its intents or only its slots.
    """

    row_id: int
    intents: Intents = None
    slots: Slots = None

    title = "Resolve conflict"

    def write(self, step: Step) -> None:
        row = step.row(self.row_id)
        own = row.utterance
        chosen = replace(
            own,
            intents=own.intents if self.intents is None else tuple(self.intents),
            slots=own.slots if self.slots is None else tuple(self.slots),
        )
        lineage.keep_own(step.connection, row.id)
        SetLabels(row.id, chosen.intents, chosen.slots).write(step)
        lineage.sign_verdict(step.connection, row.id)
        step.connection.execute(update(conflicts).filter_by(utterance=row.id).values(resolved=True))
