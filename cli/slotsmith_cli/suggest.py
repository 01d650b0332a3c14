"""`slotsmith suggest`"""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

import slotsmith
from slotsmith.cancel import CancelToken
from slotsmith_cli.assisting import SourceOption, ready_encoder
from slotsmith_cli.console import note
from slotsmith_cli.inputs import open_project


def suggest(
    project: Annotated[Path, typer.Argument(metavar="PROJECT", help="A *.slotsmith file.")],
    limit: Annotated[int, typer.Option(min=0, metavar="N", help="How many to print.")] = 20,
    confident: Annotated[bool, typer.Option("--confident", help="Most confident first.")] = False,
    encoder: SourceOption = None,
) -> None:
    """Print the utterances to label next, in the window's order, each as a prediction. Nothing is stored.

    Example: slotsmith suggest bot.slotsmith --limit 5
    """
    from slotsmith.assist.suggester import FIRST_LABELS
    from slotsmith.formats.json_text import dump_line
    from slotsmith_storage import assisting
    from slotsmith_storage.records import Filter
    from slotsmith_storage.suggesting import ProjectSuggester

    with open_project(project) as opened:
        if not (pool := assisting.open_rows(opened)):
            note("No utterance is waiting for labels.")
            return
        texts = [row.key for row in assisting.lesson(opened).rows] + [row.key for row in pool]
        source = encoder or assisting.source(opened)
        suggester = ProjectSuggester(opened, ready_encoder(source, assisting.language_sample(opened), texts))
        cancel = CancelToken()
        suggester.learn(cancel)
        proposer = suggester.refine(lambda: slotsmith.load(opened.runs.model_folder()), cancel)
        if proposer.quick is None:
            note(f"Intents are suggested once {FIRST_LABELS} utterances are labelled.")
        ids = suggester.rank(proposer, "confident" if confident else "informative", cancel)
        # Partly labelled rows have their turn once no unlabelled one is left.
        waiting = opened.ids(Filter(state="unlabelled"), "random") or opened.ids(
            Filter(state="partly"), "random"
        )
        if len(waiting) > len(pool):
            note(
                f"A random {len(pool):,} of the {len(waiting):,} utterances are ranked. The rest follow them."
            )
        wanted = set(waiting)
        for row in opened.rows([i for i in dict.fromkeys([*ids, *waiting]) if i in wanted][:limit]):
            given = row.utterance
            found = replace(proposer.suggest(*given.key).prediction, meta=given.meta)
            sys.stdout.write(dump_line(found.to_dict()))
