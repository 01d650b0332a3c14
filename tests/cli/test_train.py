"""`train` and `compare`."""

import json

import pytest

import slotsmith
from slotsmith.encoders.table import OFFLINE_CHOICE
from slotsmith.training.settings import Settings
from slotsmith_storage.project import Project
from tests import tiny
from tests.cli.running import call, records, write

ROWS = tiny.utterances()


@pytest.fixture
def quick(tiny_encoder):
    return ["--encoder", tiny_encoder, "--effort", "quick"]


@pytest.fixture
def data(tmp_path):
    return write(tmp_path / "data.jsonl", ROWS)


@pytest.fixture
def project(tmp_path, data):
    call("import", tmp_path / "bot.slotsmith", data)
    return tmp_path / "bot.slotsmith"


def as_json(*args, **options):
    return json.loads(call(*args, "--json", **options).stdout)


def test_a_file_and_its_project_give_the_same_scores(data, project, quick, tmp_path):
    of_file = as_json("train", data, *quick, "--out", tmp_path / "one")
    of_project = as_json("train", project, *quick, "--out", tmp_path / "two")
    keys = "intent_accuracy", "slot_f1", "frame_accuracy", "train_rows", "test_rows"
    assert [of_file[key] for key in keys] == [of_project[key] for key in keys]
    assert of_file["intent_accuracy"] > 0.7 and of_file["test_rows"] > 0
    answers = [
        records(call("predict", m, input="play jazz")) for m in (tmp_path / "one", tmp_path / "two", project)
    ]
    assert answers[0] == answers[1] == answers[2]


def test_flags_reach_the_run(project, tiny_encoder):
    flags = (
        "--frozen --seed 3 --device cpu --no-compose-intents --conjunction und --precision 0.9 --set steps=5"
    )
    result = call("train", project, "--encoder", tiny_encoder, *flags.split())
    assert "Frame accuracy" in result.stdout and "Training" in result.stderr
    with Project.open(project) as opened:
        expected = Settings(
            str(tiny_encoder), "standard", True, 3, "cpu", False, ("und",), 0.9, {"steps": "5"}
        )
        assert opened.runs.current().settings == expected


def test_an_outside_test_set_and_all(project, quick, tmp_path):
    tested = as_json("train", project, *quick, "--test", write(tmp_path / "test.jsonl", ROWS[::10]))
    assert (tested["test_rows"], tested["train_rows"]) == (len(ROWS[::10]), len(ROWS) - len(ROWS[::10]))
    whole = as_json("train", project, *quick, "--all")
    assert (whole["frame_accuracy"], whole["train_rows"]) == (None, len(ROWS))
    assert whole["scores_from"]["run"] == tested["run"]


def test_four_rows_train(quick, tmp_path):
    four = write(tmp_path / "four.jsonl", ROWS[:2] + ROWS[-2:])
    assert "too few" in call("train", four, *quick, "--out", tmp_path / "model").stdout
    assert len(slotsmith.load(tmp_path / "model").intents) == 2
    assert "too few" in as_json("train", four, *quick)["cautions"][0]


def test_testing_on_the_training_file_is_refused_by_its_cause(quick, tmp_path):
    data = write(tmp_path / "data.jsonl", ROWS)
    assert "is in the test set" in call("train", data, "--test", data, *quick, code=1).stderr


def test_folds_test_every_row(project, quick):
    assert as_json("train", project, *quick, "--folds", 2)["rows"] == len(ROWS)


def test_a_read_only_project_trains_without_a_record(project, quick, monkeypatch, tmp_path):
    monkeypatch.setattr(Project, "read_only", True)
    before = project.read_bytes()
    assert "read-only" in call("train", project, *quick, "--out", tmp_path / "model").stderr
    assert project.read_bytes() == before and slotsmith.load(tmp_path / "model").intents


@pytest.mark.parametrize(
    ("flags", "code", "message"),
    [
        ("--encoder nope", 1, "Unknown encoder"),
        ("--encoder transformer --set depth=0", 1, "depth"),
        ("--set depth", 2, "steps=500"),
        ("--effort huge", 2, "huge"),
        ("--all --folds 3", 2, "only one"),
        ("--out .", 1, "not a model"),
    ],
)
def test_mistakes_leave_the_project_alone(project, monkeypatch, flags, code, message):
    monkeypatch.chdir(project.parent)
    before = project.read_bytes()
    assert message in call("train", project, *flags.split(), code=code).stderr
    assert project.read_bytes() == before


def test_a_failed_download_names_the_offline_encoder(project, monkeypatch, tmp_path):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "empty"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    assert f"--encoder {OFFLINE_CHOICE}" in call("train", project, "--encoder", "minilm", code=1).stderr


@pytest.mark.parametrize("kind", ["data", "project"])
def test_one_failing_row_does_not_lose_the_others(request, kind, tiny_encoder):
    names = [f"{tiny_encoder}:frozen", "[/nope]", tiny_encoder]
    args = [
        "compare",
        request.getfixturevalue(kind),
        "--set",
        "steps=5",
        *(f"--encoder={name}" for name in names),
    ]
    frozen, failed, tuned = as_json(*args, code=1)
    assert (frozen["frozen"], tuned["frozen"], frozen["test_rows"]) == (True, False, tuned["test_rows"])
    assert "Unknown encoder '[/nope]'" in failed["error"]
    assert tuned["latency_ms"] > 0 and tuned["size_bytes"] > 0 and 0 <= tuned["frame_accuracy"] <= 1


def test_the_comparison_table(data, quick):
    table = call("compare", data, *quick, "--encoder", "[/nope]", code=1).stdout
    assert all(word in table for word in ("Frame accuracy", "frozen", " ms", " MB", "[/nope]", "failed"))
