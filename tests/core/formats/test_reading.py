import gzip
import json
import shutil
import tarfile
import zipfile
from pathlib import Path

import pytest

from slotsmith import Slot, Utterance
from slotsmith.cancel import Cancelled, CancelToken
from slotsmith.errors import DataError
from slotsmith.formats import Reading, ReadOptions, read_utterances, write_utterances
from slotsmith.formats.masking import mask
from tests.core.formats.files import read, save

FLIGHT = Utterance("fly to Oslo 北京", ("book",), (Slot(7, 11, "city"),))


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def span(start, end, label="x"):
    return {"start": start, "end": end, "label": label}


def test_outer_spaces_go_and_spans_move_but_inner_breaks_stay(tmp_path):
    text = lines(
        {"text": "  hi\r\nfly to Oslo ", "slots": [span(13, 17)]},
        {"text": "play jazz\u3000now", "slots": [span(5, 10), span(4, 5)]},
    )
    first, second = read_utterances(save(tmp_path, "a.jsonl", text))
    assert (first.text, first.slots) == ("hi\r\nfly to Oslo", (Slot(11, 15, "x"),))
    assert second.slots == (Slot(5, 9, "x"),)


def test_bad_rows_are_reported_by_line_and_the_rest_are_read(tmp_path):
    text = '{"text": "a"}\n{"text": \n\n' + lines(
        {"text": "b", "slots": [span(0, 9)]},
        {"text": "\ud83d"},
        {"text": "c", "slots": [{"start": 0}]},
        5,
        {"text": "d"},
    )
    path = save(tmp_path, "a.jsonl", text)
    rows, reading = read(path)
    assert [row[0] for row in rows] == ["a", "d"]
    assert [problem.line for problem in reading.unreadable] == [2, 4, 5, 6, 7]
    with pytest.raises(DataError, match=r"5 rows cannot be read:\na.jsonl, line 2"):
        read_utterances(path)


def test_objects_in_a_json_list_know_their_line(tmp_path):
    path = save(tmp_path, "a.json", '[\n{"text": "}{\\"",\n "meta": {"a": {}}},\n\n{"text": "b"}]')
    assert [row.line for row in Reading(path)] == [2, 5]


def test_predictions_never_come_in_as_labels(tmp_path):
    record = {**FLIGHT.to_dict(), "predicted": True, "confidence": 0.9}
    result = [{"from_name": "intent", "value": {"choices": ["book"]}}]
    for name, content in [
        ("a.jsonl", lines(record)),
        ("a.csv", f"text,intent,predicted\n{FLIGHT.text},book,TRUE\n"),
        ("doccano.jsonl", lines({"text": FLIGHT.text, "cats": ["book"], "predicted": True})),
        ("tasks.json", [{"data": {"text": FLIGHT.text}, "predictions": [{"result": result}]}]),
    ]:
        rows, reading = read(save(tmp_path, name, content))
        assert rows == [(FLIGHT.text, None, None)]
        assert "prediction" in reading.problems[0].message


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("call +47 (22) 12-34-56 now", "call +00 (00) 00-00-00 now"),
        ("card 4111 1111 1111 1111.", "card 0000 0000 0000 0000."),
        ("call 555.123.4567 or 06.12.34.56.78", "call 000.000.0000 or 00.00.00.00.00"),
        ("电话13812345678，邮箱li.na@example.cn谢谢", "电话00000000000，邮箱xx.xx@xxxxxxx.xx谢谢"),
        ("０９０－１２３４－５６７８です", "000－0000－0000です"),
        ("on 2024-05-01 12:30, 2 seats for $1250000 or 19.99", None),
    ],
)
def test_what_masking_hides(text, masked):
    assert mask(text) == (masked or text)


def test_masking_keeps_spans_and_leaves_no_copy(tmp_path):
    record = {
        "text": "mail a@b.org in Oslo",
        "slots": [{**span(5, 12, "email"), "value": "a@b.org"}, span(16, 20, "city")],
        "from": {"phone": 4712345678, "mail": ["a@b.org"]},
    }
    path = save(tmp_path, "a.jsonl", lines(record))
    rows, reading = read(path, mask=True)
    assert rows == [("mail x@x.xxx in Oslo", None, [("x@x.xxx", "email"), ("Oslo", "city")])]
    assert reading.masked == 1
    everything = repr(list(reading))
    assert "a@b" not in everything
    assert "12345" not in everything


def test_a_folder_gives_its_data_files_and_names_the_others(tmp_path):
    save(tmp_path, "data/nlu.yml", "nlu:\n- intent: greet\n  examples: |\n    - hi\n")
    save(tmp_path, "data/more.txt", "bye\n")
    for name in ("domain.yml", "README.txt", "actions.py", ".git/HEAD"):
        save(tmp_path, name, "intents:\n- greet\n")
    save(tmp_path, "cut.json", '[{"text": "a"}, {"te')
    rows, reading = read(tmp_path)
    assert rows == [("bye", None, None), ("hi", ("greet",), None)]
    assert (reading.format, reading.progress) == ("text, rasa", 1)
    left_out = {Path(problem.file).name: problem.unreadable for problem in reading.problems}
    assert left_out == {"domain.yml": False, "README.txt": False, "actions.py": False, "cut.json": True}


