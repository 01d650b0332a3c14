"""`slotsmith export`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from slotsmith.errors import DataError
from slotsmith_cli.console import note, warn
from slotsmith_cli.flags import grouped
from slotsmith_cli.inputs import DataArgument, ReadFlags, is_project, streaming


@grouped
def export(
    data: DataArgument,
    out: Annotated[Path, typer.Argument(metavar="OUT", help="Where to write. - is JSON Lines on stdout.")],
    read: ReadFlags,
    format: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="jsonl, text, csv, xlsx, conll, seq, rasa, clu, doccano or label-studio. "
            "The default follows OUT's extension.",
        ),
    ] = None,
    keep_meta: Annotated[
        bool, typer.Option("--keep-meta", help="Write extra fields where they fit.")
    ] = False,
    force: Annotated[bool, typer.Option("--force", help="Replace OUT if it exists.")] = False,
) -> None:
    """Write a project or a data file in another format, and say what that format cannot hold.

    Example: slotsmith export bot.slotsmith nlu.yml
    """
    from slotsmith.formats import write_utterances
    from slotsmith.formats.json_text import dump_line

    to_stdout = str(out) == "-"
    if to_stdout and format not in (None, "jsonl"):
        raise typer.BadParameter(f"Only jsonl goes to stdout. Give a file name for {format}.")
    if not to_stdout:
        _guard(data, out, force)
    if is_project(data):
        with read.project(data) as project:
            if disputed := project.counts().conflicts:
                warn(f"Rows with an unresolved conflict, written with their first labels only: {disputed:,}")
    with streaming(data, read) as (utterances, word_lists):
        if to_stdout:
            sys.stdout.writelines(dump_line(utterance.to_dict()) for utterance in utterances)
            return
        written = write_utterances(utterances, out, format, word_lists=word_lists, keep_meta=keep_meta)
    for line in written.notes:
        warn(line)
    note(f"Wrote {written.rows:,} utterances to {out} as {written.format}.")


def _guard(data: Path, out: Path, force: bool) -> None:
    if is_project(out):
        raise DataError(f"{out} is the name of a project. To add to a project, use slotsmith import.")
    if not out.exists() or not data.exists():
        return
    source, target = data.resolve(), out.resolve()
    if out.samefile(data) or source.is_relative_to(target) or target.is_relative_to(source):
        raise DataError(f"Writing {out} would replace the data that is being read. Give another name.")
    if not force and (out.is_file() or any(out.iterdir())):
        raise DataError(f"{out} exists. Give --force to replace it.")
