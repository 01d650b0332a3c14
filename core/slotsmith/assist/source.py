"""Which encoder suggestions read with, and getting hold of it."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from typing import TYPE_CHECKING

from slotsmith.cancel import CancelToken
from slotsmith.encoders.download import local_folder
from slotsmith.encoders.table import EncoderInfo, find
from slotsmith.errors import SettingsError
from slotsmith.training.events import Progress
from slotsmith.training.pace import Pace
from slotsmith.training.plan import choose

if TYPE_CHECKING:
    from slotsmith.assist.learner import Encoder
    from slotsmith.encoders.cache import CachedEncoder
    from slotsmith.text.alignment import Query

Report = Callable[[Progress], object]

AUTO, LEXICAL, OFF = "auto", "lexical", "off"
# Fewer texts than this do not tell the language surely enough to download an encoder for it.
_ENOUGH_TO_DOWNLOAD = 20


def default_source() -> str:
    """One of the three above, or a pretrained encoder's name, id or folder."""
    return os.environ.get("SLOTSMITH_SUGGESTIONS") or AUTO


def pick_encoder(source: str, texts: Sequence[str]) -> EncoderInfo | None:
    """None stands for lexical features."""
    if source in (LEXICAL, OFF) or not texts:
        return None
    if source == AUTO:
        info, _, _ = choose(texts, whole=True)
        return info if len(texts) >= _ENOUGH_TO_DOWNLOAD or local_folder(info) else None
    info = find(source)
    if not info.pretrained:
        raise SettingsError(f"{source} is not pretrained, so it cannot suggest. Use {AUTO} or {LEXICAL}.")
    return info


def open_encoder(info: EncoderInfo, cancel: CancelToken, report: Report) -> "CachedEncoder":
    """Raises a DownloadError if it is not here and cannot be fetched."""
    from slotsmith.encoders.cache import CachedEncoder
    from slotsmith.encoders.frozen import frozen_encoder

    steps = frozen_encoder(info, cancel)
    while True:
        try:
            report(next(steps))
        except StopIteration as end:
            return CachedEncoder(end.value)


def read_ahead(encoder: "Encoder", queries: Iterable["Query"], cancel: CancelToken, report: Report) -> None:
    """Encode, on all cores, those of `queries` that are not cached yet."""
    from slotsmith.encoders.cache import CachedEncoder

    missing = [query for query in dict.fromkeys(queries) if not encoder.knows(query)]
    if missing and isinstance(encoder, CachedEncoder):
        pace = Pace("encoding", len(missing))
        with closing(encoder.fill(missing)) as encodings:
            for done, _ in enumerate(encodings, 1):
                cancel.check()
                for event in pace.report(done):
                    report(event)
