"""What every writer is given, and tells what it could not hold."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TextIO

from slotsmith.wordlist import WordList


@dataclass(slots=True)
class Outlet:
    path: Path
    word_lists: Sequence[WordList]
    keep_meta: bool
    lost: Counter[str] = field(default_factory=Counter)
    left_out: int = 0

    def open(self, name: str = "", encoding: str = "utf-8") -> TextIO:
        """The file to write, or the file `name` in the folder to write."""
        return (self.path / name).open("w", encoding=encoding, errors="backslashreplace", newline="")

    def lose(self, what: str, count: int = 1) -> None:
        if count:
            self.lost[what] += count

    def leave_out(self, why: str) -> None:
        self.left_out += 1
        self.lose(f"Utterances left out because {why}")
