"""CPU seconds to write and to read labelled rows in each format. Usage: formats.py [ROWS [FORMAT...]]"""

import sys
import tempfile
import time
from pathlib import Path

from slotsmith import Slot, Utterance
from slotsmith.formats import FORMATS, read_utterances, write_utterances


def labelled(number: int) -> Utterance:
    if number % 4 == 0:
        return Utterance(f"订去北京的机票{number}", ("订票",), (Slot(2, 4, "city"),))
    slots = (Slot(19, 23, "from"), Slot(27, 35, "to"))
    return Utterance(
        f"book a flight from Oslo to New York for party {number}", (f"intent{number % 50}",), slots
    )


def main(count: int, names: list[str]) -> None:
    rows = [labelled(number) for number in range(count)]
    print(f"{'format':14}{'write':>8}{'read':>8}")
    with tempfile.TemporaryDirectory() as folder:
        for name in names or [name for name, format in FORMATS.items() if format.write]:
            path = Path(folder) / f"{name}{FORMATS[name].extension}"
            start = time.process_time()
            write_utterances(rows, path, name)
            written = time.process_time()
            assert len(read_utterances(path)) == count
            print(f"{name:14}{written - start:8.2f}{time.process_time() - written:8.2f}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000, sys.argv[2:])
