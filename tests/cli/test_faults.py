"""Each fault, made for real, ends in one message that says what happened and what to do."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from slotsmith import Utterance
from slotsmith.errors import ModelError
from slotsmith.training.run import train
from slotsmith.training.settings import Settings
from slotsmith.training.split import Split
from slotsmith_storage.project import Project
from tests import tiny
from tests.cli.running import COMMAND, call, records, write
from tests.storage.filling import OSLO
from tests.versions.fixtures import model_folder, project_file

ROOT = Path(__file__).parents[2]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="made with Linux's own means")


@pytest.fixture
def project(tmp_path):
    call("import", tmp_path / "bot.slotsmith", write(tmp_path / "data.jsonl", tiny.utterances()))
    return tmp_path / "bot.slotsmith"


@pytest.fixture
def quick(tiny_encoder):
    return ["--encoder", tiny_encoder, "--effort", "quick"]


def error(*args):
    return call(*args, code=1).stderr.partition("Error: ")[2]


def last_run(project):
    with Project.open(project) as opened:
        return opened.runs.all()[0]


@linux_only
def test_a_full_disk(tmp_path, tiny_model, tiny_encoder):
    (disk := tmp_path / "disk").mkdir()
    mounted = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=4m tmpfs "$0" && exec "$@"', disk]
    if not shutil.which("unshare") or subprocess.run([*mounted, "true"], capture_output=True).returncode:
        pytest.skip("this machine lets no process have a file system of its own")
    script = [sys.executable, "-m", "tests.cli.full_disk", disk, tiny_model, tiny_encoder]
    done = subprocess.run([*mounted, *script], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.fixture
def own_folder(tmp_path):
    (probe := tmp_path / "probe").touch(0o444)
    if os.access(probe, os.W_OK):
        pytest.skip("permissions do not bind root: `test_as_root_without_its_privilege` runs this")
    (tmp_path / "work").mkdir()
    return tmp_path / "work"


@pytest.mark.skipif(not shutil.which("setpriv") or os.geteuid() != 0, reason="for root on Linux")
def test_as_root_without_its_privilege():
    tests = ["-m", "pytest", __file__, "-k", "read_only", "-p", "no:pytest-qt", "-p", "no:cacheprovider"]
    command = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all", sys.executable, *tests]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0 and "5 passed" in done.stdout, done.stdout + done.stderr


@linux_only
@pytest.mark.parametrize("locked", ["file", "folder"])
@pytest.mark.parametrize("version", [1, 2])
def test_a_read_only_project_is_read_and_left_as_it_is(own_folder, locked, version):
    path = shutil.copyfile(project_file(version), own_folder / "bot.slotsmith")
    data = write(own_folder / "data.jsonl", [Utterance("new")])
    (path if locked == "file" else own_folder).chmod(0o555)
    assert len(records(call("export", path, "-"))) > 20
    assert "read-only" in error("import", path, data)
    with Project.open(path) as project:
        assert project.read_only
    assert path.read_bytes() == project_file(version).read_bytes()
    assert set(own_folder.iterdir()) == {path, data}


@linux_only
def test_a_read_only_target(own_folder):
    data, kept = write(own_folder / "data.jsonl", tiny.utterances()), write(own_folder / "kept.jsonl", [OSLO])
    (locked := own_folder / "locked").mkdir(0o555)
    kept.chmod(0o444)
    for *command, target in (
        ["export", data, "--force", kept],
        ["export", data, locked / "rows.csv"],
        ["ship", model_folder(1), locked / "shipped"],
        ["train", data, "--encoder", "transformer", "--out", locked / "model"],
    ):
        message = error(*command, target)
        assert "read-only" in message and "choose another place" in message and str(target) in message
    assert "read-only" in error("import", locked / "new.slotsmith", data)
    assert [json.loads(kept.read_bytes())] == [OSLO.to_dict()] and not any(locked.iterdir())


def test_a_damaged_project_points_to_its_backups(project):
    call("backups", project, "--now")
    rows = records(call("export", project, "-"))
    project.write_bytes(project.read_bytes()[:9000])
    for command in (["export", project, "-"], ["check", project], ["predict", project], ["train", project]):
        assert "is damaged. Restore a backup" in error(*command)
    assert json.loads(call("backups", project, "--json").stdout)[0]["utterances"] == len(rows)
    assert "asked for" in call("backups", project).stdout
    assert "numbered from 1 to 1" in error("restore", project, "2")
    assert "-damaged.slotsmith" in call("restore", project).stdout
    assert records(call("export", project, "-")) == rows


def test_a_foreign_missing_or_newer_project(project, tmp_path):
    content = project.read_bytes()
    project.write_bytes(content[:60] + (99).to_bytes(4) + content[64:])
    assert "Update Slotsmith" in error("export", project, "-")
    project.write_text("text,intent\n" * 50)
    assert "not a Slotsmith project" in error("export", project, "-")
    assert "no backups" in error("restore", project)
    assert "no project file" in error("backups", tmp_path / "none.slotsmith")


def test_a_damaged_or_missing_model(project, quick, tmp_path):
    call("train", project, *quick)
    folder = last_run(project).folder
    commands = [["predict", project], ["ship", project, tmp_path / "shipped"]]
    (folder / "encoder.onnx").write_bytes(b"half")
    for command in commands:
        assert "is damaged" in (message := error(*command)) and "Train it again" in message
    shutil.rmtree(folder)
    for command in commands:
        assert "Your labels are safe" in error(*command)
    assert not (tmp_path / "shipped").exists()


@pytest.mark.parametrize("flags", [["--effort", "quick"], ["--set", "steps=5"]])
def test_a_loss_that_is_not_a_number(project, tiny_encoder, tmp_path, flags):
    file = shutil.copytree(tiny_encoder, tmp_path / "encoder") / "model.safetensors"
    weights = load_file(file)
    weights["embeddings.LayerNorm.bias"] = weights["embeddings.LayerNorm.bias"] + np.float32("nan")
    save_file(weights, file, {"format": "pt"})
    message = error("train", project, "--encoder", file.parent, *flags)
    run = last_run(project)
    assert "not a number" in message and (run.status, run.error) == ("failed", message.strip())
    assert not any(run.folder.parent.iterdir())


CAPPED = """
import resource, sys
import slotsmith_cli.main, slotsmith.training.gradient, slotsmith.training.run, slotsmith_storage.training
import slotsmith.encoders.scratch, slotsmith.evaluation.report
pages = int(open("/proc/self/statm").read().split()[0])
resource.setrlimit(resource.RLIMIT_AS, (pages * resource.getpagesize() + 400_000_000,) * 2)
slotsmith_cli.main.main()
"""


@linux_only
def test_memory_running_out(project):
    huge = ["--encoder", "transformer", "--device", "cpu", "--set", "width=1024", "--set", "depth=48"]
    done = subprocess.run(
        [sys.executable, "-c", CAPPED, "train", project, *huge],
        env={**os.environ, "OMP_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1 and "Traceback" not in done.stderr, done.stderr
    assert "ran out of memory" in done.stderr and "smaller encoder" in done.stderr
    assert last_run(project).status == "failed"


def test_a_file_put_in_the_target_during_training_is_not_lost(tmp_path, tiny_encoder):
    settings = Settings(str(tiny_encoder), "quick")
    with pytest.raises(ModelError, match="left alone"):
        for _ in train(Split(tiny.utterances(), ()), settings, tmp_path):
            (tmp_path / "notes.txt").write_text("mine")
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_train_replaces_only_a_model(project, quick, tmp_path):
    out = tmp_path / "out"
    for data in (project, tmp_path / "data.jsonl"):
        call("train", data, *quick, "--out", out)
    (out / "notes.txt").write_text("mine")
    before = {path: path.read_bytes() for path in out.iterdir()}
    for target in (out, out / "notes.txt", project, tmp_path):
        assert "Choose another" in error("train", project, *quick, "--out", target)
    assert {path: path.read_bytes() for path in out.iterdir()} == before


@linux_only
def test_a_full_standard_output(project):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [*COMMAND, "export", project, "-"], stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert done.returncode == 1
    assert done.stderr.count("\n") == 1 and "disk is full" in done.stderr
