"""`slotsmith import`"""

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from slotsmith.utterance import SplitName
from slotsmith_cli.console import note, progress, say
from slotsmith_cli.flags import grouped
from slotsmith_cli.inputs import SKIP_BAD, ReadFlags, is_project, open_project, report_problems

if TYPE_CHECKING:
    from slotsmith.formats import Reading
    from slotsmith_storage.importing import Imported


@grouped
def import_data(
    project: Annotated[Path, typer.Argument(metavar="PROJECT", help="A .slotsmith file, made if need be.")],
    data: Annotated[
        list[Path], typer.Argument(metavar="DATA", help="Data files, folders, projects, batches or runs.")
    ],
    read: ReadFlags,
    split: Annotated[SplitName | None, typer.Option(help="test makes these rows the test set.")] = None,
    author: Annotated[str | None, typer.Option(metavar="NAME", help="Who labelled the data files.")] = None,
    removals: Annotated[
        bool, typer.Option("--removals", help="Also delete and clear what a colleague deleted and cleared.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Count, and change nothing.")] = False,
) -> None:
    """Add utterances to a project, merge a colleague's work, or add a run that was trained elsewhere.

    Labels that differ from yours are kept as a conflict, unless they are a colleague's correction of them.

    Example: slotsmith import bot.slotsmith nlu.yml chats.csv
    """
    from slotsmith.formats import Reading
    from slotsmith_storage.importing import Import
    from slotsmith_storage.sharing.jobs import is_run

    if not is_project(project):
        raise typer.BadParameter(
            f"The project comes first, and its name ends in .slotsmith: {project} does not."
        )
    if runs := [path for path in data if is_run(path)]:
        if len(runs) < len(data):
            raise typer.BadParameter(f"{runs[0]} is a run. Import runs and data in separate calls.")
        _add_runs(project, runs, dry_run)
        return
    with ExitStack() as stack, progress() as show:
        target = stack.enter_context(open_project(project)) if project.exists() else None
        sources = [
            source if isinstance(source, Reading) else stack.enter_context(source)
            for source in map(read.source, data)
        ]
        job = Import(
            sources,
            split,
            read.skip_bad,
            SKIP_BAD,
            lambda done: show("Importing", done, ""),
            author=author,
            removals=removals,
        )
        if dry_run:
            imported = job.preview(target)
        else:
            imported = job.into(target, back_up=not target.read_only) if target else job.create(project)
    readings = [source for source in sources if isinstance(source, Reading)]
    for reading in readings:
        report_problems(reading)
    formats = ", ".join(dict.fromkeys(reading.format for reading in readings)) or "a project"
    counts = _counts(imported, readings, removals)
    say(f"{'Would import' if dry_run else 'Imported'} {formats} into {project}: {counts}.")
    if imported.removed and not removals:
        note(f"Deleted or cleared there, and kept here: {imported.removed:,}. --removals follows suit.")
    if imported.conflicting:
        note("Rows with a conflict stay out of training and testing. The window's Share menu resolves them.")


def _counts(imported: "Imported", readings: list["Reading"], removals: bool) -> str:
    parts = {
        "new": imported.new,
        "filled in": imported.filled,
        "corrected": imported.corrected,
        "already there": imported.present,
        "repeated in the data": imported.repeated,
        "conflicting": imported.conflicting,
        "deleted or cleared": imported.removed * removals,
        "unreadable": sum(len(reading.unreadable) for reading in readings),
        "filtered out": sum(reading.filtered for reading in readings),
        "masked": sum(reading.masked for reading in readings),
        "word lists": sum(len(reading.word_lists) for reading in readings),
    }
    return ", ".join(f"{count:,} {what}" for what, count in parts.items() if count or what == "new")


def _add_runs(path: Path, folders: list[Path], dry_run: bool) -> None:
    from slotsmith.evaluation.scores import percent
    from slotsmith_storage.project import Project
    from slotsmith_storage.sharing.adopting import Adoption

    # One that cannot be added is refused before any is, and before a project is made.
    for folder in folders:
        Adoption(folder).summary()
    if dry_run:
        say(f"Would add to {path} as runs: {', '.join(map(str, folders))}.")
        return
    with open_project(path) if path.exists() else Project.create(path) as project:
        for folder in folders:
            with progress() as show:
                run, new = Adoption(folder, lambda done: show("Testing", done, "")).into(project)
            if not new:
                say(f"{folder} is in {path} already, as “{run.name}”.")
                continue
            if (current := project.runs.current()) is None or current.id != run.id:
                say(f"Added “{run.name}”. It is from another project, so it is not the current model.")
                continue
            accuracy = percent(run.summary.scores.get("frame_accuracy") if run.summary else None)
            say(f"Added “{run.name}”, with frame accuracy {accuracy}. It is now the current model of {path}.")
