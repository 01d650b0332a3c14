import shutil
import sqlite3
import threading
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from slotsmith import Utterance
from slotsmith.cancel import Cancelled, CancelToken
from slotsmith.training.settings import Settings
from slotsmith_storage import backups, database
from slotsmith_storage.edits import DeleteRows, SetLabels
from slotsmith_storage.errors import ProjectDamaged, ProjectError
from slotsmith_storage.project import Project
from slotsmith_storage.restoring import restore
from tests.storage.filling import OSLO, add, importing, snapshot

DAY = 24 * 3600


def contents(path):
    with Project.open(path) as project:
        return snapshot(project)


def scribble(path, at):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(b"\xff" * 4096)


def page_of_rows(path):
    with closing(sqlite3.connect(path)) as connection:
        (page,) = connection.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = 'utterances'"
        ).fetchone()
    return (page - 1) * 4096


def test_a_backup_is_due_after_edits_and_time(project, monkeypatch):
    assert backups.roll(project) is None
    add(project, OSLO, Utterance("hi"))
    first = backups.roll(project)
    assert (first.reason, first.utterances, first.labelled) == ("rolling", 2, 1)
    assert contents(first.path) == snapshot(project)
    add(project, Utterance("later"))
    assert backups.roll(project) is None
    monkeypatch.setattr(backups, "INTERVAL_SECONDS", 0)
    second = backups.roll(project)
    assert backups.roll(project) is None
    assert backups.listed(project.path) == [second, first]


def test_labelling_goes_on_during_a_backup(project, monkeypatch):
    importing(*(Utterance(f"row {n}") for n in range(2000))).into(project)
    monkeypatch.setattr(database, "_PAGES_A_STEP", 8)
    give_way, labelled = project.database._give_way, []

    def label_meanwhile():
        edit = SetLabels(len(labelled) * 50 + 1, ["a"], [])
        thread = threading.Thread(target=lambda: labelled.append(project.apply(edit)))
        thread.start()
        thread.join(10)
        give_way()

    monkeypatch.setattr(project.database, "_give_way", label_meanwhile)
    backup = backups.roll(project)
    # The last label came after the last step.
    assert backup.labelled == len(labelled) - 1 > 5
    project.undo()
    assert contents(backup.path) == snapshot(project)


def test_a_file_that_keeps_changing_puts_off_a_rolling_backup_only(project, monkeypatch):
    # Large enough for a copy that is given up to have reached the disk.
    importing(*(Utterance(f"{n} {'x' * 90_000}") for n in range(30))).into(project)
    with Project.open(project.path) as other:
        monkeypatch.setattr(project.database, "_give_way", lambda: add(other, Utterance(str(other.revision))))
        assert backups.roll(project) is None
        assert contents(backups.save(project).path) == snapshot(project)


def test_a_stopped_backup_leaves_nothing(project):
    add(project, OSLO)
    (cancel := CancelToken()).cancel()
    with pytest.raises(Cancelled):
        backups.roll(project, cancel)
    assert list(backups.folder_of(project.path).iterdir()) == []


@pytest.mark.parametrize(("size", "most"), [(1_000_000, 14), (400_000_000, 5), (3_000_000_000, 2)])
def test_months_of_work_keep_a_bounded_spread(size, most):
    kept = [upgrade := backups.Backup(Path("upgrade"), 0, "upgrade", size, 0, 0, b"", 0)]
    for moment in range(DAY, 60 * DAY, 3 * 3600):
        kept.insert(0, replace(upgrade, path=Path(str(moment)), made_at=moment, reason="rolling"))
        kept = [backup for backup in kept if backup not in backups.surplus(kept)]
        assert kept[0].made_at == moment and len(kept) <= most
    days = sorted({int(backup.made_at // DAY) for backup in kept}, reverse=True)
    assert days[:2] == [59, 58]
    assert (upgrade in kept) == (most > 2)
    if most > 5:
        assert days[:7] == list(range(59, 52, -1)) and days[-2] < 45


def test_only_this_projects_backups_are_deleted(project):
    add(project, OSLO)
    folder = backups.save(project).path.parent
    (folder / "notes.slotsmith").write_text("mine")
    project.close()
    project.path.unlink()
    with Project.create(project.path) as namesake:
        for _ in range(5):
            backups.save(namesake)
    assert [backup.utterances for backup in backups.listed(project.path)] == [0, 0, 0, 1]
    assert (folder / "notes.slotsmith").exists()


def test_a_damaged_project_is_not_backed_up(project):
    add(project, OSLO)
    project.close()
    scribble(project.path, page_of_rows(project.path))
    with Project.open(project.path) as damaged, pytest.raises(ProjectDamaged, match=r"bot\.slotsmith is dam"):
        backups.roll(damaged)
    assert backups.listed(project.path) == []


def test_a_restore_can_be_taken_back_and_reaches_other_programs(project):
    add(project, OSLO, Utterance("hi", ("greet",)))
    early, backup = snapshot(project), backups.save(project)
    project.apply(DeleteRows([1]))
    (late_id,) = add(project, Utterance("late"))
    run = project.runs.start(Settings(), project.split())
    late = snapshot(project)

    kept = restore(project.path, backup.path)
    assert project.changed_elsewhere() and project.undo() is None
    assert snapshot(project) == early
    assert project.runs.all() == [run]
    assert add(project, Utterance("new"))[0] > late_id
    assert backups.listed(project.path)[0].reason == "restore"

    restore(project.path, kept)
    assert snapshot(project) == late


def test_restoring_never_deletes_the_backup_that_it_restores(project):
    add(project, OSLO)
    first = restore(project.path, backups.save(project).path)
    for _ in range(4):
        restore(project.path, first)
    assert first.exists()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: scribble(path, 0),
        lambda path: scribble(path, page_of_rows(path)),
        lambda path: path.write_bytes(path.read_bytes()[:6000]),
        lambda path: path.write_bytes(b""),
        Path.unlink,
    ],
)
def test_a_damaged_or_deleted_project_is_restored(project, spoil):
    add(project, OSLO)
    before, backup = snapshot(project), backups.save(project)
    project.close()
    spoil(project.path)
    spoilt = project.path.read_bytes() if project.path.exists() else None
    kept = restore(project.path, backup.path)
    assert (kept and kept.read_bytes()) == spoilt
    with Project.open(project.path) as restored:
        assert snapshot(restored) == before
        add(restored, Utterance("it takes edits"))
    assert project.path.stat().st_mode & 0o200
    assert {path.name for path in project.path.parent.iterdir()} == {"bot.slotsmith", "bot.backups"}


def test_a_bad_backup_changes_nothing(project, tmp_path):
    add(project, OSLO)
    bad = Path(shutil.copy(project.path, tmp_path / "bad.slotsmith"))
    scribble(bad, page_of_rows(bad))
    before = project.path.read_bytes()
    with pytest.raises(ProjectError, match="is damaged, or is not a backup"):
        restore(project.path, bad)
    with pytest.raises(ProjectError, match="no backup at"):
        restore(project.path, tmp_path / "none")
    assert project.path.read_bytes() == before
