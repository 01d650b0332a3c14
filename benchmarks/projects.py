"""Time a project's queries and edits, on a copy of it.

python benchmarks/importing.py CORPORA --keep big.slotsmith
python benchmarks/projects.py big.slotsmith
"""

import argparse
import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from slotsmith_storage import edits, label_edits
from slotsmith_storage.editing import Edit
from slotsmith_storage.project import Project
from slotsmith_storage.records import Filter

T = TypeVar("T")
BULK = 100_000


def timed(title: str, work: Callable[[], T]) -> T:
    wall, cpu = time.perf_counter(), time.process_time()
    result = work()
    cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
    print(f"{title:<52}{cpu * 1000:9.1f} ms CPU {wall * 1000:9.1f} ms wall", flush=True)
    return result


def measure(project: Project) -> None:
    intent, slot = (project.labels(kind)[0].name for kind in ("intent", "slot"))
    ids = timed("All ids", project.ids)
    timed("The last 50 rows", lambda: project.rows(ids[-50:]))
    timed("Counts and labels", lambda: (project.counts(), project.labels()))
    timed("Next unlabelled", lambda: project.next_unlabelled(ids[0]))
    timed("Search for two Chinese characters", lambda: project.ids(Filter(search="北京")))
    timed("Filter by intent", lambda: project.ids(Filter(intent=intent)))
    timed("Filter by split", lambda: project.ids(Filter(split="test")))
    timed("Sort by text", lambda: project.ids(order="text"))
    project.apply(edits.SetLabels(ids[0], ["first"], []))
    timed("Label one row", lambda: project.apply(edits.SetLabels(ids[1], [intent], [])))

    def edit(made: Edit, *, undo: bool = True) -> None:
        change = timed(made.title, lambda: project.apply(made))
        if undo:
            timed(f"  undo it ({len(change.rows):,} rows)", project.undo)

    edit(edits.SetIntents(ids[:BULK], ["bulk"]), undo=False)
    edit(label_edits.RenameLabel("intent", "bulk", "renamed"))
    edit(label_edits.RenameLabel("slot", slot, "renamed"))
    edit(edits.SetManyLabels({row_id: (["many"], None) for row_id in ids[:BULK]}))
    edit(edits.DeleteRows(ids[:BULK]))
    if len(ids) <= BULK:
        timed("Fingerprint", project.fingerprint)
        timed("Split", project.split)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path)
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copy(parser.parse_args().project, scratch)
        with timed("Open", lambda: Project.open(copy)) as project:
            measure(project)


if __name__ == "__main__":
    main()
