"""What happens to the file of an open project."""

import os
import random
import shutil
import sqlite3
from contextlib import closing
from dataclasses import dataclass

import pytest

from slotsmith import Utterance, limits
from slotsmith.errors import SlotsmithError
from slotsmith.training.settings import Settings
from slotsmith_storage import backups, label_edits, tables
from slotsmith_storage.edits import AddUtterance, SetLabels, SetQuestion
from slotsmith_storage.errors import ProjectError, ProjectGone
from slotsmith_storage.project import Project
from tests.storage.filling import OSLO, add, check_counts, importing, snapshot
from tests.versions.fixtures import contents, project_file


def replace_by_a_copy(path):
    os.replace(shutil.copy(path, path.with_name("copy")), path)  # noqa: PTH105


LOSSES = {
    "deleted": lambda path: path.unlink(),
    "moved": lambda path: path.rename(path.with_name("elsewhere")),
    "replaced": replace_by_a_copy,
}

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows lets nobody move an open file")


@pytest.mark.parametrize("loss", LOSSES)
def test_a_lost_file_takes_no_edit_and_what_is_open_can_be_saved(project, tmp_path, loss):
    add(project, OSLO)
    run = project.runs.start(Settings(), project.split())
    run.folder.mkdir(parents=True)
    (run.folder / "model.json").write_text("{}")
    before = snapshot(project)
    LOSSES[loss](project.path)
    for attempt in (
        project.changed_elsewhere,
        project.undo,
        lambda: add(project, Utterance("hi")),
        lambda: project.set_setting("test_rows", "marked"),
        lambda: importing(Utterance("hi")).into(project),
    ):
        with pytest.raises(ProjectGone, match=f"{loss}.*nothing more is stored.*save a copy"):
            attempt()
    assert snapshot(project) == before

    project.save_as(tmp_path / "rescued.slotsmith")
    with Project.open(tmp_path / "rescued.slotsmith") as rescued:
        assert snapshot(rescued) == before
        assert (rescued.runs.get(run.id).folder / "model.json").is_file()
    with pytest.raises(ProjectError, match="already exists"):
        project.save_as(tmp_path / "rescued.slotsmith")


@pytest.mark.parametrize("loss", LOSSES)
def test_a_file_lost_in_the_middle_of_an_edit_does_not_confirm_it(project, loss):
    @dataclass(frozen=True)
    class Unlucky(AddUtterance):
        def write(self, step):
            super().write(step)
            LOSSES[loss](project.path)

    with pytest.raises(ProjectGone):
        project.apply(Unlucky(OSLO))
    assert (project.counts().total, project.undo_title) == (0, None)


def test_a_file_that_is_put_back_works_again(project):
    away = project.path.rename(project.path.with_name("away"))
    with pytest.raises(ProjectGone):
        add(project, OSLO)
    away.rename(project.path)
    add(project, OSLO)
    assert not project.changed_elsewhere()


def test_a_copy_written_over_the_open_file_is_noticed(project, tmp_path):
    """Both have had the same number of commits, which is all that SQLite compares."""
    add(project, OSLO)
    with Project.open(shutil.copy(project.path, tmp_path / "copy.slotsmith")) as copy:
        copy.apply(SetLabels(1, ["theirs"], None))
    project.apply(SetLabels(1, ["mine"], None))
    snapshot(project)
    shutil.copyfile(copy.path, project.path)
    os.utime(project.path, (1, 1))
    assert project.changed_elsewhere() and project.undo() is None
    add(project, Utterance("hi", ("greet",)))
    assert [row.intents for row in project.utterances()] == [("theirs",), ("greet",)]
    check_counts(project)


def test_another_project_or_a_newer_format_in_its_place_is_not_written_to(project, tmp_path):
    with closing(sqlite3.connect(project.path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    with pytest.raises(ProjectGone):
        add(project, OSLO)
    Project.create(other := tmp_path / "other.slotsmith").close()
    shutil.copyfile(other, project.path)
    with pytest.raises(ProjectGone, match="replaced"):
        add(project, OSLO)
    assert project.path.read_bytes() == other.read_bytes()


def test_a_deleted_folder_can_be_saved_where_it_was(project):
    add(project, OSLO)
    backups.save(project)
    shutil.rmtree(project.path.parent)
    project.save_as(project.path)
    with Project.open(project.path) as again:
        assert list(again.utterances()) == [OSLO]


def test_edits_keep_to_the_limits(project, monkeypatch):
    monkeypatch.setattr(limits, "LABELS", 3)
    add(project, OSLO)
    project.apply(label_edits.CreateLabel("slot", "third"))
    before, long = snapshot(project), "x" * (limits.NAME_CHARACTERS + 1)
    for edit in (
        label_edits.CreateLabel("intent", "fourth"),
        SetLabels(1, ["fourth"], None),
        SetLabels(1, [long], None),
        label_edits.RenameLabel("intent", "fly", long),
        SetQuestion(1, "x" * (limits.TEXT_CHARACTERS + 1)),
    ):
        with pytest.raises(limits.LimitError, match="limit"):
            project.apply(edit)
    assert snapshot(project) == before
    assert project.apply(label_edits.RenameLabel("intent", "fly", "go"))


def test_bytes_spoilt_anywhere_give_only_our_own_errors(tmp_path):
    whole, chance, refused = project_file(tables.FORMAT_VERSION).read_bytes(), random.Random(0), 0
    in_use = [at for at, byte in enumerate(whole) if byte]
    for _ in range(60):
        spoilt = bytearray(whole)
        spoilt[chance.choice(in_use)] = chance.randrange(256)
        (tmp_path / "spoilt.slotsmith").write_bytes(spoilt)
        try:
            with Project.open(tmp_path / "spoilt.slotsmith") as project:
                contents(project)
                project.apply(label_edits.RenameLabel("slot", "city", "town"))
                project.undo()
        except SlotsmithError:
            refused += 1
    assert refused > 20
