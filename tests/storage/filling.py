"""Short ways to fill a project and to look at all of it."""

import json
from collections import Counter

import sqlalchemy as sa

from slotsmith import Slot, Utterance
from slotsmith.formats import Reading
from slotsmith_storage.edits import AddUtterance
from slotsmith_storage.importing import Import

OSLO = Utterance("fly to Oslo", ("fly",), (Slot(7, 11, "city"),))


def lines(utterances):
    return "".join(json.dumps(utterance.to_dict()) + "\n" for utterance in utterances)


def importing(*utterances, **options):
    return Import([Reading.of_text(lines(utterances))], **options)


def add(project, *utterances):
    return [project.apply(AddUtterance(utterance)).row_id for utterance in utterances]


def snapshot(project):
    rows = list(project.stream())
    versions = [project.conflicts(row.id) for row in rows if row.conflict]
    return rows, versions, project.labels(), project.counts(), project.word_lists()


def uses(project):
    return {label.name: label.count for label in project.labels()}


def schema(path):
    engine = sa.create_engine(f"sqlite:///{path}")
    inspector = sa.inspect(engine)
    found = {}
    with engine.connect() as connection:
        for name in inspector.get_table_names():
            statement = connection.exec_driver_sql("SELECT sql FROM sqlite_master WHERE name = ?", (name,))
            found[name] = (
                repr(inspector.get_columns(name)),
                inspector.get_pk_constraint(name),
                inspector.get_foreign_keys(name),
                inspector.get_unique_constraints(name),
                "AUTOINCREMENT" in statement.scalar(),
            )
        indexes = connection.exec_driver_sql("SELECT name, sql FROM sqlite_master WHERE type = 'index'").all()
    engine.dispose()
    return found, dict(indexes)


def check_counts(project):
    found = list(project.utterances())
    expected = Counter(("intent", name) for row in found for name in row.intents or ())
    expected.update(("slot", slot.label) for row in found for slot in row.slots or ())
    assert {(label.kind, label.name): label.count for label in project.labels() if label.count} == expected
    known = Counter((row.intents is not None) + (row.slots is not None) for row in found)
    counts = project.counts()
    assert (counts.unlabelled, counts.partly, counts.labelled) == (known[0], known[1], known[2])
    assert counts.no_intent == sum(row.intents == () for row in found)
