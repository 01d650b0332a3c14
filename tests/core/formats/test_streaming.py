import json
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from slotsmith import Slot, Utterance
from slotsmith.errors import DataError
from slotsmith.formats import (
    FORMATS,
    Reading,
    columns,
    files,
    json_text,
    read_utterances,
    spool,
    write_utterances,
)
from slotsmith.formats.files import File
from tests.core.formats.files import save
from tests.core.formats.test_fuzz import json_values


@pytest.fixture
def small_buffers(monkeypatch):
    monkeypatch.setattr(files, "BLOCK", 4096)
    monkeypatch.setattr(json_text, "_CHUNK", 4096)
    monkeypatch.setattr(spool, "_CHUNK", 20)
    monkeypatch.setattr(columns, "SAMPLE", 100)


@pytest.mark.parametrize("name", ["jsonl", "csv", "text", "conll", "seq", "doccano", "label-studio"])
def test_memory_does_not_grow_with_the_file(name, tmp_path, small_buffers):
    def peak(count):
        # Only the last row has a slot, so the others wait to learn what having none means.
        rows = [Utterance(f"é{n} {'x' * 2000}", ("go",), ()) for n in range(count)]
        path = tmp_path / f"{count}{FORMATS[name].extension}"
        write_utterances([*rows, Utterance("to Oslo", ("go",), (Slot(3, 7, "city"),))], path, name)
        tracemalloc.start()
        try:
            slots = [row.utterance.slots for row in Reading(path)]
            assert slots[:-1] == [None if name == "text" else ()] * count
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    # The first rows are held to recognise the format by. Another 500 would take 1 MB.
    smaller = peak(1050)
    assert peak(1550) - smaller < 300_000


@given(st.lists(json_values, max_size=6), st.integers(2, 60), st.sampled_from([None, 0, 40]))
def test_a_list_reads_the_same_wherever_its_chunks_end(values, chunk, indent):
    text = json.dumps([{}, *values], indent=indent) + " " * 40
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(json_text, "_CHUNK", chunk)
        found = list(File.pasted(text).json.records())
    assert [value for _, value in found] == [{}, *values]
    assert found == list(File.pasted(text).json.records())


@pytest.mark.parametrize("indent", [None, 1])
def test_a_fault_deep_in_a_list_is_placed(indent, tmp_path, small_buffers):
    text = json.dumps([{"text": "abc"}] * 2000 + [{"text": 0}] + [{}] * 2000, indent=indent).replace("0", "?")
    with pytest.raises(json.JSONDecodeError) as expected:
        json.loads(text)
    with pytest.raises(DataError, match=f"line {expected.value.lineno}, column {expected.value.colno}\\."):
        read_utterances(save(tmp_path, "a.json", text))


def test_the_encoding_is_found_from_letters_that_come_late(tmp_path, small_buffers):
    chinese = "帮我订一张明天上午去北京的机票\n今天上海的天气怎么样\n"
    rows = read_utterances(save(tmp_path, "a.txt", ("hello there\n" * 2000 + chinese * 5).encode("gbk")))
    assert rows[-1].text == "今天上海的天气怎么样"


def test_a_file_of_a_folder_that_breaks_midway_stops_the_reading(tmp_path, small_buffers):
    save(tmp_path / "logs", "a.txt", "hello\n")
    save(tmp_path / "logs", "b.txt", "今天天气\n".encode() * 3000 + b"\xff\n")
    with pytest.raises(DataError, match=r"b\.txt: Line 3001 is not valid"):
        list(Reading(tmp_path / "logs"))
