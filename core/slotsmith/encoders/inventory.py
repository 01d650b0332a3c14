"""The pretrained encoders on this machine: where each one is, what it takes up, and getting rid of it."""

import json
import shutil
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from slotsmith.encoders import download, origins
from slotsmith.encoders.frozen import graph_sources
from slotsmith.encoders.table import ENCODERS, EncoderInfo, find
from slotsmith.errors import SettingsError
from slotsmith.folders import cache_folder

Place = Literal["absent", "downloaded", "bundled", "folder"]


@dataclass(frozen=True)
class Holding:
    # What `--encoder` takes.
    name: str
    title: str
    source: str
    place: Place
    folder: Path | None
    download_bytes: int
    # Its exported graphs, and the vectors that suggestions have computed with them.
    cache_bytes: int


def holdings() -> list[Holding]:
    """The named encoders, then any other that has left files. Other programs' models are not listed."""
    named = {info.source: info for info in ENCODERS.values() if info.pretrained}
    chosen = origins.read()
    others = sorted({*chosen.fetched, *chosen.folders, *graph_sources().values()} - set(named))
    found = [_holding(source, named.get(source)) for source in [*named, *others]]
    return [it for it in found if it.source in named or it.download_bytes or it.cache_bytes]


def _holding(source: str, info: EncoderInfo | None) -> Holding:
    cached = sum(map(_size, _caches(source)))
    if Path(source).is_absolute():
        return Holding(source, Path(source).name, source, "folder", Path(source), 0, cached)
    info = info or find(source)
    places: dict[Path | None, Place] = {None: "absent", download.bundled_folder(info): "bundled"}
    if own := origins.read().folders.get(source):
        places[Path(own)] = "folder"
    here, downloaded = download.local_folder(info), _size(download.cache_entry(source))
    return Holding(info.name, info.title, source, places.get(here, "downloaded"), here, downloaded, cached)


def _caches(source: str) -> list[Path]:
    keys = [key for key, owner in graph_sources().items() if owner == source]
    return [path for key in keys for path in cache_folder().glob(f"*/{key}*")]


def _size(folder: Path) -> int:
    """The hub's cache reaches one file by several links."""
    return sum(
        file.stat().st_size for file in {path.resolve() for path in folder.rglob("*") if path.is_file()}
    )


def holding(name: str) -> Holding:
    if found := next((it for it in holdings() if name in (it.name, it.source)), None):
        return found
    raise SettingsError(f"{name!r} is not one of {', '.join(it.name for it in holdings())}.")


def remove(held: Holding) -> None:
    """Delete its download and caches, and stop using a chosen folder. That folder itself is never touched."""
    from huggingface_hub import scan_cache_dir

    try:
        if held.download_bytes:
            entry = download.cache_entry(held.source)
            # The hub's own removal knows which files other models share.
            cache = scan_cache_dir(entry.parent)
            repos = [repo for repo in cache.repos if repo.repo_path.name == entry.name]
            commits = [revision.commit_hash for repo in repos for revision in repo.revisions]
            # A fork, or the same model under its old name, has the same commits.
            replace(cache, repos=frozenset(repos)).delete_revisions(*commits).execute()
            if entry.exists():
                shutil.rmtree(entry)
        # Folders first, so that a graph's note of its source outlasts it.
        for path in sorted(_caches(held.source), key=Path.is_file):
            (shutil.rmtree if path.is_dir() else Path.unlink)(path)
    except OSError as error:
        raise SettingsError(f"{error.filename} cannot be removed: {error.strerror}.") from error
    origins.set_folder(held.source, None)


def use_folder(name: str, folder: Path) -> None:
    """Take a named encoder from a copy of its files, as on a machine that cannot download it."""
    info = ENCODERS.get(name)
    if info is None or not info.pretrained:
        raise SettingsError(f"{name!r} is not a named pretrained encoder. Any other is chosen by its folder.")
    if not download.is_complete(folder):
        raise SettingsError(
            f"{folder} is not a copy of {info.source}: it needs config.json, tokenizer files and the weights."
        )
    try:
        config = json.loads((folder / "config.json").read_bytes())
        shape = config["num_hidden_layers"], config["hidden_size"]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise SettingsError(f"{folder / 'config.json'} does not describe a BERT-like encoder.") from error
    if shape != (info.shape.depth, info.shape.width):
        raise SettingsError(
            f"{folder} is not a copy of {info.source}: it has {shape[0]} layers of width {shape[1]}, "
            f"not {info.shape.depth} of {info.shape.width}."
        )
    origins.set_folder(info.source, folder)
