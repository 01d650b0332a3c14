"""Label names that differ only in letter case, punctuation or one letter."""

from collections.abc import Iterator
from itertools import combinations

from slotsmith.assist.checks.finding import Finding, Subject, quoted
from slotsmith.assist.checks.near import near_keys
from slotsmith.text.normal import normalise

# One letter makes a different word of a shorter name: "time" and "date" are safe, "size" and "side" not.
_SHORTEST = 5
_LISTED = 50


def find(subject: Subject) -> Iterator[Finding]:
    uses = subject.uses
    alike: dict[tuple[str, int], list[str]] = {}
    for kind, name in uses:
        letters = _letters(name)
        for key in near_keys(letters) if len(letters) >= _SHORTEST - 1 else [hash(letters)]:
            alike.setdefault((kind, key), []).append(name)
    pairs = {(kind, *pair) for (kind, _), names in alike.items() for pair in combinations(sorted(names), 2)}
    for kind, *pair in sorted(pairs):
        odd, usual = sorted(pair, key=lambda name: len(uses[kind, name]))
        if _letters(odd) == _letters(usual):
            how, certainty = "letter case or punctuation", 0.97
        elif _misspelt(_letters(odd), _letters(usual)):
            # A slip is much rarer than the name that was meant.
            how, certainty = "spelling", 0.9 - 0.6 * len(uses[kind, odd]) / len(uses[kind, usual])
        else:
            continue
        message = f"The {kind}s {quoted(odd)} and {quoted(usual)} differ only in {how}. Merge them?"
        yield Finding("similar-names", message, certainty, tuple(uses[kind, odd][:_LISTED]))


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, normalise(name))) or name


def _misspelt(first: str, second: str) -> bool:
    """Numbered names, such as "line1" and "line2", are meant to differ."""
    numbers = [[*filter(str.isdigit, name)] for name in (first, second)]
    return numbers[0] == numbers[1] and max(len(first), len(second)) >= _SHORTEST
