"""What a check is given, and what it reports."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from slotsmith.assist.learner import Encoder
from slotsmith.cancel import CancelToken
from slotsmith.utterance import Utterance


@dataclass(frozen=True)
class Subject:
    """Labelled rows, each with the split that it has in training."""

    rows: Sequence[Utterance]
    encoder: Encoder
    cancel: CancelToken

    def numbered(self) -> Iterator[tuple[int, Utterance]]:
        for place, row in enumerate(self.rows):
            self.cancel.check()
            yield place, row

    @cached_property
    def uses(self) -> dict[tuple[str, str], list[int]]:
        """The rows of each ("intent" or "slot label", name)."""
        uses: dict[tuple[str, str], list[int]] = {}
        for place, row in self.numbered():
            for intent in row.intents or ():
                uses.setdefault(("intent", intent), []).append(place)
            for label in dict.fromkeys(slot.label for slot in row.slots or ()):
                uses.setdefault(("slot label", label), []).append(place)
        return uses


@dataclass(frozen=True, slots=True)
class Finding:
    kind: str
    message: str
    # From 0 to 1: roughly the chance that something needs changing. It orders findings of all kinds.
    certainty: float
    # Places among the checked rows. The first is the one to open.
    rows: tuple[int, ...]

    def to_dict(self, rows: Sequence[Utterance]) -> dict[str, Any]:
        first, *others = (rows[place] for place in self.rows)
        labels = {
            key: value for key, value in first.to_dict().items() if key in ("question", "intents", "slots")
        }
        return {
            "kind": self.kind,
            "text": first.text,
            "message": self.message,
            "certainty": round(self.certainty, 3),
            **labels,
            "related": [row.text for row in others],
        }


def quoted(text: str) -> str:
    words = " ".join(text[:200].split())
    return f"“{words if len(words) <= 80 else words[:79] + '…'}”"


def quoted_row(row: Utterance) -> str:
    return quoted(row.text) if row.question is None else f"{quoted(row.question)} → {quoted(row.text)}"


def named(intents: Sequence[str]) -> str:
    return " + ".join(map(quoted, intents)) or "no intent"
