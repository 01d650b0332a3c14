import json
import os
import shutil
import subprocess
from dataclasses import replace

import pytest

from slotsmith import Utterance
from slotsmith_storage.edits import DeleteRows, Pin, SetLabels
from slotsmith_storage.project import Project
from slotsmith_storage.records import Filter
from tests import tiny
from tests.cli.running import COMMAND, call, records, write
from tests.storage.filling import snapshot


@pytest.fixture
def bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = [*tiny.utterances(), *(Utterance(f"what about {number}") for number in range(5))]
    call("import", "bot.slotsmith", write(tmp_path / "rows.jsonl", rows), "--author", "Ben")
    return tmp_path / "bot.slotsmith"


def test_hand_out_merge_agree_and_resolve(bot):
    assert "3 of the" in call("hand-out", bot, "next.csv", "--next", 3).stdout
    assert "2 of the" in call("hand-out", bot, "rest.xlsx", "--order", "file").stdout
    assert "all out already" in call("hand-out", bot, "more.csv", code=1).stderr
    assert "must end in" in call("hand-out", bot, "more.txt", code=1).stderr
    assert [it["out"] for it in json.loads(call("batches", bot, "--take-back", 1, "--json").stdout)] == [2, 0]

    call("hand-out", bot, "anna.slotsmith", "--to", "Anna", "--search", "oslo", "--blind")
    with Project.open("anna.slotsmith") as batch:
        for row_id, intent in enumerate(["book_flight"] * 3 + ["get_weather"] * 2 + ["book_flight"], 1):
            batch.apply(SetLabels(row_id, [intent], None))
    assert "5 already there, 1 conflicting" in call("import", bot, "anna.slotsmith").stdout
    call("import", bot, "anna.slotsmith")
    assert [it["reason"] for it in json.loads(call("backups", bot, "--json").stdout)] == ["import"]
    (pair,) = json.loads(call("agreement", bot, "--json").stdout)
    assert (pair["people"], pair["intent_kappa"]) == (["Anna", "Ben"], pytest.approx(2 / 3))
    assert "kappa 0.67" in call("agreement", bot).stdout
    (conflict,) = records(call("conflicts", bot))
    assert (conflict["mine"]["author"], conflict["theirs"][0]["author"]) == ("Ben", "Anna")
    assert "resolved: 1" in call("conflicts", bot, "--resolve", "mine").stdout
    assert "Anna" in call("batches", bot).stdout


def test_training_elsewhere_adds_the_run_and_touches_no_label(bot, tiny_encoder, tmp_path):
    disputed = replace(tiny.utterances()[0], intents=("other",))
    call("import", bot, write(tmp_path / "other.jsonl", [disputed]))
    encoder = shutil.copytree(tiny_encoder, tmp_path / "encoder")
    command = call("prepare", bot, "the job", "--encoder", encoder, "--set", "steps=30", "--seed", 5).stdout
    assert command == "slotsmith train 'the job'\n"
    assert "not been trained" in call("import", bot, "the job", code=1).stderr
    assert "already exists" in call("prepare", bot, "the job", code=1).stderr
    shutil.rmtree(encoder)
    trained = call("train", shutil.move("the job", "elsewhere"), "--json")
    assert "unresolved conflict: 1" in trained.stderr
    there = json.loads(trained.stdout)

    with Project.open(bot) as project:
        split = project.split()
        project.apply(SetLabels(split.test_ids[0], ["changed"], []))
        project.apply(DeleteRows([split.test_ids[1]]))
        project.apply(Pin([split.train_ids[0]]))
        before = snapshot(project)
        assert "Added" in call("import", bot, "elsewhere").stdout
        assert "already" in call("import", bot, "elsewhere").stdout
        (run,) = project.runs.all()
        assert (snapshot(project), project.runs.current()) == (before, run)
        assert (run.settings.seed, run.conflicted, run.fingerprint) == (5, 1, split.fingerprint)
        assert run.summary.scores["frame_accuracy"] == there["frame_accuracy"]
        assert len(run.summary.curve) == len(there["curve"]) > 0
        assert "unresolved conflict: 1" in run.summary.notices[0].message
        results = project.runs.results(run.id)
        assert [result.gold for result in results] == list(split.test)
        assert [result.row_id for result in results] == [split.test_ids[0], None, *split.test_ids[2:]]
        assert project.runs.trained_ids(run.id) == list(split.train_ids)
        assert [result.tested for result in project.runs.pinned(run.id)] == [False]

    call("import", "other.slotsmith", write(tmp_path / "far.jsonl", [tiny.parse("far away", "far")]))
    assert "another project" in call("import", "other.slotsmith", "elsewhere").stdout
    with Project.open("other.slotsmith") as other:
        assert (len(other.runs.all()), other.runs.current()) == (1, None)


