"""Run by `test_faults` with a small file system of its own: DISK MODEL ENCODER."""

import sys
from contextlib import suppress
from pathlib import Path

import pytest

from slotsmith import Utterance
from slotsmith_storage import backups
from slotsmith_storage.errors import ProjectError
from slotsmith_storage.project import Project
from tests import tiny
from tests.cli.running import call, write
from tests.storage.filling import add, snapshot

disk, model, encoder = map(Path, sys.argv[1:])
path, data = disk / "bot.slotsmith", write(disk.with_name("data.jsonl"), tiny.utterances())
more = write(disk.with_name("more.jsonl"), [Utterance(f"row {number}") for number in range(2000)])
call("import", path, data)
call("backups", path, "--now")
call("export", path, disk / "rows.jsonl")
call("ship", model, disk / "shipped")


def files():
    return {file: file.read_bytes() for file in disk.rglob("*") if file.is_file()}


with suppress(OSError), (disk / "filler").open("wb", buffering=0) as filler:
    while True:
        filler.write(bytes(4096))
before = files()

quick = ["--encoder", encoder, "--effort", "quick"]
for command in (
    ["import", path, more],
    ["import", disk / "new.slotsmith", more],
    ["export", more, disk / "rows.jsonl", "--force"],
    ["export", more, disk / "rows.xlsx"],
    ["ship", model, disk / "shipped"],
    ["train", path, *quick],
    ["train", data, *quick, "--out", disk / "model"],
    ["backups", path, "--now"],
    ["restore", path],
):
    message = call(*command, code=1).stderr.splitlines()[-1]
    assert "disk is full" in message and "Free some space" in message, (command, message)
    assert str(disk) in message and ".slotsmith-" not in message, (command, message)
    assert files() == before, command

with Project.open(path) as project:
    stored = snapshot(project)
    with pytest.raises(ProjectError, match="disk is full"):
        add(project, Utterance("one more"))
    assert (snapshot(project), project.undo_title) == (stored, None)
    (disk / "filler").unlink()
    add(project, Utterance("one more"))
    assert project.undo() and snapshot(project) == stored
    backups.INTERVAL_SECONDS = 0
    with pytest.raises(ProjectError, match="nearly full"):
        backups.roll(project)
