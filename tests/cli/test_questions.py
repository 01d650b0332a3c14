import json

import pytest

from slotsmith import Utterance
from slotsmith.formats import write_utterances
from tests.cli.running import call, records, write
from tests.core.training.test_questions import dialogue, reading
from tests.tiny import fit


@pytest.fixture(scope="module")
def model(tmp_path_factory, tiny_encoder):
    folder = tmp_path_factory.mktemp("dialogue") / "model"
    fit(dialogue(), folder, encoder=str(tiny_encoder), effort="quick")
    return folder


def labels(result):
    return [(record["question"], record["slots"][0]["label"]) for record in records(result)]


def test_a_records_own_question_comes_before_the_flag(model, tmp_path):
    ends = [("Where from?", "origin"), ("Where to?", "destination")]
    assert labels(call("predict", model, "--question", "Where from?", input="Oslo")) == ends[:1]
    data = write(tmp_path / "in.jsonl", [Utterance("Oslo", question="Where from?"), Utterance("Oslo")])
    assert labels(call("predict", model, data, "--question", "Where to?")) == ends


def test_a_model_that_ignores_questions_says_so_once(tiny_model):
    result = call("predict", tiny_model, "--question", "Where?", input="Oslo\nRome")
    assert result.stderr.count("no questions") == 1


def test_a_shipped_model_takes_the_question_and_its_card_says_so(model, tmp_path):
    call("ship", model, tmp_path / "out")
    assert 'question="the question"' in (tmp_path / "out" / "README.md").read_text(encoding="utf-8")
    scores = json.loads(
        call("evaluate", tmp_path / "out", write(tmp_path / "a.jsonl", dialogue()), "--json").stdout
    )
    assert scores["slot_f1"] > 0.9 and "exact_match" not in scores


def test_squad_from_training_to_the_report(tiny_encoder, tmp_path):
    write_utterances(reading(), data := tmp_path / "a.json", "squad")
    flags = "--encoder", tiny_encoder, "--effort", "quick", "--out", tmp_path / "model", "--json"
    trained = json.loads(call("train", data, *flags).stdout)
    assert 0 <= trained["exact_match"] <= trained["token_f1"] and trained["intent_accuracy"] is None
    printed = call("evaluate", tmp_path / "model", data).stdout
    assert "Exact match" in printed and "Start accuracy" in printed and "Intent" not in printed


def test_suggestions_go_by_the_question(tmp_path):
    waiting = [Utterance("Oslo please!", question=question) for question in ("Where from?", "Where to?")]
    call("import", tmp_path / "p.slotsmith", write(tmp_path / "a.jsonl", [*dialogue(), *waiting]))
    assert sorted(labels(call("suggest", tmp_path / "p.slotsmith"))) == [
        ("Where from?", "origin"),
        ("Where to?", "destination"),
    ]
