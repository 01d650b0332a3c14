"""From a record as its file has it to a valid utterance. Every reader goes through here."""

from bisect import bisect_left
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from operator import attrgetter
from typing import Any, TypeVar

from slotsmith.cancel import CancelToken
from slotsmith.errors import DataError
from slotsmith.formats.masking import mask_utterance
from slotsmith.formats.records import Layout, Problem, ReadOptions, Row
from slotsmith.formats.spool import Spool
from slotsmith.formats.word_lists import WordListBuilder
from slotsmith.limits import PROBLEMS, check_label_count, check_length, check_nesting
from slotsmith.utterance import Slot, SplitName, Utterance

T = TypeVar("T")

# What walking a record raises when a part of it is missing or of another type.
SHAPE_ERRORS = (KeyError, TypeError, AttributeError, ValueError, IndexError, OverflowError, RecursionError)
_SPLITS: dict[str, SplitName] = {"train": "train", "training": "train", "test": "test", "testing": "test"}
_TRUE = (True, "true", "True", "TRUE", "1", "yes")
_FIELDS = attrgetter("text", "intents", "slots", "split", "question", "meta")
# Those fields, the row's line, and whether the meaning of its lack of slots is still open.
_Held = tuple[tuple[Any, ...], int | None, bool]


@dataclass(slots=True)
class Draft:
    """Untrimmed, and its slots may nest. Empty `slots` mean "none" only if the file marks slots somewhere.

    A `sure` record's slots are taken at their word: empty is none, and an overlap is an error.
    A `split` that is neither train nor test goes to `meta`.
    """

    text: str
    intents: Iterable[str] | None = None
    slots: list[Slot] | None = None
    split: str | None = None
    meta: Any = None
    question: str | None = None
    sure: bool = False


def shape_message(error: Exception) -> str:
    if isinstance(error, KeyError):
        return f"{error} is missing."
    return "A field is empty, or holds another kind of value than this format has there."


def extras(record: Mapping[str, Any], used: Container[str | None]) -> dict[str, Any] | None:
    """What the utterance has no field for."""
    return {key: value for key, value in record.items() if key not in used and value is not None} or None


def with_meta(meta: Any, more: Mapping[str, Any] | None) -> Any:
    if not more:
        return meta
    return {**more, **meta} if isinstance(meta, dict) else {**more, "meta": meta} if meta else dict(more)


