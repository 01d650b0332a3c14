"""Whatever a file holds, a reader gives valid rows or a `DataError` that names the file.

For a longer run with fresh examples, set SLOTSMITH_FUZZ to the number that each reader gets.
"""

import copy
import gzip
import io
import json
import os
import tarfile
import tempfile
import zipfile
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from slotsmith import Slot, Utterance
from slotsmith.errors import DataError
from slotsmith.formats import FORMATS, Reading, ReadOptions, write_utterances
from slotsmith.wordlist import Entry, WordList
from tests.core.formats.files import save

LONG = int(os.environ.get("SLOTSMITH_FUZZ", "0"))
fuzzing = settings(max_examples=LONG or 15, derandomize=not LONG, suppress_health_check=list(HealthCheck))

ROWS = [
    Utterance("fly to Oslo", ("book",), (Slot(7, 11, "city", "OSL", "to"),), "test", "Where?", {"id": 1}),
    Utterance("🍜 去北京", ("a", "b"), (Slot(3, 5, "answer"),), question="去哪"),
]
CHUNKS = [
    {"text": "to "},
    {"text": "Oslo", "entity": "city", "slot_name": "to", "alias": "to", "meta": "@city"},
]
SPAN = {"entity": "city", "start": 3, "end": 7, "startPos": 3, "endPos": 6, "value": "OSL"}
SAID = {"text": "to Oslo", "intent": "go"}
VALUES = [{"value": "Oslo", "synonyms": ["OSL"]}]
UNWRITTEN = {
    "luis.json": {
        "luis_schema_version": "7",
        "utterances": [{**SAID, "entities": [{**SPAN, "children": [SPAN]}]}],
        "entities": [{"name": "city", "features": [{"modelName": "list"}], "children": []}],
        "closedLists": [{"name": "list", "subLists": [{"canonicalForm": "Oslo", "list": ["OSL"]}]}],
    },
    "alexa.json": {
        "languageModel": {
            "intents": [{"name": "go", "samples": ["to {to}"], "slots": [{"name": "to", "type": "city"}]}],
            "types": [{"name": "city", "values": VALUES}],
        }
    },
    "snips.json": {
        "intents": {"go": {"utterances": [{"data": CHUNKS}]}},
        "entities": {"city": {"data": VALUES}},
    },
    "go_usersays_en.json": [{"data": CHUNKS}],
    "clinc.json": {"train": [["to Oslo", "go"]], "oos_test": [["hm", "oos"]]},
    "nlupp.json": [{"text": "to Oslo", "intents": ["go"], "slots": {"city": {"span": [3, 7], "value": 1}}}],
    "massive.json": [{"utt": "to Oslo", "annot_utt": "to [city : Oslo]", "intent": "go", "partition": "dev"}],
    "smp.json": [{**SAID, "domain": "air", "slots": {"city": "oslo"}}],
    "old-rasa.json": {
        "rasa_nlu_data": {"common_examples": [{**SAID, "entities": [SPAN]}], "entity_synonyms": VALUES}
    },
    "min.json": [{**SAID, "annotation_id": 1, "label": [{"start": 3, "end": 7, "labels": ["city"]}]}],
    "rasa.md": "## intent:go\n- to [Oslo](city:OSL) <!-- c -->\n## synonym:OSL\n- Oslo\n",
    "marks.csv": "文本，订票，天气\n去北京，1，0\n下雨吗，0，1\n",
    "commas.csv": "文本，意图\n你好，去北京，book\n下雨吗,weather\n",
    "cells.tsv": "text\tintent\tslots\nto Os\t['a']\tO B-city\nto Os\ta, b\tcity=Os\nx\ta\t[(0, 1, 'y')]\n",
}
WRITTEN = [name for name, format in FORMATS.items() if format.write]

awkward = st.sampled_from(
    ["", " ", "\0", "\ud800", "7", "-1", "1e999", "٣", "9" * 5000, "[a]{", "text", "Oslo"]
)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | awkward | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(awkward, inner, max_size=2),
    max_leaves=4,
)
junk = st.binary(max_size=3) | st.sampled_from([bytes([each]) for each in b'\n\r\t\0"\\[]{}(),:#&*!|-9'])
damage = st.lists(
    st.tuples(st.floats(0, 1), st.sampled_from([0, 1, 1, 5, 10**6]), junk), min_size=1, max_size=3
)
options = st.builds(
    ReadOptions,
    format=st.none() | st.none() | st.sampled_from(list(FORMATS)),
    mask=st.booleans(),
    header=st.sampled_from([None, None, True, False]),
    question_column=st.sampled_from([None, None, None, "-", "2"]),
)


