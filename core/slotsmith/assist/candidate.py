"""A row that waits for labels. Importing this loads no model."""

from typing import NamedTuple

# A row's text and question, as `Utterance.key` gives them. The same text may mean another thing after
# another question, so neither stands for the row alone.
Key = tuple[str, str | None]


class Candidate(NamedTuple):
    id: int
    text: str
    occurrences: int = 1
    test: bool = False
    question: str | None = None

    @property
    def key(self) -> Key:
        return self.text, self.question
