"""How long a person waits with suggestions on: python benchmarks/suggestion_delays.py CORPORA

The project has 100,000 rows made from massive_en, 2,000 of them labelled. Its first run encodes the pool.
"""

import argparse
import json
import os
import random
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import slotsmith
from slotsmith.formats import Reading
from slotsmith_gui.app import start
from slotsmith_gui.project_view import ProjectView
from slotsmith_gui.window import MainWindow
from slotsmith_storage.importing import Import

ROWS, LABELLED = 100_000, 2000


def make_project(corpora: Path, path: Path) -> Path:
    corpus = slotsmith.read(corpora / "massive_en/train.jsonl")
    random.Random(0).shuffle(corpus)
    rest = corpus[LABELLED:]
    records = [replace(row, split=None).to_dict() for row in corpus[:LABELLED]]
    records += [{"text": f"{rest[n % len(rest)].text} {n}"} for n in range(ROWS - LABELLED)]
    Import([Reading.of_text("\n".join(map(json.dumps, records)))]).create(path)
    return path


def wait(reached: Callable[[], object]) -> float:
    """Returns the CPU time, of all threads, since the window last answered."""
    started = time.process_time()
    while not reached():
        started = time.process_time()
        QApplication.processEvents()
        time.sleep(0.002)
    return time.process_time() - started


def p95(seconds: list[float]) -> str:
    return f"{1000 * sorted(seconds)[int(0.95 * len(seconds))]:.0f} ms"


def open_view(window: MainWindow, path: Path, title: str) -> ProjectView:
    started = time.perf_counter()
    window.open_project(path)
    window.preferences.forget(path.resolve())
    view = window.opened
    engine, times = view.workspace.engine, []
    for reached in (lambda: view.label.row, lambda: engine.proposer, lambda: not engine.busy()):
        wait(reached)
        times.append(time.perf_counter() - started)
    print(
        "{}: a row after {:.1f} s, suggestions after {:.1f} s, all done after {:.1f} s".format(title, *times)
    )
    return view


def enter(view: ProjectView) -> tuple[float, float]:
    """Accept the suggestion. Returns the wall time, and the CPU time of all threads, until the repaint."""
    wall, cpu, before = time.perf_counter(), time.process_time(), view.label.row
    QTest.keyClick(view.label.editor.canvas, Qt.Key.Key_Return)
    for _ in range(2):  # layout, then paint
        QApplication.processEvents()
    assert view.label.row != before and view.label.editor.draft.has_proposals
    return time.perf_counter() - wall, time.process_time() - cpu


def measure(view: ProjectView, seed: int) -> None:
    engine, chance = view.workspace.engine, random.Random(seed)
    delays, rested = [], []
    for _ in range(20):
        wait(lambda: not engine.busy())
        started, cpu, test = time.perf_counter(), time.process_time(), view.label.row.test
        rested.append(enter(view))
        wait(lambda: not engine.learning())
        if not test:
            delays.append((time.perf_counter() - started, time.process_time() - cpu))
    wall, cpu = map(fmean, zip(*delays, strict=True))
    print(f"  a label to suggestions that reflect it: {wall:.2f} s wall, {cpu:.2f} s CPU", end="")
    print(f" (slowest {max(delays)[0]:.2f} s)")
    # Faster than a person labels, so that most presses land while the model is being fitted or rows ranked.
    presses = []
    for _ in range(100):
        due = time.perf_counter() + chance.uniform(0.1, 0.6)
        blocked = wait(lambda due=due: time.perf_counter() >= due)
        late = time.perf_counter() - due
        wall, cpu = enter(view)
        presses.append((late + wall, blocked + cpu))
    for title, times in (("after a pause", rested), ("during refits", presses)):
        walls, cpus = map(list, zip(*times, strict=True))
        print(f"  Enter to the next drawn, {title}, p95: {p95(walls)} wall, {p95(cpus)} CPU", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--seeds", type=int, default=3)
    args = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication([])
    window = start(None)
    window.resize(1360, 820)
    with tempfile.TemporaryDirectory() as folder:
        path = make_project(args.corpora, Path(folder, "big.slotsmith"))
        for seed in range(args.seeds):
            view = open_view(window, path, "Reopening" if seed else "Opening")
            measure(view, seed)
            window.close_project()


if __name__ == "__main__":
    main()
