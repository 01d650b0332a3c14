"""Pretrained encoders as cached ONNX graphs. After the first time, using one needs no torch."""

import hashlib
import os
import shutil
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path

from slotsmith.atomic import replacing
from slotsmith.cancel import CancelToken
from slotsmith.encoders.download import fetch
from slotsmith.encoders.table import EncoderInfo
from slotsmith.folders import cache_folder
from slotsmith.inference.graph import FILES, GraphEncoder
from slotsmith.training.events import Progress
from slotsmith.training.turns import torch_turn

# Raise this when the exported graph changes, so that old ones are not reused.
_VERSION = 2


def frozen_encoder(
    info: EncoderInfo, cancel: CancelToken, depth: int | None = None
) -> Generator[Progress, None, GraphEncoder]:
    """Downloads and exports the encoder if need be. The name of its `folder` identifies its weights."""
    source = yield from fetch(info, cancel)
    yield Progress("loading")
    stamps = sorted((f.name, f.stat().st_size, f.stat().st_mtime_ns) for f in source.iterdir() if f.is_file())
    key = hashlib.sha256(repr((_VERSION, str(source), stamps, depth)).encode()).hexdigest()[:20]
    folder = cache_folder() / "graphs" / key
    if not _complete(folder):
        with torch_turn(cancel):
            if not _complete(folder):
                _export(source, depth, folder)
    if not (note := folder.with_suffix(".source")).exists():
        with suppress(OSError):  # only the list of encoders would miss it
            note.write_bytes(os.fsencode(info.source))
    cancel.check()
    try:
        return GraphEncoder(folder)
    except Exception:  # a damaged cache must not block training for good
        shutil.rmtree(folder)
        with torch_turn(cancel):
            _export(source, depth, folder)
        return GraphEncoder(folder)


def graph_sources() -> dict[str, str]:
    """The name of each cached graph's folder, with the source of the encoder that it was made from."""
    return {note.stem: os.fsdecode(note.read_bytes()) for note in cache_folder().glob("graphs/*.source")}


def _complete(folder: Path) -> bool:
    return all((folder / name).is_file() for name in FILES)


def _export(source: Path, depth: int | None, folder: Path) -> None:
    from slotsmith.encoders import pretrained
    from slotsmith.encoders.export import export

    with replacing(folder) as draft:
        draft.mkdir()
        export(*pretrained.load(source, depth, frozen=True, questions=True), draft)
