"""The deployment folder: a model, the code that runs it, and nothing that was in the training data."""

import hashlib
import json
import shutil
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

import slotsmith
from slotsmith.atomic import replacing
from slotsmith.cancel import CancelToken
from slotsmith.deploy.card import EXAMPLE, Origin, model_card
from slotsmith.encoders.table import ENCODERS
from slotsmith.errors import ModelError, reason
from slotsmith.inference import graph
from slotsmith.inference.folder import MANIFEST, SUMMARY, WEIGHTS, write_json
from slotsmith.training.events import Summary

_MODEL_FILES = (*graph.FILES, MANIFEST, WEIGHTS)
_MODULES = (
    "__init__",
    "arrays",
    "atomic",
    "errors",
    "limits",
    "utterance",
    "wordlist",
    "inference/*",
    "text/*",
)
_REQUIREMENTS = ("numpy", "onnxruntime", "regex", "safetensors", "tokenizers")
# Lists what was written, so that a later shipment can tell our files from anyone else's.
_PACKING_LIST = "shipped.json"
_LITTER = frozenset({"__pycache__", ".DS_Store"})


def ship(source: Path, target: Path, origin: Origin | None = None, cancel: CancelToken | None = None) -> int:
    """Write the model folder `source` as `target`, whole or not at all. Returns its size in bytes."""
    cancel = cancel or CancelToken()
    model = slotsmith.load(source)
    summary = _shareable(source)
    try:
        _check_target(source, target)
        with replacing(target) as folder:
            folder.mkdir()
            for name in _MODEL_FILES:
                cancel.check()
                shutil.copyfile(source / name, folder / name)
            write_json(folder / SUMMARY, summary.to_dict())
            _copy_code(folder / "slotsmith")
            pins = "".join(f"{name}=={version(name).partition('+')[0]}\n" for name in _REQUIREMENTS)
            card = model_card(model, summary, origin)
            for name, text in {"requirements.txt": pins, "example.py": EXAMPLE, "README.md": card}.items():
                (folder / name).write_bytes(text.encode())
            files = _files(folder)
            write_json(folder / _PACKING_LIST, {name: _digest(path) for name, path in files.items()})
            size = sum(path.stat().st_size for path in files.values())
            cancel.check()
            # Copying takes long enough for someone to put a file there.
            _check_target(source, target)
    except OSError as error:
        raise ModelError(f"{target} cannot be written: {reason(error)}") from None
    return size


def _shareable(source: Path) -> Summary:
    """Notices can quote an utterance, and a local encoder's path can name a person or a client."""
    try:
        summary = Summary.from_dict(json.loads((source / SUMMARY).read_bytes()))
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise ModelError(f"{source / SUMMARY} is missing or damaged. Train the model again.") from error
    # A relative path looks like a Hugging Face id, so only the table's own names are sure to be public.
    return replace(summary, notices=(), encoder=summary.encoder if summary.encoder in ENCODERS else "custom")


def _copy_code(target: Path) -> None:
    package = Path(slotsmith.__file__).parent
    for pattern in _MODULES:
        if not (sources := list(package.glob(f"{pattern}.py"))):
            raise ModelError(f"This installation lacks {package / pattern}.py. Install Slotsmith again.")
        for source in sources:
            copy = target / source.relative_to(package)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, copy)


def _check_target(source: Path, target: Path) -> None:
    if target.resolve().is_relative_to(source.resolve()):
        raise ModelError(f"{target} is the model's own folder, or inside it. Choose another folder.")
    if not target.exists():
        return
    if not target.is_dir():
        raise ModelError(f"{target} is a file, so it is left alone. Choose a new or empty folder.")
    if not any(target.iterdir()):
        return
    try:
        packed = dict(json.loads((target / _PACKING_LIST).read_bytes()))
    except (OSError, ValueError, TypeError):
        raise ModelError(
            f"{target} is not a shipped model, so it is left alone. Choose a new or empty folder."
        ) from None
    for name, path in _files(target).items():
        # Slotsmith itself rewrites the last two when a precision is set.
        if name not in (_PACKING_LIST, MANIFEST, SUMMARY) and (
            name not in packed or packed[name] != _digest(path)
        ):
            raise ModelError(
                f"{path} was added or changed after shipping, and would be lost. "
                "Move it away, or choose another folder."
            )


def _files(folder: Path) -> dict[str, Path]:
    found = ((path.relative_to(folder), path) for path in sorted(folder.rglob("*")))
    return {
        name.as_posix(): path
        for name, path in found
        if (path.is_symlink() or not path.is_dir()) and _LITTER.isdisjoint(name.parts)
    }


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
