from dataclasses import replace

import pytest

from slotsmith import PredictedSlot, Prediction, Slot, Utterance
from slotsmith.evaluation.answers import ANSWER_SCORES
from slotsmith.evaluation.page import write_html
from slotsmith.evaluation.report import Report

PASSAGE = "The Denver Broncos, the Denver team, beat Carolina. 黑豹队丢了308分。"


def asked(words, *others, label="answer"):
    listed = [{"text": each, "answer_start": PASSAGE.index(each)} for each in (words, *others) if each]
    slots = [Slot(each["answer_start"], each["answer_start"] + len(words), label) for each in listed[:1]]
    return Utterance(PASSAGE, None, tuple(slots), question="<Who?>", meta={"answers": listed})


def found(words):
    start = PASSAGE.index(words or "")
    slots = [PredictedSlot(start, start + len(words), "answer", text=words, confidence=0.6)] if words else []
    return Prediction(PASSAGE, (), tuple(slots), 1.0, {}, "<Who?>")


@pytest.mark.parametrize(
    ("gold", "words", "scores"),
    [
        (asked("Denver Broncos"), "Denver Broncos", (1, 1, 1)),
        (asked("Denver Broncos"), "The Denver Broncos,", (1, 1, 0)),
        (asked("Denver Broncos"), "Denver Broncos, the Denver team", (0, 2 / 3, 1)),
        (asked("Denver Broncos", "Broncos"), "Broncos", (1, 1, 1)),
        (asked("Denver Broncos"), "Carolina", (0, 0, 0)),
        (asked("Denver Broncos"), None, (0, 0, 0)),
        (asked(None), None, (1, 1, 1)),
        (asked(None), "Carolina", (0, 0, 0)),
        (asked("308分"), "308分。", (1, 1, 1)),
        (asked("黑豹队"), "豹队", (0, 0.8, 0)),
        (replace(asked("Carolina"), meta=asked("Broncos", "team").meta), "team", (0, 0, 0)),
    ],
)
def test_the_scores_of_one_question(gold, words, scores):
    result = Report([gold], [found(words)]).to_dict()
    assert [result[key] for key in ANSWER_SCORES] == pytest.approx(scores)


def test_other_data_has_no_such_scores():
    plain = [replace(asked("Carolina"), question=None)]
    dialogue = [asked("Carolina", label="origin"), asked("Carolina", label="destination")]
    for rows in (plain, dialogue):
        assert ANSWER_SCORES.keys().isdisjoint(Report(rows, [found("Carolina")] * len(rows)).to_dict())


def test_a_page_for_rows_without_intents(tmp_path):
    report = Report([asked("Carolina"), asked("Broncos")], [found("Carolina"), found("team")])
    write_html(report, "Reading", tmp_path / "a.html")
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert "Exact match<b>50.0%" in page and "&lt;Who?&gt;" in page and '"number">60%' in page
    assert "Intent accuracy" not in page and "no intent" not in page
