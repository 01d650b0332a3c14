import os
import subprocess
import sys
from pathlib import Path

import pytest

from slotsmith.atomic import replacing, sweep

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX files")

DYING = """
import os, pathlib, sys
from slotsmith import atomic
from slotsmith.atomic import replacing
if sys.argv[2:]:
    atomic._swap = lambda *_: False
atomic._clear = lambda *_: os._exit(9)
pathlib.Path.replace = lambda *_: os._exit(9)
with replacing(pathlib.Path(sys.argv[1])) as draft:
    draft.mkdir()
    (draft / "new.txt").write_text("new")
"""


@pytest.fixture
def target(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "old.txt").write_text("old")
    return tmp_path / "out"


def names(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*"))


def test_a_folder_is_replaced_whole(target):
    with replacing(target) as draft:
        draft.mkdir()
        (draft / "new.txt").write_text("new")
        sweep(target.parent)
        assert names(target) == ["old.txt"]
    assert names(target.parent) == ["out", "out/new.txt"]


def test_a_failed_rename_puts_the_old_folder_back(target, monkeypatch):
    def refuse(draft, _):
        raise PermissionError(13, "Permission denied", str(draft))

    monkeypatch.setattr("slotsmith.atomic._swap", lambda *_: False)
    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(PermissionError) as raised, replacing(target) as draft:
        draft.mkdir()
    assert raised.value.filename == str(target)
    assert names(target.parent) == ["out", "out/old.txt"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux exchanges folders")
def test_there_is_no_moment_without_the_folder(target):
    assert subprocess.run([sys.executable, "-c", DYING, target]).returncode == 9
    assert names(target) == ["new.txt"]
    sweep(target.parent)
    assert names(target.parent) == ["out", "out/new.txt"]


def test_death_between_the_two_renames_is_put_right(target):
    assert subprocess.run([sys.executable, "-c", DYING, target, "no swap"]).returncode == 9
    assert not target.exists()
    sweep(target.parent)
    assert names(target.parent) == ["out", "out/old.txt"]


def test_a_sweep_takes_nothing_of_anyone_elses(tmp_path):
    (tmp_path / ".slotsmith-settings" / "new").mkdir(parents=True)
    (tmp_path / ".slotsmith-settings" / "mine.txt").touch()
    before = names(tmp_path)
    sweep(tmp_path)
    assert names(tmp_path) == before


@posix_only
def test_a_private_file_stays_private(tmp_path):
    (file := tmp_path / "rows").touch(0o600)
    with replacing(file) as draft:
        draft.write_text("secret")
    assert file.stat().st_mode & 0o777 == 0o600


@posix_only
def test_a_pipe_is_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(OSError, match="not an ordinary file"), replacing(pipe):
        pass
    assert pipe.is_fifo()