def test_a_bare_model_is_tested_only_on_rows_that_it_has_not_seen(bot, tiny_encoder, tiny_model, tmp_path):
    with Project.open(bot) as project:
        split = project.split()
        data = write(tmp_path / "leaky.jsonl", [*split.train, *split.test[:3]])
        call("train", data, "--all", "--out", "model", "--encoder", tiny_encoder, "--effort", "quick")
        call("import", bot, "model", tiny_model)
        unknown, known = project.runs.all()
        assert [result.gold for result in project.runs.results(known.id)] == list(split.test[3:])
        assert (unknown.status, project.runs.results(unknown.id)) == ("finished", [])
        (tmp_path / "model" / "training.json").write_text('{"trained": 5}')
        assert "training.json is damaged" in call("import", "new.slotsmith", "model", code=1).stderr
        assert project.count(Filter(state="known")) == len(tiny.utterances())


def test_the_commands_work_where_qt_cannot_be_imported(tmp_path, tiny_encoder):
    blocked = tmp_path / "blocked"
    blocked.mkdir()
    for name in ("PySide6", "shiboken6"):
        (blocked / f"{name}.py").write_text("raise ImportError('libGL.so.1: cannot open shared object file')")
    write(tmp_path / "rows.jsonl", tiny.utterances())
    commands = [
        ["import", "bot.slotsmith", "rows.jsonl"],
        ["prepare", "bot.slotsmith", "job", "--encoder", str(tiny_encoder), "--effort", "quick"],
        ["train", "job"],
        ["import", "bot.slotsmith", "job"],
        ["evaluate", "bot.slotsmith", "rows.jsonl", "--html", "report.html"],
        ["export", "bot.slotsmith", "rows.xlsx"],
        ["hand-out", "bot.slotsmith", "batch.slotsmith", "--state", "labelled"],
        ["agreement", "bot.slotsmith"],
        ["predict", "bot.slotsmith", "rows.jsonl"],
    ]
    script = f"""
from slotsmith_cli.main import app
for command in {commands!r}:
    assert not app(command, standalone_mode=False), command
import PySide6
"""
    shown = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    env = {name: value for name, value in os.environ.items() if name not in shown} | {
        "PYTHONPATH": str(blocked)
    }
    done = subprocess.run([COMMAND[0], "-c", script], cwd=tmp_path, env=env, capture_output=True, text=True)
    # The script's last line shows that Qt was out of reach all along.
    assert "line 5, in <module>" in done.stderr, done.stderr
    assert done.stderr.endswith("cannot open shared object file\n")
    assert json.loads(done.stdout.splitlines()[-1])["text"] == tiny.utterances()[-1].text


def test_the_working_folder_is_not_replaced_by_a_job_or_a_model(bot, tmp_path, monkeypatch):
    project = (tmp_path / bot).resolve()
    (tmp_path / "empty").mkdir()
    monkeypatch.chdir(tmp_path / "empty")
    assert "working inside" in call("prepare", project, ".", code=1).stderr
    assert "working inside" in call("train", project, "--out", ".", code=1).stderr
