"""Time from starting Python to the window's first paint: python benchmarks/startup.py [PROJECT]"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 5
CHILD = """
import os, sys, time
from pathlib import Path
from PySide6.QtWidgets import QApplication
from slotsmith_gui.app import start

application = QApplication([])
window = start(Path(sys.argv[1]) if sys.argv[1:] else None)
while sys.argv[1:] and not (window.view and not window.view.label.queue.ranking()):
    application.processEvents()
    assert not window.message.text(), window.message.text()
window.grab()
print(time.time(), time.process_time(), "torch" in sys.modules, flush=True)
window.close()
"""


def main() -> None:
    walls, cpus = [], []
    with tempfile.TemporaryDirectory() as home:
        for _ in range(RUNS):
            began = time.time()
            environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "SLOTSMITH_HOME": home}
            command = [sys.executable, "-c", CHILD, *sys.argv[1:]]
            done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True, check=True)
            painted, cpu, torch = done.stdout.split()
            walls.append(float(painted) - began)
            cpus.append(float(cpu))
    wall, cpu_time = statistics.median(walls), statistics.median(cpus)
    print(f"window up: {wall:.2f} s wall, {cpu_time:.2f} s CPU (median of {RUNS}); torch imported: {torch}")


if __name__ == "__main__":
    main()
