"""JSON and JSON Lines, with the line on which each object starts."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any, TextIO

from slotsmith.errors import DataError
from slotsmith.formats.bulk import collector_paused
from slotsmith.limits import RECORD_CHARACTERS, nested_too_deeply, record_too_long

if TYPE_CHECKING:
    from slotsmith.formats.files import File

_COMMENTS = re.compile(r"(?:\s*(?:#|//).*\n)*")
_OPENING = re.compile(_COMMENTS.pattern + r'\s*(?:\{\s*(?:["\'}]|$)|\[\s*(?:[{\["\]]|$))')
_BRACE = re.compile(r'(?:[^"{}]++|"(?:[^"\\]++|\\.)*+")*+([{}])')
_GAP = re.compile(r"\s*,?\s*")
_DECODER = json.JSONDecoder(strict=False)
_CHUNK = 1 << 18
# A value or an error this near the end of a chunk may be due to the cut, as in `tru` or `1.`.
_NEAR_END = 16
_TOO_DEEP = nested_too_deeply("The JSON") + ". Or it holds a number that is too long."

Located = tuple[int | None, Any]
# A line, a value, and its length as text.
_Sized = tuple[int, Any, int]


class JsonText:
    """A file that may be JSON. Lines and lists are streamed; only a file that is one object is held whole."""

    def __init__(self, file: "File") -> None:
        self._file = file
        self._encoding = json.detect_encoding(file.head)
        self._objects: list[dict[str, Any]] = []
        self.is_json = _OPENING.match(file.head[:4096].decode(self._encoding, "ignore")) is not None
        self._start = _uncommented(file.head.decode(self._encoding, "ignore")) if self.is_json else ""
        self._newline = "\r" if "\n" not in self._start and "\r" in self._start else "\n"
        self.is_list = self._start.lstrip().startswith("[")

    @cached_property
    def _is_lines(self) -> bool:
        """Whether this is JSON Lines: the first line is an object by itself, or the next few all are."""
        if not self.is_json or self.is_list:
            return False
        first = list(islice(filter(_is_record, self._start.split(self._newline)), 5))
        if len(first) < 2:
            return False
        whole = [isinstance(_parse_line(line), dict) for line in first]
        return whole[0] or (all(whole[1:]) and not first[0].rstrip().endswith(("{", "[")))

    @cached_property
    def _text(self) -> str:
        self._file.check_fits()
        with self._file.open_text(encoding=self._encoding) as stream:
            return _uncommented(stream.read()).rstrip()

    @cached_property
    def _document(self) -> list[_Sized]:
        """The one object, or several in a row."""

        def remember(value: dict[str, Any]) -> dict[str, Any]:
            self._objects.append(value)
            return value

        with collector_paused():
            return list(_values(self._text, None, json.JSONDecoder(object_hook=remember, strict=False)))

    @property
    def top(self) -> dict[str, Any]:
        """The file's value if that is one object, or else an empty one."""
        if not self.is_json or self.is_list or self._is_lines or len(self._document) != 1:
            return {}
        return value if isinstance(value := self._document[0][1], dict) else {}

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

    def _sized(self) -> Iterator[_Sized]:
        if self._is_lines:
            for number, line in enumerate(self._file.raw_lines(self._newline, self._encoding), 1):
                if _is_record(line):
                    yield number, _parse_line(line), len(line)
        elif self.is_list:
            with self._file.open_text(encoding=self._encoding) as stream:
                yield from _values(_uncommented(stream.read(_CHUNK)), stream, _DECODER)
        elif self.is_json:
            yield from self._document

    def records(self) -> Iterator[Located]:
        """Each line or list item. A line that is not JSON comes as a `DataError`, to be reported in turn."""
        return (record[:2] for record in self._sized())

    @cached_property
    def _first(self) -> tuple[list[Located], int]:
        records: list[Located] = []
        length = 0
        for line, value, size in islice(self._sized(), 1000):
            records.append((line, value))
            if (length := length + size) > RECORD_CHARACTERS:
                break
        return records, length

    @property
    def head(self) -> list[Located]:
        """The first records, to recognise a format by."""
        return self._first[0]

    @property
    def record_estimate(self) -> int:
        characters = self._file.size * len(self._start) // (len(self._file.head) or 1)
        return len(self.head) * characters // (self._first[1] or 1)

    @cached_property
    def sample(self) -> list[dict[str, Any]]:
        return [record for _, record in self.head if isinstance(record, dict)]

    @cached_property
    def keys(self) -> dict[str, None]:
        """The keys of those records, in order."""
        return dict.fromkeys(key for record in self.sample for key in record)


def _uncommented(text: str) -> str:
    return _COMMENTS.sub(lambda match: "\n" * match[0].count("\n"), text, count=1)


def _values(text: str, more: TextIO | None, decoder: json.JSONDecoder) -> Iterator[_Sized]:
    """The items of the list that `text` opens and `more` goes on with, or else the values in `text`."""
    listed = more is not None
    position, line, counted, column = text.find("[") + 1 if listed else 0, 1, 0, 0
    while True:
        start = gap.end() if (gap := _GAP.match(text, position)) else position
        sure = len(text) - _NEAR_END if more else len(text) + 1
        if not more and start == len(text) - listed and (not listed or text[-1] == "]"):
            return
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            cut, end = error.pos >= len(text) or error.msg.startswith("Unterminated"), sure
            closed = text[start : start + 1] == "]" and text[start + 1 :].isspace()
            if not more or (error.pos < sure and not cut and not closed):
                line += text.count("\n", counted, error.pos)
                cause = "The JSON is cut short" if cut else f"The JSON is broken ({error.msg})"
                place = error.colno + (column if error.lineno == 1 else 0)
                raise DataError(f"{cause} at line {line}, column {place}.") from None
        except (RecursionError, ValueError):
            raise DataError(_TOO_DEEP) from None
        if end < sure:
            line, counted, position = line + text.count("\n", counted, start), start, end
            yield line, value, end - start
            continue
        assert more
        line += text.count("\n", counted, position)
        last_break, held = text.rfind("\n", 0, position), len(text) - position
        column = column + position if last_break < 0 else position - last_break - 1
        if held > RECORD_CHARACTERS:
            raise record_too_long(line + text.count("\n", position, start))
        # Doubling keeps a long record from being decoded more than a few times over.
        chunk = more.read(min(max(_CHUNK, held), RECORD_CHARACTERS + 1 - held))
        text, position, counted = text[position:] + chunk, 0, 0
        if not chunk:
            text, more = text.rstrip(), None


def _is_record(line: str) -> bool:
    return bool(line) and not line.isspace() and not line.startswith(("#", "//"))


def _parse_line(line: str) -> Any:
    # Joining files leaves a byte-order mark inside; cutting up a list leaves a comma.
    try:
        return _DECODER.decode(line.lstrip("\ufeff").rstrip(", \t\r\n"))
    except json.JSONDecodeError as error:
        return DataError(f"This line is not valid JSON, or is cut short ({error.msg}, column {error.colno}).")
    except (RecursionError, ValueError):
        return DataError(_TOO_DEEP)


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
