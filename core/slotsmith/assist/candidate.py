"""A row that waits for labels. Importing this loads no model."""

from typing import NamedTuple

from slotsmith.utterance import Key


class Candidate(NamedTuple):
    id: int
    text: str
    occurrences: int = 1
    test: bool = False
    question: str | None = None

    @property
    def key(self) -> Key:
        return self.text, self.question
