"""Which labelled rows train a model and which test it."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from slotsmith.text.normal import normalise
from slotsmith.text.units import UNSPACED
from slotsmith.utterance import Utterance

TEST_SHARE = 5  # one row in five
# Projects store `row_hash`, so changing this takes a migration.
REPLY_WORDS = 3


@dataclass(frozen=True)
class Split:
    train: Sequence[Utterance]
    test: Sequence[Utterance] = ()
    # Labelled rows in neither part, because a test row is in their `group`.
    left_out: int = 0


def identity(utterance: Utterance) -> tuple[str, str]:
    """Rows with the same identity are duplicates."""
    return normalise(utterance.text), normalise(utterance.question or "")


def text_hash(text: str) -> int:
    """A number that depends on the normalised text alone, on every machine."""
    return int.from_bytes(hashlib.blake2b(normalise(text).encode(), digest_size=7).digest())


def is_reply(text: str) -> bool:
    """Too short to be a passage, such as "Oslo" or "yes please". Two unspaced characters count as a word."""
    spaced, characters = UNSPACED.subn(" ", normalise(text[:200]))
    return sum(any(map(str.isalnum, word)) for word in spaced.split()) + characters / 2 <= REPLY_WORDS


def _grouped_by(text: str, question: str | None) -> str:
    # A model that has read a passage has an edge on its other questions. A reply means nothing without its
    # question, and holding out every "yes" at once would leave none to learn from.
    return f"{text}\0{question}" if question is not None and is_reply(text) else text


def group(utterance: Utterance) -> str:
    """Rows of a group stay on one side of every split: duplicates, and all the questions on a passage."""
    return normalise(_grouped_by(*utterance.key))


def row_hash(text: str, question: str | None = None) -> int:
    """The same for all rows of a `group`. Without a question it is the `text_hash`."""
    return text_hash(_grouped_by(text, question))


def falls_in_test(text: str, question: str | None = None) -> bool:
    return row_hash(text, question) % TEST_SHARE == 0


def label_keys(utterance: Utterance) -> set[object]:
    """Everything that a row is an example of. "No intent" counts as a label."""
    keys: set[object] = {slot.kind for slot in utterance.slots or ()}
    if utterance.intents is not None:
        keys.update(utterance.intents or [None])
    return keys


def hold_out(utterances: Iterable[Utterance], *, hashed: bool | None = None) -> Split:
    """Split the labelled rows. A row's own `split` is obeyed.

    With `hashed`, a fifth of the other rows join the test set, picked by their group. By default that
    happens unless the data brings a test set of its own.
    """
    rows = [row for row in utterances if row.labelled]
    marked = [row for row in rows if row.split == "test"]
    rest = [row for row in rows if row.split != "test"]
    if hashed is None:
        hashed = not marked
    drawn: list[Utterance] = []
    if hashed:
        # A text that was put in training on purpose takes its group along.
        kept = {group(row) for row in rest if row.split == "train"}
        drawn = [row for row in rest if falls_in_test(*row.key) and group(row) not in kept]
        drawn = spare(rest, drawn)
    chosen = {id(row) for row in drawn}
    return against([row for row in rest if id(row) not in chosen], [*marked, *drawn])


def against(utterances: Iterable[Utterance], test: Iterable[Utterance]) -> Split:
    """Test on `test`, and train on every other labelled row."""
    tested = [row for row in test if row.labelled]
    taken = {group(row) for row in tested}
    rows = [row for row in utterances if row.labelled]
    train = [row for row in rows if group(row) not in taken] if taken else rows
    return Split(train, tested, len(rows) - len(train))


def everything(utterances: Iterable[Utterance]) -> Split:
    return against(utterances, ())


def spare(rows: Sequence[Utterance], candidates: Sequence[Utterance], keep: int = 2) -> list[Utterance]:
    """Those `candidates` that can leave `rows` while every label keeps `keep` examples, or all it has."""
    left = Counter(key for row in rows for key in label_keys(row))
    groups: dict[str, list[Utterance]] = {}
    for row in candidates:
        groups.setdefault(group(row), []).append(row)
    leaving: set[int] = set()
    for name in sorted(groups, key=text_hash):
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
    ranks = [text_hash(f"{seed} {_grouped_by(*row.key)}") for row in rows]
    cut = sorted(ranks)[wanted]
    return spare(rows, [row for row, rank in zip(rows, ranks, strict=True) if rank < cut])
