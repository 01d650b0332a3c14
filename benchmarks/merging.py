"""Time handing out a batch and merging it back, each as the whole command, with every row changed.

python benchmarks/merging.py CORPORA [--rows 50000]
"""

import argparse
import csv
import shutil
import tempfile
from pathlib import Path

from importing import timed, write_rows

import slotsmith
from slotsmith.formats import Reading
from slotsmith.formats.cells import slots_cell
from slotsmith_storage.edits import SetIntents, SetManyLabels
from slotsmith_storage.importing import Import
from slotsmith_storage.project import Project


def label_all(path: Path, answers: list[slotsmith.Utterance], author: str) -> None:
    with Project.open(path, author=author) as project:
        pairs = zip(project.ids(), answers, strict=True)
        project.apply(SetManyLabels({row_id: (row.intents, row.slots) for row_id, row in pairs}))


def set_intents(path: Path, intent: str, author: str) -> None:
    with Project.open(path, author=author) as project:
        project.apply(SetIntents(project.ids(), [intent]))


def fill_sheet(path: Path, answers: list[slotsmith.Utterance]) -> None:
    with path.open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    for row, answer in zip(rows, answers, strict=True):
        row[1:3] = "+".join(answer.intents or ()), slots_cell(answer)
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--rows", type=int, default=50_000)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        raw, labelled, sheet = (Path(scratch, name) for name in ("raw.jsonl", "labelled.jsonl", "sheet.csv"))
        mine, other, batch = (Path(scratch, f"{name}.slotsmith") for name in ("mine", "other", "batch"))
        write_rows(args.corpora, args.rows, raw, labelled=False)
        write_rows(args.corpora, args.rows, labelled, labelled=True)
        answers = slotsmith.read(labelled)
        Import([Reading(raw)]).create(mine)
        shutil.copy(mine, other)
        everything = ("--next", str(args.rows), "--order", "file")

        timed("Hand out as a project", "hand-out", mine, batch, *everything)
        label_all(batch, answers, "colleague")
        timed("Merge: every row labelled", "import", mine, batch)
        timed("The same again", "import", mine, batch)
        set_intents(batch, "corrected", "colleague")
        timed("Merge: every row corrected", "import", mine, batch)
        set_intents(batch, "theirs", "colleague")
        set_intents(mine, "mine", "owner")
        timed("Merge: every row a conflict", "import", mine, batch)
        timed("Agreement", "agreement", mine)

        timed("Hand out as CSV", "hand-out", other, sheet, *everything)
        fill_sheet(sheet, answers)
        timed("Merge the CSV", "import", other, sheet)


if __name__ == "__main__":
    main()
