"""How long the Label and Data pages make a person wait: python benchmarks/labelling.py [ROWS]

The rows are generated. Each figure runs from the key press to the repaint, in wall time and in CPU time.
"""

import json
import os
import random
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from slotsmith.formats import Reading
from slotsmith_gui.app import start
from slotsmith_gui.data.everywhere import EverywhereDialog
from slotsmith_gui.window import MainWindow
from slotsmith_gui.workers import Worker
from slotsmith_storage.edits import SetIntents
from slotsmith_storage.importing import Import
from slotsmith_storage.records import Filter


def make_project(path: Path, rows: int, intents: int, words: int) -> Path:
    """Every other row is labelled."""
    draw = random.Random(0)
    vocabulary = ["fly", "to", "tomorrow", "please", "北京", "天气", "play", "some", "music", "weather"]
    lines = []
    for number in range(rows):
        record: dict[str, object] = {"text": f"Oslo {' '.join(draw.choices(vocabulary, k=words))} {number}"}
        if number % 2:
            record["intents"] = [f"intent_{number // 2 % intents}"]
            record["slots"] = [{"start": 0, "end": 4, "label": f"slot_{number % 20}"}]
        lines.append(json.dumps(record))
    Import([Reading.of_text("\n".join(lines))]).create(path)
    return path


def finish(window: MainWindow) -> None:
    for worker in window.findChildren(Worker):
        while worker.busy():
            worker.settle(100)
    for _ in range(2):  # layout, then paint
        QApplication.processEvents()


def report(
    window: MainWindow,
    name: str,
    act: Callable[[int], object],
    times: int = 1,
    before: Callable[[], object] = bool,
) -> None:
    walls, cpus = [], []
    for turn in range(times):
        before()
        finish(window)
        wall, cpu = time.perf_counter(), time.process_time()
        act(turn)
        finish(window)
        walls.append(time.perf_counter() - wall)
        cpus.append(time.process_time() - cpu)
    wall, cpu = (sorted(taken)[int(0.95 * times)] * 1000 for taken in (walls, cpus))
    print(f"  {name:<40}{wall:8.0f} ms wall{cpu:8.0f} ms CPU{'  (p95)' if times > 1 else ''}")


def time_labelling(window: MainWindow, path: Path) -> None:
    report(window, "open the project", lambda _: window.open_project(path))
    canvas = window.opened.label.editor.canvas
    report(
        window,
        "Enter to the next utterance drawn",
        lambda _: QTest.keyClick(canvas, Qt.Key.Key_Return),
        100,
        before=lambda: QTest.keyClicks(canvas, "1"),
    )
    field = window.opened.label.editor.intent_picker.field
    report(window, "a letter in the intent picker", lambda n: field.setText("intent 12"[: n % 10]), 40)
    editor = window.opened.label.editor
    window.opened.label.open_row(2)  # it has a slot to move
    editor.edit_text()
    report(window, "a letter in the text", lambda _: QTest.keyClicks(editor.text_box, "a"), 20)
    QTest.keyClick(editor.text_box, Qt.Key.Key_Escape)


def time_data(window: MainWindow) -> None:
    view = window.opened
    report(window, "show Data", lambda _: view.show_page("data"))
    tab = view.data.utterances
    bar = tab.table.verticalScrollBar()
    report(window, "scroll three rows", lambda n: bar.setValue(3 * n), 60)
    report(window, "jump to any place", lambda n: bar.setValue(bar.maximum() * n // 40), 40)
    report(window, "search", lambda _: view.workspace.show_rows(Filter(search="北京 天气")))
    tab.filters.reset()
    report(window, "sort by text", lambda _: tab.table.sortByColumn(0, Qt.SortOrder.AscendingOrder))
    report(window, "select all", lambda _: tab.table.selectAll())
    edit = SetIntents(tab.selected_ids(), ["all"], "add")
    report(window, "add an intent to all (on a thread)", lambda _: view.workspace.apply_large(edit))
    report(window, "undo that (on a thread)", lambda _: view.workspace.undo())
    dialogs: list[EverywhereDialog] = []
    report(
        window,
        "preview tag everywhere (on a thread)",
        lambda _: dialogs.append(EverywhereDialog(view.workspace, view, "北京")),
    )


def main() -> None:
    rows = int(sys.argv[1]) if sys.argv[1:] else 100_000
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SLOTSMITH_HOME"] = folder
        os.environ["SLOTSMITH_SUGGESTIONS"] = "off"  # suggestion_delays.py times the page with them on
        QApplication([])
        window = start(None)
        window.resize(1360, 820)
        print(f"{rows:,} short rows, 60 intents")
        time_labelling(window, make_project(Path(folder, "short.slotsmith"), rows, 60, 8))
        time_data(window)
        print("2,000 documents of 1,500 words, 1,000 intents")
        time_labelling(window, make_project(Path(folder, "long.slotsmith"), 2000, 1000, 1500))
        window.close()


if __name__ == "__main__":
    main()
