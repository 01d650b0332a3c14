import itertools

import pytest

from slotsmith.formats import MARKED_COLUMNS, NO_COLUMN, Ambiguous, read_utterances
from tests.core.formats.files import read, save
from tests.core.formats.test_tables import workbook


def intents(path, **options):
    return [row[1] for row in read(path, **options)[0]]


@pytest.mark.parametrize("heading", ["text", "Frage"])
@pytest.mark.parametrize(
    ("yes", "no"),
    [
        ("1", "0"),
        ("1.0", "0.0"),
        ("x", ""),
        ("TRUE", "FALSE"),
        ("Yes", "no"),
        ("○", "×"),
        ("是", "否"),
        ("１", ""),
    ],
)
def test_each_row_gets_the_intents_that_it_marks(heading, yes, no, tmp_path):
    text = f"{heading},book,cancel\nfly me,{yes},{no}\ndrop it,{no},{yes}\nswap it,{yes},{yes}\n"
    for name in ("a.csv", "a.txt"):
        path = save(tmp_path, name, text)
        rows, reading = read(path)
        assert [row[:2] for row in rows] == [
            ("fly me", ("book",)),
            ("drop it", ("cancel",)),
            ("swap it", ("book", "cancel")),
        ]
        assert reading.layout.intent_column == MARKED_COLUMNS
        assert read_utterances(path)[0].meta is None


def test_no_is_no_intent_and_blank_is_unlabelled_and_a_slip_is_reported(tmp_path):
    path = save(tmp_path, "a.csv", "id,text,a,b\n0,p,1,0\n1,q,0,1\n2,r,0,0\n3,s,,\n4,t,1,maybe\n5,u,1\n")
    rows, reading = read(path)
    assert [row[1] for row in rows] == [("a",), ("b",), (), None, ("a",)]
    assert [(each.line, "'maybe' under 'b'" in each.message) for each in reading.unreadable] == [(6, True)]


def test_a_large_table_sorted_by_intent(tmp_path):
    rows = [f"say {n},{'x,,' if n < 2100 else ',x,' if n < 2200 else ',,x'}" for n in range(2201)]
    found = intents(save(tmp_path, "a.csv", "\n".join(["text,a,b,c", *rows])))
    assert found == [("a",)] * 2100 + [("b",)] * 100 + [("c",)]


def test_intents_named_like_headings_in_a_workbook(tmp_path):
    rows = [
        ["question", "request", "change_category", "split"],
        ["one", True, False, False],
        ["two", False, True, True],
    ]
    workbook(tmp_path / "a.xlsx", Sheet=rows)
    assert intents(tmp_path / "a.xlsx") == [("request",), ("change_category", "split")]


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("text,book\np,1\nq,0\n", {"*": [("book",), ()], "book": [("1",), ("0",)]}),
        (
            "text,a,b,reviewed\np,1,0,1\nq,0,1,0\n",
            {"*": [("a", "reviewed"), ("b",)], "a+b": [("a",), ("b",)]},
        ),
        ("text,label,a\np,1,0\nq,0,1\n", {"*": [("label",), ("a",)], "label": [("1",), ("0",)]}),
        ("text,a,b\np,x,x\nq,,\n", {"*": [("a", "b"), None]}),
    ],
)
def test_marks_that_may_not_be_intents_are_asked_about(text, answers, tmp_path):
    path = save(tmp_path, "a.csv", text)
    with pytest.raises(Ambiguous, match="Is each of them an intent") as caught:
        read(path)
    assert caught.value.choices == (*answers, NO_COLUMN)
    for answer, expected in {**answers, NO_COLUMN: [None, None]}.items():
        assert intents(path, intent_column=answer) == expected


def test_an_intent_column_comes_before_marks(tmp_path):
    path = save(tmp_path, "a.csv", "text,intent,a,b\nyes,1,1,0\nno,0,0,1\n")
    assert intents(path) == [("1",), ("0",)]
    assert read_utterances(path)[0].meta == {"a": "1", "b": "0"}


def test_yes_or_no_columns_that_come_independently_are_asked_about(tmp_path):
    cells = itertools.product(["yes", "yes", "no"], repeat=3)
    table = "text,urgent,vip,weekend\n" + "".join(
        f"call {n},{','.join(row)}\n" for n, row in enumerate(cells)
    )
    with pytest.raises(Ambiguous, match="Is each of them an intent"):
        read(save(tmp_path, "a.csv", table))