class Intake:
    """One reading's state, which readers report to: the place, problems, word lists and progress."""

    def __init__(self, options: ReadOptions, cancel: CancelToken) -> None:
        self.options = options
        self.cancel = cancel
        self.problems: list[Problem] = []
        self.words = WordListBuilder()
        self.layout = Layout()
        self.file = ""
        self.line: int | None = None
        self.fraction = 0.0
        self.filtered = 0
        self.masked = 0
        self._labels: set[object] = set()
        self._described = {False: 0, True: 0}
        self._further: dict[tuple[str, bool], Problem] = {}

    def note(self, message: str) -> None:
        self._report(message, unreadable=False)

    def refuse(self, message: str) -> None:
        self._report(message, unreadable=True)

    def _report(self, message: str, unreadable: bool) -> None:
        """Past the limit one object stands for each further problem, so that they can still be counted."""
        if self._described[unreadable] < PROBLEMS:
            self._described[unreadable] += 1
            self.problems.append(Problem(message, self.file, self.line, unreadable))
        else:
            further = Problem(f"One more. Only {PROBLEMS:,} are described.", self.file, None, unreadable)
            self.problems.append(self._further.setdefault((self.file, unreadable), further))

    def rows(
        self,
        records: Iterable[tuple[int | None, T | DataError]],
        parse: Callable[[T], Draft | None],
        total: int,
        filtered: bool = False,
    ) -> Iterator[Row]:
        """Parse about `total` records, each with its line. One that fails is reported, and the rest go on.

        A table has `filtered` its own rows by the `where` option, before parsing their cells.
        """
        where = None if filtered else self.options.where
        # Until the first slot turns up, nobody knows what a row without slots means.
        waiting: Spool[_Held] | None = Spool()
        for count, (line, record) in enumerate(records):
            if not count & 255:
                self.cancel.check()
                self.fraction = min(count / (total or 1), 1.0)
            self.line = line
            try:
                if isinstance(record, DataError):
                    raise record
                draft = parse(record)
                if draft is None or (where and not self._wanted(draft, *where)):
                    continue
                unsure = waiting is not None and draft.slots == [] and not draft.sure
                if unsure:
                    draft.slots = None
                row = Row(self._finish(draft), self.file, line)
            except DataError as error:
                self.refuse(str(error))
                continue
            except SHAPE_ERRORS as error:
                self.refuse(shape_message(error))
                continue
            utterance, known = row.utterance, len(self._labels)
            self._labels.update(utterance.intents or ())
            if utterance.slots:
                self._labels.update([slot.kind for slot in utterance.slots])
            if len(self._labels) > known:
                check_label_count(self._labels)
            if waiting is not None and draft.slots:
                yield from self._released(waiting, ())
                waiting = None
            if waiting is not None and (unsure or waiting):
                waiting.append((_FIELDS(utterance), line, unsure))
            else:
                yield row
        self.line = None
        yield from self._released(waiting or (), None)

    def _released(self, waiting: Iterable[_Held], meant: tuple[()] | None) -> Iterator[Row]:
        for (text, intents, slots, *rest), line, unsure in waiting:
            self.cancel.check()
            yield Row(Utterance(text, intents, meant if unsure else slots, *rest), self.file, line)

    def _wanted(self, draft: Draft, column: str, value: str) -> bool:
        fields = {"split": draft.split, **(draft.meta if isinstance(draft.meta, dict) else {})}
        found = draft.intents or () if column in ("intent", "intents") else [fields.get(column, "")]
        return self.passes(found, value)

    def passes(self, found: Iterable[Any], value: str) -> bool:
        wanted = value.strip().casefold()
        if any(str(each).strip().casefold() == wanted for each in found):
            return True
        self.filtered += 1
        return False

    def _finish(self, draft: Draft) -> Utterance:
        text, slots, meta = draft.text, draft.slots, draft.meta
        if not isinstance(text, str):
            raise DataError(
                "There is no text." if text is None else f"The text is {text!r:.40}, not a string."
            )
        check_length(trimmed := text.strip(), "The text")
        if meta is not None:
            check_nesting(meta, "The row's extra data")
        question = (draft.question.strip() or None) if isinstance(draft.question, str) else draft.question
        intents = draft.intents
        if meta is not None and isinstance(meta, dict) and meta.get("predicted") in _TRUE:
            self.note("These labels are a model's prediction, so the text comes in unlabelled.")
            intents = slots = None
            meta = extras(meta, ("predicted", "confidence", "intent_scores"))
        if slots:
            slots = self._trim(text, slots, len(text) - len(text.lstrip()))
            if len(slots) > 1 and not draft.sure:
                slots, outer = self._flatten(slots)
                meta = with_meta(meta, {"outer_slots": [slot.to_dict() for slot in outer]} if outer else None)
        split = None
        if draft.split:
            split = _SPLITS.get(draft.split.strip().lower())
            meta = meta if split else with_meta(meta, {"split": draft.split})
        utterance = Utterance(
            trimmed,
            None if intents is None else tuple(map(str.strip, intents)),
            None if slots is None else tuple(slots),
            split,
            question,
            meta,
        )
        if self.options.mask and (masked := mask_utterance(utterance)) != utterance:
            self.masked += 1
            return masked
        return utterance

    def _trim(self, text: str, slots: list[Slot], shift: int) -> list[Slot]:
        kept = []
        for slot in slots:
            if slot.end > len(text):
                raise DataError(
                    f"Slot {slot.label!r} at [{slot.start}, {slot.end}) runs past the end of the text, "
                    f"which has {len(text)} characters."
                )
            words = text[slot.start : slot.end]
            core = words.strip()
            if not core:
                self.note(f"Slot {slot.label!r} covers only spaces, and was dropped.")
            elif shift or core != words:
                if core != words:
                    self.note(f"Spaces around slot {slot.label!r} were trimmed.")
                start = slot.start + words.index(core) - shift
                kept.append(replace(slot, start=start, end=start + len(core)))
            else:
                kept.append(slot)
        return kept

    def _flatten(self, slots: list[Slot]) -> tuple[list[Slot], list[Slot]]:
        """Keep the innermost of nested spans, and the shorter of two that cross. Of equals, the first."""
        slots.sort(key=attrgetter("start"))
        if all(left.end <= right.start for left, right in pairwise(slots)):
            return slots, []
        kept: list[Slot] = []
        outer = []
        for slot in sorted(dict.fromkeys(slots), key=lambda slot: slot.end - slot.start):
            place = bisect_left(kept, slot.end, key=attrgetter("start"))
            if not place or (rival := kept[place - 1]).end <= slot.start:
                kept.insert(place, slot)
            else:
                outer.append(slot)
                self.note(f"Slot {slot.label!r} overlaps slot {rival.label!r}, which was kept in its place.")
        return kept, outer
