"""Where this user gets encoders from: a mirror, or folders of their own. The window and the CLI share it."""

import json
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from urllib.parse import urlsplit

from slotsmith.atomic import replacing
from slotsmith.errors import SettingsError
from slotsmith.folders import config_folder


@dataclass(frozen=True)
class Origins:
    # Empty for Hugging Face itself.
    mirror: str = ""
    # By Hugging Face id.
    folders: dict[str, str] = field(default_factory=dict)
    # The ids that Slotsmith has downloaded, in a cache that other programs use too.
    fetched: list[str] = field(default_factory=list)


def _file() -> Path:
    return config_folder() / "encoders.json"


def read() -> Origins:
    try:
        saved = Origins(**json.loads(_file().read_bytes()))
        return Origins(str(saved.mirror), dict(saved.folders), list(saved.fetched))
    except (FileNotFoundError, NotADirectoryError):
        return Origins()
    except (OSError, ValueError, TypeError) as error:
        # Going on without it would send a download past the mirror.
        raise SettingsError(f"{_file()} cannot be read ({error}). Correct or delete it.") from error


def _write(origins: Origins) -> None:
    try:
        with replacing(_file()) as draft:
            draft.write_text(json.dumps(asdict(origins), indent=2), encoding="utf-8")
    except OSError as error:
        raise SettingsError(f"{_file()} cannot be saved: {error.strerror}.") from error


def set_mirror(address: str) -> None:
    """An empty address goes back to Hugging Face."""
    address = address.strip().rstrip("/")
    if address and not _is_site(address):
        raise SettingsError(
            f"{address!r} is not a mirror's address. Give one such as https://mirror.example."
        )
    _write(replace(read(), mirror=address))


def _is_site(address: str) -> bool:
    try:
        parts = urlsplit(address)
        reachable = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return reachable and not (parts.query or parts.fragment or any(map(str.isspace, address)))


def set_folder(source: str, folder: Path | None) -> None:
    origins = read()
    others = {name: path for name, path in origins.folders.items() if name != source}
    _write(replace(origins, folders=others | ({source: str(folder.resolve())} if folder else {})))


def note_fetched(source: str) -> None:
    origins = read()
    _write(replace(origins, fetched=sorted({*origins.fetched, source})))
