"""The files that a path stands for: itself, or all that a folder or an archive holds."""

import gzip
import os
import tarfile
import tempfile
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path, PurePath, PurePosixPath
from typing import NamedTuple

from slotsmith.errors import DataError
from slotsmith.formats.files import ARCHIVE_ERRORS, BLOCK, File, Opener
from slotsmith.limits import FILES, GZIP_BYTES, UNPACKED_BYTES, LimitError

_NOT_OURS = ("__MACOSX", "__pycache__", "node_modules")


class _Entry(NamedTuple):
    name: str
    size: int
    opener: Opener


def files_at(path: Path, stack: ExitStack, name: str | None = None) -> list[File]:
    """`stack` closes the archives."""
    name = name or path.resolve().name
    try:
        if not path.is_dir():
            return _members(path.absolute(), name, stack)
        return [
            file
            for each in sorted(_inside(path, name))
            for file in files_at(path / each, stack, f"{name}/{each.as_posix()}")
        ]
    except FileNotFoundError:
        raise DataError(f"{path} does not exist.") from None
    except PermissionError:
        raise DataError(f"{path} cannot be opened: permission is denied, or a program has it open.") from None
    except ARCHIVE_ERRORS as error:
        raise DataError(f"{name} cannot be read. It is damaged or cut short: {error}.") from None


def _check_unpacked(name: str, size: int, files: int = 1, most: int = UNPACKED_BYTES) -> None:
    if size > most:
        raise LimitError(
            f"{name} unpacks to more than {most:,} bytes, which is the limit. Unpack or split it."
        )
    if files > FILES:
        raise LimitError(f"{name} holds more than {FILES:,} files, which is the limit. Give a part of it.")


def _hidden(name: str) -> bool:
    return name.startswith((".", "~$")) or name in _NOT_OURS


def _inside(folder: Path, name: str) -> Iterator[Path]:
    count = 0
    for parent, folders, names in os.walk(folder):
        folders[:] = [each for each in folders if not _hidden(each)]
        count += len(names)
        _check_unpacked(name, 0, count)
        paths = (Path(parent, each) for each in names if not _hidden(each))
        yield from (path.relative_to(folder) for path in paths if path.is_file())


def _on_disk(path: PurePath) -> File | None:
    real = Path(path)
    return _plain(real, path.name) if real.is_file() else None


def _plain(path: Path, name: str) -> File:
    return File(name, path, path.stat().st_size, lambda: path.open("rb"), _on_disk)


def _copy_of_pipe(path: Path, name: str, stack: ExitStack) -> Path:
    """A pipe can be read only once."""
    copy = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="slotsmith-")), path.name)
    with path.open("rb") as source, copy.open("wb") as target:
        while target.write(source.read(BLOCK)):
            if target.tell() > UNPACKED_BYTES:
                raise LimitError(f"{name} gives more than {UNPACKED_BYTES:,} bytes, the limit for a pipe.")
    return copy


def _members(path: Path, name: str, stack: ExitStack) -> list[File]:
    if path.exists() and not path.is_file():
        path = _copy_of_pipe(path, name, stack)
    with path.open("rb") as stream:
        magic = stream.read(4)
    if magic == b"PK\x03\x04":
        archive = stack.enter_context(zipfile.ZipFile(path))
        infos = sorted((info for info in archive.infolist() if not info.is_dir()), key=lambda i: i.filename)
        files = _listed(name, (_Entry(i.filename, i.file_size, partial(archive.open, i)) for i in infos))
        if {"[Content_Types].xml", "mimetype"}.isdisjoint(archive.namelist()):
            return files
        archive.close()
    elif path.name.lower().endswith((".tar", ".tar.gz", ".tgz")):
        tar = stack.enter_context(tarfile.open(path))  # noqa: SIM115
        return _listed(name, (_Entry(i.name, i.size, partial(tar.extractfile, i)) for i in tar if i.isfile()))
    elif magic.startswith(b"\x1f\x8b"):
        size = 0
        with gzip.open(path) as packed:
            while block := packed.read(BLOCK):
                size += len(block)
                _check_unpacked(name, size, most=GZIP_BYTES)
        return [File(name, path.with_suffix(""), size, partial(gzip.GzipFile, path), _on_disk)]
    return [_plain(path, name)]


def _listed(name: str, entries: Iterable[_Entry]) -> list[File]:
    """Sizes are checked as they are declared, before anything is unpacked."""
    members: dict[PurePath, File] = {}
    total = 0
    for count, (inner, size, opener) in enumerate(entries, 1):
        total += size
        _check_unpacked(name, total, count)
        inside = PurePosixPath(inner.replace("\\", "/"))
        if not any(map(_hidden, inside.parts)):
            members[inside] = File(f"{name}/{inside}", inside, size, opener, members.get)
    return list(members.values())
