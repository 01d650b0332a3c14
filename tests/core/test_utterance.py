import pytest

from slotsmith import PredictedSlot, Prediction, Slot, Utterance
from slotsmith.atomic import replacing
from slotsmith.errors import DataError


def test_unknown_is_not_none():
    assert Utterance("hi").to_dict() == {"text": "hi"}
    assert Utterance("hi", (), ()).to_dict() == {"text": "hi", "intents": [], "slots": []}
    assert not Utterance("hi").labelled
    assert Utterance("hi", ()).labelled


def test_intents_are_a_set_and_slots_are_in_text_order():
    a, b = Slot(0, 1, "x"), Slot(2, 3, "y")
    assert Utterance("a b", ("q", "p", "q"), (b, a)) == Utterance("a b", ("p", "q"), (a, b))


def test_records_round_trip():
    row = Utterance("to NYC", ("go",), (Slot(3, 6, "city", "New York", "to"),), "test", "Where?", {"id": [1]})
    assert Utterance.from_dict(row.to_dict()) == row
    found = PredictedSlot(3, 6, "city", "New York", text="NYC", confidence=0.5)
    prediction = Prediction("to NYC", ("go",), (found,), 0.9, {"go": 0.9})
    assert prediction.to_dict()["predicted"] is True
    assert Prediction.from_dict(prediction.to_dict()) == prediction


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Utterance(" \n"), "empty"),
        (lambda: Utterance("a\0b"), "NUL character at position 1"),
        (lambda: Utterance("a\ud83d"), "surrogate pair at position 1"),
        (lambda: Utterance("hi", "greet"), "list of names"),
        (lambda: Utterance("hi", split="dev"), "'train' or 'test'"),
        (lambda: Utterance("hi", slots=(Slot(0, 3, "x"),)), r"\[0, 3\) runs past the end"),
        (lambda: Utterance("hello", slots=(Slot(0, 3, "x"), Slot(2, 4, "y"))), "overlap"),
        (lambda: Slot(2, 2, "x"), "covers no text"),
        (lambda: Slot(0.0, 2, "x"), "whole numbers"),
    ],
)
def test_bad_records_are_refused_with_the_cause(make, message):
    with pytest.raises(DataError, match=message):
        make()


def test_a_failed_write_leaves_the_target_as_it_was(tmp_path):
    target = tmp_path / "out"
    target.write_text("old")
    with pytest.raises(RuntimeError), replacing(target) as draft:
        draft.write_text("half")
        raise RuntimeError
    assert target.read_text() == "old"
    assert list(tmp_path.iterdir()) == [target]
