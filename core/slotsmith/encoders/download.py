"""Fetching a pretrained encoder: the only network use in Slotsmith."""

import hashlib
import io
import threading
import time
from collections.abc import Generator
from concurrent.futures import Future, wait
from contextlib import suppress
from pathlib import Path
from typing import Any

from slotsmith.cancel import CancelToken
from slotsmith.encoders import origins
from slotsmith.encoders.table import OFFLINE_CHOICE, EncoderInfo, find
from slotsmith.errors import DownloadError, SettingsError, reason
from slotsmith.training.events import Progress

_WEIGHTS = ("model.safetensors", "pytorch_model.bin")
_SMALL_FILES = (
    "config.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "special_tokens_map.json",
    "added_tokens.json",
    "vocab.txt",
    "vocab.json",
    "merges.txt",
    "spiece.model",
    "spm.model",
    "sentencepiece.bpe.model",
)
FILES = (*_SMALL_FILES, *_WEIGHTS)


def is_downloaded(name: str) -> bool:
    """Whether the encoder can be used with no network."""
    info = find(name)
    return not info.pretrained or local_folder(info) is not None


def bundled_folder(info: EncoderInfo) -> Path:
    """Where the desktop app carries an encoder, if it does."""
    return Path(__file__).with_name("bundled") / info.source.replace("/", "--")


def cache_entry(source: str) -> Path:
    """Where the hub's client keeps all that it has of a model."""
    from huggingface_hub import constants

    return Path(constants.HF_HUB_CACHE, "models--" + source.replace("/", "--"))


def is_complete(folder: Path) -> bool:
    kinds = (_SMALL_FILES[:1], _SMALL_FILES[1:], _WEIGHTS)
    return all(any((folder / name).exists() for name in names) for names in kinds)


def local_folder(info: EncoderInfo) -> Path | None:
    """The folder that the user chose, or else the app's own copy, or else a download."""
    if Path(info.source).is_absolute():
        return Path(info.source)
    chosen = origins.read().folders.get(info.source)
    for folder in ([Path(chosen)] if chosen else []) + [bundled_folder(info)]:
        if is_complete(folder):
            return folder
    from huggingface_hub import try_to_load_from_cache

    for name in _WEIGHTS:
        found = try_to_load_from_cache(info.source, name)
        if isinstance(found, str) and is_complete(Path(found).parent):
            return Path(found).parent
    return None


def fetch(info: EncoderInfo, cancel: CancelToken) -> Generator[Progress, None, Path]:
    """The encoder's folder. One that is already here is used with no request at all."""
    if folder := local_folder(info):
        return folder
    mirror = origins.read().mirror
    transfer = _Transfer(info, mirror, cancel)
    outcome: Future[Path] = Future()

    def work() -> None:
        try:
            outcome.set_result(transfer.run())
        except Exception as error:
            outcome.set_exception(error)

    # A daemon, so that a stalled connection holds up neither Stop nor exit.
    threading.Thread(target=work, name="encoder download", daemon=True).start()
    started = time.monotonic()
    while True:
        done, total = transfer.done, max(transfer.total, info.download_bytes)
        left = (time.monotonic() - started) * (total - done) / done if 0 < done <= total else None
        yield Progress("downloading", done, total, left)
        finished = wait([outcome], timeout=0.1).done
        cancel.check()
        if finished:
            break
    if error := outcome.exception():
        raise DownloadError(
            f"Could not download the encoder {info.name}: {_reason(error, mirror)} "
            f"Try again, or train with {OFFLINE_CHOICE}, which needs no download."
        ) from error
    with suppress(SettingsError):  # only the list of encoders would miss it
        origins.note_fetched(info.source)
    return outcome.result()


class _Transfer:
    def __init__(self, info: EncoderInfo, mirror: str, cancel: CancelToken) -> None:
        self._source, self._mirror, self._cancel = info.source, mirror, cancel
        self.done = self.total = 0

    def run(self) -> Path:
        from huggingface_hub import HfApi, constants, logging
        from tqdm import tqdm

        transfer = self

        class Counter(tqdm):  # type: ignore[misc]
            def __init__(self, *args: Any, **kwargs: Any) -> None:
                super().__init__(*args, **{**kwargs, "file": io.StringIO(), "disable": True})
                transfer.total += kwargs.get("total") or 0
                transfer.done += kwargs.get("initial") or 0

            def update(self, n: float | None = 1) -> None:
                transfer._cancel.check()
                transfer.done += int(n or 0)

        logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        # A mirror is somebody else's server, so it is never shown the user's Hugging Face token.
        hub = HfApi(endpoint=self._mirror, token=False) if self._mirror else HfApi()
        if self._mirror:
            # Xet would fetch the weights from Hugging Face's own storage.
            constants.HF_HUB_DISABLE_XET = True
        listing = hub.model_info(self._source, timeout=20, files_metadata=True)
        offered = {file.rfilename: file.lfs for file in listing.siblings or ()}
        weights = next((name for name in _WEIGHTS if name in offered), None)
        if not weights or "config.json" not in offered:
            raise DownloadError(f"{self._source} has no config.json with a {' or '.join(_WEIGHTS)}.")
        # The weights come last: once they are here, all is here.
        for name in [*(name for name in _SMALL_FILES if name in offered), weights]:
            self._cancel.check()
            path = Path(hub.hf_hub_download(self._source, name, tqdm_class=Counter))
            if large := offered[name]:
                _check_digest(path, large.sha256)
        return path.parent


def _check_digest(path: Path, expected: str) -> None:
    """The hub's client checks only the size, and would keep a spoilt file for good."""
    with path.open("rb") as file:
        intact = hashlib.file_digest(file, "sha256").hexdigest() == expected
    if not intact:
        path.resolve().unlink()
        path.unlink(missing_ok=True)
        raise DownloadError(f"{path.name} arrived damaged, and has been deleted.")


def _reason(error: BaseException, mirror: str) -> str:
    from huggingface_hub import constants, errors

    address = mirror or constants.ENDPOINT
    if isinstance(error, DownloadError):
        return str(error)
    if isinstance(error, errors.OfflineModeIsEnabled):
        return "HF_HUB_OFFLINE is set, which forbids downloads."
    if isinstance(error, errors.GatedRepoError):
        return "its owner gives it only to those who have signed in and asked for access."
    if isinstance(error, errors.RepositoryNotFoundError):
        return f"{address} has no public model of that name."
    if isinstance(error, errors.HfHubHTTPError):
        return f"{address} answered with HTTP status {error.response.status_code}."
    if isinstance(error, OSError) and error.strerror and not isinstance(error, ConnectionError):
        return f"it cannot be saved in {constants.HF_HUB_CACHE}: {reason(error)}"
    detail = str(error).partition("\n")[0] or type(error).__name__
    return f"there is no working connection to {address} ({detail})."
