"""Telling that memory ran out, which each library reports in its own way."""

import re

_SAYINGS = re.compile(
    r"MemoryError|can't allocate memory|not enough memory|out of memory|bad_alloc|Failed to alloc"
)


def out_of_memory(error: BaseException) -> bool:
    return _SAYINGS.search(f"{type(error).__name__} {error}") is not None
