"""`slotsmith check`"""

from collections import Counter
from dataclasses import replace
from typing import Annotated

import typer

from slotsmith.cancel import CancelToken
from slotsmith.utterance import Utterance
from slotsmith_cli.assisting import SourceOption, ready_encoder
from slotsmith_cli.console import note, print_json, say
from slotsmith_cli.flags import AsJson, grouped
from slotsmith_cli.inputs import DataArgument, ReadFlags, is_project, read_data

_SHOWN = 50


@grouped
def check(
    data: DataArgument,
    read: ReadFlags,
    limit: Annotated[
        int | None,
        typer.Option(min=0, metavar="N", help=f"How many to print: {_SHOWN} by default, or all with --json."),
    ] = None,
    encoder: SourceOption = None,
    as_json: AsJson = False,
) -> None:
    """Look for probable mistakes in the labels, and print them most certain first. Nothing is changed.

    Example: slotsmith check nlu.yml
    """
    from slotsmith.assist.checks import suspects
    from slotsmith.assist.checks.finding import Subject, quoted_row
    from slotsmith.assist.checks.table import run_checks
    from slotsmith.assist.source import default_source
    from slotsmith_storage import assisting

    if is_project(data):
        with read.project(data) as project:
            rows, source = assisting.for_checks(project)[0], assisting.source(project)
    else:
        rows, source = _with_splits([*read_data(data, read).utterances]), default_source()
    texts = [rows[place].key for place in suspects.sample(rows)]
    if len(texts) < len(rows):
        note(f"Wrong labels are looked for in a random {len(texts):,} of the {len(rows):,} labelled rows.")
    *_, findings = run_checks(
        Subject(
            rows, ready_encoder(encoder or source, [text for text, _ in texts[:500]], texts), CancelToken()
        )
    )
    if as_json:
        print_json([finding.to_dict(rows) for finding in findings[:limit]])
        return
    shown = findings[: _SHOWN if limit is None else limit]
    for finding in shown:
        say(f"{finding.kind}: {quoted_row(rows[finding.rows[0]])}\n    {finding.message}")
    kinds = Counter(finding.kind for finding in findings).most_common()
    tally = ", ".join(f"{count:,} {kind}" for kind, count in kinds) or "none"
    more = " Give --limit or --json to see more." if len(shown) < len(findings) else ""
    note(f"Labelled rows checked: {len(rows):,}. Findings: {tally}.{more}")


def _with_splits(utterances: list[Utterance]) -> list[Utterance]:
    """As `train` would split them, except that a row that it would leave out counts as a training row."""
    from slotsmith.training.split import hold_out

    tested = {id(row) for row in hold_out(utterances).test}
    return [
        replace(row, split="test" if id(row) in tested else "train") for row in utterances if row.labelled
    ]
