import pytest
from hypothesis import given
from hypothesis import strategies as st

from slotsmith import Slot
from slotsmith.text.language import main_language
from slotsmith.text.tags import UNKNOWN, runs, to_tags
from slotsmith.text.units import units

KINDS = {("city", None): 0, ("heat", None): 1}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("set oven to180c", "set|oven|to|180|c"),
        ("🍜𠮷祥寺まで", "🍜|𠮷|祥|寺|ま|で"),
        ("京都までUberで", "京|都|ま|で|Uber|で"),
        ("ラーメン\u3000cafe\u0301!", "ラ|ー|メ|ン|cafe\u0301|!"),
        ("서울에서", "서|울|에|서"),
        ("hi\r\n👨\u200d👩\u200d👧", "hi|👨\u200d👩\u200d👧"),
    ],
)
def test_units(text, expected):
    assert "|".join(text[start:end] for start, end in units(text)) == expected


@given(st.text())
def test_units_are_in_order_and_skip_only_white_space(text):
    done = 0
    for start, end in units(text):
        assert done <= start < end
        assert not text[done:start].strip()
        done = end
    assert not text[done:].strip()


def test_neighbouring_slots_of_one_label_stay_two():
    tags = to_tags(units("查成都重庆天气"), [Slot(1, 3, "city"), Slot(3, 5, "city")], KINDS)
    assert tags.tolist() == [0, 1, 2, 1, 2, 0, 0]
    assert list(runs(tags.tolist())) == [(1, 3, 0), (3, 5, 0)]


def test_a_span_inside_a_word_is_unknown_and_never_outside():
    assert to_tags(units("to Oslos now"), [Slot(3, 7, "city")], KINDS).tolist() == [0, UNKNOWN, 0]


def test_unlabelled_slots_differ_from_no_slots():
    assert to_tags(units("a b"), None, KINDS).tolist() == [UNKNOWN, UNKNOWN]
    assert to_tags(units("a b"), (), KINDS).tolist() == [0, 0]


@pytest.mark.parametrize(
    ("texts", "language"),
    [
        (["book a flight to Oslo", "what is my balance", "hi", "42"], "en"),
        (["hi", "hello", "bye", "see you"], "en"),
        (["hola", "adiós", "buenos días"], "other"),
        (["ich will nach Berlin fliegen", "was ist mein Kontostand", "wie wird das Wetter in Bonn"], "other"),
        (["quiero volar a Madrid", "pon algo de música por favor"], "other"),
        (["订去北京的机票", "播放Taylor的歌"], "zh"),
        (["ライトを消して", "明日の天気"], "ja"),
        (["book a flight to Oslo", "订去北京的机票"], "other"),
        (["какая сегодня погода"], "other"),
    ],
)
def test_main_language(texts, language):
    assert main_language(texts) == language
