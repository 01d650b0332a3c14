"""A frozen encoder's output, kept on disk so that each text is encoded once."""

import hashlib
import os
import threading
import uuid
from collections.abc import Generator, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from slotsmith.atomic import replacing
from slotsmith.folders import cache_folder
from slotsmith.inference.graph import Encoding, GraphEncoder, in_parallel
from slotsmith.text.alignment import Query, as_key
from slotsmith.text.units import UNITS_VERSION

# Raise this when what is stored changes.
_VERSION = 1
_UNITS_A_FILE = 4000
_MOST_BYTES = 2_000_000_000
_VECTORS = ("vectors", "words", "mean", "peak", "utterance")
_OF_UNITS = ("units", "places", "vectors", "vectors.step", "words", "words.step")
_OF_TEXT = ("mean", "mean.step", "peak", "peak.step", "utterance", "utterance.step")

# Each array has one row for each unit, or a single row for the whole text.
Packed = dict[str, NDArray[Any]]


class CachedEncoder:
    """Safe to share between threads, and beside other processes: a file is written once, under a new name.

    Files hold hashes and vectors, never text. One that is damaged, missing or cannot be written only costs
    the time to encode again.
    """

    def __init__(self, encoder: GraphEncoder) -> None:
        self._encoder = encoder
        self._folder = cache_folder() / "encodings" / f"{encoder.folder.name}-{_VERSION}-{UNITS_VERSION}"
        self._lock = threading.Lock()
        self._unsaved: dict[int, Packed] = {}
        self._unsaved_units = 0
        self._places: dict[int, tuple[Path, int, int, int]] = {}
        self._used: set[Path] = set()
        _evict(self._folder.parent)
        for path in self._folder.glob("*.safetensors"):
            with suppress(OSError, SafetensorError), safe_open(path, "np") as file:
                self._list(path, file.get_tensor("keys").tolist(), file.get_tensor("edges").tolist())

    def knows(self, query: Query) -> bool:
        key = _key(query)
        return key in self._unsaved or key in self._places

    def encode(self, query: Query) -> Encoding:
        """The first answer is rounded like the later ones, so nothing depends on what was cached."""
        key = _key(query)
        packed = self._unsaved.get(key) or self._read(key)
        if packed is None:
            packed = _pack(self._encoder.encode(query))
            with self._lock:
                self._unsaved[key] = packed
                self._unsaved_units += len(packed["places"])
        return _unpack(packed)

    def fill(self, queries: Iterable[Query]) -> Generator[Encoding, None, None]:
        """`encode` on all cores, saving as it goes and when it is closed."""
        try:
            for encoding in in_parallel(self.encode, queries):
                if self._unsaved_units >= _UNITS_A_FILE:
                    self.save()
                yield encoding
        finally:
            self.save()

    def save(self) -> None:
        with self._lock:
            rows, self._unsaved_units = dict(self._unsaved), 0
        if not rows:
            return
        arrays = {name: np.concatenate([row[name] for row in rows.values()]) for name in _OF_UNITS + _OF_TEXT}
        edges = np.cumsum([0, *(len(row["places"]) for row in rows.values())])
        path = self._folder / f"{uuid.uuid4().hex}.safetensors"
        try:
            with replacing(path) as draft:
                draft.write_bytes(save({**arrays, "keys": np.array(list(rows), np.int64), "edges": edges}))
        except OSError:
            return
        self._list(path, list(rows), edges.tolist())
        with self._lock:
            for key in rows:
                self._unsaved.pop(key, None)

    def _list(self, path: Path, keys: list[int], edges: list[int]) -> None:
        self._places.update((key, (path, i, edges[i], edges[i + 1])) for i, key in enumerate(keys))

    def _read(self, key: int) -> Packed | None:
        if (place := self._places.get(key)) is None:
            return None
        path, row, first, after = place
        try:
            if path not in self._used:
                os.utime(path)
                self._used.add(path)
            with safe_open(path, "np") as file:
                packed = {name: file.get_slice(name)[first:after] for name in _OF_UNITS}
                return packed | {name: file.get_slice(name)[row : row + 1] for name in _OF_TEXT}
        except (OSError, SafetensorError):
            self._places.pop(key, None)
            return None


def _key(query: Query) -> int:
    said = "\0".join(filter(None, as_key(query)))
    return int.from_bytes(hashlib.blake2b(said.encode(), digest_size=8).digest(), signed=True)


def _pack(encoding: Encoding) -> Packed:
    """One byte a number, which is as exact as the int8 graph that made them."""
    packed: Packed = {"units": np.array(encoding.units, np.int32).reshape(-1, 2), "places": encoding.places}
    for name in _VECTORS:
        vectors = np.atleast_2d(getattr(encoding, name))
        step = (np.abs(vectors).max(axis=1, keepdims=True) / 127 + 1e-12).astype(np.float32)
        packed[name], packed[f"{name}.step"] = np.rint(vectors / step).astype(np.int8), step
    return packed


def _unpack(packed: Mapping[str, NDArray[Any]]) -> Encoding:
    vectors, words, mean, peak, utterance = (packed[name] * packed[f"{name}.step"] for name in _VECTORS)
    units = [(start, end) for start, end in packed["units"].tolist()]
    return Encoding(units, vectors, packed["places"], words, mean[0], peak[0], utterance[0])


def _evict(root: Path) -> None:
    """Beyond the limit, the files that were used longest ago go."""
    with suppress(OSError):
        files = [(path.stat(), path) for path in root.glob("*/*.safetensors")]
        total = 0
        for facts, path in sorted(files, key=lambda file: -file[0].st_mtime):
            total += facts.st_size
            if total > _MOST_BYTES:
                path.unlink()
