"""Writing utterances, whole or not at all, and counting what the format cannot hold."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from slotsmith.atomic import replacing
from slotsmith.cancel import CancelToken
from slotsmith.errors import DataError, reason
from slotsmith.formats.outlet import Outlet
from slotsmith.formats.seq import SEQ_FILES
from slotsmith.formats.table import FORMATS, Format, format_for, format_named
from slotsmith.utterance import Utterance
from slotsmith.wordlist import WordList


@dataclass(frozen=True, slots=True)
class Written:
    """`lost` maps a description of something that the format could not hold to how many there were."""

    format: str
    rows: int
    lost: Mapping[str, int]

    @property
    def notes(self) -> list[str]:
        return [f"{what}: {count:,}" for what, count in self.lost.items()]


def write_utterances(
    utterances: Iterable[Utterance],
    path: Path,
    format: str | None = None,
    *,
    word_lists: Sequence[WordList] = (),
    keep_meta: bool = False,
    cancel: CancelToken | None = None,
) -> Written:
    """Write in the named format, or the one that the extension implies.

    JSON Lines always keeps `meta`. With `keep_meta`, so do the other formats that have room for it.
    """
    chosen = format_named(format) if format else format_for(path)
    if chosen.write is None:
        writable = ", ".join(name for name, each in FORMATS.items() if each.write)
        raise DataError(f"{chosen.title} can be read but not written. Choose one of: {writable}.")
    try:
        _check_target(path, chosen)
        with replacing(path) as draft:
            outlet = Outlet(draft, word_lists, keep_meta or chosen.name == "jsonl")
            tally = _Tally(chosen, outlet, cancel or CancelToken())
            chosen.write(tally.watch(utterances), outlet)
            tally.cancel.check()
    except OSError as error:
        raise DataError(f"{path} cannot be written: {reason(error)}") from None
    return Written(chosen.name, tally.rows - outlet.left_out, dict(outlet.lost))


def _check_target(path: Path, format: Format) -> None:
    if format.extension and path.is_dir():
        raise DataError(f"{path} is a folder. Give the name of a file.")
    if not format.extension and path.exists():
        if not path.is_dir():
            raise DataError(f"{path} is a file, and this format is a folder. Give another name.")
        if any(each.name not in SEQ_FILES for each in path.iterdir()):
            raise DataError(f"{path} holds other files, which would be lost. Give a new or empty folder.")


class _Tally:
    """Counts the fields that the table of formats says this one has no place for."""

    def __init__(self, format: Format, outlet: Outlet, cancel: CancelToken) -> None:
        self.format, self.outlet, self.cancel = format, outlet, cancel
        self.rows = 0

    def watch(self, utterances: Iterable[Utterance]) -> Iterator[Utterance]:
        holds, outlet = self.format.holds, self.outlet
        marked, unknown, none = False, 0, 0
        for utterance in utterances:
            self.cancel.check()
            self.rows += 1
            left_out = outlet.left_out
            yield utterance
            if outlet.left_out == left_out:
                self._count(utterance)
                marked = marked or bool(utterance.slots)
                unknown += utterance.slots is None and (utterance.labelled or "unlabelled" not in holds)
                none += utterance.slots == ()
        if "labels" in holds and "unknown slots" not in holds:
            if marked:
                outlet.lose("Utterances whose slots are not labelled yet, written as having none", unknown)
            else:
                outlet.lose("Utterances checked to have no slots, which read back as not labelled", none)
        if "word lists" not in holds:
            outlet.lose("Word lists left out", len(outlet.word_lists))

    def _count(self, utterance: Utterance) -> None:
        holds, lose = self.format.holds, self.outlet.lose
        if "labels" not in holds:
            lose("Utterances written without their labels", utterance.labelled)
        elif utterance.slots and "roles" not in holds:
            lose("Slot roles left out", sum(slot.role is not None for slot in utterance.slots))
            lose("Normalised slot values left out", sum(slot.value is not None for slot in utterance.slots))
        if utterance.split and "split" not in holds:
            lose("Train or test marks left out")
        if utterance.question and "question" not in holds:
            lose("Questions left out")
        meta, own = utterance.meta, self.format.own_meta
        if own and isinstance(meta, dict) and meta.keys() <= own:
            return
        if meta is not None and not ("meta" in holds and self.outlet.keep_meta):
            lose("Utterances written without their extra data")
