import os
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "benchmarks" / "kills.py"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork() and SIGKILL")
def test_kills_at_random_moments_lose_nothing():
    # In a process of its own, since this one has threads and cannot fork safely.
    done = subprocess.run(
        [sys.executable, SCRIPT, "--kills", "3", "--rows", "400"], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Nothing was lost" in done.stdout
