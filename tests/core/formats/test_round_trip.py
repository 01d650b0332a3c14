import json
import tempfile
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from slotsmith import Slot, Utterance
from slotsmith.cancel import Cancelled, CancelToken
from slotsmith.errors import DataError
from slotsmith.formats import FORMATS, Reading, read_utterances, write_utterances
from slotsmith.wordlist import Entry, WordList

LABELLED = [name for name, format in FORMATS.items() if "labels" in format.holds and name != "squad"]
PIECES = [
    *"a Oslo 007 北京 𠮷 🍜 👩‍💻 é でバス שלום # - = + @ ' \" , ; | : % \\ [ ] ( ) { } O B-x".split(),  # noqa: SIM905
    *(
        " ",
        "  ",
        "\n",
        "\r\n",
        "\t",
        "\u3000",
        "\u2028",
        "\x85",
        "[a](b)",
        "[a : b]",
        "_x000D_",
        "%20",
        "# a = b",
    ),
]
words = st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join)
solid = words.map(str.strip).filter(bool)
names = (
    st.sampled_from(["greet", "yes", "007", "订票", "a b", "C++", "a+b", "c#d", "=1+1", "100%_off", "(none)"])
    | solid
)


@st.composite
def utterances(draw):
    text, slots = draw(solid), []
    for covered, label, gap in draw(st.lists(st.tuples(solid, names, st.just("") | words), max_size=3)):
        text += gap
        slots.append(Slot(len(text), len(text) + len(covered), label))
        text += covered
    intents = tuple(draw(st.lists(names, max_size=2)))
    return Utterance(text, intents, tuple(slots), question=draw(st.none() | solid))


def again(rows, name, folder, **options):
    path = Path(folder) / f"out{FORMATS[name].extension}"
    written = write_utterances(rows, path, name, **options)
    reading = Reading(path)
    back = [row.utterance for row in reading]
    assert reading.unreadable == []
    assert reading.format == name
    return back, written, reading


FLIGHT = Utterance("fly to Oslo", ("book",), (Slot(7, 11, "city"),))


@pytest.mark.parametrize("name", LABELLED)
@given(rows=st.lists(utterances(), max_size=4))
def test_text_question_intents_and_slots_come_back(name, rows):
    rows = [*rows, FLIGHT]
    with tempfile.TemporaryDirectory() as folder:
        back, written, _ = again(rows, name, folder)
    assert written.rows == len(rows)
    if "question" not in FORMATS[name].holds:
        rows = [replace(row, question=None) for row in rows]
    if name == "rasa":  # It groups examples by intent.
        back, rows = sorted(back, key=repr), sorted(rows, key=repr)
    assert back == rows


@given(rows=st.lists(utterances(), min_size=1, max_size=4))
def test_plain_text_keeps_a_line_an_utterance_and_counts_the_rest(rows):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "out.txt"
        written = write_utterances(rows, path)
        back = read_utterances(path, "text")
    broken = ["\n" in row.text for row in rows]
    assert [row.text.split() for row in back] == [row.text.split() for row in rows]
    assert all(a.text == b.text for a, b, changed in zip(back, rows, broken, strict=True) if not changed)
    assert written.lost["Utterances written without their labels"] == len(rows)
    assert written.lost.get("Utterances whose line breaks became spaces", 0) == sum(broken)


@pytest.mark.parametrize("name", LABELLED)
@pytest.mark.parametrize("intents", [None, (), ("greet",)])
@pytest.mark.parametrize("slots", [None, ()])
@pytest.mark.parametrize("other", [FLIGHT, replace(FLIGHT, slots=None)])
def test_unknown_and_none_stay_apart_or_the_loss_is_said(name, intents, slots, other, tmp_path):
    rows = [other, Utterance("hello", intents, slots)]
    back, written, _ = again(rows, name, tmp_path)
    if "unknown slots" in FORMATS[name].holds:
        assert not written.lost
    assert back == rows or written.lost
    assert written.rows == len(back)


@pytest.mark.parametrize("name", [*LABELLED, "squad"])
def test_every_other_field_comes_back_or_is_counted(name, tmp_path):
    row = Utterance(
        "to SF", ("go",), (Slot(3, 5, "city", "San Francisco", "to"),), "test", "Where?", {"id": 1}
    )
    (back,), written, _ = again([row], name, tmp_path, keep_meta=True)
    assert (back.slots[0].role == "to") != ("Slot roles left out" in written.lost)
    assert (back.slots[0].value == "San Francisco") != ("Normalised slot values left out" in written.lost)
    assert (back.split == "test") != ("Train or test marks left out" in written.lost)
    assert (back.question == "Where?") != ("Questions left out" in written.lost)
    assert (back.meta == {"id": 1}) != ("Utterances written without their extra data" in written.lost)


