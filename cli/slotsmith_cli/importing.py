"""`slotsmith import`"""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from slotsmith.utterance import SplitName
from slotsmith_cli.console import note, progress, say
from slotsmith_cli.flags import grouped
from slotsmith_cli.inputs import SKIP_BAD, ReadFlags, is_project, open_project, report_problems


@grouped
def import_data(
    project: Annotated[Path, typer.Argument(metavar="PROJECT", help="A .slotsmith file, made if need be.")],
    data: Annotated[list[Path], typer.Argument(metavar="DATA", help="Data files, folders or projects.")],
    read: ReadFlags,
    split: Annotated[SplitName | None, typer.Option(help="test makes these rows the test set.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Count, and change nothing.")] = False,
) -> None:
    """Add utterances to a project. No label is overwritten: one that differs is kept as a conflict.

    Example: slotsmith import bot.slotsmith nlu.yml chats.csv
    """
    from slotsmith.formats import Reading
    from slotsmith_storage.importing import Import

    if not is_project(project):
        raise typer.BadParameter(
            f"The project comes first, and its name ends in .slotsmith: {project} does not."
        )
    with ExitStack() as stack, progress() as show:
        target = stack.enter_context(open_project(project)) if project.exists() else None
        sources = [
            source if isinstance(source, Reading) else stack.enter_context(source)
            for source in map(read.source, data)
        ]
        job = Import(sources, split, read.skip_bad, SKIP_BAD, lambda done: show("Importing", done, ""))
        imported = job.preview(target) if dry_run else job.into(target) if target else job.create(project)
    readings = [source for source in sources if isinstance(source, Reading)]
    for reading in readings:
        report_problems(reading)
    parts = {
        "new": imported.new,
        "filled in": imported.filled,
        "already there": imported.present,
        "repeated in the data": imported.repeated,
        "conflicting": imported.conflicting,
        "unreadable": sum(len(reading.unreadable) for reading in readings),
        "filtered out": sum(reading.filtered for reading in readings),
        "masked": sum(reading.masked for reading in readings),
        "word lists": sum(len(reading.word_lists) for reading in readings),
    }
    counts = ", ".join(f"{count:,} {what}" for what, count in parts.items() if count or what == "new")
    formats = ", ".join(dict.fromkeys(reading.format for reading in readings)) or "a project"
    say(f"{'Would import' if dry_run else 'Imported'} {formats} into {project}: {counts}.")
    if imported.conflicting:
        note("Rows with a conflict stay out of training and testing until it is resolved on the Data page.")
