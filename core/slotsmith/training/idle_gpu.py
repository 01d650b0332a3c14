"""Noticing an NVIDIA GPU that this build of torch cannot use. Imports no torch."""

import subprocess
import sys
from functools import cache


@cache
def has_idle_gpu() -> bool:
    from importlib.metadata import version

    build = version("torch").partition("+")[2]
    # The default wheel names no build. It has CUDA on Linux only.
    if not (build == "cpu" or (not build and sys.platform == "win32")):
        return False
    no_console = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    try:
        listed = subprocess.run(
            ["nvidia-smi", "-L"], capture_output=True, timeout=5, creationflags=no_console
        )
    except (OSError, subprocess.TimeoutExpired):
        return False
    return listed.stdout.startswith(b"GPU")
