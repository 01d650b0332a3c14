"""Known values of a slot label: word lists, synonyms and patterns."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Entry:
    """One value in its normal form, with the other ways in which people say it."""

    value: str
    synonyms: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class WordList:
    """`label` is None for synonyms that their file tied to no slot label; those apply to every label.

    `patterns` are regular expressions. They are kept for export and never run.
    """

    label: str | None
    entries: tuple[Entry, ...] = ()
    patterns: tuple[str, ...] = ()
