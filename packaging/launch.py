"""What the frozen app runs first."""

import multiprocessing
import os
import sys

multiprocessing.freeze_support()

if sys.platform == "linux":
    # The loader has read this by now. A browser or file manager that we start must not get our libraries.
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")

from slotsmith_cli.main import main  # noqa: E402

main()
