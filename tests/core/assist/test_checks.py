from dataclasses import replace

import pytest

from slotsmith import Slot, Utterance
from slotsmith.assist.checks import conflicts, leaks, names, rare, spans, suspects, untagged
from slotsmith.assist.checks.finding import Subject
from slotsmith.assist.checks.table import run_checks
from slotsmith.assist.lexical import LEXICAL_ENCODER
from slotsmith.cancel import CancelToken
from tests.tiny import parse, utterances


def subject(rows):
    return Subject(rows, LEXICAL_ENCODER, CancelToken())


def places(check, *rows):
    return [finding.rows for finding in check.find(subject(rows))]


def test_the_same_text_with_different_labels():
    row = parse("fly to [Oslo](city)", "fly")
    assert places(conflicts, row, Utterance("Fly  to OSLO", ("book",))) == [(0, 1)]
    assert places(conflicts, row, parse("fly to Oslo", "fly")) == [(0, 1)]
    assert places(conflicts, row, parse("Fly  to [OSLO](city)", "fly"), Utterance(row.text, ("fly",))) == []
    assert places(conflicts, row, replace(row, intents=("where",), question="Where to?")) == []


def test_near_duplicates_only_across_the_split():
    train = Utterance("please book a table for two at the diner", ("a",), split="train")
    texts = [
        "Please, book a table for two at the diner!",
        "please book a table for 2 at the diner",
        "book it",
    ]
    tests = [Utterance(text, ("a",), split="test") for text in texts]
    assert places(leaks, train, *tests) == [(1, 0), (2, 0)]
    assert places(leaks, replace(train, split="test"), *tests) == []
    long = " ".join(f"w{n}" for n in range(300))
    assert places(leaks, replace(train, text=long), replace(tests[0], text=f"so {long}")) == [(1, 0)]


def test_labels_with_too_few_examples():
    rows = [*(Utterance(f"hi {n}", ("greet",)) for n in range(5)), parse("to [Oslo](city)", "greet", "fly")]
    messages = [finding.message for finding in rare.find(subject(rows))]
    assert [message.split(" has")[0] for message in messages] == ["The intent “fly”", "The slot label “city”"]


@pytest.mark.parametrize(
    ("first", "second", "alike"),
    [
        ("book_flight", "BookFlight", True),
        ("book_flight", "book_fligth", True),
        ("weather", "wether", True),
        ("ok", "ＯＫ", True),
        ("line1", "line2", False),
        ("light_on", "light_off", False),
        ("size", "side", False),
        ("打开空调", "打开空气", False),
    ],
)
def test_names_that_differ_only_in_case_or_spelling(first, second, alike):
    rows = [Utterance("a", (first,)), Utterance("b", (first,)), Utterance("c", (second,))]
    assert places(names, *rows) == ([(2,)] if alike else [])


def test_a_value_tagged_here_and_untagged_there():
    rows = parse("去[北京](city)", "go"), parse("北京天气", "go"), Utterance("北京好吗", ("go",))
    assert places(untagged, *rows) == [(1,)]


def test_a_span_inside_a_word():
    rows = Utterance("to Oslo", slots=(Slot(3, 5, "city"),)), parse("oven to[180](heat)c")
    (finding,) = spans.find(subject(rows))
    assert finding.rows == (0,)
    assert "“Os” of “Oslo”" in finding.message


def test_wrong_labels_lead_the_findings():
    rows = utterances()
    rows[2] = replace(rows[2], intents=("play_music",))
    rows[20] = replace(rows[20], slots=(replace(rows[20].slots[0], label="genre"),))
    *_, findings = run_checks(subject(rows))
    assert [f.certainty for f in findings] == sorted((f.certainty for f in findings), reverse=True)
    record = findings[0].to_dict(rows)
    assert (record["kind"], record["text"]) == ("suspect-label", rows[2].text)
    assert "book_flight" in record["message"]
    assert any(f.rows == (20,) and "reads like “city”" in f.message for f in findings)


@pytest.mark.parametrize("rows", [[], [parse("hi", "greet")], [parse("a"), parse("[b](x)", "y")]])
def test_too_few_rows_accuse_nobody(rows):
    *_, findings = run_checks(subject(rows))
    assert suspects.KIND not in {finding.kind for finding in findings}


def test_a_twin_under_another_question_is_no_leak():
    tested = Utterance("to Oslo by the night train please", ("inform",), split="test", question="Where to?")
    trained = replace(tested, split="train")
    assert places(leaks, tested, replace(trained, question="where to")) == [(0, 1)]
    assert places(leaks, tested, replace(trained, question="Where from?")) == []


def test_a_word_that_gives_the_intent_away_outweighs_the_topic():
    others = ["cancel it", "cancel that now", "cancel everything", "just cancel"]
    right, wrong = (Utterance(f"{verb} a flight to Oslo", ("cancel",)) for verb in ("cancel", "get"))
    cues = suspects._Cues([*utterances(), *(Utterance(text, ("cancel",)) for text in others), right, wrong])
    assert cues.bear_out(right, ["book_flight"]) and not cues.bear_out(wrong, ["book_flight"])
