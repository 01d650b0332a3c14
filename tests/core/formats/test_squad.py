import json
from dataclasses import replace
from pathlib import Path

import pytest

from slotsmith import Slot, Utterance
from slotsmith.errors import DataError
from slotsmith.formats import Reading, read_utterances, write_utterances
from tests.core.formats.files import read, save

PASSAGE = "The ferry leaves Oslo at noon and is back in Oslo by night."
XQUAD = Path(__file__).parents[4] / "shared" / "corpora" / "xquad"


def answer(words, start=None, text=PASSAGE):
    return {"text": words, "answer_start": text.index(words) if start is None else start}


def squad(*questions, version="1.1", context=PASSAGE):
    qas = [{"id": f"q{n}", "question": f"Question {n}?", **each} for n, each in enumerate(questions)]
    return {
        "version": version,
        "data": [{"title": "Ferry", "paragraphs": [{"context": context, "qas": qas}]}],
    }


FIRST = squad({"answers": [answer("Oslo")]}, {"answers": [answer("noon"), answer("at noon"), answer("noon")]})
SECOND = squad(
    {"answers": [answer("Oslo", 45)], "is_impossible": False},
    {"answers": [], "plausible_answers": [answer("night")], "is_impossible": True},
    {},
    version="v2.0",
)
SECOND["data"][0]["paragraphs"][0]["document_id"] = 7


def test_an_answer_is_a_slot_and_an_unanswerable_question_has_none(tmp_path):
    path = save(tmp_path, "renamed.txt", SECOND)
    rows, reading = read(path)
    assert (reading.format, reading.problems) == ("squad", [])
    assert rows == [(PASSAGE, None, [("Oslo", "answer")]), (PASSAGE, None, []), (PASSAGE, None, None)]
    first = read_utterances(path)[0]
    assert (first.question, first.slots[0].start, first.meta["id"]) == ("Question 0?", 45, "q0")


@pytest.mark.parametrize("original", [FIRST, SECOND])
def test_a_round_trip_through_our_own_format_loses_nothing(original, tmp_path):
    write_utterances(read_utterances(save(tmp_path, "in.json", original)), tmp_path / "between.jsonl")
    written = write_utterances(read_utterances(tmp_path / "between.jsonl"), tmp_path / "out.json", "squad")
    assert not written.lost
    assert json.loads((tmp_path / "out.json").read_bytes()) == original


@pytest.mark.skipif(not XQUAD.is_dir(), reason="the corpus is not here")
@pytest.mark.parametrize("language", ["en", "zh"])
def test_xquad_comes_back(language, tmp_path):
    rows = read_utterances(XQUAD / f"xquad.{language}.json")
    assert len(rows) == 1190
    assert not write_utterances(rows, tmp_path / "out.json", "squad").lost
    assert read_utterances(tmp_path / "out.json") == rows


def test_the_flat_form_with_a_list_for_each_field(tmp_path):
    flat = {"id": "a", "title": "Ferry", "context": f" {PASSAGE}", "question": "When?"}
    lines = [
        {**flat, "answers": {"text": ["noon", "at noon"], "answer_start": [26, 23]}},
        {**flat, "question": "Why?", "answers": {"text": [], "answer_start": []}},
    ]
    timed, open_ = read_utterances(save(tmp_path, "a.jsonl", "\n".join(map(json.dumps, lines))))
    assert (timed.slots, open_.slots) == ((Slot(25, 29, "answer"),), ())
    assert timed.alternatives == [answer("noon"), answer("at noon")]


@pytest.mark.parametrize(
    ("given", "found", "said"),
    [
        (answer("noon", 24), 25, "'noon' at 24, where the passage has ' noo'. It was moved to 25"),
        (answer("noon", -1), 25, "without a usable answer_start. It was moved to 25"),
        (answer("Oslo", 900), None, "at 900, where the passage has ended. The answer occurs 2 times"),
        (answer("Rome", 17), None, "where the passage has 'Oslo'. The answer is not in the passage"),
    ],
)
def test_a_wrong_offset_is_named_and_mended_only_beyond_doubt(given, found, said, tmp_path):
    reading = Reading(save(tmp_path, "a.json", squad({"answers": []}, {"answers": [given]})))
    starts = [slot.start for row in reading for slot in row.utterance.slots]
    (problem,) = reading.problems
    assert (starts, problem.unreadable) == ([found] if found else [], not found)
    assert "Question 'q1'" in problem.message and said in problem.message and problem.line > 10


def test_offsets_that_count_an_emoji_as_two(tmp_path):
    data = squad({"answers": [answer("Oslo", 11)]}, context="🚢 Oslo to Oslo")
    assert read_utterances(save(tmp_path, "a.json", data))[0].slots == (Slot(10, 14, "answer"),)


def test_alternatives_lapse_when_another_answer_is_labelled(tmp_path):
    row = read_utterances(save(tmp_path, "a.json", FIRST))[1]
    written = write_utterances([replace(row, slots=(Slot(53, 58, "answer"),))], tmp_path / "b.json", "squad")
    assert written.lost == {"Answers whose alternatives no longer apply": 1}
    assert "answers" not in read_utterances(tmp_path / "b.json")[0].meta


def test_what_squad_cannot_hold_is_counted(tmp_path):
    slots = (Slot(0, 4, "from"), Slot(8, 12, "to"))
    rows = [Utterance("Oslo to Rome", ("fly",), slots, None, "Where?", {"user": "x"}), Utterance("hello")]
    written = write_utterances(rows, tmp_path / "a.json", "squad")
    assert (written.rows, len(written.lost)) == (1, 5)
    assert "user" not in (tmp_path / "a.json").read_text()
    with pytest.raises(DataError, match="none of these utterances has a question"):
        write_utterances(rows[1:], tmp_path / "b.json", "squad")
