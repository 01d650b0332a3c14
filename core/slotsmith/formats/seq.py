"""A folder of `seq.in`, `seq.out` and `label`, matched by line."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain, repeat
from typing import Any

from slotsmith.errors import DataError
from slotsmith.formats.drafts import Draft, Intake
from slotsmith.formats.files import File
from slotsmith.formats.json_text import dump_line
from slotsmith.formats.names import intent_field, read_intent_field
from slotsmith.formats.outlet import Outlet
from slotsmith.formats.records import Row
from slotsmith.formats.tags import find_tokens, join_tokens, slots_from_tags, tagged_tokens
from slotsmith.utterance import Utterance

# Tokens lose a text's own spacing, so our exports add `seq.text`: each text as a JSON string.
# `seq.question` is the same for questions.
SEQ_FILES = ("seq.in", "seq.out", "label", "seq.text", "seq.question")


def recognise(file: File) -> bool:
    return file.path.name in SEQ_FILES and file.beside("seq.in") is not None


def read(file: File, intake: Intake) -> Iterator[Row]:
    if file.path.name != "seq.in":
        return
    count, _ = _lengths(file)
    records = zip(file.lines(), *(_lines(file, name, count) for name in SEQ_FILES[1:]), strict=False)

    def parse(record: tuple[Any, ...]) -> Draft | None:
        line, tags, intent, quoted, question = record
        tokens = line.split()
        if not tokens and not (tags and tags.strip()):
            return None
        text = json.loads(quoted) if quoted else ""
        if not text or (places := find_tokens(text, tokens)) is None:
            text, places = join_tokens(tokens)
        slots = None if tags is None else slots_from_tags(places, tags.split())
        return Draft(text, read_intent_field(intent or ""), slots, question=json.loads(question or "null"))

    yield from intake.rows(enumerate(records, 1), parse, count)


def _lengths(file: File) -> tuple[int, int]:
    """In lines, without the blank ones at the end and with them."""
    filled = total = 0
    for total, line in enumerate(file.lines(), 1):
        if line.strip():
            filled = total
    return filled, total


def _lines(file: File, name: str, count: int) -> Iterator[str | None]:
    other = file.beside(name)
    if other is None:
        return repeat(None)
    filled, total = _lengths(other)
    if not filled <= count <= max(total, 1):
        if name == "seq.text":
            return repeat(None)  # Somebody has edited the export, and the tokens are what they meant.
        raise DataError(f"It has {count:,} lines, but {name} beside it has {total:,}.")
    return chain(other.lines(), [""])


def write(utterances: Iterable[Utterance], outlet: Outlet) -> None:
    outlet.path.mkdir()
    asked = False
    with (
        outlet.open("seq.in") as token_file,
        outlet.open("seq.out") as tag_file,
        outlet.open("label") as intent_file,
        outlet.open("seq.text") as text_file,
        outlet.open("seq.question") as question_file,
    ):
        for utterance in utterances:
            tokens, tags = tagged_tokens(utterance)
            token_file.write(" ".join(tokens) + "\n")
            tag_file.write(" ".join(tags) + "\n")
            intent_file.write(intent_field(utterance.intents, "#") + "\n")
            text_file.write(dump_line(utterance.text))
            question_file.write(dump_line(utterance.question))
            asked = asked or utterance.question is not None
    if not asked:
        (outlet.path / "seq.question").unlink()
