"""The window on a large project: python benchmarks/window_scale.py CORPORA [--rows 1000000] [--keep PROJECT]

Rows are made from English and Chinese corpora, and every tenth is labelled. Each action runs from the key
press until its result is drawn. Meanwhile a 5 ms timer runs on the main thread: the longest gap between its
ticks is the longest stall. It is given in the process's CPU time too, which leaves out the time that other
programs had the core, and so is the next longest. `--why` prints where the threads are during a stall.
"""

import argparse
import json
import os
import shutil
import sys
import tempfile
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from itertools import cycle, islice, pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from slotsmith.formats import Reading
from slotsmith.training.settings import Settings
from slotsmith_gui import app
from slotsmith_gui.window import MainWindow
from slotsmith_gui.workers import jobs_running
from slotsmith_storage.edits import SetIntents
from slotsmith_storage.importing import Import
from slotsmith_storage.label_edits import MergeLabel, RenameLabel
from slotsmith_storage.records import Filter

BULK = 100_000
PARTS = ("data", "edits", "suggestions", "pools", "training", "import")

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("corpora", type=Path)
parser.add_argument("--rows", type=int, default=100_000)
parser.add_argument("--keep", type=Path, help="the project is made here once, and copied for each run")
parser.add_argument("--parts", nargs="*", choices=PARTS, default=PARTS)
parser.add_argument("--encoder", default="auto", help="to train")
parser.add_argument("--suggestions", default="lexical", help="their source")
parser.add_argument("--seconds", type=float, default=10, help="how long to label while other work goes on")
parser.add_argument("--finish", action="store_true", help="also train a model to its end")
parser.add_argument("--why", action="store_true")
arguments = parser.parse_args()


def write_rows(path: Path, first: int, count: int) -> Path:
    """A number at the end makes each text different."""
    sources = [(arguments.corpora / name / "train.jsonl").read_bytes() for name in ("snips", "massive_zh")]
    pairs = zip(*(source.splitlines() for source in sources), strict=False)
    records = [json.loads(line) for pair in pairs for line in pair]
    with path.open("w", encoding="utf-8") as file:
        for number, record in enumerate(islice(cycle(records), count), first):
            row = {**(record if number % 20 < 2 else {}), "text": f"{record['text']} {number}"}
            print(json.dumps(row, ensure_ascii=False), file=file)
    return path


def timed(title: str, act: Callable[[], object], over: Callable[[], object] = lambda: True) -> None:
    loop, timer = QEventLoop(), QTimer(interval=5, timerType=Qt.TimerType.PreciseTimer)
    ticks, done = [(time.perf_counter(), time.process_time())], threading.Event()

    def tick() -> None:
        ticks.append((time.perf_counter(), time.process_time()))
        if done.is_set():  # one tick later, so that the result has been painted
            loop.quit()
        elif over():
            done.set()

    def watch() -> None:
        while not done.wait(0.03):
            if (gap := time.perf_counter() - ticks[-1][0]) > 0.08:
                print(f"    {gap * 1000:.0f} ms:", *whereabouts(), sep="\n      ")

    if arguments.why:
        threading.Thread(target=watch, daemon=True).start()
    timer.timeout.connect(tick)
    timer.start()
    act()
    loop.exec()
    timer.stop()
    walls, cpus = (sorted(b - a for a, b in pairwise(times)) for times in zip(*ticks, strict=True))
    figures = sum(walls), sum(cpus), walls[-1], cpus[-1], cpus[-2]
    print(f"{title:<36}", *(f"{1000 * seconds:9.0f}" for seconds in figures), flush=True)


def whereabouts() -> Iterator[str]:
    for thread, frame in sys._current_frames().items():
        stack = traceback.StackSummary.extract(traceback.walk_stack(frame), lookup_lines=False)
        if own := [at for at in stack if "slotsmith" in at.filename]:
            places = (f"{'/'.join(Path(at.filename).parts[-2:])}:{at.lineno}" for at in stack[:1] + own[:4])
            yield ("MAIN " if thread == threading.main_thread().ident else "") + " < ".join(places)


def labelling(window: MainWindow, title: str, act: Callable[[], object], over: Callable[[], object]) -> None:
    """As `timed`, with a row labelled five times a second."""
    page = window.opened.label

    def label() -> None:
        if page.row:
            QTest.keyClicks(page.editor.canvas, "1")
            QTest.keyClick(page.editor.canvas, Qt.Key.Key_Return)

    hands, before = QTimer(interval=200), window.opened.workspace.project.revision
    hands.timeout.connect(label)
    window.opened.show_page("label")
    hands.start()
    timed(title, act, over)
    hands.stop()
    assert window.opened.workspace.project.revision > before, page.message.text()


def after(seconds: float) -> Callable[[], bool]:
    end = time.monotonic() + seconds
    return lambda: time.monotonic() > end


