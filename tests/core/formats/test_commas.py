import pytest

from tests.core.formats.files import read, save


def pairs(tmp_path, content):
    rows, reading = read(save(tmp_path, "a.csv", content))
    return [(text, intents and intents[0]) for text, intents, _ in rows], reading


@pytest.mark.parametrize("header", ["文本，意图", "文本,意图"])
def test_commas_of_both_widths_in_one_table(header, tmp_path):
    rows, reading = pairs(
        tmp_path, f"{header}\n订票，book\n买张票,book\n你好，订一张,book\n查天气，weather\n"
    )
    assert rows == [("订票", "book"), ("买张票", "book"), ("你好，订一张", "book"), ("查天气", "weather")]
    assert reading.problems and not reading.unreadable


@pytest.mark.parametrize(
    ("labelled", "sentence"),
    [("订张票，订票\n买张票，订票", "你好，我想退票"), ("订张票，book\n查天气，weather", "对，明天上午")],
)
@pytest.mark.parametrize("comma", ["，", ","])
def test_an_unlabelled_sentence_keeps_its_last_clause(labelled, sentence, comma, tmp_path):
    rows, _ = pairs(tmp_path, f"文本，意图\n{labelled}\n".replace("，", comma) + sentence)
    assert rows[-1] == (sentence, None)


def test_an_intent_that_is_used_once_stays_one(tmp_path):
    rows, reading = pairs(tmp_path, "文本，意图\n订张票，订票\n买张票，订票\n到哪了，我的订单\n")
    assert (rows[-1], reading.problems) == (("到哪了", "我的订单"), [])


def test_under_a_half_width_header_only_ends_that_repeat_are_intents(tmp_path):
    sentences = ["你好，订一张票", "打开，wifi"]
    assert pairs(tmp_path, "\n".join(["文本,意图", *sentences]))[0] == [(each, None) for each in sentences]
    rows, _ = pairs(tmp_path, "文本,意图\n订张票，订票\n买张票，订票\n冷不冷，天气\n")
    assert [intent for _, intent in rows] == ["订票", "订票", "天气"]
