"""From settings and data to a concrete recipe. Cheap: no torch, no network."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean, median

from slotsmith.encoders.table import ENCODERS, EncoderInfo, Shape, find
from slotsmith.errors import DataError, SettingsError
from slotsmith.limits import check_label_count
from slotsmith.text.language import main_language
from slotsmith.text.units import units
from slotsmith.training import advanced
from slotsmith.training.settings import Effort, Settings
from slotsmith.utterance import Utterance

# The heads' learning rate above an encoder that is fine-tuned, and above one that is frozen.
HEAD_RATE, _FROZEN_RATE = 1.5e-3, 3e-3
_SCHEDULE = ("learning_rate", "steps", "batch_size")
# A text of this many units is a passage, and no longer a reply.
_PASSAGE = 30


@dataclass(frozen=True)
class Plan:
    info: EncoderInfo
    # Why `auto` picked this encoder; empty where the user named it.
    reason: str
    shape: Shape
    # How many layers a pretrained encoder keeps; None for all.
    depth: int | None
    frozen: bool
    # Closed form, with no gradient steps.
    solved: bool
    # Dropout in the encoder. A short fine-tuning run is no better for it, and slower.
    dropout: bool
    learning_rate: float
    steps: int
    batch_size: int
    # A rough forecast for two laptop cores, without a download.
    seconds: float

    @property
    def encoder(self) -> str:
        return self.info.name


def plan(rows: Sequence[Utterance], settings: Settings, *, gpu: bool = False) -> Plan:
    """Raises the error that training would raise for these rows and settings."""
    rows = [row for row in rows if row.labelled]
    sample = rows[:: len(rows) // 1000 + 1]
    texts = [row.text for row in sample]
    quick = settings.effort == "quick"
    depth = None
    reading = not (quick or settings.frozen) and is_reading(rows)
    if settings.encoder == "auto" and reading and main_language(texts) == "en":
        info = ENCODERS["distilbert-squad"]
        reason = "Picked distilbert-squad, because the rows are questions about English passages."
    elif settings.encoder == "auto":
        info, depth, reason = choose(texts, whole=gpu or settings.frozen or settings.effort != "standard")
    else:
        info, reason = find(settings.encoder), ""
    chosen = advanced.parse(settings.advanced, info.name)
    solved = quick and info.pretrained
    if settings.frozen and not info.pretrained:
        raise SettingsError(f"{info.name} starts from random weights, so it cannot be frozen.")
    if solved and (name := next((name for name in _SCHEDULE if name in chosen), None)):
        raise SettingsError(f"{name} does not apply: quick effort takes no gradient steps with {info.name}.")
    depth = chosen.get("depth", depth)
    sizes = {name: value for name, value in chosen.items() if name not in _SCHEDULE}
    shape = _check_shape(info, replace(info.shape, **{"depth": depth or info.shape.depth, **sizes}))
    _check_rows(rows)

    frozen = solved or settings.frozen
    tokens = 1.2 * fmean(len(units(f"{row.question or ''} {row.text}")) for row in sample) + 2
    batch_size = chosen.get("batch_size", 16 if info.pretrained and len(rows) < 3000 and not gpu else 32)
    steps = chosen.get("steps") or _steps(info, rows, tokens, batch_size, settings.effort, reading)
    rate = chosen.get("learning_rate", _learning_rate(info, shape, frozen))
    read = len(rows) * tokens if solved else (1 if frozen else 3) * steps * batch_size * tokens
    # A layer holds about 12 width² weights, and each costs two operations a token.
    operations = read * 24 * shape.width**2 * (shape.depth + 1)
    seconds = 2 + operations / 2e11 + (0 if solved else 6 + steps * 0.012)
    dropout = not info.pretrained or (settings.effort == "thorough" and not frozen)
    return Plan(info, reason, shape, depth, frozen, solved, dropout, rate, steps, batch_size, seconds)


def choose(texts: Sequence[str], *, whole: bool) -> tuple[EncoderInfo, int | None, str]:
    """What `auto` stands for. Fine-tuning on a CPU keeps only the first layers, unless `whole`."""
    language = main_language(texts)
    if language != "en":
        why = {"zh": "Chinese", "ja": "Japanese", "other": "not all English"}[language]
        return ENCODERS["multilingual"], None, f"Picked multilingual, because the text is {why}."
    if whole:
        return ENCODERS["e5"], None, "Picked e5, because the text is English."
    return (
        ENCODERS["e5"],
        6,
        "Picked e5, because the text is English, and kept its first 6 layers for speed on a CPU.",
    )


def is_reading(rows: Sequence[Utterance]) -> bool:
    """Whether every row asks for at most one span of a passage."""
    if not all(row.question and len(row.slots or ()) <= 1 for row in rows) or not any(r.slots for r in rows):
        return False
    return median(len(units(row.text)) for row in rows[:: len(rows) // 1000 + 1]) >= _PASSAGE


def _check_shape(info: EncoderInfo, shape: Shape) -> Shape:
    if info.pretrained and info.name in ENCODERS and shape.depth > info.shape.depth:
        raise SettingsError(f"depth is {shape.depth}, but {info.name} has only {info.shape.depth} layers.")
    if advanced.OPTIONS["heads"].applies_to(info.name) and shape.width % shape.heads:
        raise SettingsError(f"heads ({shape.heads}) must divide width ({shape.width}).")
    return shape


def _check_rows(rows: Sequence[Utterance]) -> None:
    if not rows:
        raise DataError("There is nothing to train on. Label a few utterances, or import labelled ones.")
    if not any(row.intents or row.slots for row in rows):
        raise DataError("There is nothing to learn: no training utterance has an intent or a slot.")
    intents = {intent for row in rows for intent in row.intents or ()}
    check_label_count([*intents, *{slot.label for row in rows for slot in row.slots or ()}])


def _steps(
    info: EncoderInfo,
    data: Sequence[Utterance],
    tokens: float,
    batch_size: int,
    effort: Effort,
    reading: bool,
) -> int:
    """The rows to show grow as about the root of the rows there are, within a budget of tokens."""
    # Further questions about one text teach less than further texts.
    rows = sum(not row.question for row in data) + len({row.text for row in data if row.question})
    shown = max(192 * rows**0.54, 800 * rows**0.33) if info.pretrained else 1300 * rows**0.54
    budget = 1e6 if info.pretrained else 5e6
    shown = min(shown, max(budget / tokens, 3 * rows), len(data) if info.answers and reading else shown)
    shown = {"quick": shown / 3, "standard": shown, "thorough": max(2 * shown, 5 * rows)}[effort]
    return max(round(shown / batch_size), 60)


def _learning_rate(info: EncoderInfo, shape: Shape, frozen: bool) -> float:
    if frozen:
        return _FROZEN_RATE
    if info.pretrained:
        return info.learning_rate
    # Wide or deep post-norm stacks diverge at the rate that suits the default size.
    growth = shape.width / info.shape.width * (shape.depth / info.shape.depth) ** 0.5
    return float(info.learning_rate / max(growth, 1))
