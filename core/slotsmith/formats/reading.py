"""Reading files, folders, archives and pasted text."""

import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Self

from slotsmith.cancel import CancelToken
from slotsmith.errors import DataError
from slotsmith.formats.archives import files_at
from slotsmith.formats.drafts import SHAPE_ERRORS, Intake, shape_message
from slotsmith.formats.files import BLOCK, File, UnknownFile
from slotsmith.formats.masking import mask
from slotsmith.formats.records import Ambiguous, Layout, Problem, ReadOptions, Row
from slotsmith.formats.table import Format, format_named, recognise
from slotsmith.limits import LimitError
from slotsmith.utterance import Utterance
from slotsmith.wordlist import WordList

# Any text passes for a list of utterances, so in a folder these are told apart by name.
_NOT_DATA = re.compile(
    r"(readme|licen[cs]e|notice|changelog|requirements|vocab|(intent|slot)_?(label|dict|vocab)s?\b|makefile"
    r"|dockerfile).*|.*\.(py|pyc|ipynb|js|ts|sh|bat|toml|ini|cfg|lock|html?|css|rst|slotsmith)",
    re.IGNORECASE,
)
_TEST_NAME = re.compile(r"(?<![a-z])test(ing)?(?![a-z])")


def _model_folders(files: list[File]) -> set[str]:
    if all(file.suffix != ".safetensors" for file in files):
        return set()
    # This brings numpy, which reading data should not wait for.
    from slotsmith.inference.folder import MANIFEST, WEIGHTS

    return {
        file.name.rpartition("/")[0] for file in files if file.path.name == WEIGHTS and file.beside(MANIFEST)
    }


def _test_files(files: list[File]) -> set[str]:
    """The names such as `test.csv` or `test/seq.in` that have a twin named for training."""
    names = {file.name: file.name.partition("/")[2].lower() for file in files}
    present = set(names.values())
    return {
        name
        for name, inner in names.items()
        if _TEST_NAME.search(inner) and present & {_TEST_NAME.sub(to, inner) for to in ("train", "training")}
    }


