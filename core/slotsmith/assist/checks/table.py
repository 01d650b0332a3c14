"""Every check, and running them."""

from collections.abc import Iterator

from slotsmith.assist.checks import conflicts, leaks, names, rare, spans, suspects, untagged
from slotsmith.assist.checks.finding import Finding, Subject

# The slowest comes last, so that the window has something to show while it runs.
CHECKS = (conflicts.find, spans.find, names.find, rare.find, untagged.find, leaks.find, suspects.find)


def run_checks(subject: Subject) -> Iterator[list[Finding]]:
    """After each check, all findings so far, most certain first."""
    found: list[Finding] = []
    for check in CHECKS:
        found = sorted([*found, *check(subject)], key=lambda finding: -finding.certainty)
        yield found
