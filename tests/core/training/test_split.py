from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from slotsmith import Slot, Utterance
from slotsmith.evaluation.folds import deal
from slotsmith.training.split import against, hold_out, identity, label_keys, validation_rows

ROWS = [Utterance(f"request {number}", (f"intent {number % 4}",)) for number in range(1000)]


def test_a_fifth_is_held_out_and_stays_so_as_the_project_grows():
    small, large = hold_out(ROWS[:300]), hold_out(ROWS)
    assert 160 < len(large.test) < 240
    assert set(small.test) == set(large.test) & set(ROWS[:300])


@given(st.lists(st.tuples(st.integers(0, 40), st.booleans(), st.integers(0, 8)), max_size=80))
def test_duplicates_stay_together_and_every_label_trains(picks):
    rows = [Utterance(f"{'ROW ' if shout else 'row'} {n}", (f"i{label}",)) for n, shout, label in picks]
    split = hold_out([*rows, Utterance("unlabelled")])
    assert len(split.train) + len(split.test) == len(rows)
    assert not set(map(identity, split.train)) & set(map(identity, split.test))
    assert set().union(*map(label_keys, split.train)) == set().union(*map(label_keys, rows))


def test_an_own_test_set_replaces_the_fifth_and_marks_can_add_to_it():
    rows = [replace(ROWS[0], split="test"), *ROWS[1:]]
    assert hold_out(rows).test == [rows[0]]
    assert len(hold_out(rows, hashed=True).test) > 160
    assert not hold_out([replace(row, split="train") for row in ROWS]).test


def test_a_test_rows_twin_never_trains():
    split = against(ROWS[:10], [Utterance("REQUEST  3", ("other",))])
    assert (len(split.train), split.left_out) == (9, 1)


def test_validation_rows_leave_every_label_in_training():
    rows = [*ROWS[:120], *(Utterance(f"rare {n}", (f"rare {n}",)) for n in range(60))]
    held = validation_rows(rows, seed=0)
    assert 10 < len(held) <= 30
    assert not any(row.text.startswith("rare") for row in held)


def asked(text, question, label="answer"):
    return Utterance(text, slots=(Slot(0, 1, label),), question=question)


@pytest.mark.parametrize(
    "passage", ["Passage {} tells of a town by the sea.", "第{}段讲的是海边的一座小城。"]
)
def test_a_passages_questions_stay_on_one_side(passage):
    rows = [asked(passage.format(n), f"question {q}") for n in range(100) for q in range(4)]
    rows[0] = replace(rows[0], split="test")
    rows[4:40:4] = [replace(row, split="train") for row in rows[4:40:4]]
    split = hold_out(rows, hashed=True)
    assert len(split.test) > 20
    assert not {row.text for row in split.train} & {row.text for row in split.test}
    held = Counter(row.text for row in validation_rows(rows, seed=1))
    assert set(held.values()) == {4}
    for fold in deal(rows, 5, seed=0):
        assert set(Counter(rows[index].text for index in fold).values()) == {4}


@pytest.mark.parametrize("reply", ["yes", "Oslo", "to Oslo, please", "北京", "はい、そうです"])
def test_a_short_reply_is_split_with_its_question(reply):
    rows = [asked(reply, f"question {n}") for n in range(200)]
    assert 20 < len(hold_out(rows).test) < 60
    assert 10 < len(validation_rows(rows, seed=0)) < 60
    split = against(rows[:10], [asked(reply, "QUESTION 3"), asked(reply, "another")])
    assert (len(split.train), split.left_out) == (9, 1)


def test_a_tested_passage_never_trains_under_another_question():
    passage = "The ferry leaves Oslo at noon."
    assert against([asked(passage, "From where?")], [asked(passage, "When?")]).left_out == 1