@cache
def sample(name):
    """The files of a small data set, by their names."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        if name in UNWRITTEN:
            save(folder, name, UNWRITTEN[name])
        else:
            lists = [WordList("city", (Entry("Oslo", ("OSL",)),), ("[0-9]",))]
            write_utterances(
                ROWS, folder / f"a{FORMATS[name].extension}", name, word_lists=lists, keep_meta=True
            )
        return {path.name: path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file()}


def damaged(data, cuts):
    for at, length, new in cuts:
        place = int(at * len(data))
        data = data[:place] + new + data[place + length :]
    return data


def survives(files, given_options=None):
    with tempfile.TemporaryDirectory() as scratch:
        paths = [save(Path(scratch, "data"), name, data) for name, data in files.items()]
        path = paths[0] if len(paths) == 1 else paths[0].parent
        reading = Reading(path, given_options)
        try:
            rows = [row.utterance for row in reading]
        except DataError as error:
            assert path.name in str(error) or "Choose with" in str(error)
            return reading
        assert rows or reading.word_lists
        write_utterances(rows, Path(scratch, "out.jsonl"), word_lists=reading.word_lists)
        return reading


def test_every_reader_has_a_sample_that_it_reads():
    readings = [survives(sample(name)) for name in [*WRITTEN, *UNWRITTEN]]
    assert not any(reading.unreadable for reading in readings)
    assert {reading.format for reading in readings} == set(FORMATS)


@pytest.mark.parametrize("name", [*WRITTEN, *UNWRITTEN])
@fuzzing
@given(cuts=damage, given_options=options, which=st.integers(0, 4))
def test_damaged_bytes(name, cuts, given_options, which):
    files = dict(sample(name))
    victim = list(files)[which % len(files)]
    survives({**files, victim: damaged(files[victim], cuts)}, given_options)


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


@pytest.mark.parametrize(
    "name",
    ["jsonl", "doccano", "clu", "squad", "label-studio", *(n for n in UNWRITTEN if n.endswith("json"))],
)
@fuzzing
@given(changes=st.lists(st.tuples(st.integers(0, 999), st.booleans(), json_values), min_size=1, max_size=2))
def test_json_with_a_field_missing_or_of_another_kind(name, changes):
    ((file_name, data),) = sample(name).items()
    values = list(map(json.loads, data.splitlines() if file_name.endswith("jsonl") else [data]))
    for number, drop, new in changes:
        if found := list(places(values)):
            holder, key = found[number % len(found)]
            holder[key] = copy.deepcopy(new)
            if drop:
                del holder[key]
    survives({file_name: "\n".join(map(json.dumps, values))})


def zipped(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


@fuzzing
@given(cuts=damage, part=st.sampled_from(["xl/worksheets/sheet1.xml", "xl/workbook.xml", "xl/styles.xml"]))
def test_damage_inside_a_workbook(cuts, part):
    with zipfile.ZipFile(io.BytesIO(sample("xlsx")["a.xlsx"])) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    survives({"a.xlsx": zipped({**parts, part: damaged(parts[part], cuts)})})


@pytest.mark.parametrize("name", ["a.zip", "a.tar", "a.tgz", "a.jsonl.gz"])
@fuzzing
@given(cuts=damage)
def test_damaged_archives(name, cuts):
    data = sample("jsonl")["a.jsonl"]
    with tarfile.open(fileobj=(tar := io.BytesIO()), mode="w") as archive:
        member = tarfile.TarInfo("a.jsonl")
        member.size = len(data)
        archive.addfile(member, io.BytesIO(data))
    plain = tar.getvalue()[:1536]
    packed = {"a.zip": zipped(sample("seq")), "a.tar": plain, "a.tgz": gzip.compress(plain, mtime=0)}
    survives({name: damaged(packed.get(name) or gzip.compress(data, mtime=0), cuts)})
