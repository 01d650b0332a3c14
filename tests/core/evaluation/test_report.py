import json
import subprocess
import sys
from dataclasses import replace

import pytest

from slotsmith import Slot, Utterance
from slotsmith.evaluation.labels import Seen, matrix_axis
from slotsmith.evaluation.paired import Paired
from slotsmith.evaluation.scores import Scores, frame_right, intents_right, score, slots_right
from slotsmith.evaluation.slot_errors import slot_errors
from slotsmith.evaluation.tables import headline_table, shown_details
from tests.core.evaluation.frames import as_prediction, guess, intent_pairs, report_of, row


def test_unknown_labels_count_for_nothing():
    found = guess("to [Oslo](city)", "fly")
    gold = [Utterance("to Oslo", ("fly",)), Utterance("to Oslo")]
    assert score(gold, [found, found]) == Scores(1.0, None, 1.0)
    assert [check(gold[0], found) for check in (intents_right, slots_right, frame_right)] == [
        True,
        None,
        True,
    ]
    assert frame_right(gold[1], found) is None
    assert score([Utterance("to Oslo", slots=())], [found]) == Scores(None, 0.0, 0.0)


def test_a_role_must_match_and_a_value_need_not():
    gold = Utterance("Oslo", (), (Slot(0, 4, "city", "OSL", "to"),))
    assert slots_right(gold, as_prediction(gold))
    assert not slots_right(gold, guess("[Oslo](city)"))


def test_two_adjacent_slots_are_not_one():
    assert score([row("查[成都](city)[重庆](city)天气")], [guess("查[成都重庆](city)天气")]).slot_f1 == 0


def test_no_rows_give_no_scores_and_say_why():
    report = report_of([])
    record = json.loads(json.dumps(report.to_dict(), allow_nan=False))
    assert [record[key] for key in ("intent_accuracy", "slot_f1", "frame_accuracy")] == [None] * 3
    assert [line[1] for line in headline_table(report).rows] == ["n/a"] * 3
    assert "too little to test on" in report.cautions[0]


@pytest.mark.parametrize(("half", "words"), [(4, "too little to test on"), (40, "is small"), (400, None)])
def test_a_small_test_set_gets_plain_words(half, words):
    cautions = report_of(intent_pairs(("x", "x", half), ("x", "y", half))).cautions
    assert words in cautions[0] if words else not cautions


def test_a_few_perfect_slots_still_get_a_wide_interval():
    estimate = report_of([(row("[a](s)"), guess("[a](s)"))] * 3).headline["slot_f1"]
    assert estimate.low < 0.7 and estimate.value == estimate.high == 1


def test_partly_labelled_rows_are_mentioned():
    report = report_of([*intent_pairs(("x", "x", 1)), (Utterance("hi", ("x",)), guess("hi"))])
    assert "Only intents or only slots are labelled on 1 test utterance." in report.cautions[-1]


@pytest.mark.parametrize("train", [[row("[a](city)", "fly")], Seen({"fly": None}, {("city", None): None})])
def test_labels_that_training_never_saw_are_errors_and_are_named(train):
    report = report_of([(row("[b](date)", "cook"), guess("[b](city)", "fly"))], train)
    assert report.unseen == {"intents": ["cook"], "slots": ["date"]}
    assert "“cook”" in report.cautions[1] and "“date”" in report.cautions[2]
    assert report.wrong == [0]


@pytest.mark.parametrize(
    ("labelled", "predicted", "faults"),
    [
        ("to [Oslo](city)", "to Oslo", ["missed"]),
        ("to Oslo", "[to](city) Oslo", ["spurious"]),
        ("to [Oslo](city)", "to [Oslo](name)", ["wrong_label"]),
        ("to [Oslo](city)", "[to Oslo](city)", ["wrong_edge"]),
        ("[to](city)[Oslo](city)", "[toOslo](city)", ["wrong_edge", "missed"]),
        ("[New York](city)", "[New](city) [York](name)", ["wrong_edge", "spurious"]),
    ],
)
def test_slot_errors_by_kind(labelled, predicted, faults):
    assert [error.fault for error in slot_errors(row(labelled).slots, row(predicted).slots)] == faults


