"""Gathering word lists, which a format may spread over several files."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from slotsmith.utterance import check_text
from slotsmith.wordlist import Entry, WordList


class WordListBuilder:
    """Lists are filed under the name that their file gives: a slot label, an entity type, or none."""

    def __init__(self) -> None:
        self.size = 0
        self._entries: dict[str | None, dict[str, dict[str, None]]] = defaultdict(dict)
        self._patterns: dict[str | None, dict[str, None]] = defaultdict(dict)
        self._labels_of_type: dict[str | None, dict[str, None]] = defaultdict(dict)
        self._labels_of_words: dict[str, dict[str, None]] = defaultdict(dict)

    def add(self, name: str | None, value: str, synonyms: Iterable[str] = ()) -> None:
        if not (value := value.strip()):
            return
        others = [other for other in map(str.strip, synonyms) if other and other != value]
        for text in (value, *others, *filter(None, [name])):
            check_text(text, "A word list's entry")
        self._entries[name].setdefault(value, {}).update(dict.fromkeys(others))
        self.size += 1

    def add_pattern(self, name: str, pattern: str) -> None:
        check_text(pattern, f"A pattern of {name!r}")
        self._patterns[name][pattern] = None
        self.size += 1

    def typed(self, label: str, entity_type: str) -> None:
        """The list of `entity_type` belongs to slots of this label."""
        self._labels_of_type[entity_type][label] = None

    def seen(self, label: str, words: str) -> None:
        """Synonyms that name no label belong to the label that one of their forms was seen with."""
        self._labels_of_words[words.casefold()][label] = None

    def build(self, clean: Callable[[str], str] = str) -> list[WordList]:
        entries: dict[str | None, dict[str, dict[str, None]]] = defaultdict(dict)
        patterns: dict[str | None, dict[str, None]] = defaultdict(dict)
        for name, values in self._entries.items():
            for value, synonyms in values.items():
                for label in self._labels(name, (value, *synonyms)):
                    entries[label].setdefault(clean(value), {}).update(dict.fromkeys(map(clean, synonyms)))
        for name, found in self._patterns.items():
            for label in self._labels(name, ()):
                patterns[label].update(found)
        return [
            WordList(
                label,
                tuple(Entry(value, tuple(synonyms)) for value, synonyms in entries[label].items()),
                tuple(patterns[label]),
            )
            for label in {**entries, **patterns}
        ]

    def _labels(self, name: str | None, forms: Iterable[str]) -> list[str | None]:
        if name is not None:
            return list(self._labels_of_type.get(name) or [name])
        seen = {label: None for form in forms for label in self._labels_of_words.get(form.casefold(), ())}
        return list(seen) or [None]
