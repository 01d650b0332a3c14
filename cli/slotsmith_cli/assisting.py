"""What `suggest` and `check` share: the encoder that they read with."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from slotsmith.cancel import CancelToken
from slotsmith.errors import DownloadError
from slotsmith.utterance import Key
from slotsmith_cli.console import progress, warn
from slotsmith_cli.progress import Reporter

if TYPE_CHECKING:
    from slotsmith.assist.learner import Encoder

SourceOption = Annotated[
    str | None,
    typer.Option(
        "--encoder",
        metavar="NAME",
        help="auto, a pretrained encoder, or lexical, which needs no download.",
        show_default=False,
    ),
]


def ready_encoder(source: str, sample: Sequence[str], texts: Sequence[Key]) -> "Encoder":
    """One that has read `texts`. `sample` shows the language."""
    from slotsmith.assist.lexical import LexicalEncoder
    from slotsmith.assist.source import open_encoder, pick_encoder, read_ahead

    if (info := pick_encoder(source, sample)) is None:
        return LexicalEncoder()
    with progress() as show:
        report, cancel = Reporter(show).take, CancelToken()
        try:
            encoder = open_encoder(info, cancel, report)
        except DownloadError:
            warn(f"Could not download the encoder {info.name}, so only the words themselves are compared.")
            return LexicalEncoder()
        read_ahead(encoder, texts, cancel, report)
    return encoder