def test_precision_at_k_ranks_by_score_even_when_the_answer_is_withheld():
    scores = {"e": 0.01, "a": 0.5, "b": 0.2, "c": 0.1, "d": 0.05, "f": 0.001}
    found = guess("t", "", scores=scores)
    report = report_of([(row("t", "a c e f"), found), (row("t", "b"), found), (row("t", ""), found)])
    shown = shown_details(report)
    assert [shown[f"precision_at_{k}"] for k in (1, 3, 5)] == pytest.approx([0.5, 0.5, 0.4])


def test_scope_and_coverage():
    report = report_of(intent_pairs(("x", "x", 6), ("x", "y", 1), ("x", "", 1), ("", "", 3), ("", "x", 1)))
    keys = "in_scope_accuracy", "out_of_scope_recall", "answer_precision", "coverage"
    assert [report.details[key] for key in keys] == pytest.approx([6 / 8, 3 / 4, 6 / 8, 8 / 12])
    assert shown_details(report_of(intent_pairs(("x", "x", 2)))).keys() == {
        "intent_micro_f1",
        "calibration_error",
    }


def test_calibration_error_weighs_each_bin_by_its_rows():
    sure = [(row("t"), guess("t", intent, 1.0)) for intent in "xxxy"]
    unsure = [(row("t"), guess("t", "x", 0.55))]
    assert report_of(sure + unsure).details["calibration_error"] == pytest.approx(0.8 * 0.25 + 0.2 * 0.45)


def test_advice_names_confused_pairs_and_starved_labels_with_their_rows():
    pairs = intent_pairs(("x", "x", 50), ("x", "y", 2), ("y", "x", 3), ("z", "x", 1), ("y", "y", 40))
    advice = report_of(pairs, [row("t", "x")] * 90 + [row("t", "y")] * 90 + [row("t", "z")] * 2).advice
    assert "“x” and “y” were confused 5 times" in advice[0].text
    assert sorted(advice[0].rows) == [50, 51, 52, 53, 54]
    assert advice[1].text.endswith("examples: “z” (0 of 1 found, 2 in training).")
    assert advice[1].rows == [55]


def test_failed_pins_come_first_and_are_in_the_json():
    report = report_of(intent_pairs(("x", "x", 1), ("x", "y", 3)), pinned=[0, 2])
    assert "fails 1 of 2 pinned" in report.advice[0].text
    assert [pin["right"] for pin in report.to_dict()["pinned"]] == [True, False]


def test_confident_errors_are_listed_first():
    pairs = [(row("t"), guess("t", "y", confidence)) for confidence in (0.3, 0.95, 0.6)]
    report = report_of(pairs)
    assert report.wrong == [1, 2, 0]
    assert report.advice[-1].rows == [1]


def test_the_matrix_keeps_confused_intents_together_and_first():
    right = [(f"i{n:03}", f"i{n:03}", 1) for n in range(150)]
    wrong = [("i007", "i140", 5), ("i020", "i090", 4), ("i140", "i055", 3), ("i020", "", 2)]
    cells = report_of(intent_pairs(*right, *wrong)).confusions
    assert matrix_axis(cells, 6) == [None, "i007", "i140", "i055", "i020", "i090"]
    assert len(matrix_axis(cells)) == 151


@pytest.mark.parametrize(
    ("fixed", "broken", "words"),
    [(12, 2, "better by more"), (2, 12, "worse by more"), (7, 4, "could be noise")],
)
def test_run_against_run(fixed, broken, words):
    before = report_of(intent_pairs(("x", "y", fixed), ("x", "x", broken), ("x", "y", 3)))
    after = report_of(intent_pairs(("x", "x", fixed), ("x", "y", broken), ("x", "z", 3)))
    paired = Paired(before, after)
    assert (list(paired.fixed), list(paired.broken)) == ([*range(fixed)], [*range(fixed, fixed + broken)])
    assert words in paired.verdict


def test_predictions_must_match_rows_one_for_one():
    with pytest.raises(ValueError, match="shorter"):
        score([row("a"), replace(row("a"), text="b")], [guess("a")])


def test_a_report_needs_no_seqeval_until_it_is_written_as_json():
    code = (
        "import sys, slotsmith.evaluation.page, slotsmith.evaluation.report as r\n"
        "r.Report([], []).headline; assert not {'seqeval', 'numpy'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
