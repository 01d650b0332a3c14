"""Rows that must be gone through more than once, however many they are."""

import pickle
import tempfile
import weakref
from collections.abc import Iterable, Iterator
from typing import IO, Generic, TypeVar

from slotsmith.cancel import CancelToken
from slotsmith.errors import DataError, reason

T = TypeVar("T")
_CHUNK = 2000


class Spool(Generic[T]):
    """A list that keeps all but its last items in a nameless temporary file. Those come back as copies."""

    def __init__(self, items: Iterable[T] = (), cancel: CancelToken | None = None) -> None:
        self._cancel = cancel or CancelToken()
        self._last: list[T] = []
        self._file: IO[bytes] | None = None
        self._offsets: list[int] = []
        for item in items:
            self.append(item)

    def append(self, item: T) -> None:
        self._last.append(item)
        if len(self._last) < _CHUNK:
            return
        self._cancel.check()
        try:
            if self._file is None:
                self._file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
                weakref.finalize(self, self._file.close)
            self._offsets.append(self._file.seek(0, 2))
            with open(self._file.fileno(), "wb", closefd=False) as writer:
                pickle.dump(self._last, writer, pickle.HIGHEST_PROTOCOL)
        except OSError as error:
            raise DataError(f"A large file needs room in {tempfile.gettempdir()}: {reason(error)}") from None
        self._last = []

    def __len__(self) -> int:
        return len(self._offsets) * _CHUNK + len(self._last)

    def __iter__(self) -> Iterator[T]:
        for offset in self._offsets:
            self._cancel.check()
            assert self._file
            with open(self._file.fileno(), "rb", closefd=False) as reader:
                reader.seek(offset)
                chunk = pickle.load(reader)
            yield from chunk
        yield from self._last