def test_only_json_lines_exports_extra_data_unasked(tmp_path):
    for name in LABELLED:
        (back,), _, _ = again([replace(FLIGHT, meta={"user": "x"})], name, tmp_path / name)
        assert (back.meta is not None) == (name == "jsonl")


@pytest.mark.parametrize("name", ["rasa", "clu"])
def test_word_lists_and_regexes_come_back(name, tmp_path):
    lists = [
        WordList("city", (Entry("Oslo", ("Christiania", "奥斯陆")), Entry("no"))),
        WordList("zip", patterns=(r"[0-9]{5}", r"\[a\](b) #x")),
    ]
    assert again([FLIGHT], name, tmp_path, word_lists=lists)[2].word_lists == lists
    assert again([FLIGHT], "csv", tmp_path, word_lists=lists)[1].lost == {"Word lists left out": 2}


def test_an_example_edited_in_rasa_is_read_as_edited(tmp_path):
    path = tmp_path / "nlu.yml"
    write_utterances([Utterance("one\ntwo", ("count",))], path)
    path.write_text(path.read_text().replace("one two", "one two three"))
    assert read_utterances(path) == [Utterance("one two three", ("count",))]


def test_rasa_is_given_nothing_that_it_would_mistake_for_markup(tmp_path):
    rows = [Utterance(text, ("x",)) for text in ("[a][b]", "[a](http://b)", "[sic] stays")]
    back, written, _ = again(rows, "rasa", tmp_path)
    assert (set(back), list(written.lost.values())) == (set(rows), [2])
    assert all(text in (tmp_path / "out.yml").read_text() for text in ("［a］［b］", "［a］(http", "- [sic]"))


def test_bio_export_keeps_neighbouring_slots_apart(tmp_path):
    rows = [
        Utterance("去杭州", None, (Slot(1, 3, "city"),)),
        Utterance("查成都重庆天气", None, (Slot(1, 3, "city"), Slot(3, 5, "city"))),
    ]
    write_utterances(rows, tmp_path / "seq", "seq")
    assert (tmp_path / "seq/seq.out").read_text() == "O B-city I-city\nO B-city I-city B-city I-city O O\n"
    (tmp_path / "seq/seq.text").unlink()
    assert read_utterances(tmp_path / "seq") == rows


def test_clu_counts_utf16_units_and_the_others_code_points(tmp_path):
    row = Utterance("🍜𠮷祥寺まで", ("go",), (Slot(1, 4, "place"),))
    write_utterances([row], tmp_path / "clu.json", "clu")
    write_utterances([row], tmp_path / "doccano.jsonl", "doccano")
    (entity,) = json.loads((tmp_path / "clu.json").read_bytes())["assets"]["utterances"][0]["entities"]
    assert (entity["offset"], entity["length"]) == (2, 4)
    assert json.loads((tmp_path / "doccano.jsonl").read_bytes())["entities"] == [[1, 4, "place"]]


def test_cells_never_run_as_formulas(tmp_path):
    rows = [Utterance(text, (text,)) for text in ("=1+1", "+47", "-x", "@SUM(A1)", "'=1", "#N/A")]
    assert again(rows, "csv", tmp_path)[0] == again(rows, "xlsx", tmp_path)[0] == rows
    cells = [cell for line in (tmp_path / "out.csv").read_text().splitlines() for cell in line.split(",")]
    assert not any(cell.startswith(tuple("=+-@")) for cell in cells)
    sheet = openpyxl.load_workbook(tmp_path / "out.xlsx").active
    assert {cell.data_type for row in sheet for cell in row if cell.value} == {"s"}


@pytest.mark.parametrize("name", [*LABELLED, "text"])
def test_a_stopped_export_leaves_the_old_one(name, tmp_path):
    path, cancel = tmp_path / "out", CancelToken()
    write_utterances([FLIGHT], path, name)
    before = read_utterances(path, name)

    def rows():
        yield Utterance("other", ("x",))
        cancel.cancel()
        yield FLIGHT

    with pytest.raises(Cancelled):
        write_utterances(rows(), path, name, cancel=cancel)
    assert read_utterances(path, name) == before
    assert list(tmp_path.iterdir()) == [path]


def test_export_refuses_what_it_would_damage_or_cannot_name(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    for path, name, cause in [
        (tmp_path, "seq", "holds other files"),
        (tmp_path, "csv", "is a folder"),
        (tmp_path / "a.json", None, "does not say which format"),
        (tmp_path / "a.json", "luis", "not written"),
        (tmp_path / "notes.txt" / "a.csv", None, "cannot be written"),
    ]:
        with pytest.raises(DataError, match=cause):
            write_utterances([FLIGHT], path, name)
    assert (tmp_path / "notes.txt").read_text() == "mine"
