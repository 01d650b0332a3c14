"""What rounds of open, train, stop and close leave behind: python -m benchmarks.window_rounds [ROUNDS]

The real window trains the tests' tiny encoder, with suggestions on, and is stopped at its first steps. Every
tenth round visits every page and is closed in mid-training instead. Nothing here collects garbage: that is
the window's job. Memory and files are read from /proc, so this runs on Linux.
"""

import gc
import os
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from slotsmith.training.settings import Settings
from slotsmith_gui import app
from slotsmith_gui.window import MainWindow
from slotsmith_gui.workers import jobs_running
from slotsmith_storage.edits import AddUtterance
from slotsmith_storage.project import Project
from tests import tiny
from tests.gui.driving import answering


def until(over: Callable[[], object]) -> None:
    loop, timer = QEventLoop(), QTimer(interval=5)
    timer.timeout.connect(lambda: over() and loop.quit())
    timer.start()
    loop.exec()
    timer.timeout.disconnect()


def one_round(window: MainWindow, path: Path, encoder: Path, *, thorough: bool) -> None:
    assert window.open_project(path), window.message.text()
    view = window.opened
    for name in ("data", "test", "train") if thorough else ("train",):
        view.show_page(name)
    single = view.page("train").single
    single.form.set_settings(Settings(str(encoder), advanced={"steps": "100000"}))
    single.start.click()
    progress = single.monitor.progress
    until(lambda: progress.stage.text() == "Training" or not view.busy())
    assert view.busy(), single.monitor.message.text()
    if thorough:
        answering("Stop and close")
    else:
        progress.stop.click()
        until(lambda: not view.busy())
    window.close_project()
    until(lambda: not jobs_running())
    # The runs that were stopped would make the project itself grow.
    with Project.open(path) as project:
        for run in project.runs.all():
            project.runs.delete(run.id)


def census() -> tuple[int, ...]:
    resident = int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    threads, files = (len(list(Path("/proc/self", name).iterdir())) for name in ("task", "fd"))
    objects = len(gc.get_objects()) + gc.get_freeze_count()
    return threads, len(QApplication.allWidgets()), files, objects, resident // 2**20


def main(folder: Path, rounds: int) -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ |= {"SLOTSMITH_HOME": str(folder), "SLOTSMITH_SUGGESTIONS": "lexical"}
    encoder, path = tiny.make_encoder(folder / "encoder"), folder / "rounds.slotsmith"
    with Project.create(path) as project:
        for row in tiny.utterances()[::4]:
            project.apply(AddUtterance(row))
    QApplication([])
    qInstallMessageHandler(lambda *_: None)  # the offscreen platform complains of what it lacks
    window = app.start(None)
    print(*(f"{name:>9}" for name in ("round", "threads", "widgets", "files", "objects", "MB")))
    for number in range(1, rounds + 1):
        one_round(window, path, encoder, thorough=number % 10 == 1)
        end = time.monotonic() + 0.06
        until(lambda end=end: time.monotonic() > end)
        if number % max(rounds // 10, 1) == 0:
            print(*(f"{figure:9,}" for figure in (number, *census())), flush=True)
    window.close()
    print(f"{time.process_time():.0f} s CPU")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 500)
