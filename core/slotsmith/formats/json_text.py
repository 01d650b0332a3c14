"""JSON and JSON Lines, with the line on which each object starts."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import Any, TextIO

from slotsmith.errors import DataError
from slotsmith.formats.bulk import collector_paused

_COMMENTS = re.compile(r"(?:\s*(?:#|//).*\n)*")
_OPENING = re.compile(_COMMENTS.pattern + r'\s*(?:\{\s*(?:["\'}]|$)|\[\s*(?:[{\["\]]|$))')
_BRACE = re.compile(r'(?:[^"{}]++|"(?:[^"\\]++|\\.)*+")*+([{}])')
_GAP = re.compile(r"\s*,?\s*")
_DECODER = json.JSONDecoder(strict=False)

Located = tuple[int | None, Any]


class JsonText:
    """A file that may be JSON. If it does not even begin like JSON, it has no document and no records."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._encoding = json.detect_encoding(data)
        self._objects: list[dict[str, Any]] = []
        self._item_lines: list[int] = []
        self.is_json = _OPENING.match(data[:4096].decode(self._encoding, "ignore")) is not None

    @cached_property
    def _text(self) -> str:
        try:
            text = self._data.decode(self._encoding, "surrogatepass")
        except UnicodeDecodeError as error:
            line = self._data.count(b"\n", 0, error.start) + 1
            raise DataError(
                f"Line {line} is not valid {error.encoding.upper()}. The file is cut short, or was saved in "
                "an encoding that JSON does not allow: save it again as UTF-8."
            ) from None
        return _COMMENTS.sub(lambda match: "\n" * match[0].count("\n"), text, count=1)

    @cached_property
    def _lines(self) -> list[str] | None:
        """The lines, if this is JSON Lines: the first is an object by itself, or the next few all are."""
        if not self.is_json or self._text.lstrip().startswith("["):
            return None
        lines = self._text.split("\n" if "\n" in self._text else "\r")
        first = list(islice(filter(_is_record, lines), 5))
        whole = [isinstance(_parse_line(line), dict) for line in first]
        opens = first[0].rstrip().endswith(("{", "["))
        return lines if len(first) > 1 and (whole[0] or (all(whole[1:]) and not opens)) else None

    @cached_property
    def document(self) -> Any:
        """The file's one value. Several values in a row count as a list. JSON Lines has none."""
        if not self.is_json or self._lines is not None:
            return None

        text = self._text.rstrip()
        listed = text.lstrip().startswith("[")
        try:
            with collector_paused():
                values = self._values(text, listed)
        except json.JSONDecodeError as error:
            cut = error.pos >= len(text) or error.msg.startswith("Unterminated")
            cause = "The JSON is cut short" if cut else f"The JSON is broken ({error.msg})"
            raise DataError(f"{cause} at line {error.lineno}, column {error.colno}.") from None
        except (RecursionError, ValueError):
            raise DataError("The JSON is nested too deeply, or holds a number that is too long.") from None
        return values[0] if len(values) == 1 and not listed else values

    def _values(self, text: str, listed: bool) -> list[Any]:
        """A list's items are decoded one by one, which gives their lines for nothing."""

        def remember(value: dict[str, Any]) -> dict[str, Any]:
            self._objects.append(value)
            return value

        decoder = _DECODER if listed else json.JSONDecoder(object_hook=remember, strict=False)
        values: list[Any] = []
        position, line, counted = text.index("[") + 1 if listed else 0, 1, 0
        while True:
            gap = _GAP.match(text, position)
            position = gap.end() if gap else position
            if position == len(text) - listed and (not listed or text[-1] == "]"):
                return values
            line, counted = line + text.count("\n", counted, position), position
            value, position = decoder.raw_decode(text, position)
            values.append(value)
            self._item_lines.append(line)

    @property
    def top(self) -> dict[str, Any]:
        """The document if it is an object, or else an empty one."""
        return self.document if isinstance(self.document, dict) else {}

    @cached_property
    def _line_by_id(self) -> dict[int, int]:
        """The decoder finishes objects in the order of their closing braces, which pairs them with lines."""
        text, opened, lines = self._text, [], []
        line, counted, position = 1, 0, 0
        while match := _BRACE.match(text, position):
            position = match.end()
            if match[1] == "{":
                line += text.count("\n", counted, position)
                counted = position
                opened.append(line)
            else:
                lines.append(opened.pop())
        return dict(zip(map(id, self._objects), lines, strict=True))

    def line_of(self, value: Any) -> int | None:
        """Of an object anywhere inside `top`."""
        return self._line_by_id.get(id(value)) if self._objects else None

    def located(self, values: Iterable[Any]) -> list[Located]:
        return [(self.line_of(value), value) for value in values]

    def records(self) -> Iterator[Located]:
        """Each line or list item. A line that is not JSON comes as a `DataError`, to be reported in turn."""
        if self._lines is not None:
            for number, line in enumerate(self._lines, 1):
                if _is_record(line):
                    yield number, _parse_line(line)
        elif self.document is not None:
            values = self.document if isinstance(self.document, list) else [self.document]
            yield from zip(self._item_lines, values, strict=True)

    def __len__(self) -> int:
        return len(self._lines or self.document or ())

    @cached_property
    def head(self) -> list[Located]:
        """The first records, to recognise a format by."""
        return list(islice(self.records(), 1000))

    @cached_property
    def sample(self) -> list[dict[str, Any]]:
        return [record for _, record in self.head if isinstance(record, dict)]

    @cached_property
    def keys(self) -> dict[str, None]:
        """The keys of those records, in order."""
        return dict.fromkeys(key for record in self.sample for key in record)


def _is_record(line: str) -> bool:
    return bool(line) and not line.isspace() and not line.startswith(("#", "//"))


def _parse_line(line: str) -> Any:
    # Joining files leaves a byte-order mark inside; cutting up a list leaves a comma.
    try:
        return _DECODER.decode(line.lstrip("\ufeff").rstrip(", \t\r"))
    except json.JSONDecodeError as error:
        return DataError(f"This line is not valid JSON, or is cut short ({error.msg}, column {error.colno}).")
    except (RecursionError, ValueError):
        return DataError("This line is nested too deeply, or holds a number that is too long.")


dumps = json.JSONEncoder(ensure_ascii=False, default=str).encode


def dump_line(value: Any) -> str:
    """One line, even for readers that split at Unicode's own line separators."""
    text = dumps(value)
    if not text.isascii():
        text = text.replace("\x85", "\\u0085").replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")
    return text + "\n"


def write_list(file: TextIO, items: Iterable[Any]) -> None:
    """A JSON list with one item a line, written as the items come."""
    file.write("[")
    for index, item in enumerate(items):
        file.write((",\n" if index else "\n") + dumps(item))
    file.write("\n]")
