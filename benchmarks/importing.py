"""Time `slotsmith import`, the whole command, on labelled rows made from a corpus.

python benchmarks/importing.py CORPORA [--rows 100000] [--keep PROJECT] [--format NAME]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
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


def run(title: str, project: Path, data: Path) -> None:
    start = time.perf_counter()
    command = [sys.executable, "-m", "slotsmith_cli", "import", project, data]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    _, status, usage = os.wait4(process.pid, 0)
    if status or process.stdout is None:
        sys.exit(f"{title}: the import failed.")
    print(
        f"{title:<26}{time.perf_counter() - start:6.2f} s wall {usage.ru_utime + usage.ru_stime:6.2f} s CPU "
        f"{usage.ru_maxrss / 1024:5.0f} MB  {process.stdout.read().rpartition(': ')[2].strip()}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--keep", type=Path, help="time only the first import, and leave its project here")
    parser.add_argument("--format", help="convert the labelled rows to this format first")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        labelled, raw = Path(scratch, "labelled.jsonl"), Path(scratch, "raw.jsonl")
        first, second = args.keep or Path(scratch, "first.slotsmith"), Path(scratch, "second.slotsmith")
        write_rows(args.corpora, args.rows, labelled, labelled=True)
        if args.format:
            own, labelled = labelled, Path(scratch, "converted")
            export = ["export", own, labelled, "--format", args.format]
            subprocess.run([sys.executable, "-m", "slotsmith_cli", *export], check=True)
        run("Labelled rows", first, labelled)
        if not args.keep:
            write_rows(args.corpora, args.rows, raw, labelled=False)
            run("The same again", first, labelled)
            run("Unlabelled rows", second, raw)
            run("Their labels, afterwards", second, labelled)


if __name__ == "__main__":
    main()
