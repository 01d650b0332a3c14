"""`slotsmith backups` and `slotsmith restore`"""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from slotsmith_cli.console import console, note, print_json, say
from slotsmith_cli.flags import AsJson
from slotsmith_cli.inputs import open_project
from slotsmith_storage.errors import ProjectError

if TYPE_CHECKING:
    from slotsmith_storage.backups import Backup

ProjectArgument = Annotated[Path, typer.Argument(metavar="PROJECT", help="It may be damaged or missing.")]

_REASONS = {
    "rolling": "automatic",
    "manual": "asked for",
    "upgrade": "before an upgrade",
    "import": "before an import",
    "restore": "before a restore",
}


def backups(
    project: ProjectArgument,
    now: Annotated[bool, typer.Option("--now", help="Make one first.")] = False,
    as_json: AsJson = False,
) -> None:
    """List a project's backups, newest first.

    Example: slotsmith backups bot.slotsmith --now
    """
    from rich.table import Column, Table

    from slotsmith_storage.backups import folder_of, listed, save

    if now:
        with open_project(project) as opened:
            note(f"Saved {save(opened).path}")
    found = listed(project)
    if not found and not project.exists():
        raise ProjectError(f"There is no project file at {project}.")
    if as_json:
        facts = ("made_at", "reason", "size", "utterances", "labelled")
        print_json([{"path": str(it.path), **{name: getattr(it, name) for name in facts}} for it in found])
        return
    if not found:
        say(f"There are no backups in {folder_of(project)}. Give --now to make one.")
        return
    amounts = (Column(title, justify="right") for title in ("Utterances", "Labelled", "Size"))
    table = Table("Number", "Made", "Why", *amounts, box=None, pad_edge=False)
    for number, it in enumerate(found, 1):
        sizes = f"{it.utterances:,}", f"{it.labelled:,}", f"{it.size / 1e6:,.1f} MB"
        table.add_row(str(number), _when(it), _REASONS[it.reason], *sizes)
    console().print(table)


def restore(
    project: ProjectArgument,
    backup: Annotated[
        str, typer.Argument(metavar="[BACKUP]", help="A number from `slotsmith backups`, or a file.")
    ] = "1",
) -> None:
    """Go back to a backup, by default the newest. The present state is kept as another.

    Example: slotsmith restore bot.slotsmith 2
    """
    from slotsmith_storage import restoring
    from slotsmith_storage.backups import folder_of, listed

    file = Path(backup)
    if backup.isdecimal():
        if not (found := listed(project)):
            raise ProjectError(f"There are no backups in {folder_of(project)}.")
        numbered = {str(number): it.path for number, it in enumerate(found, 1)}
        if backup not in numbered:
            raise ProjectError(f"There is no backup {backup}. They are numbered from 1 to {len(found)}.")
        file = numbered[backup]
    kept = restoring.restore(project, file)
    say(f"Restored {project} from {file}")
    if kept:
        say(f"What it was until now is in {kept}")


def _when(backup: "Backup") -> str:
    return f"{datetime.fromtimestamp(backup.made_at):%Y-%m-%d %H:%M:%S}"
