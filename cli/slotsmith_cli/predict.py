"""`slotsmith predict`"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from slotsmith.errors import DataError
from slotsmith.utterance import Utterance
from slotsmith_cli.console import note
from slotsmith_cli.flags import grouped
from slotsmith_cli.inputs import ModelArgument, ReadFlags, load_model, streaming

if TYPE_CHECKING:
    from slotsmith.inference.model import Model

_BATCH = 256


@grouped
def predict(
    model: ModelArgument,
    read: ReadFlags,
    data: Annotated[
        Path | None, typer.Argument(metavar="DATA", help="Left out, or -: lines of text from stdin.")
    ] = None,
) -> None:
    """Print one prediction a line, as JSON, in input order.

    Example: slotsmith predict bot.slotsmith chats.txt > predictions.jsonl
    """
    loaded = load_model(model)
    if data is None or str(data) == "-":
        if sys.stdin.isatty():
            note("Type an utterance and press Enter. End with Ctrl+D (Ctrl+Z on Windows).")
        for batch in _arrivals():
            _answer(loaded, batch)
        return
    with streaming(data, read) as (utterances, _):
        while batch := list(islice(utterances, _BATCH)):
            _answer(loaded, batch)


def _answer(model: "Model", batch: list[Utterance]) -> None:
    from slotsmith.formats.json_text import dump_line

    for row, prediction in zip(batch, model.predict_many([row.text for row in batch]), strict=True):
        sys.stdout.write(dump_line(replace(prediction, question=row.question, meta=row.meta).to_dict()))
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
        if not block:
            return
