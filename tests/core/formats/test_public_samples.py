"""Real exports from other tools, checked against a manifest. They are not ours to ship, so this may skip."""

import json
import os
from pathlib import Path

import pytest

from slotsmith.formats import Reading

FOLDER = Path(os.environ.get("SLOTSMITH_FORMAT_SAMPLES", Path(__file__).parents[4] / "shared" / "formats"))
MANIFEST = FOLDER / "manifest.json"
FILES = json.loads(MANIFEST.read_bytes())["files"] if MANIFEST.exists() else []
NULL_CLASSES = {"luis": "None", "clu": "None", "clinc": "oos"}


def trimmed(sample):
    text = sample["text"]
    return text.strip(), {(text[s["start"] : s["end"]].strip(), s["label"]) for s in sample["slots"]}


@pytest.mark.parametrize("entry", FILES, ids=[entry["path"] for entry in FILES])
def test_sample_gives_the_manifests_contents(entry):
    expected, null = entry["expected"], {NULL_CLASSES.get(entry["format"])}
    reading = Reading(FOLDER / entry["path"])
    rows = [row.utterance for row in reading]

    def spans(row):
        outer = row.meta.get("outer_slots", []) if isinstance(row.meta, dict) else []
        return [slot.to_dict() for slot in row.slots or ()] + outer

    assert reading.unreadable == []
    assert len(rows) == expected["utterances"]
    assert sum(len(spans(row)) for row in rows) == expected["slot_spans"]
    assert len({span["label"] for row in rows for span in spans(row)}) == expected["distinct_slot_labels"]
    assert sum(len(row.intents or ()) > 1 for row in rows) == expected["multi_intent_utterances"]
    intents = {intent for row in rows for intent in row.intents or ()}
    if "intents" in expected:
        assert intents == set(expected["intents"]) - null
    else:
        assert len(intents) == expected["distinct_intents"] - (null != {None})
    if not expected["observed"].get("texts_with_outer_whitespace"):
        assert len({row.text for row in rows}) == expected["distinct_texts"]
    found = [(*trimmed({"text": row.text, "slots": spans(row)}), set(row.intents or ())) for row in rows]
    for sample in expected["samples"]:
        assert (*trimmed(sample), set(sample["intents"]) - null) in found
