"""A value that is tagged in some rows and left untagged in another."""

from collections.abc import Iterator

from slotsmith.assist.checks.finding import Finding, Subject, quoted
from slotsmith.assist.values import KnownValues


def find(subject: Subject) -> Iterator[Finding]:
    values = KnownValues(subject.rows)
    for place, row in subject.numbered():
        for start, end, value in values.untagged[place]:
            tagged = value.kinds.total()
            # Words that are mostly left untagged, such as "this", are a slot only in some contexts.
            if tagged < value.untagged:
                continue
            label, _ = value.kinds.most_common(1)[0][0]
            # A slot that the row's intent never has elsewhere is less likely to be missing.
            expected = not row.intents or not value.intents.isdisjoint(row.intents)
            certainty = tagged / (tagged + value.untagged + 2) * (0.7 if expected else 0.3)
            times = "once" if tagged == 1 else f"{tagged:,} times"
            message = (
                f"{quoted(row.text[start:end])} is untagged here, but tagged {times} elsewhere, "
                f"as {quoted(label)}."
            )
            yield Finding("untagged-value", message, certainty, (place,))
