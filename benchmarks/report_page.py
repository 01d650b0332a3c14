"""Time the Test page on a run whose predictions are its labels, spoilt at random. Nothing is trained.

python benchmarks/report_page.py CORPORA [--corpus massive_en] [--rows 5000]
"""

import argparse
import os
import random
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from slotsmith import PredictedSlot, Prediction, Utterance
from slotsmith.formats import Reading
from slotsmith.training.events import Summary
from slotsmith.training.settings import Settings
from slotsmith.training.split import against
from slotsmith_gui.app import start
from slotsmith_gui.project_view import ProjectView
from slotsmith_gui.workers import Worker
from slotsmith_storage.importing import Import
from slotsmith_storage.project import Project
from slotsmith_storage.runs import Result

ERROR_RATE = 0.15


def spoil(row: Utterance, intents: Sequence[str], draw: random.Random) -> Prediction:
    ranked = draw.sample(intents, 5)
    found = (ranked[0],) if draw.random() < ERROR_RATE else row.intents or ()
    slots = tuple(
        PredictedSlot(s.start, s.end, s.label, text=row.text[s.start : s.end], confidence=0.9)
        for s in row.slots or ()
        if draw.random() > ERROR_RATE
    )
    return Prediction(row.text, found, slots, draw.random(), {name: draw.random() for name in ranked})


def make_project(path: Path, data: Path, rows: int) -> None:
    Import([Reading(data)]).create(path)
    project, draw = Project.open(path), random.Random(0)
    split = project.split(everything=True)
    held = draw.sample(list(zip(split.train_ids, split.train, strict=True)), rows)
    intents = [label.name for label in project.labels("intent")]
    for _ in range(2):
        results = [Result(row_id, row, spoil(row, intents, draw), False) for row_id, row in held]
        scores = dict.fromkeys(("intent_accuracy", "slot_f1", "frame_accuracy"))
        summary = Summary("none", False, False, "cpu", len(split.train) - rows, rows, 0, 0, 0, scores)
        rest = against(split.train, [row for _, row in held]).train
        run = project.runs.start(Settings(), replace(split, train=rest, everything=False))
        project.runs.finish(run, summary, results, make_current=True)
    project.close()


def settle(view: QWidget) -> None:
    """Until every worker has answered and the answer is painted."""
    QApplication.processEvents()
    while busy := [worker for worker in view.findChildren(Worker) if worker.busy()]:
        busy[0].settle(100)
    for _ in range(2):  # layout, then paint
        QApplication.processEvents()


def timed(view: ProjectView, title: str, act: Callable[[], object]) -> None:
    wall, cpu, own = time.perf_counter(), time.process_time(), time.thread_time()
    act()
    settle(view)
    spent = time.process_time() - cpu, time.thread_time() - own, time.perf_counter() - wall
    print(f"{title:<28}" + "".join(f"{1000 * seconds:12.0f}" for seconds in spent), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--corpus", default="massive_en")
    parser.add_argument("--rows", type=int, default=5000)
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SLOTSMITH_HOME"] = scratch
        path, data = Path(scratch, "bench.slotsmith"), arguments.corpora / arguments.corpus / "train.jsonl"
        # In another process, so that this one is as cold as a window that has just opened.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(make_project, path, data, arguments.rows).result()
        QApplication([])
        window = start(None)
        window.resize(1360, 820)
        window.open_project(path)
        view = window.opened
        print(f"{'ms':<28}{'CPU':>12}{'main thread':>12}{'wall':>12}")
        timed(view, "(the Label page settles)", bool)
        timed(view, "Open the page", partial(view.show_page, "test"))
        from slotsmith_gui.testing.page import TestPage

        page = view.page("test")
        assert isinstance(page, TestPage) and page.tested and page.tested.report.rows == arguments.rows
        for index in range(1, page.tabs.count()):
            if page.tabs.isTabEnabled(index):
                timed(view, page.tabs.tabText(index), partial(page.tabs.setCurrentIndex, index))
        timed(view, "Save as HTML", partial(page.save_html, Path(scratch, "report.html")))
        window.close()


if __name__ == "__main__":
    main()
