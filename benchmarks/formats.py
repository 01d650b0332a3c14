"""CPU seconds to write and to read labelled rows in each format, and the reader's peak memory.

python benchmarks/formats.py [ROWS [FORMAT...]]
"""

import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from slotsmith import Slot, Utterance
from slotsmith.formats import FORMATS, write_utterances

# In a process of its own, so that the peak is the reader's. VmHWM is Linux's.
READ = """
import sys, time, pathlib
from slotsmith.formats import Reading
start = time.process_time()
count = sum(1 for _ in Reading(pathlib.Path(sys.argv[1])))
peak = pathlib.Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
print(count, time.process_time() - start, int(peak) / 1024)
"""


def labelled(number: int) -> Utterance:
    if number % 4 == 0:
        return Utterance(f"订去北京的机票{number}", ("订票",), (Slot(2, 4, "city"),))
    slots = (Slot(19, 23, "from"), Slot(27, 35, "to"))
    return Utterance(
        f"book a flight from Oslo to New York for party {number}", (f"intent{number % 50}",), slots
    )


def main(count: int, names: list[str]) -> None:
    print(f"{'format':14}{'write':>8}{'read':>8}{'MB':>8}")
    with tempfile.TemporaryDirectory() as folder:
        for name in names or [name for name, format in FORMATS.items() if format.write]:
            path = Path(folder) / f"{name}{FORMATS[name].extension}"
            rows = map(labelled, range(count))
            if name == "squad":
                rows = (replace(row, question="From where?") for row in rows)
            start = time.process_time()
            write_utterances(rows, path, name)
            writing = time.process_time() - start
            output = subprocess.check_output([sys.executable, "-c", READ, path], text=True)
            found, reading, peak = map(float, output.split())
            assert found == count
            print(f"{name:14}{writing:8.2f}{reading:8.2f}{peak:8.0f}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000, sys.argv[2:])
