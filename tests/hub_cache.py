"""Encoder files as the hub's client lays them out, in a cache of the test's own."""

import json

from huggingface_hub import constants

from slotsmith.encoders.download import cache_entry

COMMIT = "a" * 40
WEIGHT_BYTES = 2_000_000


def make_private(monkeypatch, folder):
    monkeypatch.setenv("SLOTSMITH_HOME", str(folder / "home"))
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(folder / "hub"))


def copy_of_encoder(folder, layers=6):
    folder.mkdir(parents=True)
    (folder / "config.json").write_text(json.dumps({"num_hidden_layers": layers, "hidden_size": 384}))
    (folder / "vocab.txt").write_text("[UNK]")
    (folder / "model.safetensors").write_bytes(bytes(WEIGHT_BYTES))
    return folder


def as_if_downloaded(source):
    entry = cache_entry(source)
    snapshot = entry / "snapshots" / COMMIT
    snapshot.mkdir(parents=True)
    for blob in copy_of_encoder(entry / "blobs").iterdir():
        (snapshot / blob.name).symlink_to(blob)
    (entry / "refs").mkdir()
    (entry / "refs" / "main").write_text(COMMIT)
    return entry
