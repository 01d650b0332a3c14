"""Time a project's queries and edits, on a copy of it.

python benchmarks/importing.py CORPORA --keep big.slotsmith
python benchmarks/projects.py big.slotsmith [--waits]
"""

import argparse
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from typing import TypeVar, get_args

from slotsmith.formats import Reading
from slotsmith_storage import backups, edits, label_edits
from slotsmith_storage.editing import Edit
from slotsmith_storage.importing import Import
from slotsmith_storage.project import Project
from slotsmith_storage.records import Filter, State
from slotsmith_storage.restoring import restore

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
    filters = [
        *({"search": words} for words in ("北京", "e")),
        {"intent": intent},
        {"slot": slot},
        {"no_intent": True},
        *({"state": state} for state in get_args(State)),
        *({"split": split} for split in ("train", "test")),
        {"pinned": True},
        *({"out": out} for out in (True, False)),
        {"search": "e", "slot": slot, "state": "labelled", "split": "train"},
    ]
    for wanted in filters:
        title = "Filter: " + ", ".join(f"{name} {value}" for name, value in wanted.items())
        timed(title[:51], partial(project.ids, Filter(**wanted)))
    timed("Sort by text", lambda: project.ids(order="text"))
    project.apply(edits.SetLabels(ids[0], ["first"], []))
    timed("Label one row", lambda: project.apply(edits.SetLabels(ids[1], [intent], [])))

    def edit(made: Edit, *, undo: bool = True) -> None:
        change = timed(made.title, lambda: project.apply(made))
        if undo:
            timed(f"  undo it ({len(change.rows):,} rows)", project.undo)

    edit(edits.SetIntents(ids[:BULK], ["bulk"]), undo=False)
    edit(label_edits.RenameLabel("intent", "bulk", "renamed"))
    edit(label_edits.MergeLabel("intent", "bulk", intent))
    edit(label_edits.RenameLabel("slot", slot, "renamed"))
    edit(label_edits.MergeLabel("slot", slot, project.labels("slot")[1].name))
    edit(edits.SetManyLabels({row_id: (["many"], None) for row_id in ids[:BULK]}))
    edit(edits.DeleteRows(ids[:BULK]))
    if len(ids) <= BULK:
        timed("Fingerprint", project.fingerprint)
        timed("Split", project.split)


def label_during(title: str, project: Project, work: Callable[[], object]) -> None:
    """How long a label takes to store while another thread does `work`."""
    waits = []
    with ThreadPoolExecutor(1) as pool:
        started, job = time.perf_counter(), pool.submit(work)
        while not job.done():
            time.sleep(0.05)
            before = time.perf_counter()
            project.apply(edits.SetLabels(1, [f"typed {len(waits) % 2}"], []))
            waits.append(1000 * (time.perf_counter() - before))
        job.result()
    print(
        f"A label during {title:<24}{median(waits):6.0f} ms median {max(waits):6.0f} ms longest, "
        f"of {len(waits)} in {time.perf_counter() - started:.1f} s",
        flush=True,
    )


def contend(project: Project) -> None:
    def log(name: str) -> Path:
        path = project.path.with_name(f"{name}.txt")
        path.write_text("".join(f"{name} import, row {number}\n" for number in range(BULK)))
        return path

    label_during("a backup", project, lambda: backups.save(project))
    label_during("a search", project, lambda: [project.ids(Filter(search="北京")) for _ in range(5)])
    label_during("a sort", project, lambda: project.ids(order="text"))
    label_during("an import", project, partial(Import([Reading(log("own"))]).into, project))
    command = [sys.executable, "-m", "slotsmith_cli", "import", project.path, log("other")]
    label_during(
        "slotsmith import", project, lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    )
    timed("Restore", lambda: restore(project.path, backups.listed(project.path)[-1].path))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path)
    parser.add_argument("--waits", action="store_true", help="time labelling beside long work instead")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copy(args.project, scratch)
        os.sync()
        with timed("Open", lambda: Project.open(copy)) as project:
            (contend if args.waits else measure)(project)
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
