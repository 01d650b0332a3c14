"""A token and its tag on each line: CoNLL, xSID, AGIF, and Chinese by character."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from slotsmith.errors import DataError
from slotsmith.formats.drafts import Draft, Intake
from slotsmith.formats.files import File
from slotsmith.formats.json_text import dump_line
from slotsmith.formats.names import intent_field, read_intent_field
from slotsmith.formats.outlet import Outlet
from slotsmith.formats.records import Row
from slotsmith.formats.tags import TAG, find_tokens, join_tokens, slots_from_tags, tagged_tokens
from slotsmith.limits import RECORD_CHARACTERS, record_too_long
from slotsmith.utterance import Utterance

_COMMENT = re.compile(r"# ([\w-]+) ?[=:](.*)")
_CHARACTER_AND_PLACE = re.compile(r"[\u4e00-\u9fff]\d")

Block = list[str]


def recognise(file: File) -> bool:
    if file.json.is_json or file.suffix == ".csv":
        return False
    if file.suffix == ".intent":
        return _stem_file(file) is not None
    lines = [line for _, block in _blocks(file.start.splitlines()[:300]) for line in block]
    rows = [_fields(line) for line in lines if not _is_comment(line)]
    if not rows or len(rows[0]) == 1:
        return False
    rows = [row for row in rows if len(row) > 1]
    tagged = sum(any(map(TAG.fullmatch, row[1:])) and " " not in row[0] and len(row) < 12 for row in rows)
    return tagged > 0.9 * len(rows)


def _stem_file(file: File) -> File | None:
    stem = file.path.stem
    return next(filter(None, (file.beside(stem + end) for end in ("", ".txt", ".char", ".conll"))), None)


def _fields(line: str) -> list[str]:
    return line.strip().split("\t") if "\t" in line else line.split()


def _is_comment(line: str) -> bool:
    """A line that starts with # can be a token too, and then it has a tag."""
    return line[0] == "#" and bool(_COMMENT.match(line) or not any(map(TAG.fullmatch, _fields(line)[1:])))


def _blocks(lines: Iterable[str]) -> Iterator[tuple[int, Block]]:
    block: Block = []
    first = size = 0
    for number, line in enumerate(lines, 1):
        if line.strip() and not line.startswith("-DOCSTART-"):
            if not block:
                first, size = number, 0
            block.append(line)
            if (size := size + len(line) + 1) > RECORD_CHARACTERS:
                raise record_too_long(first)
        elif block:
            yield first, block
            block = []
    if block:
        yield first, block


def _tag_column(blocks: list[tuple[int, Block]]) -> int:
    """The last column of tags, counted from the right. Chunk tags come before it, word edges after."""
    rows = [_fields(line) for _, block in blocks for line in block if not _is_comment(line)]
    rows = [row for row in rows if len(row) > 1]
    counts = {
        column: sum(len(row) > -column and TAG.fullmatch(row[column]) is not None for row in rows)
        for column in range(-1, -max(map(len, rows), default=2), -1)
    }
    return next((column for column, count in counts.items() if count > len(rows) / 2), -1)


def read(file: File, intake: Intake) -> Iterator[Row]:
    if file.suffix == ".intent":
        return
    first = list(islice(_blocks(file.lines()), 50))
    column = _tag_column(first)
    total = file.line_estimate * len(first) // (sum(len(block) + 1 for _, block in first) or 1)
    intents: Iterator[str] = iter(())
    if beside := file.beside(file.path.name + ".intent") or file.beside(file.path.stem + ".intent"):
        total, listed = sum(1 for _ in _blocks(file.lines())), sum(bool(x.strip()) for x in beside.lines())
        if listed != total:
            raise DataError(f"It has {total:,} utterances, but {beside.name} has {listed:,} intents.")
        intents = filter(str.strip, beside.lines())

    def parse(record: tuple[Block, str]) -> Draft | None:
        block, intent = record
        found = (_COMMENT.match(line) for line in block if line[0] == "#")
        comments = {match[1]: match[2].strip() for match in found if match}
        rows = [_fields(line) for line in block if line[0] != "#" or not _is_comment(line)]
        intent = comments.pop("intent", intent)
        if len(rows) > 1 and len(rows[-1]) == 1:
            intent = rows.pop()[0]
        # A space that is a token of its own leaves only its tag on the line.
        rows = [row for row in rows if len(row) >= -column + 1 or not TAG.fullmatch(row[0])]
        if not rows:
            return None
        if short := next((row for row in rows if len(row) <= -column), None):
            raise DataError(f"The token {short[0]!r} has no tag.")
        numbered = all(len(row) > 1 - column and row[0] == str(n) for n, row in enumerate(rows, 1))
        tokens = [row[numbered].strip() for row in rows]
        # Weibo's files follow each character with its place in the word.
        if all(token[1:].isdecimal() for token in tokens) and any(map(_CHARACTER_AND_PLACE.match, tokens)):
            tokens = [token[0] for token in tokens]
        text = _take(comments, "text") or ""
        question = _take(comments, "question")
        places = find_tokens(text, tokens)
        if places is None:
            if text:
                intake.note("The tokens do not make up the text in the comment, so the tokens were used.")
            text, places = join_tokens(tokens)
        # xSID's "slots" comments are often stale. The tags are what counts.
        meta = {key: value for key, value in comments.items() if key != "slots"}
        slots = slots_from_tags(places, [row[column].strip() for row in rows])
        return Draft(text, read_intent_field(intent), slots, meta=meta or None, question=question)

    records = ((line, (block, next(intents, ""))) for line, block in _blocks(file.lines()))
    yield from intake.rows(records, parse, total)


def _take(comments: dict[str, str], key: str) -> Any:
    plain, quoted = comments.pop(key, None), comments.pop(f"{key}_json", None)
    return plain if quoted is None else json.loads(quoted)


def _comment(key: str, text: str) -> str:
    return f"# {key} = {text}\n" if text.isprintable() else f"# {key}_json = {dump_line(text)}"


def write(utterances: Iterable[Utterance], outlet: Outlet) -> None:
    with outlet.open() as file:
        for utterance in utterances:
            if utterance.question is not None:
                file.write(_comment("question", utterance.question))
            file.write(_comment("text", utterance.text))
            if utterance.intents is not None:
                file.write(f"# intent = {intent_field(utterance.intents, '#')}\n")
            tokens, tags = tagged_tokens(utterance)
            file.writelines(f"{token}\t{tag}\n" for token, tag in zip(tokens, tags, strict=True))
            file.write("\n")
