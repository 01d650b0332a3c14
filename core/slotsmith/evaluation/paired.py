"""Run against run: what was fixed, what broke, and whether the difference is more than noise."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from slotsmith.evaluation.advice import counted
from slotsmith.evaluation.report import Report

SIGNIFICANCE = 0.05


def sign_test(wins: int, losses: int) -> float:
    """The exact McNemar test: the chance of a split at least this uneven if neither side is better."""
    total = wins + losses
    whole = math.lgamma(total + 1) - total * math.log(2)
    tail = sum(
        math.exp(whole - math.lgamma(k + 1) - math.lgamma(total - k + 1))
        for k in range(min(wins, losses) + 1)
    )
    return min(1.0, 2 * tail)


@dataclass(frozen=True)
class Paired:
    """Two models' reports on the same rows, which neither trained on."""

    before: Report
    after: Report

    @property
    def fixed(self) -> Sequence[int]:
        return [index for index in self.before.wrong if self.after.frames_right[index]]

    @property
    def broken(self) -> Sequence[int]:
        return [index for index in self.after.wrong if self.before.frames_right[index]]

    @property
    def p_value(self) -> float:
        return sign_test(len(self.fixed), len(self.broken))

    @property
    def verdict(self) -> str:
        if not self.after.rows:
            return (
                "There is no labelled test utterance that neither run trained on, so they cannot be compared."
            )
        fixed, broken, chance = len(self.fixed), len(self.broken), self.p_value
        facts = (
            f"Of {counted(self.after.rows, 'utterance')} that neither run trained on, "
            f"this one fixed {fixed:,} and broke {broken:,}."
        )
        odds = "p < 0.001" if chance < 0.001 else f"p = {chance:.2g}"
        if chance >= SIGNIFICANCE:
            return f"{facts} The difference could be noise ({odds})."
        return f"{facts} It is {'better' if fixed > broken else 'worse'} by more than noise ({odds})."
