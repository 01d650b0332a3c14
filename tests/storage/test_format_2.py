"""Upgrading a real file of format 1."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from slotsmith import Utterance
from slotsmith.training.split import text_hash
from slotsmith_storage import codec, tables
from slotsmith_storage.migrations import format_1
from slotsmith_storage.project import Project
from slotsmith_storage.sharing.resolving import TakeVersion
from tests.storage.colleagues import label, merge
from tests.storage.filling import OSLO, importing

REPLY = Utterance("Oslo", ("fly",), question="Where to?")


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement, values)


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "old.slotsmith"
    with closing(sqlite3.connect(path)) as connection:
        marks = f"PRAGMA application_id = {tables.APPLICATION_ID}; PRAGMA user_version = 1;"
        connection.executescript(marks + format_1._SCHEMA)
    for row in (OSLO, REPLY):
        labels = codec.encode_intents(row.intents), codec.encode_slots(row.slots)
        sql(
            path,
            "INSERT INTO utterances (text, question, hash, folded, intents, slots, how, author, labelled_at) "
            "VALUES (?, ?, ?, ?, ?, ?, 'single', 'me', 1.7e9)",
            *(*row.key, text_hash(row.text), codec.fold(*row.key), *labels),
        )
    sql(path, "INSERT INTO conflicts (utterance, intents, source) VALUES (1, ?, 'a.csv')", '[\n"go"]')
    return path


def test_rows_conflicts_and_replies_survive(old):
    with Project.open(old) as project:
        assert list(project.utterances()) == [OSLO, REPLY]
        assert (project.find(*REPLY.key), importing(REPLY).into(project).present) == (2, 1)
        project.apply(TakeVersion(1, *project.conflicts(1)))
        assert project.row(1).utterance == replace(OSLO, intents=("go",))


def test_copies_that_parted_before_it_merge_without_loss(old):
    theirs = shutil.copy(old, old.with_stem("theirs"))
    sql(theirs, "UPDATE utterances SET intents = ?, labelled_at = 1.8e9 WHERE id = 2", '[\n"to"]')
    sql(theirs, "UPDATE utterances SET text = 'fly to Oslo now' WHERE id = 1")
    with Project.open(old) as mine, Project.open(theirs) as other:
        assert merge(mine, other) == {"conflicting": 2}
        assert {(it.intents, it.text) for it in mine.conflicts(1)} == {
            (("go",), None),
            (None, "fly to Oslo now"),
        }
        label(other, 2, "fly")
        merge(mine, other)
        assert not mine.row(2).conflict