def test_archives_are_read_in_place(tmp_path):
    write_utterances([FLIGHT], tmp_path / "seq", "seq")
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive, tarfile.open(tmp_path / "a.tgz", "w:gz") as tar:
        for file in (tmp_path / "seq").iterdir():
            archive.write(file, f"data/{file.name}")
            tar.add(file, f"data/{file.name}")
        archive.writestr("__MACOSX/data/._label", b"\0\1")
    save(tmp_path, "a.jsonl.gz", gzip.compress(lines(FLIGHT.to_dict()).encode()))
    before = set(tmp_path.rglob("*"))
    for name in ("a.zip", "a.tgz", "a.jsonl.gz"):
        assert read_utterances(tmp_path / name) == [FLIGHT]
    assert set(tmp_path.rglob("*")) == before


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "", "is empty"),
        ("a.txt", b"\xef\xbb\xbf\r\n", "is empty"),
        ("a.csv", "text,intent\n", "holds no utterances"),
        ("a.csv", b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "binary"),
        ("a.slotsmith", b"SQLite format 3\0" + bytes(84), "a project"),
        ("a.json", '{"rasa_nlu_data": {"common_examples": [{"text": "h', "cut short at line 1"),
        ("a.json", '// note\n{"text": "a",}', "broken.*line 2"),
        ("a.json", '[{"text": "a"},\n{"text": "b"}', "cut short at line 2"),
        ("a.json", '{"name": "app", "version": 2}', "no format"),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.jsonl", '{"text": "café"}'.encode("cp1252"), "save it again as UTF-8"),
        ("page", "<!DOCTYPE html><p>hello", "no format"),
        ("a.xlsx", b"PK\x03\x04" + bytes(40), "damaged or cut short"),
        ("a.xls", b"\xd0\xcf\x11\xe0" + bytes(40), "Save it as xlsx"),
        ("a.gz", gzip.compress(b"hello\n" * 99)[:-12], "cannot be read"),
        ("a.yml", "nlu:\n- intent: a\n\texamples: |\n", "line 3.*tabs"),
        ("a.yml", "x: &a [1]\nnlu:\n- *a\n", "Line 3 has a YAML alias"),
        ("a.yml", "nlu:\n- intent: a\n  intent: b\n", "'intent' is repeated at line 3"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_file_that_gives_nothing_gets_one_message(name, content, cause, tmp_path):
    with pytest.raises(DataError, match=f"{name}.*{cause}"):
        read_utterances(save(tmp_path, name, content))


def test_a_missing_file_or_format_is_named(tmp_path):
    with pytest.raises(DataError, match="does not exist"):
        read_utterances(tmp_path / "a.csv")
    with pytest.raises(DataError, match="no format 'word'"):
        read_utterances(save(tmp_path, "a.txt", "hi"), "word")


def test_reading_streams_shows_progress_and_stops(tmp_path):
    cancel = CancelToken()
    reading = Reading(save(tmp_path, "a.txt", "hello\n" * 2000), ReadOptions(), cancel)
    with pytest.raises(Cancelled):
        for row in reading:
            if row.line == 1000:
                cancel.cancel()
    assert 0.3 < reading.progress < 0.6


@pytest.mark.parametrize(
    ("train", "test", "split"),
    [
        ("train.txt", "test.txt", "test"),
        ("train/a.csv", "test/a.csv", "test"),
        ("training_data.txt", "Test_data.txt", "test"),
        ("book_train.txt", "covid_test.txt", None),
        ("train.txt", "contest.txt", None),
    ],
)
def test_a_test_file_beside_its_training_file_is_the_test_set(train, test, split, tmp_path):
    save(tmp_path / "test", train, "text,intent\nhello,greet")
    save(tmp_path / "test", test, "text,intent\ngoodbye,leave\nnot labelled,")
    reading = Reading(tmp_path / "test")
    splits = {row.utterance.text: row.utterance.split for row in reading}
    assert splits == {"hello": None, "goodbye": split, "not labelled": None}
    assert [problem.file for problem in reading.problems] == [f"test/{test}"] * bool(split)


def test_a_model_is_not_data(tiny_model, tmp_path):
    model = shutil.copytree(tiny_model, tmp_path / "bot" / "my-model")
    archive = Path(shutil.make_archive(tmp_path / "my-model", "zip", model.parent))
    for path in (model, archive):
        with pytest.raises(DataError, match=f"^{path.name} is a Slotsmith model, not data"):
            read(path)
    save(model.parent, "log.txt", "hello\n")
    rows, reading = read(model.parent)
    assert rows == [("hello", None, None)]
    assert list(map(str, reading.problems)) == ["bot/my-model: Left out. It is a Slotsmith model, not data."]
