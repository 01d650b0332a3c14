import pytest
from hypothesis import given
from hypothesis import strategies as st

from slotsmith.text.matching import ValueMatcher
from slotsmith.text.units import units


def found(values, text, taken=()):
    return [text[m.start : m.end] for m in ValueMatcher((v, v) for v in values).find(text, taken)]


@pytest.mark.parametrize(
    ("values", "text", "expected"),
    [
        (["Uber"], "京都までUberで", ["Uber"]),
        (["成都", "重庆"], "查成都重庆天气", ["成都", "重庆"]),
        (["art"], "party art", ["art"]),
        (["180"], "to180c 1800", ["180"]),
        (["new york", "new", "york city"], "NEW  York city", ["NEW  York"]),
        (["a b c", "b"], "a b d", ["b"]),
        (["ガス", "123"], "ｶﾞｽ１２３", ["ｶﾞｽ", "１２３"]),
        (["𠮷祥寺"], "🍜𠮷祥寺まで", ["𠮷祥寺"]),
        (["100%_off", "a.c"], "abc 100%_off", ["100%_off"]),
        (["", " "], "any thing", []),
    ],
)
def test_finds_whole_units_leftmost_and_longest(values, text, expected):
    assert found(values, text) == expected


def test_taken_spans_leave_room_for_a_shorter_value():
    assert found(["New York", "York"], "New York and New York", [(0, 3)]) == ["York", "New York"]


def test_the_newer_payload_wins():
    assert ValueMatcher([("Oslo", "town"), ("oslo", "city")]).find("to Oslo") == [(3, 7, "city")]


@given(st.text("ab 北京1𠮷.", min_size=1), st.data())
def test_any_run_of_units_is_found_on_unit_edges(text, data):
    if spans := units(text):
        first, last = sorted(data.draw(st.tuples(st.sampled_from(spans), st.sampled_from(spans))))
        matches = ValueMatcher([(text[first[0] : last[1]], None)]).find(text)
        assert matches[0].start <= first[0]
        assert {m.start for m in matches} <= {start for start, _ in spans}
        assert {m.end for m in matches} <= {end for _, end in spans}
