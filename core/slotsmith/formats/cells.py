"""A table's rows to and from utterances, for CSV and xlsx alike."""

import ast
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from slotsmith.errors import DataError
from slotsmith.formats.columns import OWN_HEADER, choose, find_columns
from slotsmith.formats.drafts import Draft, Intake, with_meta
from slotsmith.formats.header import Line
from slotsmith.formats.json_text import dumps
from slotsmith.formats.markup import (
    MASSIVE,
    Marked,
    is_exact,
    move_slots,
    parse_massive,
    parse_rasa,
    render_rasa,
)
from slotsmith.formats.names import intent_field, read_intent_field
from slotsmith.formats.outlet import Outlet
from slotsmith.formats.records import NO_COLUMN, Row
from slotsmith.formats.spans import find_values, slots_from_json
from slotsmith.formats.spool import Spool
from slotsmith.formats.tags import TAG, find_tokens, slots_from_tags
from slotsmith.limits import LABELS, check_length
from slotsmith.utterance import ANSWER, Slot, Utterance

# A blank slots cell cannot say which of these two it means.
NO_SLOTS = "(none)"
UNKNOWN_SLOTS = "(not labelled)"

_JSON = re.compile(r'\[\s*(\{\s*"|\[\s*\d|\]$)|\{\s*("|\}$)')
# What people put between several intents, and also inside the name of one.
_LISTED = re.compile(r"[,;|，；、\n]")
# How Python, and so pandas, writes a list of spans.
_PYTHON = re.compile(r"\[(\{'|\(\d).*\]", re.DOTALL)
_RULE = re.compile(r"\s*:?-{3,}:?(\s+:?-{3,}:?)+\s*")
_PAIR = re.compile(r"([\w.\-/ ]++)\s*+[=:：]\s*+(.+)")


def read_table(lines: Spool[Line], intake: Intake) -> Iterator[Row]:
    if not lines:
        return
    columns = find_columns(lines, intake)
    names, width, where = columns.names, len(columns.names), intake.options.where
    top = list(islice(lines, columns.first + 1))
    heading = None if columns.header is None else top[columns.header][1]
    filter_column = choose(names, where[0], "column") if where else 0
    marks = columns.marks
    used = {columns.text, columns.intent, columns.slots, columns.split, columns.question}
    used.update(marks.names if marks else ())
    others = [index for index in range(width) if index not in used]
    for intake.line, _ in top[: columns.first if columns.header is None else columns.header]:
        intake.note("This row is above the table, and was taken for a title.")
    if marks:
        intake.line = top[columns.header or 0][0]
        intake.note(
            f"These columns were each read as an intent: {', '.join(map(repr, marks.names.values()))}."
        )
    if columns.question is not None and intake.options.question_column is None and names[:4] != OWN_HEADER:
        intake.line = top[columns.header or 0][0]
        intake.note(
            f"The column {names[columns.question]!r} was read as the question that each text answers, "
            "and a model will need it to predict. If that is not what it is, choose no question column."
        )
    # Rows need not be held back to see whether slots turn up if there is nowhere for them to be.
    marked = columns.slots is not None or any(
        isinstance(cells, list) and "[" in "".join(cells[columns.text : columns.text + 1])
        for _, cells in lines
    )
    lists = {}
    if columns.intent is not None and names[:4] != OWN_HEADER:
        lists = _intent_lists(islice(lines, columns.first, None), columns.intent, intake)

    def parse(cells: list[str]) -> Draft | None:
        if cells == heading:
            intake.note("This row repeats the header, and was left out.")
            return None
        if "---" in "".join(cells[:2]) and _RULE.fullmatch(" ".join(cells)):  # under a Markdown header
            return None
        if len(cells) < width:
            cells = cells + [""] * (width - len(cells))
        elif len(cells) > width and any(map(str.strip, cells[width:])):
            raise DataError(
                f"This row has {len(cells)} cells, but the table has {width} columns. "
                "A text with the separator in it needs double quotes around it."
            )
        if where and not intake.passes([cells[filter_column]], where[1]):
            return None
        draft = Draft(cells[columns.text])
        if not draft.text or draft.text.isspace():
            intake.note("This row has no text, and was left out.")
            return None
        if marks:
            draft.intents = marks.intents(cells)
        elif columns.intent is not None:
            draft.intents = lists.get(cell := cells[columns.intent]) or _intents(cell)
        if columns.split is not None:
            draft.split = cells[columns.split].strip()
        if columns.question is not None:
            draft.question = cells[columns.question]
        if others:
            draft.meta = _meta({names[index]: cells[index] for index in others if cells[index]})
        if columns.slots is not None and columns.answers:
            words = cells[columns.slots].strip()
            draft.slots = (find_values(draft.text, [(ANSWER, words)], intake) or None) if words else []
        elif columns.slots is not None and columns.slots != columns.text:
            _read_slots(draft, cells[columns.slots].strip(), intake)
        elif "[" in draft.text and intake.options.slots_column != NO_COLUMN:
            draft.text, draft.slots, _ = _markup(draft.text)
        elif marked:
            draft.slots = []
        return draft

    yield from intake.rows(islice(lines, columns.first, None), parse, len(lines), filtered=True)


def _intents(cell: str) -> Iterable[str] | None:
    if cell.startswith(('["', "[]")) and cell.endswith("]"):
        return [str(name) for name in json.loads(cell)]
    if cell.startswith("['") and (names := _python_list(cell)):
        return [str(name) for name in names]
    return read_intent_field(cell)


