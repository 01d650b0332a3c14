"""Three copies of a project are edited at random, and merged in every order."""

import shutil
import tempfile
from contextlib import ExitStack, suppress
from itertools import permutations
from pathlib import Path

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from slotsmith import Slot, Utterance
from slotsmith_storage import edits
from slotsmith_storage.errors import EditError
from slotsmith_storage.importing import Import
from slotsmith_storage.label_edits import RenameLabel
from slotsmith_storage.project import Project
from slotsmith_storage.records import Version
from slotsmith_storage.sharing.resolving import TakeVersion, outcome
from tests.storage.filling import importing

PEOPLE = ("anna", "ben", "chen")
# A row is known by its first word, which no edit touches and which alone may be a slot.
START = [Utterance("w0", ("a",), ()), Utterance("w1", ("a",)), Utterance("w2")]

who, row = st.integers(0, 2), st.integers(0, 3)
intents = st.sampled_from([None, (), ("a",), ("b",), ("a", "b")])
slots = st.sampled_from([None, (), (Slot(0, 2, "x"),), (Slot(0, 2, "y"),)])
label = st.tuples(st.just("label"), who, row, intents, slots)
steps = st.lists(
    st.one_of(
        label,
        label.map(tuple),
        st.tuples(st.just("reword"), who, row, st.sampled_from(["", " please", " 吧"])),
        st.tuples(st.sampled_from(["clear", "delete", "resolve", "rename"]), who, row),
        st.tuples(st.just("merge"), who, who),
    ),
    min_size=6,
    max_size=18,
)


def by_word(project):
    return {row.utterance.text[:2]: row for row in project.stream()}


def parts(utterance):
    """A renamed label has a ' after its name."""
    found = set()
    if utterance.intents is not None:
        found.add(("intents", tuple(sorted(name.rstrip("'") for name in utterance.intents))))
    if utterance.slots is not None:
        found.add(("slots", tuple(slot.label for slot in utterance.slots)))
    return found


def versions(project, row):
    return [row.utterance, *(outcome(row.utterance, version) for version in project.conflicts(row.id))]


def resolve(project, row):
    """Always in the same way: the last wording, intents and slots in sorted order."""
    found = versions(project, row)
    chosen = Version(
        max((it.intents for it in found if it.intents is not None), default=None),
        max((it.slots for it in found if it.slots is not None), default=None, key=repr),
        None,
        None,
        max(it.text for it in found),
    )
    project.apply(TakeVersion(row.id, chosen))


class Team:
    """The copies, and a plain account of every labelling that somebody made and nobody has overruled."""

    def __init__(self, folder, stack):
        start = folder / "start.slotsmith"
        importing(*START).create(start)
        self.copies = [
            stack.enter_context(Project.open(shutil.copy(start, start.with_stem(name)), author=name))
            for name in PEOPLE
        ]
        self.made = [(row.text, parts(row)) for row in START]
        self.seen = [set(range(len(START))) for _ in PEOPLE]
        # By anyone who had seen them; and by one person, for their own copy alone.
        self.overruled, self.dropped = set(), [set() for _ in PEOPLE]

    def take(self, kind, person, number, *values):
        project, word = self.copies[person], f"w{number}"
        if kind == "merge":
            if person != number:
                Import([self.copies[number]]).into(project)
                self.seen[person] |= self.seen[number] - self.dropped[number]
            return
        if kind == "rename":
            with suppress(EditError):
                project.apply(RenameLabel("intent", "a", "a'"))
            return
        if (row := by_word(project).get(word)) is None:
            if kind == "label" and number == 3:
                project.apply(edits.AddUtterance(Utterance(word)))
                self.take(kind, person, number, *values)
            return
        known = {at for at in self.seen[person] if self.made[at][0] == word}
        # A row that each typed in is known by its wording alone.
        if kind == "reword" and number < 3:
            project.apply(edits.EditText(row.id, word + values[0]))
        elif kind == "delete" or (kind == "clear" and not row.conflict):
            project.apply((edits.DeleteRows if kind == "delete" else edits.ClearLabels)([row.id]))
            self.dropped[person] |= known
        elif kind == "resolve" and row.conflict:
            resolve(project, row)
            self.note(person, word, known)
        elif kind == "label" and not row.conflict and values != (None, None):
            names = {label.name.rstrip("'"): label.name for label in project.labels("intent")}
            if project.apply(
                edits.SetLabels(row.id, values[0] and [names.get(n, n) for n in values[0]], values[1])
            ):
                self.note(person, word, known)

    def note(self, person, word, known):
        self.overruled |= known - self.dropped[person]
        self.seen[person].add(len(self.made))
        self.made.append((word, parts(by_word(self.copies[person])[word].utterance)))

    def standing(self, person):
        held = set().union(*(seen - dropped for seen, dropped in zip(self.seen, self.dropped, strict=True)))
        return [self.made[at] for at in held - self.overruled - self.dropped[person]]


# Shrinking a failure would take minutes.
@settings(max_examples=15, phases=[Phase.generate])
@given(steps)
def test_no_label_is_lost_and_the_order_does_not_matter(steps):
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        team = Team(Path(scratch), stack)
        for step in steps:
            team.take(*step)
        results = []
        for number, (first, *others) in enumerate(permutations(range(3))):
            path = shutil.copy(team.copies[first].path, Path(scratch, f"merged-{number}.slotsmith"))
            with Project.open(path) as merged:
                for other in others:
                    Import([team.copies[other]]).into(merged)
                assert not Import(team.copies).into(merged).change
                rows = by_word(merged)
                assert len(rows) == merged.counts().total
                for word, labels in team.standing(first):
                    if labels:
                        assert labels <= set().union(*map(parts, versions(merged, rows[word])))
                for row in rows.values():
                    if row.conflict:
                        resolve(merged, row)
                assert not Import(team.copies).into(merged).change
                results.append({row.text: parts(row) for row in merged.utterances()})
        # Deleting and clearing bind only the copy in which they were done.
        assert results[0::2] == results[1::2]
        if not any(kind in ("clear", "delete") for kind, *_ in steps):
            assert all(result == results[0] for result in results)
