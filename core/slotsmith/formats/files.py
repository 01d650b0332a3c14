"""A file to read: on disk, inside an archive, or pasted. It is held whole only for a format that needs it."""

import codecs
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from pathlib import PurePath
from typing import IO, Any

from slotsmith.errors import DataError
from slotsmith.formats.json_text import JsonText
from slotsmith.limits import DOCUMENT_BYTES, RECORD_CHARACTERS, LimitError, record_too_long

BLOCK = 1 << 20
# RuntimeError is zipfile's answer to a password or an unknown compression, and ValueError to a bad header.
ARCHIVE_ERRORS = (
    OSError,
    EOFError,
    RuntimeError,
    ValueError,
    zipfile.BadZipFile,
    tarfile.TarError,
    zlib.error,
    lzma.LZMAError,
)
_PLAIN_START = 4096
_NOT_ASCII = re.compile(rb"[\x80-\xff]")
_FENCED = re.compile(rb"```\w*(\r?\n.*\n)```\s*", re.DOTALL)

Opener = Callable[[], IO[bytes] | gzip.GzipFile | None]


class UnknownFile(DataError):
    """Not a damaged data file but some other kind of file. In a folder it is passed over."""


class File:
    """`name` is for messages. `find` gives the file at another path of the same disk or archive."""

    def __init__(
        self, name: str, path: PurePath, size: int, opener: Opener, find: Callable[[PurePath], "File | None"]
    ) -> None:
        self.name, self.path, self.size, self._opener, self.find = name, path, size, opener, find
        self.suffix = path.suffix.lower()

    @classmethod
    def pasted(cls, text: str) -> "File":
        data = text.encode(errors="surrogatepass")
        file = cls("Pasted text", PurePath("pasted"), len(data), partial(io.BytesIO, data), lambda _: None)
        file.encoding = "utf-8-sig"
        return file

    def beside(self, name: str) -> "File | None":
        return self.find(self.path.parent / name)

    @contextmanager
    def _open(self) -> Iterator[Any]:
        try:
            with self._opener() or io.BytesIO() as stream:
                yield stream
        except (UnicodeError, RecursionError):
            raise
        except ARCHIVE_ERRORS as error:
            raise DataError(f"It cannot be read: {getattr(error, 'strerror', None) or error}.") from None

    def _blocks(self) -> Iterator[bytes]:
        """Each ends at a line's end, unless the line is very long."""
        with self._open() as stream:
            while block := stream.read(BLOCK):
                yield block + stream.readline(BLOCK)

    @cached_property
    def head(self) -> bytes:
        """The first block, to recognise a format by."""
        block = next(self._blocks(), b"")
        # Text copied from a chat or a web page comes inside a Markdown fence. Lines keep their numbers.
        if block.startswith(b"```") and len(block) == self.size and (fenced := _FENCED.fullmatch(block)):
            block, self._opener = fenced[1], partial(io.BytesIO, fenced[1])
        return block

    @property
    def line_estimate(self) -> int:
        return (self.head.count(b"\n") + 1) * self.size // (len(self.head) or 1)

    def check_fits(self) -> None:
        if self.size > DOCUMENT_BYTES:
            raise LimitError(
                f"It has {self.size:,} bytes, and the limit is {DOCUMENT_BYTES:,} for a format that is read "
                "whole. Split it, or save it as JSON Lines or CSV, which can have any size."
            )

    @cached_property
    def data(self) -> bytes:
        self.check_fits()
        return b"".join(self._blocks())

    @cached_property
    def encoding(self) -> str:
        import chardet

        sample = self.head
        if sample.startswith(b"SQLite format 3\0"):
            raise UnknownFile("It is a project or another database, not a data file. Export from it first.")
        if sample[:_PLAIN_START].isascii() and b"\0" not in sample:
            sample = self._from_first_telling_line() or sample
        # Ordinary ASCII such as "a+b" or "~{" can pass for the two encodings left out.
        encoding = chardet.detect(
            sample,
            encoding_era=chardet.EncodingEra.MODERN_WEB,
            max_bytes=len(sample) or 1,
            prefer_superset=True,
            exclude_encodings=("utf-7", "hz"),
        )["encoding"]
        if encoding is None:
            raise UnknownFile("It is a binary file, not text. Save it as CSV, xlsx or JSON Lines.")
        return encoding

    def _from_first_telling_line(self) -> bytes | None:
        """chardet judges by the start of what it is given, and ASCII tells it nothing."""
        unbroken = 0
        for block in self._blocks():
            if not block.isascii() and (telling := _NOT_ASCII.search(block)):
                return block[block.rfind(b"\n", 0, telling.start()) + 1 :]
            unbroken = 0 if b"\n" in block or b"\r" in block else unbroken + len(block)
            if unbroken > RECORD_CHARACTERS:
                break  # Reading will end at this line.
        return None

    @cached_property
    def start(self) -> str:
        """The `head` as text."""
        return self.head.decode(self.encoding, "ignore")

    @cached_property
    def text(self) -> str:
        self.check_fits()
        with self.open_text() as stream:
            return stream.read()

    @contextmanager
    def open_text(self, newline: str | None = "", encoding: str | None = None) -> Iterator[io.TextIOWrapper]:
        """An `encoding` is JSON's own, for which no other is tried."""
        advice = "it is damaged or cut short."
        if encoding:
            advice += " If it is in an encoding that JSON does not allow, save it again as UTF-8."
        encoding = encoding or self.encoding
        try:
            with self._open() as stream, io.TextIOWrapper(stream, encoding, "surrogatepass", newline) as text:
                yield text
        except UnicodeError:
            raise DataError(f"Line {self._bad_line(encoding)} is not valid {encoding}: {advice}") from None

    def _bad_line(self, encoding: str) -> int:
        decoder, line = codecs.getincrementaldecoder(encoding)("surrogatepass"), 1
        with suppress(UnicodeError):
            for block in self._blocks():
                for piece in block.splitlines(keepends=True):
                    line += decoder.decode(piece).count("\n")
        return line

    def raw_lines(self, newline: str | None = "", encoding: str | None = None) -> Iterator[str]:
        """With their ends."""
        with self.open_text(newline, encoding) as stream:
            for number, line in enumerate(iter(partial(stream.readline, RECORD_CHARACTERS + 1), ""), 1):
                if len(line) > RECORD_CHARACTERS:
                    raise record_too_long(number)
                yield line

    def lines(self) -> Iterator[str]:
        """Split at line ends alone: `str.splitlines` also splits at characters that a text may hold."""
        return (line.removesuffix("\n") for line in self.raw_lines(None))

    @cached_property
    def json(self) -> JsonText:
        return JsonText(self)

    def forget(self) -> None:
        """Free the contents, so that a folder never sits in memory whole."""
        for name in ("head", "start", "data", "text", "json"):
            vars(self).pop(name, None)
