"""A row that waits for labels. Importing this loads no model."""

from typing import NamedTuple


class Candidate(NamedTuple):
    id: int
    text: str
    occurrences: int = 1
    test: bool = False