class Reading:
    """Iterate over it for the rows. The attributes fill in as it goes, and are whole when it ends.

    A row that cannot be read becomes a `Problem`. A source that gives nothing at all raises a `DataError`,
    which is an `Ambiguous` if an option would settle it. Another thread may look at `progress`.
    """

    def __init__(
        self,
        sources: Path | Iterable[Path],
        options: ReadOptions | None = None,
        cancel: CancelToken | None = None,
    ) -> None:
        self.options = options or ReadOptions()
        self.formats: list[str] = []
        self._paths = [sources] if isinstance(sources, Path) else list(sources)
        self._pasted: str | None = None
        self._intake = Intake(self.options, cancel or CancelToken())
        self._done = self._current = self._total = 0

    @classmethod
    def of_text(
        cls, text: str, options: ReadOptions | None = None, cancel: CancelToken | None = None
    ) -> Self:
        """Read pasted text: lines, cells copied from a spreadsheet, or any other text format."""
        reading = cls([], options, cancel)
        reading._pasted = text
        return reading

    @property
    def format(self) -> str:
        """The name of the format found, or several names for a mixed folder."""
        return ", ".join(self.formats)

    @property
    def problems(self) -> list[Problem]:
        return self._intake.problems

    @property
    def unreadable(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.unreadable]

    @property
    def word_lists(self) -> list[WordList]:
        return self._intake.words.build(mask if self.options.mask else str)

    @property
    def layout(self) -> Layout:
        """Of the last table read."""
        return self._intake.layout

    @property
    def filtered(self) -> int:
        """How many rows `where` left out."""
        return self._intake.filtered

    @property
    def masked(self) -> int:
        """How many rows masking changed."""
        return self._intake.masked

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        return (self._done + self._current * self._intake.fraction) / (self._total or 1)

    def __iter__(self) -> Iterator[Row]:
        self._intake = Intake(self.options, self._intake.cancel)
        self.formats = []
        named = format_named(self.options.format) if self.options.format else None
        with ExitStack() as stack:
            sources = [(path.name or str(path), files_at(path, stack)) for path in self._paths]
            if self._pasted is not None:
                pasted = File.pasted(self._pasted)
                sources.append((pasted.name, [pasted]))
            self._done, self._total = 0, sum(file.size for _, files in sources for file in files)
            for name, files in sources:
                yield from self._read_source(name, files, named)

    def _read_source(self, name: str, files: list[File], named: Format | None) -> Iterator[Row]:
        intake = self._intake
        problems_before, filtered_before, words_before = len(self.problems), self.filtered, intake.words.size
        files = self._without_models(name, files)
        found, test_files = False, _test_files(files)
        for file in files:
            intake.cancel.check()
            intake.file, intake.line, intake.fraction, self._current = file.name, None, 0.0, file.size
            begun = False
            try:
                rows = self._read_file(file, named, alone=len(files) == 1)
                for row in self._as_test(rows) if file.name in test_files else rows:
                    found = begun = True
                    yield row
            except Ambiguous:
                raise
            except DataError as error:
                # Half a file must not pass for a file that was left out.
                if len(files) == 1 or begun:
                    kind = LimitError if isinstance(error, LimitError) else DataError
                    raise kind(f"{file.name}: {error}") from None
                intake.file, intake.line = file.name, None
                (intake.note if isinstance(error, UnknownFile) else intake.refuse)(f"Left out. {error}")
            file.forget()
            self._done, self._current = self._done + file.size, 0
        if found or intake.words.size > words_before:
            return
        if self.options.where and self.filtered > filtered_before:
            raise DataError("{}: No row has {!r} in {!r}.".format(name, *reversed(self.options.where)))
        lost = [problem for problem in self.problems[problems_before:] if problem.unreadable]
        if lost:
            raise DataError(f"No row could be read. {lost[0]}")
        why = "".join(f" {problem}" for problem in self.problems[problems_before:][:1])
        raise DataError(f"{name}: It holds no utterances.{why}")

    def _without_models(self, name: str, files: list[File]) -> list[File]:
        """A model's vocabulary and card would pass for utterances."""
        folders = sorted(_model_folders(files))
        inside = tuple(f"{folder}/" for folder in folders)
        rest = [file for file in files if not file.name.startswith(inside)]
        if folders and not rest:
            raise DataError(
                f"{name} is a Slotsmith model, not data. Give the utterances that you want to read."
            )
        self._total -= sum(file.size for file in files) - sum(file.size for file in rest)
        for folder in folders:
            self.problems.append(Problem("Left out. It is a Slotsmith model, not data.", folder))
        return rest

    def _as_test(self, rows: Iterator[Row]) -> Iterator[Row]:
        marked = False
        for row in rows:
            if row.utterance.labelled and row.utterance.split is None:
                marked, row = True, row._replace(utterance=replace(row.utterance, split="test"))
            yield row
        if marked:
            self._intake.note("Its rows are marked as test, because a training file stands beside it.")

    def _read_file(self, file: File, named: Format | None, alone: bool) -> Iterator[Row]:
        if not alone and _NOT_DATA.fullmatch(file.path.name):
            raise UnknownFile("It is not a data file.")
        if not file.head.strip(b" \t\r\n\xef\xbb\xbf\xff\xfe") and len(file.head) < BLOCK:
            raise UnknownFile("It is empty.")
        format = named
        try:
            format = format or recognise(file)
            if format.name not in self.formats:
                self.formats.append(format.name)
            yield from format.read(file, self._intake)
        except SHAPE_ERRORS as error:
            what = format.title if format else "any format"
            raise DataError(f"It cannot be read as {what}. {shape_message(error)}") from None
        except MemoryError:
            file.forget()
            raise DataError("Memory ran out reading it. Split it, or save it as JSON Lines or CSV.") from None

    def refuse_unreadable(self, advice: str = "") -> None:
        """Once the reading has ended, raise one error that lists the first rows lost, if any were."""
        if lost := self.unreadable:
            more = [f"... and {len(lost) - 10:,} more."] if len(lost) > 10 else []
            head = "1 row cannot be read:" if len(lost) == 1 else f"{len(lost):,} rows cannot be read:"
            raise DataError("\n".join([head, *map(str, lost[:10]), *more, advice]).rstrip())


def read_utterances(path: Path, format: str | None = None) -> list[Utterance]:
    """All the utterances of a file or folder, duplicates included. Refuses one with unreadable rows."""
    reading = Reading(path, ReadOptions(format))
    utterances = [row.utterance for row in reading]
    reading.refuse_unreadable()
    return utterances
