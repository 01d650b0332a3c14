"""Keeping the window fluid while a worker imports torch."""

import ctypes
import os
import sys
from collections.abc import Sequence
from pathlib import Path

_LIBRARY = {"linux": "libtorch.so", "darwin": "libtorch.dylib"}.get(sys.platform)


class _Preloader:
    """An import hook that finds nothing. It only acts just before torch's extension module is loaded.

    Python holds the GIL while the system loads an extension and all that it links to, which for torch is
    hundreds of megabytes that register operators. A call through ctypes lets go of it. The library holds no
    Python code, and the extension then finds it loaded. On Windows, Python lets go by itself.
    """

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> None:
        if name == "torch._C" and path and _LIBRARY:
            # A failure is left for the import itself to report.
            ctypes.CDLL(None).dlopen(os.fsencode(Path(path[0], "lib", _LIBRARY)), sys.getdlopenflags())


_PRELOADER = _Preloader()


def load_torch_unlocked() -> None:
    """Whenever torch comes to be imported. This does not import it."""
    if _PRELOADER not in sys.meta_path:
        sys.meta_path.insert(0, _PRELOADER)
