"""How fluid the window stays while it opens the Train page, loads torch and trains.

python benchmarks/train_page.py DATA [--encoder NAME] [--steps N]

A 10 ms timer runs on the main thread, and the gaps between its ticks are listed by stage. A gap is given in
the process's CPU time as well, which leaves out the time that other programs had the core.
"""

import argparse
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from slotsmith.formats.reading import Reading
from slotsmith.training.settings import Settings
from slotsmith_gui import app
from slotsmith_storage.importing import Import

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("data", type=Path)
parser.add_argument("--encoder", default="auto")
parser.add_argument("--steps", default="60")
arguments = parser.parse_args()


def watch(stage, over):
    """Run the event loop until `over()`, noting each gap under `stage()`."""
    loop, timer = QEventLoop(), QTimer(interval=10)

    def tick():
        now = time.perf_counter(), time.process_time()
        gaps[stage()].append((now[0] - last[0], now[1] - last[1]))
        last[:] = now
        if over():
            loop.quit()

    timer.timeout.connect(tick)
    timer.start()
    loop.exec()
    timer.stop()


with tempfile.TemporaryDirectory() as folder:
    path = Path(folder, "benchmark.slotsmith")
    Import([Reading([arguments.data])]).create(path)
    application = QApplication([])
    window = app.start(None)
    window.open_project(path)
    application.processEvents()

    gaps = defaultdict(list)
    last = [time.perf_counter(), time.process_time()]
    window.opened.show_page("train")
    page = window.opened.page("train")
    watch(lambda: "Opening the page", page.single.expected.text)
    page.single.form.set_settings(Settings(arguments.encoder, advanced={"steps": arguments.steps}))
    page.single.start.click()
    watch(page.single.monitor.progress.stage.text, lambda: not page.busy())
    assert window.opened.workspace.run, page.single.monitor.message.text()
    window.close()

print(f"{'Stage':24} {'CPU s':>6} {'longest, wall ms':>17} {'CPU ms':>7} {'over 100 CPU ms':>16}")
for name, found in gaps.items():
    walls, cpus = zip(*found, strict=True)
    slow = sum(gap > 0.1 for gap in cpus)
    print(f"{name:24} {sum(cpus):6.1f} {1000 * max(walls):17.0f} {1000 * max(cpus):7.0f} {slow:16}")
