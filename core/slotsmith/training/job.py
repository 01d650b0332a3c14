"""What both ways of fitting are given, and what they give back."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from slotsmith.arrays import Floats
from slotsmith.cancel import CancelToken
from slotsmith.inference.calibration import Calibration, Territory
from slotsmith.inference.decoding import Decoder
from slotsmith.text.alignment import Aligner
from slotsmith.training.events import Notice
from slotsmith.training.labels import Labels
from slotsmith.training.settings import Settings
from slotsmith.utterance import Utterance
from slotsmith.wordlist import WordList


@dataclass(frozen=True)
class Job:
    """Holds no test row."""

    rows: Sequence[Utterance]
    labels: Labels
    settings: Settings
    composed: bool
    # All of them give predictions their normal values; the second are those that may train.
    word_lists: Sequence[WordList]
    swap_lists: Sequence[WordList]
    cancel: CancelToken

    def decoder(self, calibration: Calibration, territory: Territory | None, pointers: bool) -> Decoder:
        return Decoder(
            list(self.labels.intents),
            list(self.labels.kinds),
            self._leaning,
            calibration.aiming_at(self.settings.precision),
            territory,
            self.word_lists,
            self.labels.questions,
            self.labels.one_span(self.rows, pointers),
        )

    @cached_property
    def _leaning(self) -> Floats:
        return self.labels.leaning(self.rows)

    def check_vocabulary(self, aligner: Aligner) -> list[Notice]:
        rate = aligner.unknown_rate([row.text for row in self.rows[:: len(self.rows) // 300 + 1]])
        advice = "Try auto, multilingual or an encoder made for this language."
        message = f"This encoder does not know {rate:.0%} of the words in the text. {advice}"
        notices = [Notice(message, warning=True)] if rate > 0.05 else []
        if cut := sum(not aligner.reads_whole(q) for q in {row.question for row in self.rows} if q):
            limit = aligner.question_limit
            message = f"Questions of which only the last {limit} tokens are read: {cut:,}."
            notices.append(Notice(message, warning=True))
        return notices
