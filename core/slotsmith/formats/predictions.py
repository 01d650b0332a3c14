"""A file of predictions. Each row says that it is one, so importing the file gives no labels."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from slotsmith.atomic import replacing
from slotsmith.cancel import CancelToken
from slotsmith.errors import DataError, reason
from slotsmith.formats import delimited, xlsx
from slotsmith.formats.cells import slots_cell
from slotsmith.formats.headings import role_of
from slotsmith.formats.json_text import dump_line, dumps
from slotsmith.formats.names import intent_field
from slotsmith.formats.outlet import Outlet
from slotsmith.formats.writing import Written
from slotsmith.utterance import Prediction, Slot, Utterance

_COLUMNS = ("text", "intent", "slots", "confidence", "predicted")
_TABLES = {"csv": delimited.write_rows, "xlsx": xlsx.write_rows}


def write_predictions(
    rows: Sequence[Utterance], predictions: Iterable[Prediction], path: Path, format: str, cancel: CancelToken
) -> Written:
    """Write the prediction for each of `rows` as jsonl, csv or xlsx, whole or not at all."""

    def joined() -> Iterator[Prediction]:
        for row, prediction in zip(rows, predictions, strict=True):
            cancel.check()
            yield replace(prediction, question=row.question, meta=row.meta)

    if path.is_dir():
        raise DataError(f"{path} is a folder. Give the name of a file.")
    try:
        with replacing(path) as draft:
            outlet = Outlet(draft, (), keep_meta=True)
            if format == "jsonl":
                with outlet.open() as file:
                    file.writelines(dump_line(prediction.to_dict()) for prediction in joined())
            else:
                _TABLES[format](_table(rows, joined()), outlet)
            cancel.check()
    except OSError as error:
        raise DataError(f"{path} cannot be written: {reason(error)}") from None
    return Written(format, len(rows) - outlet.left_out, dict(outlet.lost))


def _table(rows: Sequence[Utterance], predictions: Iterable[Prediction]) -> Iterator[list[str]]:
    names = list(dict.fromkeys(name for row in rows for name in _others(row)))
    asked = any(row.question is not None for row in rows)
    # Under its own name, such a column would be taken for one of ours on import.
    taken = (*_COLUMNS, "meta")
    renamed = (f"input {name}" if name in taken or role_of(name) else name for name in names)
    yield [*_COLUMNS, *["question"] * asked, *renamed]
    for each in predictions:
        slots = (
            Slot(s.start, s.end, s.label, None if s.value == s.text else s.value, s.role) for s in each.slots
        )
        others = _others(each)
        yield [
            each.text,
            intent_field(each.intents, "+"),
            slots_cell(Utterance(each.text, slots=tuple(slots))),
            f"{each.confidence:.3f}",
            "true",
            *[each.question or ""] * asked,
            *(_cell(others.get(name, "")) for name in names),
        ]


def _others(row: Utterance | Prediction) -> dict[str, Any]:
    return row.meta if isinstance(row.meta, dict) else {} if row.meta is None else {"meta": row.meta}


def _cell(value: Any) -> str:
    return value if isinstance(value, str) else dumps(value)
