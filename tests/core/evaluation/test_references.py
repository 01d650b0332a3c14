"""Our scores against seqeval's, scikit-learn's and SciPy's on the same predictions."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest
from seqeval.metrics import classification_report
from seqeval.scheme import IOB2
from sklearn import metrics
from sklearn.preprocessing import MultiLabelBinarizer

from slotsmith.evaluation.intervals import micro_f1, wilson
from slotsmith.evaluation.paired import sign_test
from slotsmith.evaluation.scores import score
from tests.core.evaluation.frames import INTENTS, TEXT, pairs, report_of

some_pairs = st.lists(pairs(), min_size=1, max_size=6)


def character_tags(slots, names):
    tags = ["O"] * len(TEXT)
    for slot in slots:
        name = names.setdefault(slot.kind, f"k{len(names)}")
        tags[slot.start : slot.end] = [f"B-{name}"] + [f"I-{name}"] * (slot.end - slot.start - 1)
    return tags


@given(some_pairs)
def test_slot_scores_equal_seqeval_on_a_tag_for_each_character(drawn):
    report, names = report_of(drawn), {}
    true = [character_tags(gold.slots, names) for gold in report.gold]
    found = [character_tags(prediction.slots, names) for prediction in report.predicted]
    f1 = score(report.gold, report.predicted).slot_f1
    if not names:
        assert f1 is None and report.headline["slot_f1"] is None
        return
    expected = classification_report(
        true, found, mode="strict", scheme=IOB2, output_dict=True, zero_division=0
    )
    estimate = report.headline["slot_f1"]
    assert f1 == pytest.approx(expected["micro avg"]["f1-score"]) == pytest.approx(estimate.value)
    assert 0 <= estimate.low <= estimate.value <= estimate.high <= 1
    assert {line.key for line in report.slots} == set(names)
    for line in report.slots:
        ours = [line.precision or 0, line.recall or 0, line.f1, line.support]
        assert ours == pytest.approx(list(expected[names[line.key]].values()))


@given(some_pairs)
def test_intent_scores_equal_scikit_learn(drawn):
    report = report_of(drawn)
    binarise = MultiLabelBinarizer(classes=INTENTS).fit_transform
    true, found = binarise(g.intents for g in report.gold), binarise(p.intents for p in report.predicted)
    scores = score(report.gold, report.predicted)
    assert scores.intent_accuracy == pytest.approx(metrics.accuracy_score(true, found))
    assert report.headline["intent_accuracy"].value == pytest.approx(scores.intent_accuracy)
    micro = metrics.f1_score(true, found, average="micro", zero_division=0)
    assert (report.details["intent_micro_f1"] or 0) == pytest.approx(micro)
    expected = np.transpose(metrics.precision_recall_fscore_support(true, found, zero_division=0))
    for line in report.intents:
        ours = [line.precision or 0, line.recall or 0, line.f1, line.support]
        assert ours == pytest.approx(expected[INTENTS.index(line.key)])


@given(some_pairs)
def test_frame_accuracy_equals_scikit_learn_on_whole_frames(drawn):
    report, names = report_of(drawn), {}
    true, found = (
        [repr((row.intents, character_tags(row.slots, names))) for row in side]
        for side in (report.gold, report.predicted)
    )
    expected = pytest.approx(metrics.accuracy_score(true, found))
    assert score(report.gold, report.predicted).frame_accuracy == expected
    assert report.headline["frame_accuracy"].value == expected


@given(st.lists(pairs(st.lists(st.sampled_from(INTENTS), max_size=1).map(tuple)), min_size=1, max_size=8))
def test_confusions_equal_scikit_learn(drawn):
    report, axis = report_of(drawn), [*INTENTS, ""]
    true, found = (["".join(row.intents) for row in side] for side in (report.gold, report.predicted))
    ours = [[len(report.confusions.get((a or None, b or None), ())) for b in axis] for a in axis]
    assert ours == metrics.confusion_matrix(true, found, labels=axis).tolist()


@given(some_pairs)
def test_each_wrong_slot_is_in_exactly_one_error(drawn):
    report = report_of(drawn)
    paired = report.faults["wrong_label"] + report.faults["wrong_edge"]
    assert paired + report.faults["missed"] == sum(line.support - line.right for line in report.slots)
    assert paired + report.faults["spurious"] == sum(line.predicted - line.right for line in report.slots)


@given(st.integers(0, 3000), st.integers(1, 3000))
def test_interval_and_paired_test_equal_scipy(wins, losses):
    expected = binomtest(wins, wins + losses)
    assert sign_test(wins, losses) == pytest.approx(expected.pvalue, rel=1e-6)
    assert wilson(wins, wins + losses) == pytest.approx(tuple(expected.proportion_ci(method="wilson")))


def test_f1_interval_covers_the_truth_when_slots_fail_together():
    random = np.random.default_rng(0)
    samples = ([(4 * int(right), 4, 4) for right in random.random(60) < 0.8] for _ in range(1000))
    covered = [estimate.low <= 0.8 <= estimate.high for estimate in map(micro_f1, samples)]
    assert 0.93 <= np.mean(covered) <= 0.97
