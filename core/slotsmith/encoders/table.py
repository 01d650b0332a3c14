"""The named encoders. Importing this loads none of them."""

import re
from dataclasses import dataclass
from pathlib import Path

from slotsmith.errors import SettingsError


@dataclass(frozen=True)
class Shape:
    """An encoder's size. A pretrained one keeps its first `depth` layers, and has no other choice."""

    width: int
    depth: int
    heads: int = 4
    kernels: tuple[int, ...] = (3, 5, 7)
    block: int = 0  # 0 derives it from the lengths of the training texts


@dataclass(frozen=True)
class EncoderInfo:
    name: str
    title: str
    languages: str
    shape: Shape
    # A Hugging Face id or a folder for a pretrained encoder; for the others, "module:class" in this package.
    source: str
    pretrained: bool = True
    download_bytes: int = 0
    learning_rate: float = 2e-4
    # Whether it finds answers in passages already, and so needs little training.
    answers: bool = False


def _scratch(name: str, title: str, source: str, shape: Shape, learning_rate: float) -> EncoderInfo:
    return EncoderInfo(name, title, "Any", shape, source, pretrained=False, learning_rate=learning_rate)


_SMALL, _BASE = Shape(384, 12), Shape(768, 12)
_BASE_RATE = 8e-5

ENCODERS = {
    info.name: info
    for info in (
        EncoderInfo(
            "e5",
            "E5 small",
            "English",
            _SMALL,
            "intfloat/e5-small-v2",
            download_bytes=134_400_000,
            learning_rate=3e-4,
        ),
        EncoderInfo(
            "minilm",
            "MiniLM",
            "English",
            Shape(384, 6),
            "sentence-transformers/all-MiniLM-L6-v2",
            download_bytes=91_600_000,
        ),
        EncoderInfo(
            "multilingual",
            "Multilingual MiniLM",
            "50+ languages",
            _SMALL,
            "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
            download_bytes=479_700_000,
        ),
        EncoderInfo(
            "bert",
            "BERT base",
            "English",
            _BASE,
            "google-bert/bert-base-uncased",
            download_bytes=441_100_000,
            learning_rate=_BASE_RATE,
        ),
        EncoderInfo(
            "bert-chinese",
            "BERT base Chinese",
            "Chinese",
            _BASE,
            "google-bert/bert-base-chinese",
            download_bytes=411_900_000,
            learning_rate=_BASE_RATE,
        ),
        EncoderInfo(
            "distilbert-squad",
            "DistilBERT SQuAD",
            "English",
            Shape(768, 6),
            "distilbert/distilbert-base-cased-distilled-squad",
            download_bytes=261_500_000,
            learning_rate=2e-5,
            answers=True,
        ),
        _scratch("bert-scratch", "BERT from scratch", "bert_scratch:BertScratch", Shape(128, 2), 2e-3),
        _scratch("transformer", "Transformer", "transformer:Transformer", Shape(128, 2), 2e-3),
        _scratch(
            "conv-attention", "Convolution and attention", "conv_attention:ConvAttention", Shape(128, 1), 3e-3
        ),
        _scratch("biblosan", "Bi-BloSAN", "biblosan:BiBloSAN", Shape(96, 1), 3e-3),
    )
}

# Offered when a download fails.
OFFLINE_CHOICE = "conv-attention"


def find(name: str) -> EncoderInfo:
    """A named encoder, a local folder or a Hugging Face id. The last two are taken to be BERT's size."""
    if name in ENCODERS:
        return ENCODERS[name]
    for info in ENCODERS.values():
        if info.pretrained and info.source == name:
            return info
    folder = Path(name).expanduser()
    if name and folder.is_dir():
        if not (folder / "config.json").is_file():
            raise SettingsError(f"The folder {folder} is not a Hugging Face encoder: it has no config.json.")
        return EncoderInfo(
            name, folder.name, "Unknown", _BASE, str(folder.resolve()), learning_rate=_BASE_RATE
        )
    if re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", name, re.ASCII):
        return EncoderInfo(name, name, "Unknown", _BASE, name, learning_rate=_BASE_RATE)
    raise SettingsError(
        f"Unknown encoder {name!r}. Choose auto, {', '.join(ENCODERS)}, "
        "a Hugging Face id such as owner/name, or a folder that exists."
    )
