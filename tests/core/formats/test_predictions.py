import csv

import openpyxl
import pytest

from slotsmith import PredictedSlot, Prediction, Utterance
from slotsmith.cancel import Cancelled, CancelToken
from slotsmith.formats import read_utterances
from slotsmith.formats.predictions import write_predictions

ROWS = [
    Utterance("=1+1 北京", meta={"id": "@7", "predicted": "no", "label": "old", "meta": '{"predicted": 0}'}),
    Utterance("Oslo [a](b)", ("gold",), question="Where?", meta=[1]),
    Utterance("=1+1 北京"),
]


def predictions():
    for row in ROWS:
        slot = PredictedSlot(0, 4, "city", row.text[:4], text=row.text[:4], confidence=0.5)
        yield Prediction(row.text, ("-a", "b"), (slot,), 0.75, {"b": 0.9})


@pytest.mark.parametrize("format", ["jsonl", "csv", "xlsx"])
def test_importing_predictions_gives_the_texts_in_order_and_no_labels(tmp_path, format):
    path = tmp_path / f"out.{format}"
    assert write_predictions(ROWS, predictions(), path, format, CancelToken()).rows == 3
    assert [(row.key, row.labelled) for row in read_utterances(path)] == [(row.key, False) for row in ROWS]


def test_a_table_has_the_answers_the_other_columns_and_no_formula(tmp_path):
    for format in ("csv", "xlsx"):
        write_predictions(ROWS, predictions(), tmp_path / f"out.{format}", format, CancelToken())
    header, first, *_ = csv.reader((tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines())
    assert header[:9] == [
        "text",
        "intent",
        "slots",
        "confidence",
        "predicted",
        "question",
        "id",
        "input predicted",
        "input label",
    ]
    assert first[:7] == ["'=1+1 北京", "'-a+b", "[=1+1](city) 北京", "0.750", "true", "", "'@7"]
    sheet = openpyxl.load_workbook(tmp_path / "out.xlsx").active
    assert (sheet["A2"].value, sheet["A2"].data_type) == ("=1+1 北京", "s")


@pytest.mark.parametrize("format", ["jsonl", "xlsx"])
def test_a_stop_keeps_the_earlier_file(tmp_path, format):
    path, cancel = tmp_path / "out", CancelToken()
    path.write_text("earlier")
    cancel.cancel()
    with pytest.raises(Cancelled):
        write_predictions(ROWS, predictions(), path, format, cancel)
    assert list(tmp_path.iterdir()) == [path] and path.read_text() == "earlier"
