"""The encoder list, the launcher and the word about an idle GPU."""

import json
import shutil
import subprocess
import sys

import pytest

from slotsmith.cancel import CancelToken
from slotsmith.encoders import download
from slotsmith.encoders.frozen import frozen_encoder
from slotsmith.encoders.table import ENCODERS, find
from slotsmith.folders import cache_folder, config_folder
from slotsmith.training.idle_gpu import has_idle_gpu
from tests import hub_cache, tiny
from tests.cli.running import call, write

MINILM = ENCODERS["minilm"]


@pytest.fixture(autouse=True)
def _private(tmp_path, monkeypatch):
    hub_cache.make_private(monkeypatch, tmp_path)


def listed(*args):
    return {it["name"]: it for it in json.loads(call("encoders", *args, "--json").stdout)["encoders"]}


def test_a_download_is_measured_and_removed_and_other_programs_models_stay():
    ours, theirs = (
        hub_cache.as_if_downloaded(MINILM.source),
        hub_cache.as_if_downloaded("some/other"),
    )
    before = listed()
    assert "some/other" not in before
    assert (before["minilm"]["place"], before["e5"]["place"]) == ("downloaded", "absent")
    assert before["minilm"]["download_bytes"] == pytest.approx(hub_cache.WEIGHT_BYTES, abs=500)
    assert "2 MB" in call("encoders").stdout
    assert listed("--remove", "minilm")["minilm"]["place"] == "absent"
    assert not ours.exists()
    assert download.is_complete(theirs / "snapshots" / hub_cache.COMMIT)
    assert "not one of" in call("encoders", "--remove", "some/other", code=1).stderr


def test_removing_a_folders_graphs_and_vectors_leaves_the_folder(tiny_encoder):
    list(frozen_encoder(find(str(tiny_encoder)), CancelToken()))
    (graph,) = (path for path in (cache_folder() / "graphs").iterdir() if path.is_dir())
    shutil.copytree(graph, cache_folder() / "encodings" / f"{graph.name}-1-1")
    assert listed()[str(tiny_encoder)]["cache_bytes"] == 2 * sum(f.stat().st_size for f in graph.iterdir())
    assert str(tiny_encoder) not in listed("--remove", tiny_encoder)
    assert not list(cache_folder().glob("*/*"))
    assert download.is_complete(tiny_encoder)


def test_a_chosen_folder_comes_before_the_apps_own_copy(tmp_path, monkeypatch):
    bundled, own = (hub_cache.copy_of_encoder(tmp_path / name) for name in ("bundled", "我的"))
    monkeypatch.setattr(download, "bundled_folder", lambda _: bundled)
    assert listed("--use", "minilm", own)["minilm"]["place"] == "folder"
    assert download.local_folder(MINILM) == own
    assert listed("--remove", "minilm")["minilm"]["place"] == "bundled"
    assert download.is_complete(own) and download.is_complete(bundled)


def test_a_folder_with_something_else_in_it_is_refused(tmp_path):
    assert "needs config.json" in call("encoders", "--use", "minilm", tmp_path, code=1).stderr
    deeper = hub_cache.copy_of_encoder(tmp_path / "deeper", layers=12)
    assert "has 12 layers" in call("encoders", "--use", "minilm", deeper, code=1).stderr
    assert listed()["minilm"]["place"] == "absent"


@pytest.mark.parametrize(
    "address", ["mirror.example", "ftp://a.example", "https://", "http://[", "http://a:b"]
)
def test_a_wrong_mirror_leaves_the_old_one(address):
    call("encoders", "--mirror", " https://mirror.example/ ")
    assert "not a mirror's address" in call("encoders", "--mirror", address, code=1).stderr
    assert call("encoders").stdout.endswith("Mirror: https://mirror.example\n")
    assert "Mirror" not in call("encoders", "--mirror", "").stdout


def test_damaged_choices_are_named():
    config_folder().mkdir(parents=True)
    (config_folder() / "encoders.json").write_text("[1")
    assert "encoders.json cannot be read" in call("encoders", code=1).stderr


@pytest.mark.skipif(sys.platform != "linux", reason="freedesktop.org's files")
def test_the_launcher_starts_this_installation_and_goes_without_trace(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    call("launcher")
    entry = tmp_path / "data" / "applications" / "slotsmith.desktop"
    (line,) = (line[5:] for line in entry.read_text("utf-8").splitlines() if line.startswith("Exec="))
    started = subprocess.run(line.replace("%f", "--help"), shell=True, capture_output=True, text=True)
    assert "Open the window" in started.stdout
    assert "*.slotsmith" in (tmp_path / "data" / "mime" / "packages" / "slotsmith.xml").read_text()

    monkeypatch.setattr(sys, "executable", "/我的 app/100%/$x")
    call("launcher")
    assert r'Exec="/我的 app/100%%/\\$x" ' in entry.read_text("utf-8")
    call("launcher", "--remove")
    assert not list((tmp_path / "data").rglob("slotsmith.*"))
    assert "no launcher" in call("launcher", "--remove", code=1).stderr


@pytest.mark.skipif(sys.platform != "linux", reason="a shell script stands in for nvidia-smi")
@pytest.mark.parametrize(
    ("torch", "listing", "told"),
    [("2.13.0+cpu", "GPU 0: A", True), ("2.13.0", "GPU 0: A", False), ("2.13.0+cpu", "No devices", False)],
)
def test_only_the_cpu_flavour_mentions_a_gpu(tmp_path, monkeypatch, request, torch, listing, told):
    (tmp_path / "nvidia-smi").write_text(f"#!/bin/sh\necho {listing}\n")
    (tmp_path / "nvidia-smi").chmod(0o755)
    has_idle_gpu.cache_clear()
    request.addfinalizer(has_idle_gpu.cache_clear)
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))
        patch.setattr("importlib.metadata.version", lambda _: torch)
        assert has_idle_gpu() == told
    data = write(tmp_path / "data.jsonl", tiny.utterances())
    assert ("NVIDIA GPU" in call("train", data, "--encoder", "no such", code=1).stderr) == told
