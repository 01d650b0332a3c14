"""From "Stop and close" until the process has gone: python benchmarks/window_closing.py DATA [--encoder e5]

Each moment gets a process of its own, running the real window on a project made from DATA. The download is
from a server on this machine that never answers. The import is of a million generated lines.
"""

import argparse
import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from slotsmith.encoders import origins
from slotsmith.formats import Reading
from slotsmith.training.settings import Settings
from slotsmith_gui import app
from slotsmith_gui.transfer.importing import ImportDialog
from slotsmith_gui.window import MainWindow
from slotsmith_storage.importing import Import
from slotsmith_storage.project import Project

# The stage to wait for, and how much longer after it has begun.
MOMENTS = {
    "torch": ("Loading the encoder", 0.3),
    "download": ("Downloading the encoder", 0.5),
    "training": ("Training", 0.3),
    "saving": ("Saving the model", 0.05),
    "import": ("Storing", 0.0),
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("data", type=Path)
parser.add_argument("--encoder", default="e5", help="one that has been downloaded")
parser.add_argument("--moments", nargs="*", choices=MOMENTS, default=MOMENTS)
parser.add_argument("--child", choices=MOMENTS, help=argparse.SUPPRESS)
arguments = parser.parse_args()


def stage_of(window: MainWindow, moment: str) -> str:
    """Starts the work if need be."""
    if moment == "import":
        if (dialog := window.findChild(ImportDialog)) is None:
            window.transfers.open_paths([arguments.data.with_name("log.txt")])
            return ""
        dialog.action.click()
        return "Storing" if dialog.busy() and dialog.progress.value() > 950 else ""
    single = window.opened.page("train").single
    if not window.opened.busy():
        encoder = "nobody/nothing" if moment == "download" else arguments.encoder
        single.form.set_settings(Settings(encoder, advanced={"steps": "2" if moment == "saving" else "999"}))
        single.start.click()
    return single.monitor.progress.stage.text()


def child(moment: str) -> None:
    def confirm() -> None:
        print(time.time(), flush=True)
        next(it for it in QApplication.activeModalWidget().buttons() if it.text() == "Stop and close").click()

    def start(path: Path) -> MainWindow:
        window = real_start(path)
        timer, (stage, delay) = QTimer(window, interval=10), MOMENTS[moment]

        def close() -> None:
            QTimer.singleShot(0, confirm)
            window.close()

        def watch() -> None:
            if window.view and stage_of(window, moment) == stage:
                timer.stop()
                QTimer.singleShot(round(1000 * delay), close)

        timer.timeout.connect(watch)
        timer.start()
        return window

    real_start, app.start = app.start, start
    sys.exit(app.run(arguments.data))


def main(folder: Path) -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ |= {"SLOTSMITH_HOME": str(folder), "SLOTSMITH_SUGGESTIONS": "off", "NO_PROXY": "*"}
    (folder / "log.txt").write_text("".join(f"line {number} of a log\n" for number in range(1_000_000)))
    with socket.create_server(("127.0.0.1", 0)) as silent:
        origins.set_mirror(f"http://127.0.0.1:{silent.getsockname()[1]}/")
        for moment in arguments.moments:
            Import([Reading(arguments.data)]).create(path := folder / f"{moment}.slotsmith")
            command = [sys.executable, __file__, path, "--encoder", arguments.encoder, "--child", moment]
            done = subprocess.run(command, capture_output=True, text=True, timeout=600)
            assert done.returncode == 0, done.stderr
            seconds = time.time() - float(done.stdout)
            with Project.open(path) as project:
                runs = [run.status for run in project.runs.all()]
                print(f"{moment:<10}{seconds:5.2f} s   rows: {project.counts().total:,}   runs: {runs}")


if arguments.child:
    child(arguments.child)
with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
