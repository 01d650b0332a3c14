"""Which labelled rows train a model and which test it."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from slotsmith.text.normal import normalise
from slotsmith.utterance import Utterance

TEST_SHARE = 5  # one row in five


@dataclass(frozen=True)
class Split:
    train: Sequence[Utterance]
    test: Sequence[Utterance] = ()
    # Labelled rows in neither part, because a test row has the same text.
    left_out: int = 0


def identity(utterance: Utterance) -> tuple[str, str]:
    """Rows with the same identity are duplicates, and stay on one side of every split."""
    return normalise(utterance.text), normalise(utterance.question or "")


def text_hash(text: str) -> int:
    """A number that depends on the normalised text alone, on every machine."""
    return int.from_bytes(hashlib.blake2b(normalise(text).encode(), digest_size=7).digest())


def falls_in_test(text: str) -> bool:
    return text_hash(text) % TEST_SHARE == 0


def label_keys(utterance: Utterance) -> set[object]:
    """Everything that a row is an example of. "No intent" counts as a label."""
    keys: set[object] = {slot.kind for slot in utterance.slots or ()}
    if utterance.intents is not None:
        keys.update(utterance.intents or [None])
    return keys


def hold_out(utterances: Iterable[Utterance], *, hashed: bool | None = None) -> Split:
    """Split the labelled rows. A row's own `split` is obeyed.

    With `hashed`, a fifth of the other rows join the test set, picked by their text. By default that
    happens unless the data brings a test set of its own.
    """
    rows = [row for row in utterances if row.labelled]
    marked = [row for row in rows if row.split == "test"]
    rest = [row for row in rows if row.split != "test"]
    if hashed is None:
        hashed = not marked
    drawn: list[Utterance] = []
    if hashed:
        # A text that was put in training on purpose takes its duplicates along.
        kept = {identity(row) for row in rest if row.split == "train"}
        drawn = [row for row in rest if falls_in_test(row.text) and identity(row) not in kept]
        drawn = spare(rest, drawn)
    chosen = {id(row) for row in drawn}
    return against([row for row in rest if id(row) not in chosen], [*marked, *drawn])


def against(utterances: Iterable[Utterance], test: Iterable[Utterance]) -> Split:
    """Test on `test`, and train on every other labelled row."""
    tested = [row for row in test if row.labelled]
    taken = {identity(row) for row in tested}
    rows = [row for row in utterances if row.labelled]
    train = [row for row in rows if identity(row) not in taken] if taken else rows
    return Split(train, tested, len(rows) - len(train))


def everything(utterances: Iterable[Utterance]) -> Split:
    return against(utterances, ())


def spare(rows: Sequence[Utterance], candidates: Sequence[Utterance], keep: int = 2) -> list[Utterance]:
    """Those `candidates` that can leave `rows` while every label keeps `keep` examples, or all it has."""
    left = Counter(key for row in rows for key in label_keys(row))
    groups: dict[tuple[str, str], list[Utterance]] = {}
    for row in candidates:
        groups.setdefault(identity(row), []).append(row)
    leaving: set[int] = set()
    for name in sorted(groups, key=lambda name: text_hash(name[0])):
        needed = Counter(key for row in groups[name] for key in label_keys(row))
        if all(left[key] - count >= keep for key, count in needed.items()):
            left.subtract(needed)
            leaving.update(map(id, groups[name]))
    return [row for row in candidates if id(row) in leaving]


def validation_rows(rows: Sequence[Utterance], seed: int) -> list[Utterance]:
    """Training rows to set aside for the live curve and for calibration: a sixth of few, a tenth of many."""
    wanted = min(max(len(rows) // 10, min(len(rows) // 6, 300)), 1000)
    if not wanted:
        return []
    ranks = [text_hash(f"{seed} {row.text}") for row in rows]
    cut = sorted(ranks)[wanted]
    return spare(rows, [row for row, rank in zip(rows, ranks, strict=True) if rank < cut])
