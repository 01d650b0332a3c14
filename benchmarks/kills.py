"""Send SIGKILL at random moments of each kind of work, and check what is left. Needs fork().

python benchmarks/kills.py [--kills 40] [--rows 5000] [--seed 0]
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=40, help="for each kind of work")
    parser.add_argument("--rows", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    # Thread pools do not survive a fork.
    os.environ.update(OMP_NUM_THREADS="1", TOKENIZERS_PARALLELISM="false")
    sys.path[0] = str(Path(__file__).parents[1])
    from tests.storage.killing import SCENARIOS, trial

    print(f"{'':<20}{'Kills':>6}{'Left a journal or draft':>26}{'Stored, not yet confirmed':>28}")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SLOTSMITH_HOME"] = str(Path(scratch, "home"))
        for name, scenario in SCENARIOS.items():
            seen = trial(scenario(args.rows), Path(scratch, name), args.kills, args.seed)
            print(f"{name:<20}{seen['kills']:6}{seen['mid-write']:26}{seen['applied']:28}", flush=True)
    print("Nothing was lost, half applied or left behind.")


if __name__ == "__main__":
    main()
