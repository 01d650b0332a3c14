"""Scores label by label, and which intent is taken for which."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from slotsmith.utterance import Prediction, SlotKind, Utterance

NO_INTENT = "(no intent)"

# Labelled, then predicted. None stands for no intent.
Cell = tuple[str | None, str | None]
Key = TypeVar("Key", bound=Hashable)


def kind_name(kind: SlotKind) -> str:
    label, role = kind
    return label if role is None else f"{label}:{role}"


def intent_names(intents: Iterable[str]) -> str:
    return " + ".join(intents) or NO_INTENT


@dataclass(frozen=True)
class Seen:
    """The labels that a model was taught, each with its number of examples if that is known."""

    intents: Mapping[str, int | None]
    slots: Mapping[SlotKind, int | None]

    @classmethod
    def in_rows(cls, rows: Sequence[Utterance]) -> "Seen":
        return cls(
            Counter(intent for row in rows for intent in row.intents or ()),
            Counter(slot.kind for row in rows for slot in row.slots or ()),
        )


@dataclass(frozen=True)
class LabelScore(Generic[Key]):
    key: Key
    name: str
    right: int
    support: int
    predicted: int
    # Examples in training: 0 for a label that the model never saw, None when not known.
    trained: int | None

    @property
    def precision(self) -> float | None:
        return self.right / self.predicted if self.predicted else None

    @property
    def recall(self) -> float | None:
        return self.right / self.support if self.support else None

    @property
    def f1(self) -> float:
        return 2 * self.right / (self.support + self.predicted)

    @property
    def errors(self) -> int:
        return self.support + self.predicted - 2 * self.right

    def to_dict(self) -> dict[str, Any]:
        fields = "name", "precision", "recall", "f1", "support", "predicted", "trained"
        return {field: getattr(self, field) for field in fields}


def label_scores(
    right: Counter[Key],
    support: Counter[Key],
    predicted: Counter[Key],
    names: Mapping[Key, str],
    trained: Mapping[Key, int | None] | None,
) -> list[LabelScore[Key]]:
    """One line for each of `names`, weakest first."""
    lines = [
        LabelScore(
            key,
            name,
            right[key],
            support[key],
            predicted[key],
            None if trained is None else trained.get(key, 0),
        )
        for key, name in names.items()
    ]
    return sorted(lines, key=lambda line: (line.f1, -line.support, line.name))


def confusions(gold: Sequence[Utterance], predicted: Sequence[Prediction]) -> dict[Cell, list[int]]:
    """The positions of the rows in each cell of the confusion matrix.

    Where a row has several intents, the right ones lie on the diagonal, and each missed one is paired
    with each that was wrongly predicted.
    """
    cells: dict[Cell, list[int]] = defaultdict(list)
    for index, (row, prediction) in enumerate(zip(gold, predicted, strict=True)):
        if row.intents is None:
            continue
        missed: list[str | None] = [name for name in row.intents if name not in prediction.intents]
        extra: list[str | None] = [name for name in prediction.intents if name not in row.intents]
        for name in row.intents:
            if name not in missed:
                cells[name, name].append(index)
        if missed or extra or not row.intents:
            for labelled in missed or [None]:
                for found in extra or [None]:
                    cells[labelled, found].append(index)
    return dict(cells)


def matrix_axis(cells: Mapping[Cell, Sequence[int]], most: int | None = None) -> list[str | None]:
    """The intents of a confusion matrix, ordered so that those taken for each other are neighbours.

    With `most`, only that many are kept, from the fullest confusions down.
    """
    wrong = sorted((cell for cell in cells if cell[0] != cell[1]), key=lambda cell: -len(cells[cell]))
    plain = sorted({name for cell in cells for name in cell}, key=lambda name: (name is None, name))
    ranked = list(dict.fromkeys([*(name for cell in wrong for name in cell), *plain]))[:most]
    # "No intent" is confused with everything, and would chain all groups into one.
    groups = {name: [name] for name in ranked if name is not None}
    for one, other in wrong:
        if one in groups and other in groups and groups[one] is not groups[other]:
            joined = groups[one] + groups[other]
            groups.update(dict.fromkeys(joined, joined))
    axis: list[str | None] = list(dict.fromkeys(name for group in groups.values() for name in group))
    return [None, *axis] if None in ranked else axis
