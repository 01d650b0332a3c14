"""Past a limit, the answer comes within 2 s of processor time and 2 GB of address space, and names it."""

import gzip
import json
import subprocess
import sys
import tarfile
import zipfile

import openpyxl
import pytest

from slotsmith import Slot, Utterance, limits
from slotsmith.errors import DataError
from slotsmith.formats import Reading, archives, read_utterances
from tests.core.formats.files import save

pytest.importorskip("resource")

# Each command runs in this one capped process, which has paid for the imports before the clock starts.
CAPPED = """
import json, resource, sys, time
resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
from typer.testing import CliRunner
from slotsmith_cli.main import app
import slotsmith.formats, slotsmith.inference.model, slotsmith_storage.project, chardet, openpyxl, alembic.op
chardet.detect("今天".encode("gbk"))
for name, arguments, piped in json.load(sys.stdin):
    start = time.process_time()
    result = CliRunner().invoke(app, arguments, input=piped and "a" * piped, catch_exceptions=False)
    print(json.dumps([name, result.exit_code, time.process_time() - start, " ".join(result.stderr.split())]))
"""


def with_size(path, size):
    """Sparse, so it takes no room."""
    with path.open("r+b") as file:
        file.truncate(size)


def declared_zip(path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("[Content_Types].xml" if path.suffix == ".xlsx" else "a.txt", "hello")
        archive.infolist()[0].file_size = limits.UNPACKED_BYTES + 1


def declared_tar(path):
    member = tarfile.TarInfo("a.txt")
    member.size = limits.UNPACKED_BYTES + 1
    path.write_bytes(gzip.compress(member.tobuf() + bytes(1024)))


def wide_sheet(path):
    book = openpyxl.Workbook()
    for number in range(1, 3100):
        book.active.cell(number, limits.COLUMNS if number == 1 else 1, "hello")
    book.save(path)


def oversized(start):
    return lambda path: (path.write_text(start), with_size(path, 3 << 30))


CASES = {
    "text.txt": ("a" * 100_001, "100,000"),
    "question.jsonl": (json.dumps({"text": "a", "question": "b" * 100_001}), "100,000"),
    "brackets.csv": ("text,intent\n" + "[" * 900_000 + ",a", "100,000"),
    "name.jsonl": (json.dumps({"text": "a", "intents": ["b" * 1001]}), "1,000"),
    "labels.csv": ("text,intent\n" + "".join(f"hello,i{n}\n" for n in range(10_001)), "10,000"),
    "nested.json": ("[" * 1_000_000, "100 levels"),
    "nested.jsonl": ('{"text": "a", "meta": ' + "[" * 101 + "]" * 101 + "}", "100 levels"),
    "nested.yml": ("nlu: " + "[" * 1_000_000, "100 levels"),
    "aliases.yml": ("a: &a [x, x]\nb: &b [*a, *a]\nnlu: [*b, *b]", "YAML alias"),
    "columns.csv": ("text,intent" + ",c" * limits.COLUMNS + "\nhello,greet", "16,384"),
    "cells.xlsx": (wide_sheet, "50,000,000"),
    "line.txt": (oversized(("hello there " * 100 + "\n") * 2000), "10,000,000"),
    "line.jsonl": (oversized('{"text": "a"}\n' * 2 + '{"text": "'), "10,000,000"),
    "item.json": (oversized('[{"text": "a"}, {"text": "'), "10,000,000"),
    "whole.json": (oversized('{\n"data": [\n'), "100,000,000"),
    "whole.yml": (oversized("nlu:\n"), "100,000,000"),
    "big.zip": (declared_zip, "1,000,000,000"),
    "big.xlsx": (declared_zip, "1,000,000,000"),
    "big.tgz": (declared_tar, "1,000,000,000"),
    "big.txt.gz": (gzip.compress(bytes(10_000_000)) * 51, "500,000,000"),
}
OTHER_COMMANDS = {"import": "10,000", "evaluate": "100,000", "stdin": "100,000", "--question": "100,000"}


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory, tiny_model):
    folder, calls = tmp_path_factory.mktemp("limits"), []
    for name, (content, _) in CASES.items():
        content(folder / name) if callable(content) else save(folder, name, content)
        calls.append((name, ["export", name, "out.jsonl"], None))
    calls += [
        ("import", ["import", "new.slotsmith", "labels.csv"], None),
        ("evaluate", ["evaluate", str(tiny_model), "question.jsonl"], None),
        ("stdin", ["predict", str(tiny_model)], 20_000_000),
        ("--question", ["predict", str(tiny_model), "--question", "a" * 100_001], 1),
    ]
    done = subprocess.run(
        [sys.executable, "-c", CAPPED], input=json.dumps(calls), cwd=folder, capture_output=True, text=True
    )
    for name in CASES:
        (folder / name).unlink()
    assert done.returncode == 0, done.stderr
    return {name: rest for name, *rest in map(json.loads, done.stdout.splitlines())}


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on address space holds only on Linux")
@pytest.mark.parametrize("name", [*CASES, *OTHER_COMMANDS])
def test_past_a_limit_the_refusal_is_quick_and_names_it(name, outcomes):
    code, seconds, said = outcomes[name]
    assert code == 1 and "limit" in said and len(said) < 1000
    assert (CASES[name][1] if name in CASES else OTHER_COMMANDS[name]) in said
    assert seconds < 2


def test_what_is_at_a_limit_is_read(tmp_path):
    record = {"text": "a" * 100_000, "intents": ["b" * 1000], "meta": json.loads("[" * 100 + "]" * 100)}
    assert read_utterances(save(tmp_path, "a.jsonl", json.dumps(record)))[0].to_dict() == record
    table = "text,intent\n" + "".join(f"hello,i{n}\n" for n in range(10_000))
    assert len(read_utterances(save(tmp_path, "a.csv", table))) == 10_000


def test_the_python_records_refuse_too():
    with pytest.raises(limits.LimitError, match="100,001 characters"):
        Utterance("a" * 100_001)
    with pytest.raises(limits.LimitError, match="limit is 1,000"):
        Slot(0, 1, "a" * 1001)


def test_too_many_files(tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "FILES", 2)
    for name in "abc":
        save(tmp_path / "logs", f"{name}.txt", "hello")
    with pytest.raises(DataError, match="logs holds more than 2 files, which is the limit"):
        read_utterances(tmp_path / "logs")


def test_problems_past_the_limit_are_still_counted(tmp_path):
    reading = Reading(save(tmp_path, "a.jsonl", '{"text": "a"}\n' + '{"text": ""}\n' * 10_500))
    assert len(list(reading)) == 1
    assert (len(reading.unreadable), len(set(reading.problems))) == (10_500, 10_001)