def _python_list(cell: str) -> list[Any] | None:
    try:
        return [list(item) if isinstance(item, tuple) else item for item in ast.literal_eval(cell)]
    except (SyntaxError, ValueError, MemoryError):  # The last is how the parser reports deep nesting.
        return None


def _intent_lists(lines: Iterable[Line], column: int, intake: Intake) -> dict[str, list[str]]:
    """The cells such as `book, cancel` that list intents, if the column shows that it has such lists.

    It does when each part of some cell is also in another cell, and one of those parts fills its cell.
    """
    first_lines: dict[str, int] = {}
    for line, cells in lines:
        if isinstance(cells, list) and column < len(cells):
            first_lines.setdefault(cells[column], line)
            if len(first_lines) > 10 * LABELS:
                break
    parts = {
        cell: [part for part in map(str.strip, _LISTED.split(cell)) if part]
        for cell in first_lines
        if not cell.startswith("[")
    }
    lists = {cell: names for cell, names in parts.items() if len(names) > 1}
    alone = {names[0] for names in parts.values() if len(names) == 1}
    uses = Counter(name for names in parts.values() for name in set(names))
    if not any(
        alone.intersection(names) and min(map(uses.__getitem__, names)) > 1 for names in lists.values()
    ):
        return {}
    example = min(lists, key=first_lines.__getitem__)
    intake.line = first_lines[example]
    intake.note(f"Cells such as {example!r} were read as several intents.")
    return lists


def _meta(fields: dict[str, str]) -> Any:
    """A column named meta that holds JSON is how our exports keep it."""
    try:
        own = json.loads(fields["meta"]) if "meta" in fields else None
    except json.JSONDecodeError:
        return fields
    return with_meta(own, {name: cell for name, cell in fields.items() if name != "meta"})


def _markup(cell: str) -> Marked:
    marked = parse_rasa(cell)
    return marked if marked.slots or not MASSIVE.search(cell) else parse_massive(cell)


def _read_slots(draft: Draft, cell: str, intake: Intake) -> None:
    check_length(text := draft.text, "The text")
    if cell == UNKNOWN_SLOTS:
        return
    if not cell or cell in (NO_SLOTS, text.strip()):
        draft.slots, draft.sure = [], cell == NO_SLOTS
    elif _JSON.match(cell):
        draft.slots = slots_from_json(text, json.loads(cell), intake)
    elif _PYTHON.fullmatch(cell) and (spans := _python_list(cell)):
        draft.slots = slots_from_json(text, spans, intake)
    elif "[" in cell and (marked := _markup(cell)).slots:
        draft.slots = _from_markup(marked, text, intake)
    elif all(map(TAG.fullmatch, tags := cell.split())):
        draft.slots = _from_tags(text, tags)
    elif "".join(tags) == "".join(text.split()):
        draft.slots = []
    elif all(
        pairs := [_PAIR.fullmatch(part.strip()) for part in re.split(r"[;；,，|\n]", cell) if part.strip()]
    ):
        draft.slots = find_values(text, [(pair[1].strip(), pair[2]) for pair in pairs if pair], intake)
    else:
        raise DataError(f"The slots cell {cell!r:.200} is not markup such as [Oslo](city), nor BIO tags.")


def _from_markup(marked: Marked, text: str, intake: Intake) -> list[Slot]:
    """Somebody who corrects a text rarely corrects its markup too, so its words are looked for afresh."""
    try:
        return move_slots(marked, text)
    except DataError:
        words = [marked.text[slot.start : slot.end] for slot in marked.slots]
        if any(text.count(each) != 1 for each in words):
            raise
    intake.note("The text differs from its markup. The marked words were found in it.")
    return [
        replace(slot, start=(start := text.index(each)), end=start + len(each))
        for slot, each in zip(marked.slots, words, strict=True)
    ]


def _from_tags(text: str, tags: list[str]) -> list[Slot]:
    """There is a tag for each word or, as is usual in Chinese, for each character."""
    tokens = text.split()
    if len(tokens) != len(tags) and len(characters := "".join(tokens)) == len(tags):
        tokens = list(characters)
    return slots_from_tags(find_tokens(text, tokens) or [], tags)


def table_rows(utterances: Iterable[Utterance], outlet: Outlet) -> Iterator[list[str]]:
    """The header, then a row for each utterance. There is a column of questions only if any has one."""
    rows: Spool[list[str]] = Spool()
    asked = False
    for utterance in utterances:
        asked = asked or utterance.question is not None
        row = [
            utterance.text,
            intent_field(utterance.intents, "+"),
            slots_cell(utterance),
            utterance.split or "",
            utterance.question or "",
        ]
        if outlet.keep_meta:
            row.append("" if utterance.meta is None else dumps(utterance.meta))
        rows.append(row)
    yield [*OWN_HEADER, *["question"] * asked, *["meta"] * outlet.keep_meta]
    yield from rows if asked else (row[:4] + row[5:] for row in rows)


def slots_cell(utterance: Utterance) -> str:
    text, slots = utterance.text, utterance.slots
    if not slots:
        return UNKNOWN_SLOTS if slots is None else NO_SLOTS
    marked = render_rasa(text, slots)
    if is_exact(marked, text, slots) and not _JSON.match(marked):
        return marked
    return dumps([slot.to_dict() for slot in slots])
