from dataclasses import replace

import pytest

from slotsmith.formats import write_utterances
from slotsmith_storage.project import Project
from tests import tiny
from tests.cli.running import call, records

LISTS = """
- synonym: Roma
  examples: |
    - Rome
- regex: play_music
  examples: |
    - play .*
"""


@pytest.fixture
def nlu(tmp_path):
    rows = [
        replace(row, slots=(replace(row.slots[0], value="Beijing"),)) if "北京" in row.text else row
        for row in tiny.utterances()
    ]
    write_utterances(rows, path := tmp_path / "nlu.yml")
    path.write_bytes(path.read_bytes() + LISTS.encode())
    return path


@pytest.mark.parametrize("in_project", [False, True])
def test_synonyms_give_predictions_their_value(nlu, in_project, tiny_encoder, tmp_path):
    model = tmp_path / ("bot.slotsmith" if in_project else "model")
    if in_project:
        call("import", model, nlu)
    data = [model] if in_project else [nlu, "--out", model]
    call("train", *data, "--all", "--encoder", tiny_encoder, "--effort", "quick")
    found = records(call("predict", model, input="fly to Rome\n查北京天气\nfly to Oslo".encode()))
    assert [(slot["text"], slot["value"]) for record in found for slot in record["slots"]] == [
        ("Rome", "Roma"),
        ("北京", "Beijing"),
        ("Oslo", "Oslo"),
    ]


def test_a_regex_named_after_an_intent_is_kept_and_makes_no_slot_label(nlu, tmp_path):
    call("import", path := tmp_path / "bot.slotsmith", nlu)
    with Project.open(path) as project:
        assert {label.name for label in project.labels() if label.kind == "slot"} == {"city", "genre"}
    call("export", path, out := tmp_path / "out.yml")
    assert "- regex: play_music\n  examples: |\n    - play .*\n" in out.read_text(encoding="utf-8")
