"""What a user chooses before training."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, get_args

from slotsmith.errors import SettingsError

Effort = Literal["quick", "standard", "thorough"]
Device = Literal["auto", "cpu", "cuda", "mps"]
EFFORTS: tuple[Effort, ...] = get_args(Effort)
DEVICES: tuple[Device, ...] = get_args(Device)


@dataclass(frozen=True)
class Settings:
    encoder: str = "auto"
    effort: Effort = "standard"
    frozen: bool = False
    seed: int = 0
    device: Device = "auto"
    # None leaves the choice to validation rows.
    compose_intents: bool | None = None
    # Empty means the built-in ones for each row's language.
    conjunctions: tuple[str, ...] = ()
    # The share of answers that must be right. Less confident predictions get no intents.
    precision: float | None = None
    # Names from `slotsmith.training.advanced.OPTIONS`, with their values as typed.
    advanced: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.effort not in EFFORTS:
            raise SettingsError(f"Unknown effort {self.effort!r}. Choose one of {', '.join(EFFORTS)}.")
        if self.device not in DEVICES:
            raise SettingsError(f"Unknown device {self.device!r}. Choose one of {', '.join(DEVICES)}.")
        if not 0 <= self.seed < 2**32:
            raise SettingsError(f"The seed must be between 0 and {2**32 - 1}, not {self.seed}.")
        if self.precision is not None and not 0 < self.precision < 1:
            raise SettingsError(f"The precision must be between 0 and 1, such as 0.95, not {self.precision}.")

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_dict(cls, record: Mapping[str, Any]) -> "Settings":
        return cls(**{**record, "conjunctions": tuple(record.get("conjunctions", ()))})
