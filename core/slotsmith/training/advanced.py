"""Settings that most people leave alone: an encoder's size and the training schedule."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from slotsmith.encoders.table import ENCODERS
from slotsmith.errors import SettingsError

_SCRATCH = tuple(name for name, info in ENCODERS.items() if not info.pretrained)


@dataclass(frozen=True)
class Option:
    name: str
    help: str
    expects: str
    # Raises ValueError for a value that it does not accept.
    parse: Callable[[str], Any]
    encoders: tuple[str, ...] | None = None

    def applies_to(self, encoder: str) -> bool:
        return self.encoders is None or encoder in self.encoders


def _whole(name: str, help: str, low: int, high: int, encoders: tuple[str, ...] | None = None) -> Option:
    def parse(text: str) -> int:
        if not low <= int(text) <= high:
            raise ValueError
        return int(text)

    return Option(name, help, f"a whole number from {low} to {high:,}", parse, encoders)


def _kernels(text: str) -> tuple[int, ...]:
    sizes = tuple(int(part) for part in text.replace(",", " ").split())
    if not len(sizes) == len(set(sizes)) == 3 or any(size % 2 == 0 or not 1 <= size <= 31 for size in sizes):
        raise ValueError
    return sizes


def _rate(text: str) -> float:
    if not (math.isfinite(rate := float(text)) and 0 < rate <= 1):
        raise ValueError
    return rate


OPTIONS = {
    option.name: option
    for option in (
        _whole("width", "Size of each token's vector", 8, 1024, _SCRATCH),
        _whole("depth", "Number of layers. A pretrained encoder keeps its first ones", 1, 48),
        _whole(
            "heads",
            "Attention heads. They must divide the width",
            1,
            64,
            tuple(n for n in _SCRATCH if n != "biblosan"),
        ),
        Option(
            "kernels",
            "Sizes of the three convolutions",
            "three different odd numbers up to 31, such as 3,5,7",
            _kernels,
            ("conv-attention",),
        ),
        _whole("block", "Tokens in one block", 2, 256, ("biblosan",)),
        Option(
            "learning_rate",
            "Peak learning rate of the encoder, or of the heads if it is frozen",
            "a number above 0 and at most 1, such as 0.0002",
            _rate,
        ),
        _whole("steps", "Number of gradient steps", 1, 1_000_000),
        _whole("batch_size", "Utterances in one step", 1, 1024),
    )
}


def parse(values: Mapping[str, str], encoder: str) -> dict[str, Any]:
    parsed = {}
    for typed, text in values.items():
        name = typed.strip().lower().replace("-", "_")
        option = OPTIONS.get(name)
        if option is None:
            raise SettingsError(f"Unknown setting {typed!r}. The settings are {', '.join(OPTIONS)}.")
        if not option.applies_to(encoder):
            owners = ", ".join(option.encoders or ())
            raise SettingsError(f"{name} is not a setting of {encoder}. It applies to {owners}.")
        try:
            parsed[name] = option.parse(str(text))
        except ValueError:
            raise SettingsError(f"{name} must be {option.expects}, not {text!r}.") from None
    return parsed
