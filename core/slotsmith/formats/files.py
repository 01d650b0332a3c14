"""The files to read: on disk, inside an archive, or pasted."""

import gzip
import io
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cached_property, partial
from pathlib import Path, PurePath, PurePosixPath
from typing import IO

from slotsmith.errors import DataError
from slotsmith.formats.json_text import JsonText

MAX_BYTES = 1 << 30
# RuntimeError is zipfile's answer to a password or an unknown compression.
_ARCHIVE_ERRORS = (OSError, EOFError, RuntimeError, zipfile.BadZipFile, tarfile.TarError, zlib.error)
_FENCED = re.compile(rb"```\w*(\r?\n.*\n)```\s*", re.DOTALL)
_NOT_OURS = ("__MACOSX", "__pycache__", "node_modules")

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
        data = _unfenced(text.encode(errors="surrogatepass"))
        file = cls("Pasted text", PurePath("pasted"), len(data), partial(io.BytesIO, data), lambda _: None)
        file.text = data.decode("utf-8-sig", "surrogatepass")
        return file

    def beside(self, name: str) -> "File | None":
        return self.find(self.path.parent / name)

    @cached_property
    def data(self) -> bytes:
        try:
            with self._opener() or io.BytesIO() as stream:
                data = b"".join(_blocks(stream))
        except _ARCHIVE_ERRORS as error:
            raise DataError(f"It cannot be read: {getattr(error, 'strerror', None) or error}.") from None
        return _unfenced(data)

    @cached_property
    def text(self) -> str:
        import chardet

        if self.data.startswith(b"SQLite format 3\0"):
            raise UnknownFile("It is a project or another database, not a data file. Export from it first.")
        # Ordinary ASCII such as "a+b" or "~{" can pass for the two encodings left out.
        encoding = chardet.detect(
            self.data,
            encoding_era=chardet.EncodingEra.MODERN_WEB,
            max_bytes=len(self.data) or 1,
            prefer_superset=True,
            exclude_encodings=("utf-7", "hz"),
        )["encoding"]
        if encoding is None:
            raise UnknownFile("It is a binary file, not text. Save it as CSV, xlsx or JSON Lines.")
        try:
            return self.data.decode(encoding)
        except UnicodeDecodeError as error:
            line = self.data.count(b"\n", 0, error.start) + 1
            raise DataError(f"Line {line} is not valid {encoding}: it is damaged or cut short.") from None

    @cached_property
    def lines(self) -> list[str]:
        """Split at line ends alone: `str.splitlines` also splits at characters that a text may hold."""
        return self.text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n").split("\n")

    @cached_property
    def json(self) -> JsonText:
        return JsonText(self.data)

    def forget(self) -> None:
        """Free the contents, so that a folder never sits in memory whole."""
        for name in ("data", "text", "lines", "json"):
            vars(self).pop(name, None)


def _unfenced(data: bytes) -> bytes:
    """Text copied from a chat or a web page comes inside a Markdown fence. Lines keep their numbers."""
    fenced = _FENCED.fullmatch(data) if data.startswith(b"```") else None
    return fenced[1] if fenced else data


def _blocks(stream: IO[bytes] | gzip.GzipFile) -> Iterator[bytes]:
    size = 0
    while block := stream.read(1 << 22):
        size += len(block)
        if size > MAX_BYTES:
            raise DataError("It is larger than 1 GB. Split it into smaller files.")
        yield block


def files_at(path: Path, stack: ExitStack, name: str | None = None) -> list[File]:
    """The file itself, or all that a folder or an archive holds. `stack` closes the archives."""
    name = name or path.resolve().name
    try:
        if not path.is_dir():
            return _members(path, name, stack)
        inside = sorted(each.relative_to(path) for each in path.rglob("*") if each.is_file())
        return [
            file
            for each in inside
            if not _hidden(each)
            for file in files_at(path / each, stack, f"{name}/{each.as_posix()}")
        ]
    except FileNotFoundError:
        raise DataError(f"{path} does not exist.") from None
    except PermissionError:
        raise DataError(f"{path} cannot be opened: permission is denied, or a program has it open.") from None
    except _ARCHIVE_ERRORS as error:
        raise DataError(f"{name} is damaged or cut short: {error}.") from None


def _hidden(path: PurePath) -> bool:
    return any(part.startswith((".", "~$")) or part in _NOT_OURS for part in path.parts)


def _on_disk(path: PurePath) -> File | None:
    real = Path(path)
    if not real.is_file():
        return None
    return _plain(real, path.name)


def _plain(path: Path, name: str) -> File:
    return File(name, path, path.stat().st_size, lambda: path.open("rb"), _on_disk)


def _members(path: Path, name: str, stack: ExitStack) -> list[File]:
    path = path.absolute()
    if path.exists() and not path.is_file():
        # A pipe can be read only once, so it is not looked into first.
        return [_plain(path, name)]
    with path.open("rb") as stream:
        magic = stream.read(4)
    entries: list[tuple[str, int, Opener]]
    if magic == b"PK\x03\x04":
        archive = stack.enter_context(zipfile.ZipFile(path))
        if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
            archive.close()
            return [_plain(path, name)]
        infos = sorted((info for info in archive.infolist() if not info.is_dir()), key=lambda i: i.filename)
        entries = [(info.filename, info.file_size, partial(archive.open, info)) for info in infos]
    elif path.name.lower().endswith((".tar", ".tar.gz", ".tgz")):
        tar = stack.enter_context(tarfile.open(path))  # noqa: SIM115
        entries = [(info.name, info.size, partial(tar.extractfile, info)) for info in tar if info.isfile()]
    elif magic.startswith(b"\x1f\x8b"):
        return [File(name, path.with_suffix(""), path.stat().st_size, partial(gzip.GzipFile, path), _on_disk)]
    else:
        return [_plain(path, name)]
    members: dict[PurePath, File] = {}
    for inner, size, opener in entries:
        inside = PurePosixPath(inner.replace("\\", "/"))
        if not _hidden(inside):
            members[inside] = File(f"{name}/{inside}", inside, size, opener, members.get)
    return list(members.values())
