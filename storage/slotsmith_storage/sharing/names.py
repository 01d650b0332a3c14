"""A colleague's label names in this project's terms. Their renames never change the label list here."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple, TypeVar

from sqlalchemy import select

from slotsmith_storage import codec
from slotsmith_storage.codec import Kind
from slotsmith_storage.project import Project
from slotsmith_storage.sharing.versions import Kept, Stored
from slotsmith_storage.tables import renames

# The setting of a batch that holds `family` of the project that it came from.
ORIGIN = "origin"

_Labelled = TypeVar("_Labelled", Stored, Kept)


class Rename(NamedTuple):
    id: int
    uid: bytes
    kind: Kind
    name: str
    became: str


def family(project: Project) -> str:
    """The same for a project, its copies and their batches."""
    return str(project.setting(ORIGIN) or project.database.uid.hex())


def read_renames(project: Project) -> list[Rename]:
    with project.database.reading() as connection:
        return [Rename(*record) for record in connection.execute(select(renames).order_by("id"))]


class Names:
    """`mine` and `theirs` are the renames that each side has made since they parted, oldest first."""

    def __init__(self, project: Project, mine: Sequence[Rename], theirs: Sequence[Rename] = ()) -> None:
        self._mine, self._theirs = mine, theirs
        self._known: Collection[tuple[Kind, str]] = {(label.kind, label.name) for label in project.labels()}
        self.here = cache(self._here)

    @classmethod
    def between(cls, project: Project, other: Project) -> "Names":
        if family(project) != family(other):
            return cls(project, ())
        mine, theirs = read_renames(project), read_renames(other)
        common = {rename.uid for rename in mine} & {rename.uid for rename in theirs}
        return cls(project, *([r for r in log if r.uid not in common] for log in (mine, theirs)))

    def _here(self, kind: Kind, name: str) -> str:
        # What each of their labels may have been when the copies parted. Its own name comes first, as a
        # label that they merged another into has an earlier name too, unless they had given that name up.
        was: dict[str, list[str]] = {}
        for rename in self._theirs:
            if rename.kind == kind:
                moved, was[rename.name] = was.get(rename.name, [rename.name]), []
                was[rename.became] = was.get(rename.became, [rename.became]) + moved
        earlier = sorted(was.get(name, [name]), key=lambda each: each != name)
        found = (self._renamed(kind, each) for each in earlier)
        return next((each for each in found if (kind, each) in self._known), self._renamed(kind, name))

    def _renamed(self, kind: Kind, name: str) -> str:
        for rename in self._mine:
            if (rename.kind, rename.name) == (kind, name):
                name = rename.became
        return name

    def translated(self, row: Stored) -> Stored:
        if not self._mine and not self._theirs:
            return row
        return self._relabelled(row)._replace(kept=tuple(map(self._relabelled, row.kept)))

    def _relabelled(self, labelled: _Labelled) -> _Labelled:
        intents, slots = codec.decode_intents(labelled.intents), codec.decode_slots(labelled.slots)
        return labelled._replace(
            intents=codec.encode_intents(intents and [self.here("intent", name) for name in intents]),
            slots=codec.encode_slots(slots and [replace(s, label=self.here("slot", s.label)) for s in slots]),
        )
