"""Pretrained encoders as cached ONNX graphs. After the first time, using one needs no torch."""

import hashlib
import shutil
from collections.abc import Generator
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
_VERSION = 1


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
    cancel.check()
    try:
        return GraphEncoder(folder)
    except Exception:  # a damaged cache must not block training for good
        shutil.rmtree(folder)
        with torch_turn(cancel):
            _export(source, depth, folder)
        return GraphEncoder(folder)


def _complete(folder: Path) -> bool:
    return all((folder / name).is_file() for name in FILES)


def _export(source: Path, depth: int | None, folder: Path) -> None:
    from slotsmith.encoders import pretrained
    from slotsmith.encoders.export import export

    with replacing(folder) as draft:
        draft.mkdir()
        export(*pretrained.load(source, depth, frozen=True), draft)
