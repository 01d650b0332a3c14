import json

import pytest

import slotsmith
from slotsmith import Utterance
from slotsmith.evaluation.scores import score
from slotsmith_storage.edits import AddUtterance
from slotsmith_storage.project import Project
from tests import tiny
from tests.cli.running import call, write

RIGHT = tiny.utterances()[:3]
ODD = tiny.parse("fly to [Rome](city) \x1b]0;x\x07", "[bold]R&D")


@pytest.fixture
def data(tmp_path):
    return write(tmp_path / "test.jsonl", [*RIGHT, ODD, Utterance("not labelled")])


def test_json_has_the_scores_of_the_model_s_own_predictions(tiny_model, data):
    report = json.loads(call("evaluate", tiny_model, data, "--json").stdout)
    rows = [*RIGHT, ODD]
    expected = score(rows, slotsmith.load(tiny_model).predict_many([row.text for row in rows])).to_dict()
    assert {key: report[key] for key in expected} == expected
    assert (report["rows"], report["frame_accuracy"]) == (4, 0.75)
    assert report["unseen"]["intents"] == ["[bold]R&D"]
    assert report["errors"][0]["labelled"] == ODD.to_dict()


def test_the_printed_report_keeps_text_as_text(tiny_model, data):
    printed = call("evaluate", tiny_model, data).stdout
    assert "75.0%" in printed and "too little to test on" in printed
    assert "Intents: [bold]R&D → " in printed and " [bold]R&D  " in printed and "\x1b" not in printed


@pytest.mark.parametrize(
    ("mark", "code"), [(0.75, 0), (75, 0), (0.76, 1), (76, 1), (1, 1), (101, 2), ("nan", 2)]
)
def test_fail_under(tiny_model, data, mark, code):
    result = call("evaluate", tiny_model, data, "--fail-under", mark, code=code)
    assert ("which is under" in result.stderr) == (code == 1)
    assert ("Frame accuracy" in result.stdout) == (code != 2)


def test_html_is_written_but_never_over_other_files(tiny_model, data, tmp_path):
    page = tmp_path / "new" / "报告.html"
    for _ in range(2):
        call("evaluate", tiny_model, data, "--html", page)
    assert "[bold]R&amp;D" in page.read_text(encoding="utf-8")
    before = data.read_bytes()
    assert "will not replace it" in call("evaluate", tiny_model, data, "--html", data, code=1).stderr
    assert data.read_bytes() == before


def test_a_precision_is_tried_and_not_saved(tiny_model, tmp_path):
    data = write(tmp_path / "odd.jsonl", [*RIGHT, *(tiny.parse(text) for text in ("zq xv", "7 % 9", "kkk"))])
    plain = json.loads(call("evaluate", tiny_model, data, "--json").stdout)
    strict = json.loads(call("evaluate", tiny_model, data, "--json", "--precision", 0.9999).stdout)
    assert strict["coverage"] < plain["coverage"] == 1
    assert slotsmith.load(tiny_model).calibration.precision is None
    assert "between 0 and 1" in call("evaluate", tiny_model, data, "--precision", 95, code=1).stderr


def test_unlabelled_data_is_refused(tiny_model, tmp_path):
    data = write(tmp_path / "raw.jsonl", [Utterance("hello")])
    assert "no labelled utterances" in call("evaluate", tiny_model, data, code=1).stderr


def test_a_project_knows_what_its_model_trained_on_and_what_is_pinned(tiny_encoder, tmp_path):
    path = tmp_path / "bot.slotsmith"
    call("import", path, write(tmp_path / "rows.jsonl", tiny.utterances()))
    summary = json.loads(call("train", path, "--encoder", tiny_encoder, "--effort", "quick", "--json").stdout)
    with Project.open(path) as project:
        project.apply(AddUtterance(tiny.parse("weather in Bern", "cook"), pinned=True))
    printed = call("evaluate", path, path).stdout
    assert f"trained on {summary['train_rows']} of these {len(tiny.utterances()) + 1} utterances" in printed
    assert "Pinned utterances: 0 of 1 right\n  weather in Bern" in printed
