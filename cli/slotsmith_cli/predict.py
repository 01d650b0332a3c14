"""`slotsmith predict`"""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from slotsmith.errors import DataError
from slotsmith.limits import TEXT_CHARACTERS
from slotsmith.utterance import Utterance, check_text
from slotsmith_cli.console import note, warn
from slotsmith_cli.flags import grouped
from slotsmith_cli.inputs import ModelArgument, ReadFlags, load_model, streaming

if TYPE_CHECKING:
    from slotsmith.inference.model import Model

IGNORED = "The model was trained on no questions, so it ignores the ones given."
_BATCH = 256
_LONGEST_LINE = 4 * TEXT_CHARACTERS + 1024  # bytes


@grouped
def predict(
    model: ModelArgument,
    read: ReadFlags,
    data: Annotated[
        Path | None, typer.Argument(metavar="DATA", help="Left out, or -: lines of text from stdin.")
    ] = None,
    question: Annotated[
        str | None, typer.Option(metavar="TEXT", help="What the texts answer, where they bring no question.")
    ] = None,
) -> None:
    """Print one prediction a line, as JSON, in input order.

    Example: slotsmith predict bot.slotsmith chats.txt > predictions.jsonl
    """
    if (question := (question or "").strip() or None) is not None:
        check_text(question, "The question")
    loaded = load_model(model)
    if data is None or str(data) == "-":
        if sys.stdin.isatty():
            note("Type an utterance and press Enter. End with Ctrl+D (Ctrl+Z on Windows).")
        _answer(loaded, _arrivals(), question)
        return
    with streaming(data, read) as (utterances, _):
        _answer(loaded, iter(lambda: list(islice(utterances, _BATCH)), []), question)


def _answer(model: "Model", batches: Iterable[list[Utterance]], question: str | None) -> None:
    from slotsmith.formats.json_text import dump_line

    warned = model.reads_questions
    for batch in batches:
        keys = [(row.text, row.question or question) for row in batch]
        if not warned and any(asked for _, asked in keys):
            warn(IGNORED)
            warned = True
        for row, prediction in zip(batch, model.predict_many(keys), strict=True):
            sys.stdout.write(dump_line(replace(prediction, meta=row.meta).to_dict()))
        sys.stdout.flush()


def _arrivals() -> Iterator[list[Utterance]]:
    """Whatever whole lines stdin has ready: one for a program that waits for its answer, many from a file."""
    pending, number = b"", 0
    while True:
        block = sys.stdin.buffer.read1(1 << 15)  # type: ignore[union-attr]
        *lines, pending = (pending + (block or b"\n")).split(b"\n")
        batch = []
        for line in lines:
            number += 1
            try:
                if text := line.decode("utf-8-sig").strip():
                    batch.append(Utterance(text))
            except (UnicodeDecodeError, DataError) as error:
                if batch:
                    yield batch
                cause = error if isinstance(error, DataError) else "It is not UTF-8. Give the file as DATA."
                raise DataError(f"Line {number} of stdin: {cause}") from None
        if batch:
            yield batch
        if len(pending) > _LONGEST_LINE:
            raise DataError(
                f"Line {number + 1} of stdin is past the limit of {TEXT_CHARACTERS:,} characters."
            )
        if not block:
            return
