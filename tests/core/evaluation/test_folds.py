from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import slotsmith
from slotsmith import Utterance
from slotsmith.cancel import Cancelled, CancelToken
from slotsmith.errors import DataError, SettingsError
from slotsmith.evaluation import folds
from slotsmith.evaluation.folds import cross_validate, deal
from slotsmith.evaluation.learning import LearningCurve, Point, learning_curve
from slotsmith.evaluation.nearest import Neighbours
from slotsmith.training.settings import Settings
from slotsmith.training.split import identity
from tests import tiny
from tests.core.evaluation.frames import intent_pairs, report_of


@pytest.fixture
def settings(tiny_encoder):
    return Settings(encoder=str(tiny_encoder), effort="quick")


@pytest.fixture
def splits(monkeypatch):
    """What each real training was given."""
    given, train = [], folds.train

    def watched(split, *args, **options):
        given.append(split)
        return train(split, *args, **options)

    monkeypatch.setattr(folds, "train", watched)
    return given


def leaks(split):
    return {identity(row) for row in split.train} & {identity(row) for row in split.test}


@given(
    st.lists(st.tuples(st.text("aAＡb", min_size=1, max_size=2), st.sampled_from("xy"))), st.integers(2, 4)
)
def test_every_row_is_in_one_fold_with_its_duplicates(drawn, count):
    rows = [Utterance(text, (intent,)) for text, intent in [*drawn, *zip("1234", "xxyy", strict=True)]]
    parts = deal(rows, count, seed=0)
    assert all(parts) and sorted(index for part in parts for index in part) == list(range(len(rows)))
    homes = {(identity(rows[index]), number) for number, part in enumerate(parts) for index in part}
    assert len(homes) == len({identity(row) for row in rows})


def test_folds_share_out_each_intent():
    rows = [Utterance(f"{intent} {n}", (intent,)) for intent in "xyz" for n in range(10)]
    for part in deal(rows, 5, seed=3):
        assert Counter(rows[index].intents for index in part) == {("x",): 2, ("y",): 2, ("z",): 2}


def test_impossible_folds_are_refused():
    rows = [Utterance(text, ("x",)) for text in ("a", "A", "b")]
    with pytest.raises(DataError, match=r"3 folds need at least 3 different .* there are 2"):
        deal(rows, 3, 0)
    with pytest.raises(SettingsError, match="at least 2 folds"):
        deal(rows, 1, 0)


def test_cross_validation_tests_every_row_once_on_a_model_that_never_saw_it(settings, splits):
    rows = [*tiny.utterances(), tiny.parse("FLY to [Oslo](city)", "book_flight"), tiny.parse("bye", "leave")]
    extra = [tiny.parse("play a song", "play_music"), replace(rows[0], text=rows[0].text.upper())]
    *rounds, report = cross_validate([Utterance("raw"), *rows], settings, 3, train_only=extra)
    assert report.gold == rows and [p.text for p in report.predicted] == [row.text for row in rows]
    assert len(splits) == 3 and not any(map(leaks, splits))
    assert all(extra[0] in split.train for split in splits)
    assert report.headline["intent_accuracy"].value > 0.8
    assert report.unseen["intents"] == ["leave"] and "3-fold" in report.cautions[0]
    fractions = [step.fraction for step in rounds]
    assert fractions == sorted(fractions) and fractions[-1] == 1


def test_cross_validation_stops_when_asked(settings, splits):
    cancel = CancelToken()
    with pytest.raises(Cancelled):
        for _ in cross_validate(tiny.utterances(), settings, 3, cancel=cancel):
            cancel.cancel()
    assert len(splits) == 1


def test_the_learning_curve_trains_on_nested_shares_and_scores_them_on_the_same_rows(settings, splits):
    # These would be refused at quick effort, or would hide answers.
    asked = replace(settings, effort="standard", precision=0.99, advanced={"steps": "5"})
    *_, curve = learning_curve(tiny.utterances()[::3], asked)
    assert [point.rows for point in curve.points] == sorted({point.rows for point in curve.points})
    assert all(point.report.rows == len(tiny.utterances()[::3]) for point in curve.points)
    assert not any(map(leaks, splits))
    assert set(splits[0].train) < set(splits[1].train) and splits[0].test == splits[1].test
    first, *_, last = (point.report.headline["frame_accuracy"].value for point in curve.points)
    assert first < last


def test_too_few_rows_for_a_curve(settings):
    with pytest.raises(DataError, match="more labelling will certainly help"):
        list(learning_curve(tiny.utterances()[:19], settings))


@pytest.mark.parametrize(
    ("gained", "same", "words"),
    [(30, 170, "More labelling should help"), (1, 600, "will help little"), (0, 30, "too early to tell")],
)
def test_the_curve_answers_in_words(gained, same, words):
    half = report_of(intent_pairs(("x", "y", gained), ("x", "x", same)))
    whole = report_of(intent_pairs(("x", "x", gained + same)))
    assert words in LearningCurve([Point(100, half), Point(200, whole)]).verdict


def test_nearest_utterances_come_nearest_first(tiny_model):
    texts = [row.text for row in tiny.utterances()]
    neighbours = Neighbours(slotsmith.load(tiny_model), texts)
    found = neighbours.nearest(texts[-1], 3, CancelToken())
    assert found[0] == (len(texts) - 1, pytest.approx(1, abs=1e-4))
    assert found[0][1] >= found[1][1] >= found[2][1] and texts[found[1][0]].startswith("我想听")
