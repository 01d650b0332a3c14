"""Make the screenshots in docs/images from the samples: python docs/screenshots.py

It trains a model on the English sample, which may download an encoder. It needs no display.
"""

import argparse
import os
import tempfile
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

from slotsmith.training.settings import Settings
from slotsmith_gui.app import start
from slotsmith_gui.project_view import ProjectView
from slotsmith_gui.samples import SAMPLES, Sample
from slotsmith_gui.window import MainWindow
from slotsmith_gui.workers import Worker
from slotsmith_storage.records import Filter
from slotsmith_storage.training import train_project

QUIET_SECONDS = 0.6  # longer than any page's pause before it starts work


class Camera:
    def __init__(self, window: MainWindow, folder: Path) -> None:
        self.window, self.folder = window, folder

    def wait(self) -> None:
        since = time.monotonic()
        while time.monotonic() - since < QUIET_SECONDS:
            QApplication.processEvents()
            time.sleep(0.01)
            if any(worker.busy() for worker in self.window.findChildren(Worker)):
                since = time.monotonic()

    def shoot(self, name: str) -> None:
        self.wait()
        self.window.statusBar().clearMessage()
        if problem := self.window.message.text():
            raise SystemExit(problem)
        self.window.grab().save(str(self.folder / f"{name}.png"))

    def open(self, sample: Sample) -> ProjectView:
        self.window.transfers.open_sample(sample)
        self.wait()
        return self.window.opened


def show_rich_row(view: ProjectView) -> None:
    rows = view.workspace.project.stream(Filter(state="labelled"))
    richest = max(rows, key=lambda row: (len(row.utterance.intents or ()), len(row.utterance.slots or ())))
    view.workspace.show_row(richest.id)


def take(camera: Camera, encoder: str | None) -> None:
    english, chinese = SAMPLES
    camera.shoot("welcome")
    view = camera.open(english)
    view.set_try_visible(encoder is not None)
    if encoder is not None:
        view.show_page("train")
        for _ in train_project(view.workspace.project, Settings(encoder=encoder)):
            pass
        view.workspace.refresh_runs()
        view.show_try(english.phrases[0])
        camera.shoot("train")
        view.show_page("test")
        camera.shoot("test")
    show_rich_row(view)
    camera.shoot("label")
    view = camera.open(chinese)
    view.set_try_visible(False)
    camera.window.set_theme("dark")
    view.show_page("data")
    camera.shoot("data")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--encoder", default="auto")
    parser.add_argument("--no-model", action="store_true", help="leave out Train, Test and Try it")
    parser.add_argument("--out", type=Path, default=Path(__file__).with_name("images"))
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as home:
        os.environ["SLOTSMITH_HOME"] = home
        QApplication([])
        window = start(None)
        window.set_theme("light")
        window.resize(1360, 800)
        try:
            take(Camera(window, options.out), None if options.no_model else options.encoder)
        finally:
            window.close()


if __name__ == "__main__":
    main()
