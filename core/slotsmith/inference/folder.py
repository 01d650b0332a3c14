"""The model folder: JSON and safetensors beside the encoder's files, and nothing that runs as code."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file, save

from slotsmith.atomic import replacing
from slotsmith.errors import ModelError
from slotsmith.inference.calibration import Calibration, Territory
from slotsmith.inference.decoding import Decoder
from slotsmith.inference.heads import HEADS, Heads
from slotsmith.inference.one_span import OneSpan
from slotsmith.text.units import UNITS_VERSION
from slotsmith.wordlist import Entry, WordList

FORMAT_VERSION = 2
MANIFEST, WEIGHTS, SUMMARY = "model.json", "heads.safetensors", "run.json"
# What a project needs to take in a run that was trained elsewhere.
TRAINING = "training.json"


def is_model(folder: Path) -> bool:
    return (folder / MANIFEST).is_file() and (folder / WEIGHTS).is_file()


def write_json(path: Path, record: dict[str, Any]) -> None:
    with replacing(path) as draft:
        draft.write_bytes(json.dumps(record, ensure_ascii=False).encode())


def save_heads(folder: Path, heads: Heads, decoder: Decoder) -> None:
    arrays = {f"heads.{name}": array for name, array in heads.weights.items()}
    arrays["leaning"] = decoder.leaning
    if decoder.territory:
        arrays.update(vars(decoder.territory))
    packed = {name: np.ascontiguousarray(array, np.float32) for name, array in arrays.items()}
    (folder / WEIGHTS).write_bytes(save(packed))
    manifest = {
        "format": FORMAT_VERSION,
        "units": UNITS_VERSION,
        "heads": heads.name,
        "intents": decoder.intents,
        "slots": decoder.slot_kinds,
        "calibration": asdict(decoder.calibration),
        "word_lists": [
            {"label": words.label, "entries": {entry.value: entry.synonyms for entry in words.entries}}
            for words in decoder.word_lists
        ],
        "questions": decoder.reads_questions,
        "one_span": decoder.one_span and asdict(decoder.one_span),
    }
    write_json(folder / MANIFEST, manifest)


def load_heads(folder: Path) -> tuple[Heads, Decoder]:
    manifest = _manifest(folder)
    arrays = load_file(folder / WEIGHTS)
    weights = {name.removeprefix("heads."): arrays[name] for name in arrays if name.startswith("heads.")}
    decoder = Decoder(
        tuple(manifest["intents"]),
        tuple((label, role) for label, role in manifest["slots"]),
        arrays["leaning"],
        Calibration(**manifest["calibration"]),
        Territory(arrays["centres"], arrays["whitening"]) if "centres" in arrays else None,
        [
            WordList(words["label"], tuple(Entry(value, tuple(s)) for value, s in words["entries"].items()))
            for words in manifest["word_lists"]
        ],
        # Format 1 has neither of these.
        manifest.get("questions", False),
        OneSpan(**span) if (span := manifest.get("one_span")) else None,
    )
    return HEADS[manifest["heads"]](weights), decoder


def set_precision(
    folder: Path, precision: float | None, scores: Mapping[str, float | None] | None = None
) -> None:
    """Save the share of answers that must be right. None goes back to the model's default threshold.

    `scores` are the test scores at the new threshold, to replace those in the run's summary.
    """
    manifest = _manifest(folder)
    manifest["calibration"] = asdict(Calibration(**manifest["calibration"]).aiming_at(precision))
    write_json(folder / MANIFEST, manifest)
    if scores is not None:
        write_json(folder / SUMMARY, {**json.loads((folder / SUMMARY).read_bytes()), "scores": dict(scores)})


def _manifest(folder: Path) -> dict[str, Any]:
    if not folder.exists():
        raise ModelError(f"There is no model at {folder}: the folder does not exist.")
    if folder.suffix == ".slotsmith" and folder.is_file():
        raise ModelError(f"{folder} is a project. `slotsmith ship` writes its model as a folder; load that.")
    if not (folder / MANIFEST).is_file():
        raise ModelError(f"{folder} is not a model folder: it has no {MANIFEST}.")
    try:
        manifest: dict[str, Any] = json.loads((folder / MANIFEST).read_bytes())
        newer = manifest["format"] > FORMAT_VERSION or manifest["units"] > UNITS_VERSION
    except (ValueError, KeyError, TypeError) as error:
        raise ModelError(f"{folder / MANIFEST} is damaged, or is not Slotsmith's. Train again.") from error
    if newer:
        raise ModelError(f"The model at {folder} comes from a newer Slotsmith. Upgrade to use it.")
    return manifest
