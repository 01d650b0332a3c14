"""Labels with too few examples to learn."""

from collections.abc import Iterator

from slotsmith.assist.checks.finding import Finding, Subject, quoted

ENOUGH = 5


def find(subject: Subject) -> Iterator[Finding]:
    for (kind, name), places in subject.uses.items():
        if (count := len(places)) < ENOUGH:
            examples = "1 example" if count == 1 else f"{count:,} examples"
            message = f"The {kind} {quoted(name)} has only {examples}. Label at least {ENOUGH}, or merge it."
            yield Finding("few-examples", message, 0.35 - 0.04 * count, tuple(places))
