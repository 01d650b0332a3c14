"""A folder of `seq.in`, `seq.out` and `label`, matched by line."""

import json
from collections.abc import Iterable, Iterator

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
SEQ_FILES = ("seq.in", "seq.out", "label", "seq.text")


def recognise(file: File) -> bool:
    return file.path.name in SEQ_FILES and file.beside("seq.in") is not None


def read(file: File, intake: Intake) -> Iterator[Row]:
    if file.path.name != "seq.in":
        return
    count = len(file.lines)
    while count and not file.lines[count - 1].strip():
        count -= 1
    tag_lines, intents, texts = (_lines(file, name, count) for name in SEQ_FILES[1:])

    def parse(index: int) -> Draft | None:
        tokens = file.lines[index].split()
        if not tokens and not (tag_lines and tag_lines[index].strip()):
            return None
        text = json.loads(texts[index]) if texts else ""
        if not text or (places := find_tokens(text, tokens)) is None:
            text, places = join_tokens(tokens)
        slots = slots_from_tags(places, tag_lines[index].split()) if tag_lines else None
        return Draft(text, read_intent_field(intents[index]) if intents else None, slots)

    yield from intake.rows(enumerate(range(count), 1), parse, count)


def _lines(file: File, name: str, count: int) -> list[str]:
    other = file.beside(name)
    if other is None:
        return []
    if len(other.lines) < count or any(map(str.strip, other.lines[count:])):
        if name == "seq.text":
            return []  # Somebody has edited the export, and the tokens are what they meant.
        raise DataError(f"It has {count:,} lines, but {name} beside it has {len(other.lines):,}.")
    return other.lines


def write(utterances: Iterable[Utterance], outlet: Outlet) -> None:
    outlet.path.mkdir()
    with (
        outlet.open("seq.in") as token_file,
        outlet.open("seq.out") as tag_file,
        outlet.open("label") as intent_file,
        outlet.open("seq.text") as text_file,
    ):
        for utterance in utterances:
            tokens, tags = tagged_tokens(utterance)
            token_file.write(" ".join(tokens) + "\n")
            tag_file.write(" ".join(tags) + "\n")
            intent_file.write(intent_field(utterance.intents, "#") + "\n")
            text_file.write(dump_line(utterance.text))
