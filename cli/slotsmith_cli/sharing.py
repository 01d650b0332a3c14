"""`slotsmith hand-out`, `batches` and `prepare`"""

from dataclasses import asdict, replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from slotsmith.cancel import CancelToken
from slotsmith_cli.console import console, note, print_json, printable, progress, say, warn
from slotsmith_cli.flags import AsJson, grouped
from slotsmith_cli.inputs import ProjectArgument, open_project
from slotsmith_cli.training import AllOption, EncoderOption, TrainFlags

if TYPE_CHECKING:
    from slotsmith_storage.project import Project

_Order = Literal["informative", "frequent", "file"]
_State = Literal["unlabelled", "partly", "labelled", "conflict"]


def _filter(name: str, metavar: str | None, help: str) -> Any:
    return typer.Option(name, metavar=metavar, help=help, rich_help_panel="A filter, in place of the queue")


def hand_out(
    project: ProjectArgument,
    out: Annotated[Path, typer.Argument(metavar="OUT", help="A new .slotsmith, .xlsx or .csv file.")],
    person: Annotated[str, typer.Option("--to", metavar="NAME", help="Who will label it.")] = "",
    count: Annotated[
        int | None,
        typer.Option("--next", metavar="N", min=1, help="How many: 100 of the queue, or all of a filter."),
    ] = None,
    order: Annotated[_Order, typer.Option(help="The queue's order.")] = "informative",
    overlap: Annotated[
        bool, typer.Option("--overlap", help="Include rows that are out, and keep these in your queue.")
    ] = False,
    blind: Annotated[
        bool, typer.Option("--blind", help="Leave the labels out, for a second opinion.")
    ] = False,
    search: Annotated[str, _filter("--search", "WORDS", "Rows that contain these.")] = "",
    intent: Annotated[str | None, _filter("--intent", "NAME", "Rows with this intent.")] = None,
    slot: Annotated[str | None, _filter("--slot", "NAME", "Rows with this slot label.")] = None,
    state: Annotated[_State | None, _filter("--state", None, "Rows in this state.")] = None,
) -> None:
    """Write a batch for a colleague to label. Its rows leave your queue until you import it again.

    Example: slotsmith hand-out bot.slotsmith batch.slotsmith --to NAME --next 200
    """
    from slotsmith_storage.records import Filter
    from slotsmith_storage.sharing.handing import HandOut, check_path, next_rows

    check_path(out)
    wanted = Filter(search, intent, slot, state=state)
    with open_project(project) as opened:
        if wanted == Filter():
            ids = next_rows(opened, count or 100, _ranked(opened, order), overlap=overlap)
        else:
            ids = opened.ids(wanted if overlap else replace(wanted, out=False))[:count]
        with progress() as show:
            job = HandOut(ids, out, person, overlap, blind, lambda done: show("Writing", done, ""))
            rows, _ = job.of(opened)
    say(f"Wrote {out} with {rows:,} of the utterances.")
    note(f"When it comes back: slotsmith import {project} {out}")


def _ranked(project: "Project", order: _Order) -> list[int]:
    from slotsmith.assist.source import OFF
    from slotsmith_cli.assisting import ready_encoder
    from slotsmith_storage import assisting
    from slotsmith_storage.records import Filter

    if order == "frequent":
        return project.ids(Filter(state="unlabelled"), "occurrences", descending=True)
    source = assisting.source(project)
    if order == "file" or source == OFF or not (pool := assisting.open_rows(project)):
        return []
    from slotsmith_storage.suggesting import ProjectSuggester

    keys = [row.key for row in assisting.lesson(project).rows] + [row.key for row in pool]
    suggester = ProjectSuggester(project, ready_encoder(source, assisting.language_sample(project), keys))
    return suggester.rank(suggester.learn(CancelToken()), "informative", CancelToken())


def batches(
    project: ProjectArgument,
    take_back: Annotated[
        int | None, typer.Option(metavar="NUMBER", help="Queue what is still out of this batch again.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the batches that were handed out, and how much of each has come back.

    Example: slotsmith batches bot.slotsmith --take-back 2
    """
    from rich.table import Column, Table

    from slotsmith_storage.sharing import handouts

    with open_project(project) as opened:
        if take_back is not None:
            opened.apply(handouts.TakeBack(take_back))
        found = handouts.batches(opened)
    if as_json:
        print_json([asdict(batch) for batch in found])
        return
    if not found:
        say("No batch has been handed out. `slotsmith hand-out` writes one.")
        return
    amounts = (Column(title, justify="right") for title in ("Utterances", "Back", "Still out"))
    table = Table("Number", "Handed out", "To", "File", *amounts, box=None, pad_edge=False)
    for it in found:
        words = f"{datetime.fromtimestamp(it.made_at):%Y-%m-%d %H:%M}", it.person, it.file
        table.add_row(
            str(it.number), *map(printable, words), *(f"{n:,}" for n in (it.rows, it.returned, it.out))
        )
    console().print(table)


@grouped
def prepare(
    project: ProjectArgument,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder.")],
    encoder: EncoderOption = "auto",
    use_all: AllOption = False,
    *,
    flags: TrainFlags,
) -> None:
    """Write the data, split and settings as a folder to train on another machine, and print the command.

    Example: slotsmith prepare bot.slotsmith bot-training --encoder bert --effort thorough
    """
    from slotsmith_storage.sharing import jobs
    from slotsmith_storage.training import left_out_notices

    with open_project(project) as opened:
        job = jobs.prepare(opened, flags.settings(encoder), folder, everything=use_all)
    for notice in left_out_notices(job.split):
        warn(notice.message)
    rows = f"{len(job.split.train):,} utterances to train on and {len(job.split.test):,} to test on"
    note(f"Wrote {rows}. Copy {folder} to the other machine, and run beside it:")
    say(job.command)
    note(f"Then copy the folder back, and run here: slotsmith import {project} {folder}")
