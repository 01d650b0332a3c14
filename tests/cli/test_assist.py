import json
import shutil
from dataclasses import replace

import pytest

from slotsmith import Utterance
from slotsmith.assist.suggester import Suggester
from slotsmith.encoders import frozen
from slotsmith.errors import DownloadError
from slotsmith.training.split import falls_in_test
from slotsmith_storage import assisting
from slotsmith_storage.project import Project
from tests.cli.running import call, records, write
from tests.tiny import utterances

RAW = ["fly to Bergen", "play blues", "查西安天气", "weather in Bergen", "put on some blues"]


@pytest.fixture(autouse=True)
def _offline(monkeypatch):
    monkeypatch.setenv("SLOTSMITH_SUGGESTIONS", "lexical")


def project_of(tmp_path, rows):
    call("import", tmp_path / "p.slotsmith", write(tmp_path / "rows.jsonl", rows))
    return tmp_path / "p.slotsmith"


@pytest.fixture
def project(tmp_path):
    return project_of(tmp_path, [*utterances(), *(Utterance(text, meta={"id": text}) for text in RAW)])


def test_suggest_prints_the_unlabelled_rows_as_predictions_and_stores_nothing(project):
    before = project.read_bytes()
    found = {record["text"]: record for record in records(call("suggest", project))}
    assert sorted(found) == sorted(RAW)
    assert all(record["predicted"] and record["meta"] == {"id": text} for text, record in found.items())
    assert found["查西安天气"]["intents"] == ["get_weather"]
    assert [(slot["text"], slot["label"]) for slot in found["fly to Bergen"]["slots"]] == [("Bergen", "city")]
    assert [record["text"] for record in records(call("suggest", project, "--limit", 2))] == [*found][:2]
    assert project.read_bytes() == before


def test_suggest_reads_with_a_pretrained_encoder(project, tiny_encoder):
    result = call("suggest", project, "--encoder", tiny_encoder, "--confident")
    assert {r["text"]: r["intents"] for r in records(result)}["fly to Bergen"] == ["book_flight"]
    assert "Encoding" not in call("suggest", project, "--encoder", tiny_encoder).stderr


def test_a_failed_download_falls_back_with_a_note(project, monkeypatch):
    def fail(info, cancel):
        raise DownloadError("no network")

    monkeypatch.setattr(frozen, "fetch", fail)
    result = call("suggest", project, "--encoder", "auto")
    assert len(records(result)) == len(RAW)
    assert "Could not download" in result.stderr


def test_a_bounded_pool_is_said_and_the_rest_still_follows(project, monkeypatch):
    monkeypatch.setattr(assisting, "POOL", 2)
    result = call("suggest", project)
    assert sorted(record["text"] for record in records(result)) == sorted(RAW)
    assert "A random 2 of the 5" in result.stderr


def test_suggest_with_no_labels_with_nothing_to_do_and_with_bad_arguments(tmp_path):
    path = project_of(tmp_path, [Utterance(text) for text in RAW])
    result = call("suggest", path)
    assert [(r["intents"], r["confidence"]) for r in records(result)] == [([], 0)] * len(RAW)
    assert "Unknown encoder" in call("suggest", path, "--encoder", "nope", code=1).stderr
    assert "no project" in call("suggest", tmp_path / "none.slotsmith", code=1).stderr
    Project.create(tmp_path / "empty.slotsmith").close()
    assert call("suggest", tmp_path / "empty.slotsmith").stdout == ""


def test_test_rows_teach_no_suggestion(tmp_path):
    tests = [Utterance(f"order a pizza {n}", ("pizza",), (), "test") for n in range(5)]
    path = project_of(tmp_path, [*utterances()[::6], *tests, Utterance("order a pizza")])
    (record,) = records(call("suggest", path))
    assert "pizza" not in record["intent_scores"]


def test_the_current_model_is_judged_on_new_training_labels_alone(
    project, tiny_encoder, tmp_path, monkeypatch
):
    call("train", project, "--encoder", tiny_encoder, "--effort", "quick")
    new = [Utterance(f"play song {n}", ("play_music",)) for n in range(40)]
    call("import", project, write(tmp_path / "new.jsonl", new))
    judged, judge = [], Suggester.judge
    monkeypatch.setattr(Suggester, "judge", lambda *args: judged.append(args[1:3]) or judge(*args))
    call("suggest", project)
    shutil.rmtree(project.with_suffix(".models"))
    assert len(records(call("suggest", project))) == len(RAW)
    (model, unseen), (missing, _) = judged
    assert model is not None and missing is None
    assert {row.text for row in unseen if row in new} == {r.text for r in new if not falls_in_test(r.text)}
    assert all(row in new for row in unseen)


def test_the_lesson_of_a_huge_project_is_bounded(project, monkeypatch):
    monkeypatch.setattr(assisting, "TEACHERS", 30)
    monkeypatch.setattr(assisting, "_RECENT", 10)
    monkeypatch.setattr(assisting, "_SLOT_CHARACTERS", 60)
    with Project.open(project) as opened:
        rows = assisting.lesson(opened).rows
    assert 0 < sum(len(row.text) for row in rows if row.slots) <= 60
    assert 12 <= len(rows) <= 30
    assert len({row.intents for row in rows}) == 3


@pytest.mark.parametrize("as_project", [False, True])
def test_check_ranks_conflicts_and_wrong_labels(tmp_path, as_project):
    rows = [replace(row, slots=None) for row in utterances()]
    rows[2] = replace(rows[2], intents=("play_music",))
    rows.append(replace(rows[40], intents=("get_weather",)))
    data = project_of(tmp_path, rows) if as_project else write(tmp_path / "rows.jsonl", rows)
    found = [
        (finding["kind"], finding["text"]) for finding in json.loads(call("check", data, "--json").stdout)
    ]
    assert found[0] == ("conflict", rows[40].text)
    assert ("suspect-label", rows[2].text) in found[:3]
    result = call("check", data, "--limit", 1)
    assert result.stdout.startswith(f"conflict: “{rows[40].text}”")
    assert "see more" in result.stderr


def test_check_of_unlabelled_rows_finds_nothing(tmp_path):
    assert json.loads(call("check", write(tmp_path / "raw.jsonl", [Utterance("hi")]), "--json").stdout) == []
