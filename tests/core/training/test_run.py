import shutil
import socket
from dataclasses import replace

import pytest
import torch

import slotsmith
from slotsmith import Slot, Utterance
from slotsmith.cancel import Cancelled, CancelToken
from slotsmith.errors import ModelError
from slotsmith.training.events import CurvePoint, Progress
from slotsmith.training.joint import JointModel
from slotsmith.training.run import train
from slotsmith.training.settings import Settings
from slotsmith.training.split import Split, hold_out
from slotsmith.wordlist import Entry, WordList
from tests import tiny
from tests.tiny import parse

ROWS = tiny.utterances()
SMALL = {"encoder": "conv-attention", "advanced": {"width": "32", "steps": "150", "learning_rate": "0.01"}}


@pytest.fixture(params=["quick", "gradient"])
def settings(request, tiny_encoder):
    return SMALL if request.param == "gradient" else {"encoder": str(tiny_encoder), "effort": "quick"}


def found(prediction):
    return [(slot.start, slot.end, slot.label, slot.role) for slot in prediction.slots]


def test_hard_spans_roles_and_synonyms_are_learnt(settings, tmp_path):
    hard = [
        parse("查[成都](city)[重庆](city)天气", "get_weather"),
        parse("set oven to[180](heat)c", "cook"),
        parse("来碗[𰻞𰻞面](dish)送到 [gate 5](place)", "order"),
        Utterance("hi\r\nleave Oslo", ("book_flight",), (Slot(10, 14, "city", role="from"),)),
    ]
    lists = [WordList("city", (Entry("NYC", ("new york",)),))]
    finished = tiny.fit([*ROWS, *hard * 8], tmp_path / "m", hard, lists, **settings)
    assert list(map(found, finished.predictions)) == list(map(found, hard))
    (slot,) = slotsmith.load(tmp_path / "m").predict("fly to New York").slots
    assert (slot.text, slot.value) == ("New York", "NYC")


def test_unlabelled_slots_and_intents_teach_nothing(settings, tmp_path):
    intent_only = [replace(row, slots=None) for row in ROWS]
    slots_only = [replace(row, intents=None) for row in ROWS]
    finished = tiny.fit([*intent_only, *slots_only], tmp_path / "m", ROWS, **settings)
    assert finished.summary.scores["frame_accuracy"] >= 0.95


def test_a_project_with_only_intents_or_only_slots_trains(settings, tmp_path):
    for missing, score in (("slots", "intent_accuracy"), ("intents", "slot_f1")):
        rows = [replace(row, **{missing: None}) for row in ROWS]
        finished = tiny.fit(rows, tmp_path / missing, rows, **settings)
        assert finished.summary.scores[score] >= 0.95
        assert not any(getattr(prediction, missing) for prediction in finished.predictions)


def test_the_same_seed_gives_the_same_model_whatever_the_test_rows(settings, tmp_path):
    tiny.fit(ROWS, tmp_path / "a", [Utterance("play it", ("play_music",))], **settings)
    tiny.fit(ROWS, tmp_path / "b", [Utterance("other words", ("unseen",))], **settings)
    for name in ("model.json", "heads.safetensors", "encoder.onnx", "tokenizer.json"):
        assert (tmp_path / "a" / name).read_bytes() == (tmp_path / "b" / name).read_bytes()


def test_four_rows_train(settings, tmp_path):
    rows = [
        parse(text, intent) for text, intent in [("hi", "a"), ("hello", "a"), ("stop", "b"), ("quit", "b")]
    ]
    split = hold_out(rows)
    finished = tiny.fit(split.train, tmp_path / "m", split.test, **settings)
    assert (finished.summary.train_rows, finished.summary.scores["frame_accuracy"]) == (4, None)
    assert slotsmith.load(tmp_path / "m").predict("stop").intents == ("b",)


def test_composing_answers_requests_that_training_never_saw(settings, tmp_path):
    both = parse("play [jazz](genre) and book a flight to [Rome](city)", "play_music", "book_flight")
    finished = tiny.fit(ROWS, tmp_path / "m", [both], compose_intents=True, **settings)
    assert finished.summary.scores["intent_accuracy"] == 1


def test_no_intent_is_learnt(settings, tmp_path):
    chatter = [
        parse(f"{a} {b}") for a in ("tell me", "what is", "who is") for b in ("a joke", "that", "love")
    ]
    finished = tiny.fit([*ROWS, *chatter * 2], tmp_path / "m", chatter, **settings)
    assert [prediction.intents for prediction in finished.predictions] == [()] * len(chatter)


