"""Time `slotsmith import`, the whole command, on labelled rows made from a corpus.

python benchmarks/importing.py CORPORA [--rows 100000] [--keep PROJECT] [--format NAME] [--meanwhile]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import cycle, islice
from pathlib import Path


def write_rows(corpora: Path, count: int, path: Path, *, labelled: bool) -> None:
    """English and Chinese rows in turn. A number at the end makes each text different."""
    sources = [(corpora / name / "train.jsonl").read_bytes().splitlines() for name in ("snips", "massive_zh")]
    records = [json.loads(line) for pair in zip(*sources, strict=False) for line in pair]
    with path.open("w", encoding="utf-8") as file:
        for number, record in enumerate(islice(cycle(records), count)):
            row = {**(record if labelled else {}), "text": f"{record['text']} {number}"}
            print(json.dumps(row, ensure_ascii=False), file=file)


def timed(title: str, *arguments: str | Path) -> None:
    start = time.perf_counter()
    command = [sys.executable, "-m", "slotsmith_cli", *arguments]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    _, status, usage = os.wait4(process.pid, 0)
    if status or process.stdout is None:
        sys.exit(f"{title}: the command failed.")
    print(
        f"{title:<28}{time.perf_counter() - start:6.2f} s wall {usage.ru_utime + usage.ru_stime:6.2f} s CPU "
        f"{usage.ru_maxrss / 1024:5.0f} MB  {process.stdout.readline().partition(': ')[2].strip()}",
        flush=True,
    )


def run(title: str, project: Path, data: Path) -> None:
    timed(title, "import", project, data)


def label_meanwhile(path: Path, data: Path) -> None:
    """Label five times a second beside an import, and stop the import just before it would be published."""
    from slotsmith import Utterance
    from slotsmith.cancel import Cancelled, CancelToken
    from slotsmith.formats import Reading
    from slotsmith_storage.edits import AddUtterance, SetLabels
    from slotsmith_storage.importing import Import
    from slotsmith_storage.project import Project

    cancel, waits, asked = CancelToken(), [], []

    def watch(done: float) -> None:
        if done > 0.995 and not asked:
            asked.append(time.perf_counter())
            cancel.cancel()

    with Project.create(path) as project, ThreadPoolExecutor(1) as pool:
        project.apply(AddUtterance(Utterance("typed in")))
        importing = pool.submit(Import([Reading(data)], progress=watch, cancel=cancel).into, project)
        while not wait([importing], 0.2).done:
            start = time.perf_counter()
            project.apply(SetLabels(1, [f"intent {len(waits) % 2}"], []))
            waits.append(1000 * (time.perf_counter() - start))
        assert isinstance(importing.exception(), Cancelled)
        print(f"Stopped after {time.perf_counter() - asked[0]:.2f} s")
    waits.sort()
    middle, high = waits[len(waits) // 2], waits[len(waits) * 95 // 100]
    print(f"{len(waits)} labels: median {middle:.0f} ms, 95% {high:.0f} ms, longest {waits[-1]:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--keep", type=Path, help="time only the first import, and leave its project here")
    parser.add_argument("--format", help="convert the labelled rows to this format first")
    parser.add_argument("--meanwhile", action="store_true", help="time labelling and stopping instead")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        labelled, raw = Path(scratch, "labelled.jsonl"), Path(scratch, "raw.jsonl")
        first, second = args.keep or Path(scratch, "first.slotsmith"), Path(scratch, "second.slotsmith")
        write_rows(args.corpora, args.rows, labelled, labelled=True)
        if args.format:
            own, labelled = labelled, Path(scratch, "converted")
            export = ["export", own, labelled, "--format", args.format]
            subprocess.run([sys.executable, "-m", "slotsmith_cli", *export], check=True)
        if args.meanwhile:
            label_meanwhile(first, labelled)
            return
        run("Labelled rows", first, labelled)
        if not args.keep:
            write_rows(args.corpora, args.rows, raw, labelled=False)
            run("The same again", first, labelled)
            run("Unlabelled rows", second, raw)
            run("Their labels, afterwards", second, labelled)


if __name__ == "__main__":
    main()