def time_data(window: MainWindow) -> None:
    view, workspace = window.opened, window.opened.workspace

    def listed() -> bool:
        return not view.data.utterances.model.listing()

    timed("Show Data", lambda: view.show_page("data"), listed)
    table = view.data.utterances.table
    timed("Jump to the end", table.scrollToBottom)
    for title, wanted in (
        ("Search for a word", Filter(search="weather")),
        ("Search for two Chinese characters", Filter(search="天气")),
        ("Search for one letter", Filter(search="e")),
        ("Filter by intent", Filter(intent=workspace.labels.of("intent")[0].name)),
        ("Filter by slot", Filter(slot=workspace.labels.of("slot")[0].name)),
        ("Filter by state", Filter(state="unlabelled")),
        ("Filter by split", Filter(split="test")),
        ("Clear the filters", Filter()),
    ):
        timed(title, lambda wanted=wanted: workspace.show_rows(wanted), listed)
    timed("Select all", table.selectAll)
    table.clearSelection()
    timed("Sort by text", lambda: table.sortByColumn(0, Qt.SortOrder.AscendingOrder), listed)
    timed("Back to file order", lambda: table.sortByColumn(-1, Qt.SortOrder.AscendingOrder), listed)


def time_edits(window: MainWindow) -> None:
    workspace = window.opened.workspace
    ids, into = workspace.project.ids()[-BULK:], workspace.labels.of("intent")[0].name

    def stored() -> bool:
        return not workspace.busy()

    timed(f"Give {len(ids):,} rows an intent", lambda: workspace.apply_large(SetIntents(ids, ["x"])), stored)
    for title, edit in (("Rename it", RenameLabel), ("Merge it", MergeLabel)):
        made = edit("intent", "x", into if edit is MergeLabel else "y")
        timed(title, lambda made=made: workspace.apply_large(made), stored)
        assert workspace.labels.get("intent", "x") is None
        timed("  undo", workspace.undo, stored)
    timed("  undo the intent", workspace.undo, stored)


def time_suggestions(window: MainWindow) -> None:
    labelling(window, "Label while suggestions learn", lambda: None, after(arguments.seconds))


def time_pools(window: MainWindow) -> None:
    view, engine = window.opened, window.opened.workspace.engine
    timed("Suggestions, until they rest", lambda: None, lambda: not engine.busy())
    print(f"  they say: {view.label.status.words.text()}")
    view.show_page("data")
    timed("Show Data", lambda: None, lambda: not view.data.utterances.model.listing())
    for title, tab in (("Discover", view.data.discover), ("Checks", view.data.checks)):
        show = lambda tab=tab: view.data.tabs.setCurrentWidget(tab.parentWidget())  # noqa: E731
        timed(title, show, lambda tab=tab: not tab.working())
        print(f"  it says: {tab.summary.text()}")
    view.data.tabs.setCurrentIndex(0)


def time_training(window: MainWindow) -> None:
    view = window.opened
    timed("Open Train", lambda: view.show_page("train"), lambda: view.page("train").single.expected.text())
    page = view.page("train")
    progress = page.single.monitor.progress
    page.single.form.set_settings(Settings(arguments.encoder))

    def training() -> bool:
        assert page.busy(), page.single.monitor.message.text()
        return progress.stage.text() == "Training"

    timed("Load torch and prepare", page.single.start.click, training)
    timed("Train", lambda: None, after(arguments.seconds))
    labelling(window, "Label while training", lambda: None, after(arguments.seconds))
    timed("Stop", progress.stop.click, lambda: not page.busy())
    if arguments.finish:
        page.single.form.set_settings(Settings(arguments.encoder, advanced={"steps": "10"}))
        timed("Ten steps, then save and test", page.single.start.click, lambda: not page.busy())
        assert view.workspace.run, page.single.monitor.message.text()


def time_import(window: MainWindow, data: Path) -> None:
    from slotsmith_gui.transfer.importing import ImportDialog

    workspace = window.opened.workspace
    total = workspace.counts.total
    window.transfers.open_paths([data])
    dialog = window.findChild(ImportDialog)
    labelling(window, "Label during an import's preview", lambda: None, dialog.action.isEnabled)
    labelling(window, "Label during the import", dialog.action.click, lambda: not window.transfers.busy())
    assert workspace.counts.total > total


def main(folder: Path) -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ |= {"SLOTSMITH_HOME": str(folder), "SLOTSMITH_SUGGESTIONS": arguments.suggestions}
    kept = arguments.keep or folder / "made.slotsmith"
    if not kept.exists():
        Import([Reading(write_rows(folder / "rows.jsonl", 0, arguments.rows))]).create(kept)
    if not arguments.parts:
        return
    path = Path(shutil.copy(kept, folder / "large.slotsmith"))
    os.sync()
    QApplication([])
    qInstallMessageHandler(lambda *_: None)  # the offscreen platform complains of what it lacks
    window = app.start(None)
    window.resize(1360, 820)
    print(f"{'ms':<36}", *(f"{name:>9}" for name in ("wall", "CPU", "stall", "in CPU", "the next")))
    opened = lambda: window.view and window.view.label.row  # noqa: E731
    timed("Open, to the first row drawn", lambda: window.open_project(path), opened)
    for part, measure in (("suggestions", time_suggestions), ("pools", time_pools)):
        if part in arguments.parts:
            measure(window)
    window.opened.workspace.engine.set_source("off")
    timed("Turn suggestions off", lambda: None, lambda: not jobs_running())
    for part, measure in (("data", time_data), ("edits", time_edits), ("training", time_training)):
        if part in arguments.parts:
            measure(window)
    if "import" in arguments.parts:
        time_import(window, write_rows(folder / "more.jsonl", 10**7, arguments.rows))
    timed("Close", window.close)


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
