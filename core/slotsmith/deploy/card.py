"""The model card: what a shipped model knows, how well it scored, and how to run it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from importlib.metadata import version
from typing import TYPE_CHECKING

from slotsmith.encoders.table import ENCODERS
from slotsmith.evaluation.scores import percent
from slotsmith.training.events import Summary

if TYPE_CHECKING:
    from slotsmith.evaluation.labels import Seen
    from slotsmith.inference.model import Model

EXAMPLE = """\
import slotsmith
model = slotsmith.load(".")
print(model.predict("type an utterance here").to_dict())
"""

_SCORES = {
    "intent_accuracy": "Intent accuracy: the whole set of intents is right",
    "slot_f1": "Slot F1: exact spans, micro-averaged",
    "frame_accuracy": "Frame accuracy: intents and slots are both right",
}
_ANSWER_SCORES = {
    "exact_match": "Exact match: the answer has the words of an accepted one",
    "token_f1": "Token F1: the words that it shares with an accepted one",
    "start_accuracy": "Start accuracy: it starts in the right place",
}
_QUESTIONS = (
    "This model was trained on texts that answer a question, so give it that too: "
    '`model.predict("the text", question="the question")`, or `(text, question)` pairs to `predict_many`. '
    "Slots are only ever in the text."
)
_MARKDOWN = re.compile(r"[\\`*\[\]<>|&~]|(?<![^\W_])_|_(?![^\W_])")


@dataclass(frozen=True)
class Origin:
    """What a project knows of a model, and the model's own folder does not."""

    trained_on: date
    seen: "Seen"
    # The tested run whose scores stand in for those of a model that trained on every row.
    scored_by: Summary | None = None


def model_card(model: "Model", summary: Summary, origin: Origin | None) -> str:
    sections = [
        "# Intent and slot model",
        _about(summary, origin),
        "## Run it",
        "In this folder, with Python 3.11 or later: `pip install -r requirements.txt`, then",
        f"```python\n{EXAMPLE}```",
        "From elsewhere, put this folder on `PYTHONPATH` and give `load` its path. `predict_many(texts)` "
        "answers a list. Offsets are code points, end excluded. Nothing here uses the network.",
        *[_QUESTIONS] * model.reads_questions,
        "## Scores",
        *_scores(summary, origin.scored_by if origin else None),
        *[_threshold(model)] * bool(model.intents),
        "## Data",
        *_data(model, summary, origin),
        "## Limits",
        "The scores hold for utterances like the test ones. The model knows only the labels above.",
        "This folder holds no training utterance in readable form. It is not anonymous in a formal sense: "
        "someone who holds a model can try a guess, and may learn whether the model has seen it.",
        "The code in `slotsmith/` is Slotsmith's own, under the MIT licence. A pretrained encoder keeps the "
        "licence of its source.",
    ]
    return "\n\n".join(sections) + "\n"


def _about(summary: Summary, origin: Origin | None) -> str:
    if (info := ENCODERS.get(summary.encoder)) is None:
        encoder = "a custom one"
    else:
        encoder = f"{info.title} (`{info.source}`)" if info.pretrained else info.title
    how = "frozen" if summary.frozen else "trained with the heads"
    when = f" Trained on {origin.trained_on.isoformat()}." if origin else ""
    return (
        f"Shipped by Slotsmith {version('slotsmith')}.{when} Encoder: {encoder}, {how}. One prediction took "
        f"{summary.latency_ms:.1f} ms on the machine that trained it."
    )


def _scores(summary: Summary, scored_by: Summary | None) -> list[str]:
    untested = "This model was trained on every utterance, so it has no scores of its own."
    if summary.test_rows:
        tested, whose = summary, f"On {summary.test_rows:,} test utterances."
    elif scored_by:
        tested = scored_by
        whose = (
            f"{untested} These are those of an earlier run with the same settings, trained on "
            f"{tested.train_rows:,} utterances and tested on {tested.test_rows:,} others."
        )
    else:
        return [untested]
    titles = _ANSWER_SCORES | _SCORES if "exact_match" in tested.scores else _SCORES
    rows = ([title, percent(tested.scores.get(key))] for key, title in titles.items())
    return [whose, _table(["Measure", "Score"], rows)]


def _threshold(model: "Model") -> str:
    aim = model.calibration.precision
    why = "" if aim is None else f" That was set for {percent(aim)} of the answers to be right."
    return f"Below a confidence of {model.calibration.threshold:.3f}, a prediction has no intents.{why}"


def _data(model: "Model", summary: Summary, origin: Origin | None) -> list[str]:
    parts = [
        f"Training utterances: {summary.train_rows:,}. Intents: {len(model.intents):,}. "
        f"Slot labels: {len(model.slot_kinds):,}."
    ]
    counted = ["Examples"] if origin else []
    if model.intents:
        rows = ([name, f"{origin.seen.intents[name]:,}"] if origin else [name] for name in model.intents)
        parts.append(_table(["Intent", *counted], rows))
    if model.slot_kinds:
        rows = (
            [kind[0], kind[1] or "", *([f"{origin.seen.slots[kind]:,}"] if origin else [])]
            for kind in model.slot_kinds
        )
        parts.append(_table(["Slot", "Role", *counted], rows))
    if listed := sum(len(words.entries) for words in model.decoder.word_lists):
        parts.append(f"Word list values, readable in `model.json` with their synonyms: {listed:,}.")
    return parts


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [header, ["---"] * len(header), *([_plain(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _plain(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", " ".join(text.split()))