def test_long_documents_with_a_thousand_intents(tmp_path):
    rows = [
        Utterance(
            "filler words " * 750 + word, (word, *(f"tag {n}" for n in range(start, start + 1000, 100)))
        )
        for start, word in zip(range(100), ["apple", "pear"] * 50, strict=True)
    ]
    advanced = {"width": "8", "steps": "2", "batch_size": "4"}
    finished = tiny.fit(rows, tmp_path / "m", rows[:2], encoder="biblosan", advanced=advanced)
    assert len(slotsmith.load(tmp_path / "m").intents) == 1002
    assert [len(prediction.intents) for prediction in finished.predictions] == [11, 11]


def test_a_slot_far_past_the_encoders_limit_is_found(tiny_model):
    text = "please " * 200 + "fly to Oslo"
    assert slotsmith.load(tiny_model).predict(text).slots[-1].end == len(text)


def test_flaws_in_the_data_are_reported(tiny_encoder, tmp_path):
    rows = [parse("fly to [Oslo](city)s", "go"), parse("какая погода", "ask")]
    finished = tiny.fit(rows, tmp_path / "m", encoder=str(tiny_encoder), effort="quick")
    inside, unknown = (notice.message for notice in finished.summary.notices if notice.warning)
    assert "inside a word" in inside
    assert "'Oslo'" in inside
    assert "does not know 40%" in unknown


def test_training_reports_progress_and_opens_no_connection(tmp_path, monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("opened a connection"))
    events = list(train(Split(ROWS), Settings(**SMALL), tmp_path / "m"))
    steps = [event.done for event in events if isinstance(event, Progress) and event.stage == "training"]
    curve = [event for event in events if isinstance(event, CurvePoint)]
    assert (steps[0], steps[-1]) == (0, 150)
    assert curve[-1].loss < curve[0].loss / 5
    assert sum(point.accuracy is not None for point in curve) == 5


def test_stopping_keeps_the_model_that_was_there(tiny_encoder, tmp_path):
    tiny.fit(ROWS, tmp_path / "m", encoder=str(tiny_encoder), effort="quick")
    before = (tmp_path / "m" / "heads.safetensors").read_bytes()
    cancel = CancelToken()
    with pytest.raises(Cancelled):
        for event in train(Split(ROWS), Settings(**SMALL), tmp_path / "m", cancel=cancel):
            if isinstance(event, CurvePoint):
                cancel.cancel()
    assert (tmp_path / "m" / "heads.safetensors").read_bytes() == before
    assert [path.name for path in tmp_path.iterdir()] == ["m"]


def test_a_folder_that_is_not_a_model_is_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(ModelError, match="left alone"):
        tiny.fit(ROWS, tmp_path, **SMALL)
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_step_that_runs_out_of_memory_is_taken_in_parts(tmp_path, monkeypatch):
    forward = JointModel.forward

    def cramped(model, batch):
        if model.training and batch.ids.numel() > 128:
            raise torch.OutOfMemoryError
        return forward(model, batch)

    monkeypatch.setattr(JointModel, "forward", cramped)
    assert tiny.fit(ROWS, tmp_path / "m", ROWS, **SMALL).summary.scores["frame_accuracy"] >= 0.95


def test_a_file_kept_beside_a_model_is_not_lost(tiny_model, tmp_path):
    out = shutil.copytree(tiny_model, tmp_path / "m")
    (out / "bot.py").write_text("mine")
    with pytest.raises(ModelError, match=r"bot\.py is not part of the model"):
        tiny.fit(ROWS, out, **SMALL)
    assert (out / "bot.py").read_text() == "mine"


def test_a_pretrained_encoder_waits_for_the_heads(tiny_encoder, tmp_path, monkeypatch):
    moved, step = [], torch.optim.AdamW.step

    def watch(optimiser):
        moved.append(any(weight.grad is not None for weight in optimiser.param_groups[1]["params"]))
        step(optimiser)

    monkeypatch.setattr(torch.optim.AdamW, "step", watch)
    tiny.fit(ROWS, tmp_path / "m", encoder=str(tiny_encoder), advanced={"steps": "30"})
    assert moved == [False] * 3 + [True] * 27


def test_one_text_beyond_the_budget_of_tokens_is_fine_tuned_in_parts(tmp_path, tiny_encoder):
    long = tiny.parse("play some music now " * 400 + "fly to [Oslo](city)", "book_flight")
    finished = tiny.fit([long], tmp_path / "m", encoder=str(tiny_encoder), advanced={"steps": "3"})
    losses = [point.loss for point in finished.summary.curve]
    assert losses[-1] < losses[0]
