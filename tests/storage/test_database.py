import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
import sqlalchemy as sa

from slotsmith import Utterance
from slotsmith_storage import backups, migrations, tables
from slotsmith_storage.database import driver
from slotsmith_storage.edits import AddUtterance
from slotsmith_storage.errors import ProjectError
from slotsmith_storage.project import Project
from tests.storage.filling import OSLO, add, importing, schema, snapshot


def sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def test_migrations_give_the_schema_of_the_tables(project, tmp_path):
    old = tmp_path / "old.slotsmith"
    sql(old, f"PRAGMA application_id = {tables.APPLICATION_ID}")
    with Project.open(old) as upgraded:
        add(upgraded, OSLO)
    assert len(migrations.STEPS) == tables.FORMAT_VERSION
    assert schema(old) == schema(project.path)
    assert set(schema(old)[0]) == set(tables.metadata.tables)


def test_a_migration_is_backed_up_and_whole_or_nothing(project, monkeypatch):
    add(project, OSLO)
    before = schema(project.path)

    def broken(op):
        op.add_column("labels", sa.Column("extra", sa.Text))
        raise RuntimeError("half way")

    monkeypatch.setattr(tables, "FORMAT_VERSION", tables.FORMAT_VERSION + 1)
    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, broken])
    with pytest.raises(RuntimeError, match="half way"):
        Project.open(project.path)
    monkeypatch.undo()
    assert schema(project.path) == before
    with Project.open(backups.listed(project.path)[0].path) as copy:
        assert list(copy.utterances()) == [OSLO]


def test_an_edit_survives_a_kill_and_needs_no_alembic(tmp_path):
    script = """
import os, sys
from slotsmith import Utterance
from slotsmith_storage.edits import AddUtterance
from slotsmith_storage.project import Project
Project.create(sys.argv[1]).apply(AddUtterance(Utterance("hi", ("greet",))))
os._exit(9 + ("alembic" in sys.modules))
"""
    path = tmp_path / "模型 a?b%20#.slotsmith"
    assert subprocess.run([sys.executable, "-c", script, path]).returncode == 9
    assert list(tmp_path.iterdir()) == [path]
    with Project.open(path) as project:
        assert list(project.utterances()) == [Utterance("hi", ("greet",))]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.unlink(), "no project file"),
        (lambda path: path.write_bytes(b""), "not a Slotsmith project"),
        (lambda path: path.write_text("text,intent\n" * 100), "not a Slotsmith project"),
        (lambda path: sql(path, "PRAGMA application_id = 7"), "not a Slotsmith project"),
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer Slotsmith"),
        (lambda path: path.write_bytes(path.read_bytes()[:6000]), "damaged"),
        (lambda path: sql(path, "DROP TABLE labels"), "damaged"),
        (lambda path: sql(path, "DELETE FROM header"), "damaged"),
    ],
)
def test_a_bad_file_gets_a_message_and_is_left_alone(project, tmp_path, spoil, message):
    path = shutil.copy(project.path, tmp_path / "bad.slotsmith")
    spoil(path)
    before = path.exists() and path.read_bytes()
    with pytest.raises(ProjectError, match=message):
        Project.open(path)
    assert (path.exists() and path.read_bytes()) == before


def test_creating_never_replaces(project):
    add(project, OSLO)
    with pytest.raises(ProjectError, match="already exists"):
        Project.create(project.path)
    assert project.counts().total == 1


@pytest.mark.parametrize(
    ("pragma", "message"), [("max_page_count = 1", "disk is full"), ("query_only = 1", "read-only")]
)
def test_a_refused_write_stores_nothing(project, pragma, message):
    add(project, OSLO)
    before = snapshot(project)
    with project.database.exclusive() as connection:
        driver(connection).execute(f"PRAGMA {pragma}")
    with pytest.raises(ProjectError, match=message):
        project.apply(AddUtterance(Utterance("long " * 10_000)))
    assert snapshot(project) == before
    with project.database.exclusive() as connection:
        driver(connection).executescript("PRAGMA max_page_count = 100000; PRAGMA query_only = 0")
    assert project.undo().rows == (1,)
    assert project.undo_title is None


def test_a_project_moved_while_open_refuses_edits(project):
    project.path.rename(project.path.with_name("moved"))
    with pytest.raises(ProjectError, match="moved or deleted"):
        add(project, OSLO)
    with pytest.raises(ProjectError, match="moved or deleted"):
        importing(OSLO).into(project)
    assert not project.path.exists()


def test_a_closed_project_says_so(project):
    project.close()
    with pytest.raises(ProjectError, match="closed"):
        project.ids()
