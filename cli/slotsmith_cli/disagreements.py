"""`slotsmith conflicts` and `slotsmith agreement`"""

import sys
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from slotsmith_cli.console import console, note, print_json, printable, say
from slotsmith_cli.flags import AsJson
from slotsmith_cli.inputs import ProjectArgument, open_project

if TYPE_CHECKING:
    from slotsmith.evaluation.agreement import Agreement

_LISTED = 10


def conflicts(
    project: ProjectArgument,
    resolve: Annotated[
        Literal["mine", "theirs"] | None, typer.Option(help="Settle them all in this way, after a backup.")
    ] = None,
) -> None:
    """Print each row in conflict with its other versions, as JSON Lines. The window resolves them one by one.

    Example: slotsmith conflicts bot.slotsmith
    """
    from slotsmith.formats.json_text import dump_line
    from slotsmith_storage import backups
    from slotsmith_storage.records import Filter
    from slotsmith_storage.sharing.resolving import ResolveAll, outcome

    with open_project(project) as opened:
        before = opened.counts().conflicts
        if not before:
            note("There are no conflicts.")
        elif resolve:
            backups.save(opened)
            opened.apply(ResolveAll(take_theirs=resolve == "theirs"))
            left = opened.counts().conflicts
            say(f"Conflicts resolved: {before - left:,}.")
            if left:
                note(f"Left for the window, as they have several other versions or wordings: {left:,}.")
        else:
            for row in opened.stream(Filter(state="conflict")):
                theirs = [
                    {**outcome(row.utterance, it).to_dict(), "author": it.author, "source": it.source}
                    for it in opened.conflicts(row.id)
                ]
                mine = {**row.utterance.to_dict(), "author": row.author}
                sys.stdout.write(dump_line({"mine": mine, "theirs": theirs}))


def agreement(project: ProjectArgument, as_json: AsJson = False) -> None:
    """Say how far people agree on the utterances that two of them labelled, and on which labels least.

    Example: slotsmith agreement bot.slotsmith
    """
    from slotsmith.evaluation.agreement import agreements
    from slotsmith_storage.sharing.opinions import opinions

    with open_project(project) as opened:
        found = agreements(opinions(opened))
    if as_json:
        print_json([pair.to_dict() for pair in found])
        return
    if not found:
        say("No utterance has been labelled by two people. Hand out a batch with --overlap or --blind.")
    for number, pair in enumerate(found):
        if number:
            say("")
        _print(pair)


def _print(pair: "Agreement") -> None:
    from rich.table import Column, Table

    from slotsmith.evaluation.advice import counted
    from slotsmith.evaluation.agreement import FEW_ROWS
    from slotsmith.evaluation.scores import percent

    kappa = "n/a" if pair.intent_kappa is None else f"{pair.intent_kappa:.2f}"
    say(f"{pair.people[0]} and {pair.people[1]} both labelled {counted(pair.rows, 'utterance')}.")
    say(f"Intents: kappa {kappa}, the same on {percent(pair.intent_agreement)} of {pair.intent_rows:,}")
    say(f"Slots: span F1 {percent(pair.span_f1)} on {pair.slot_rows:,}")
    if pair.rows < FEW_ROWS:
        say(f"With fewer than {FEW_ROWS}, these figures are rough.")
    if not pair.labels:
        return
    amounts = (Column(title, justify="right") for title in ("Only one", "Both"))
    table = Table("Label", "Kind", *amounts, "The other mostly gave", box=None, pad_edge=False)
    for label in pair.labels[:_LISTED]:
        instead = {None: "nothing", "": "(no intent)", label.name: "other edges"}.get(
            label.instead, label.instead
        )
        cells = (
            label.name or "(no intent)",
            label.kind,
            f"{label.disagreed:,}",
            f"{label.agreed:,}",
            instead or "",
        )
        table.add_row(*map(printable, cells))
    console().print(table)
