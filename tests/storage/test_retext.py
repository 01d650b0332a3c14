import pytest
from hypothesis import given
from hypothesis import strategies as st

from slotsmith import Slot, Utterance
from slotsmith_storage.retext import move_slots


def parse(marked):
    text, slots = "", []
    for index, part in enumerate(marked.replace("]", "[").split("[")):
        if index % 2:
            slots.append(Slot(len(text), len(text) + len(part), "x"))
        text += part
    return text, tuple(slots)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("fly to [Oslo]", "please fly to [Oslo] now"),
        ("fly to [Olso] at [5]", "fly to [Oslo] at [5] pm"),
        ("fly to [Oslo] today", "fly to [Stockholm] today"),
        ("fly to [New York]", "fly to [New old York]"),
        ("to [New York] now", "to [York] now"),
        ("fly to [Oslo] now", "fly to now"),
        ("查[成都][重庆]天气", "🍜查[成都]和[重庆]的天气"),
        ("查[成都][重庆]天气", "查[北京][上海]天气"),
        ("hi\r\nfly to [Oslo]", "hi fly to [Oslo]"),
        ("[un]happy", "so [un]happy"),
    ],
)
def test_slots_follow_their_words(before, after):
    (old, slots), (new, expected) = parse(before), parse(after)
    assert move_slots(old, new, slots) == expected


def test_a_value_goes_with_the_words_that_it_stood_for():
    slot = Slot(3, 6, "city", "New York", "to")
    assert move_slots("to NYC", "go to NYC", [slot]) == (Slot(6, 9, "city", "New York", "to"),)
    assert move_slots("to NYC", "to Oslo", [slot]) == (Slot(3, 7, "city", None, "to"),)


texts = st.text("ab 北1", min_size=1, max_size=12).filter(str.strip)


@given(texts, texts, st.sets(st.integers(0, 12)))
def test_moved_slots_are_always_valid(old, new, cuts):
    edges = sorted(cut for cut in cuts if cut <= len(old))
    slots = [Slot(start, end, "x") for start, end in zip(edges[::2], edges[1::2], strict=False)]
    moved = move_slots(old, new, slots)
    assert Utterance(new, slots=moved).slots == moved
