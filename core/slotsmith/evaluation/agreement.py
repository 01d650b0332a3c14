"""How far people agree on the utterances that more than one of them labelled."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import combinations
from typing import Any, Literal

from slotsmith.evaluation.scores import spans
from slotsmith.utterance import SlotKind, Utterance

# Kappa on fewer rows than this moves by a tenth or more with a handful of them.
FEW_ROWS = 50

_Pair = tuple[int, Utterance, Utterance]


@dataclass(frozen=True)
class Disputed:
    """A label that one person gave where the other did not. The intent "" is "no intent"."""

    kind: Literal["intent", "slot"]
    name: str
    # Rows for an intent and spans for a slot: given by only one of the two, and by both.
    disagreed: int
    agreed: int
    # What the other gave most often in its place, if anything: the same name is the same slot, cut elsewhere.
    instead: str | None
    rows: tuple[int, ...]


@dataclass(frozen=True)
class Agreement:
    """Between two people. A score is None where there was nothing to measure it on."""

    people: tuple[str, str]
    rows: int
    # Rows on which both gave intents, the share of them with the same set, and Cohen's kappa over the sets.
    intent_rows: int
    intent_agreement: float | None
    intent_kappa: float | None
    # Rows on which both gave slots, and the F1 of one's exact spans against the other's.
    slot_rows: int
    span_f1: float | None
    # The most disagreed on first.
    labels: tuple[Disputed, ...]

    def to_dict(self) -> dict[str, Any]:
        record = asdict(self)
        for label in record["labels"]:
            label["rows"] = len(label["rows"])
        return record


def agreements(opinions: Mapping[int, Mapping[str, Utterance]]) -> list[Agreement]:
    """From each row's labels by person. One for every two people who share a row, most rows first."""
    shared: dict[tuple[str, str], list[_Pair]] = defaultdict(list)
    for row, said in opinions.items():
        for first, second in combinations(sorted(said), 2):
            shared[first, second].append((row, said[first], said[second]))
    found = [_between(people, pairs) for people, pairs in shared.items()]
    return sorted(found, key=lambda agreement: (-agreement.rows, agreement.people))


def kappa(pairs: Sequence[tuple[object, object]]) -> float | None:
    """None where chance alone explains full agreement, as when every row has the same intent."""
    firsts, seconds = Counter(a for a, _ in pairs), Counter(b for _, b in pairs)
    chance, whole = sum(count * seconds[answer] for answer, count in firsts.items()), len(pairs) ** 2
    return (
        None if chance == whole else (len(pairs) * sum(a == b for a, b in pairs) - chance) / (whole - chance)
    )


class _Count:
    def __init__(self) -> None:
        self.agreed = self.disagreed = 0
        self.instead = Counter[str]()
        self.rows: dict[int, None] = {}

    def miss(self, row: int, instead: Sequence[str]) -> None:
        self.disagreed += 1
        self.instead.update(instead)
        self.rows[row] = None


def _between(people: tuple[str, str], pairs: Sequence[_Pair]) -> Agreement:
    intents: dict[str, _Count] = defaultdict(_Count)
    slots: dict[str, _Count] = defaultdict(_Count)
    sets, slot_rows = [], 0
    for row, first, second in pairs:
        if first.intents is not None and second.intents is not None:
            sets.append((first.intents, second.intents))
            _count_intents(intents, row, set(first.intents or [""]), set(second.intents or [""]))
        if first.slots is not None and second.slots is not None:
            slot_rows += 1
            _count_spans(slots, row, spans(first.slots), spans(second.slots))
    matched = 2 * sum(count.agreed for count in slots.values())
    given = matched + sum(count.disagreed for count in slots.values())
    kinds: dict[Literal["intent", "slot"], dict[str, _Count]] = {"intent": intents, "slot": slots}
    disputed = [
        Disputed(
            kind,
            name,
            c.disagreed,
            c.agreed,
            max(sorted(c.instead), key=c.instead.__getitem__, default=None),
            (*c.rows,),
        )
        for kind, counts in kinds.items()
        for name, c in counts.items()
        if c.disagreed
    ]
    return Agreement(
        people,
        len(pairs),
        len(sets),
        sum(a == b for a, b in sets) / len(sets) if sets else None,
        kappa(sets),
        slot_rows,
        matched / given if given else None,
        tuple(sorted(disputed, key=lambda label: (-label.disagreed, label.agreed, label.kind, label.name))),
    )


def _count_intents(counts: dict[str, _Count], row: int, first: set[str], second: set[str]) -> None:
    for name in first & second:
        counts[name].agreed += 1
    for own, other in ((first, second), (second, first)):
        for name in own - other:
            counts[name].miss(row, list(other - own))


def _count_spans(
    counts: dict[str, _Count],
    row: int,
    first: set[tuple[int, int, SlotKind]],
    second: set[tuple[int, int, SlotKind]],
) -> None:
    for *_, kind in first & second:
        counts[_name(kind)].agreed += 1
    for own, other in ((first, second), (second, first)):
        rivals = other - own
        for start, end, kind in own - other:
            counts[_name(kind)].miss(row, [_name(k) for a, b, k in rivals if a < end and start < b])


def _name(kind: SlotKind) -> str:
    label, role = kind
    return f"{label} · {role}" if role else label
