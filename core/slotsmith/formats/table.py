"""The table of formats."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Literal

from slotsmith.errors import DataError
from slotsmith.formats import (
    alexa,
    clinc,
    clu,
    conll,
    delimited,
    dialogflow,
    doccano,
    jsonl,
    label_studio,
    luis,
    massive,
    nlupp,
    plain,
    rasa,
    seq,
    smp,
    snips,
    squad,
    xlsx,
)
from slotsmith.formats.drafts import Intake
from slotsmith.formats.files import File, UnknownFile
from slotsmith.formats.outlet import Outlet
from slotsmith.formats.records import Row
from slotsmith.utterance import Utterance

# "roles" includes normalised values. "unlabelled" is a row with no label at all; "unknown slots" is the
# difference between slots that are not labelled yet and none, on any row.
Part = Literal["labels", "roles", "unlabelled", "unknown slots", "split", "question", "meta", "word lists"]


@dataclass(frozen=True, slots=True)
class Format:
    """`extension` is what a written file ends in; a format that writes a folder has none."""

    name: str
    title: str
    recognise: Callable[[File], bool]
    read: Callable[[File, Intake], Iterator[Row]]
    write: Callable[[Iterable[Utterance], Outlet], None] | None
    extension: str
    holds: tuple[Part, ...]
    # The keys of `meta` that are fields of the format, and are written unasked.
    own_meta: frozenset[str]


def _format(name: str, title: str, module: ModuleType, extension: str = "", *holds: Part) -> Format:
    write, own_meta = getattr(module, "write", None), frozenset(getattr(module, "OWN_META", ()))
    return Format(name, title, module.recognise, module.read, write, extension, holds, own_meta)


_CELLS: tuple[Part, ...] = ("labels", "roles", "unknown slots", "split", "question", "meta")

# A file is offered to each in turn, so the particular come before the general.
FORMATS = {
    format.name: format
    for format in (
        _format("xlsx", "Excel workbook", xlsx, ".xlsx", *_CELLS),
        _format("seq", "seq.in, seq.out and label", seq, "", "labels", "question"),
        _format("dialogflow", "Dialogflow", dialogflow),
        _format("squad", "SQuAD", squad, ".json", "labels", "unknown slots", "question", "meta"),
        _format("luis", "LUIS", luis),
        _format("clu", "Azure CLU", clu, ".json", "labels", "split", "word lists"),
        _format("alexa", "Alexa or Lex", alexa),
        _format("snips", "Snips", snips),
        _format("clinc", "CLINC150", clinc),
        _format("nlupp", "NLU++", nlupp),
        _format("massive", "MASSIVE", massive),
        _format("smp", "SMP", smp),
        _format(
            "label-studio", "Label Studio", label_studio, ".json", "labels", "unlabelled", "question", "meta"
        ),
        _format("doccano", "doccano", doccano, ".jsonl", "labels", "unlabelled", "question", "meta"),
        _format("rasa", "Rasa", rasa, ".yml", "labels", "roles", "question", "word lists"),
        _format("jsonl", "JSON Lines", jsonl, ".jsonl", *_CELLS),
        _format("conll", "CoNLL", conll, ".conll", "labels", "question"),
        _format("csv", "CSV", delimited, ".csv", *_CELLS),
        _format("text", "Plain text", plain, ".txt"),
    )
}

_BY_EXTENSION = {
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".txt": "text",
    ".csv": "csv",
    ".tsv": "csv",
    ".xlsx": "xlsx",
    ".conll": "conll",
    ".yml": "rasa",
    ".yaml": "rasa",
}


def format_named(name: str) -> Format:
    if name not in FORMATS:
        raise DataError(f"There is no format {name!r}. The formats are: {', '.join(sorted(FORMATS))}.")
    return FORMATS[name]


def format_for(path: Path) -> Format:
    """The format to write, going by the extension."""
    if name := _BY_EXTENSION.get(path.suffix.lower()):
        return format_named(name)
    writable = ", ".join(sorted(name for name, format in FORMATS.items() if format.write))
    raise DataError(f"The name {path.name!r} does not say which format to write. Give --format: {writable}.")


def recognise(file: File) -> Format:
    for format in FORMATS.values():
        if format.recognise(file):
            return format
    raise UnknownFile("Its contents are in no format that Slotsmith knows, or hold no utterances.")
