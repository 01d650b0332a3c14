"""What the arguments DATA and MODEL stand for.

A command that reads DATA is decorated with `flags.grouped` and has a parameter of the type `ReadFlags`.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import slotsmith
from slotsmith.errors import ModelError
from slotsmith.utterance import Utterance
from slotsmith.wordlist import WordList
from slotsmith_cli.console import warn
from slotsmith_cli.flags import pair

if TYPE_CHECKING:
    from slotsmith.formats import Reading
    from slotsmith.inference.model import Model
    from slotsmith_storage.project import Project

SKIP_BAD = "Put them right, or give --skip-bad to leave them out."
_LISTED = 10

DataArgument = Annotated[Path, typer.Argument(metavar="DATA", help="A project, or a data file or folder.")]
ProjectArgument = Annotated[Path, typer.Argument(metavar="PROJECT", help="A .slotsmith file.")]
ModelArgument = Annotated[
    Path, typer.Argument(metavar="MODEL", help="A model folder, or a project for its current model.")
]


def _option(name: str, metavar: str | None, help: str) -> Any:
    return typer.Option(name, metavar=metavar, help=help, rich_help_panel="Reading data", show_default=False)


@dataclass(frozen=True)
class ReadFlags:
    source_format: Annotated[str | None, _option("--from", "NAME", "The format, if not the one found.")] = (
        None
    )
    skip_bad: Annotated[bool, _option("--skip-bad", None, "Leave out rows that cannot be read.")] = False
    text_column: Annotated[str | None, _option("--text-column", "COLUMN", "A name, or a number from 1.")] = (
        None
    )
    intent_column: Annotated[str | None, _option("--intent-column", "COLUMN", "Likewise, or - for none.")] = (
        None
    )
    slots_column: Annotated[str | None, _option("--slots-column", "COLUMN", "Likewise, or - for none.")] = (
        None
    )
    question_column: Annotated[
        str | None, _option("--question-column", "COLUMN", "Likewise, or - for none.")
    ] = None
    header: Annotated[bool | None, _option("--header/--no-header", None, "Whether row 1 is names.")] = None
    sheet: Annotated[str | None, _option("--sheet", "NAME", "A workbook's sheet, or * for all.")] = None
    where: Annotated[str | None, _option("--where", "COLUMN=VALUE", "Keep only these rows.")] = None
    mask: Annotated[bool, _option("--mask", None, "Mask phone, card and e-mail strings.")] = False

    def reading(self, path: Path) -> "Reading":
        from slotsmith.formats import Reading, ReadOptions

        options = ReadOptions(
            format=self.source_format,
            text_column=self.text_column,
            intent_column=self.intent_column,
            slots_column=self.slots_column,
            question_column=self.question_column,
            sheet=self.sheet,
            where=None if self.where is None else pair(self.where, "--where", "speaker=customer"),
            mask=self.mask,
            header=self.header,
        )
        return Reading(path, options)

    def source(self, path: Path) -> "Reading | Project":
        """The caller closes a project."""
        return self.project(path) if is_project(path) else self.reading(path)

    def project(self, path: Path) -> "Project":
        if self.mask or self.where:
            # Ignoring either would hand over rows that the user meant to hold back.
            raise typer.BadParameter(
                f"They apply to data files, and {path} is a project.", param_hint="--mask, --where"
            )
        return open_project(path)


@dataclass(frozen=True)
class Data:
    """Labelled or not, in order, duplicates included."""

    utterances: Sequence[Utterance]
    word_lists: Sequence[WordList]


def is_project(path: Path) -> bool:
    """By name or else by content, so that a damaged project is not read as a data file."""
    if path.suffix.lower() == ".slotsmith":
        return True
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"


def open_project(path: Path) -> "Project":
    from slotsmith_storage.project import Project

    return Project.open(path)


@contextmanager
def streaming(path: Path, flags: ReadFlags) -> Iterator[tuple[Iterator[Utterance], Sequence[WordList]]]:
    """DATA's rows and word lists. A file is read whole first, so that a bad one is refused before any use."""
    from slotsmith.formats import Reading

    source = flags.source(path)
    if isinstance(source, Reading):
        utterances = [row.utterance for row in source]
        if not flags.skip_bad:
            source.refuse_unreadable(SKIP_BAD)
        report_problems(source)
        yield iter(utterances), source.word_lists
    else:
        with source:
            yield source.utterances(), source.word_lists()


def read_data(path: Path, flags: ReadFlags) -> Data:
    with streaming(path, flags) as (utterances, word_lists):
        return Data(list(utterances), word_lists)


def report_problems(reading: "Reading") -> None:
    """Rows that were left out come first: a repair matters less."""
    problems = sorted(reading.problems, key=lambda problem: not problem.unreadable)
    for problem in problems[:_LISTED]:
        warn(f"{problem}{' (left out)' if problem.unreadable else ''}")
    if len(problems) > _LISTED:
        lost = len(reading.unreadable)
        warn(f"In all, {lost:,} left out and {len(problems) - lost:,} repaired or noted.")


def model_folder(path: Path) -> Path:
    if is_project(path):
        with open_project(path) as project:
            return project.runs.model_folder()
    if not path.is_dir():
        raise ModelError(f"There is no model folder or project at {path}.")
    return path


def load_model(path: Path) -> "Model":
    return slotsmith.load(model_folder(path))
