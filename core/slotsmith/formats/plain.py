"""Plain text: one utterance a line."""

import re
from collections.abc import Iterable, Iterator

from slotsmith.formats.drafts import Draft, Intake
from slotsmith.formats.files import File
from slotsmith.formats.outlet import Outlet
from slotsmith.formats.records import Row
from slotsmith.utterance import Utterance

_OTHER_KINDS = (
    ".json",
    ".jsonl",
    ".ndjson",
    ".yml",
    ".yaml",
    ".md",
    ".xml",
    ".html",
    ".htm",
    ".xlsx",
    ".zip",
)
_MARKUP = re.compile(r"\s*(<\?xml|<!doctype|<html|%PDF|\{\\rtf)", re.IGNORECASE)
_BREAKS = re.compile(r"[\r\n]+")


def recognise(file: File) -> bool:
    return not file.json.is_json and file.suffix not in _OTHER_KINDS and not _MARKUP.match(file.start)


def read(file: File, intake: Intake) -> Iterator[Row]:
    lines = enumerate(file.lines(), 1)
    return intake.rows(lines, lambda line: Draft(line) if line.strip() else None, file.line_estimate)


def write(utterances: Iterable[Utterance], outlet: Outlet) -> None:
    with outlet.open() as file:
        for utterance in utterances:
            line, breaks = _BREAKS.subn(" ", utterance.text)
            outlet.lose("Utterances whose line breaks became spaces", breaks > 0)
            file.write(line + "\n")
