"""Settling a conflict in favour of one of its versions."""

from collections import defaultdict
from dataclasses import dataclass

from sqlalchemy import bindparam, func, select, update

from slotsmith.utterance import Utterance
from slotsmith_storage import lineage, queries
from slotsmith_storage.editing import Edit, Step
from slotsmith_storage.edits import EditText, ResolveConflict, SetQuestion
from slotsmith_storage.records import Version
from slotsmith_storage.retext import move_slots
from slotsmith_storage.tables import conflicts, utterances


def outcome(own: Utterance, version: Version) -> Utterance:
    """The row as it would be with `version`, which may know only a part of it."""
    text, question = own.key if version.text is None else (version.text, version.question)
    slots = version.slots
    if slots is None:
        slots = own.slots and move_slots(own.text, text, own.slots)
    return Utterance(text, own.intents if version.intents is None else version.intents, slots, None, question)


@dataclass(frozen=True)
class TakeVersion(Edit):
    """One of `Project.conflicts`, or a `Version` of one's own making, with its wording if it has one."""

    row_id: int
    version: Version

    title = ResolveConflict.title

    def write(self, step: Step) -> None:
        own = step.row(self.row_id).utterance
        chosen = outcome(own, self.version)
        if chosen.question != own.question:
            SetQuestion(self.row_id, chosen.question).write(step)
        slots = chosen.slots
        if chosen.text != own.text:
            EditText(self.row_id, chosen.text).write(step)
            slots = slots and move_slots(chosen.text, chosen.text.strip(), slots)
        ResolveConflict(self.row_id, chosen.intents, slots).write(step)


@dataclass(frozen=True)
class ResolveAll(Edit):
    """Keep every row's own labels, or take the other version wherever it is the only one and has the
    row's wording. The rest stay in conflict. Labels that are taken unseen count as labelled in bulk."""

    take_theirs: bool

    @property
    def title(self) -> str:
        return "Take theirs in every conflict" if self.take_theirs else "Keep mine in every conflict"

    def write(self, step: Step) -> None:
        connection, c = step.connection, conflicts.c
        versions: dict[int, set[tuple[str | None, ...]]] = defaultdict(set)
        for row_id, *version in connection.execute(
            select(c.utterance, c.intents, c.slots, c.text).where(~c.resolved)
        ):
            versions[row_id].add(tuple(version))
        only = {i: labels for i, ((*labels, text), *more) in versions.items() if not more and text is None}
        taken = [{"row": i, "their_intents": a, "their_slots": b} for i, (a, b) in only.items()]
        ids = list(only if self.take_theirs else versions)
        lineage.keep_own(connection, *ids)
        if self.take_theirs and taken:
            parts: dict[str, object] = {
                p: func.coalesce(bindparam(f"their_{p}"), utterances.c[p]) for p in ("intents", "slots")
            }
            connection.execute(
                update(utterances).filter_by(id=bindparam("row")).values(**parts, how="bulk"), taken
            )
        lineage.sign_verdict(connection, *ids)
        connection.execute(update(conflicts).where(queries.among(ids, c.utterance)).values(resolved=True))
