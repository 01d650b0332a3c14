"""What `train` and `compare` share: their options, and the rows that they use."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from slotsmith.errors import DataError
from slotsmith.training.settings import Device, Effort, Settings
from slotsmith.training.split import Split, against, everything, hold_out
from slotsmith.utterance import Utterance
from slotsmith_cli.flags import pair
from slotsmith_cli.inputs import Data, ReadFlags, read_data

TestOption = Annotated[
    Path | None, typer.Option("--test", metavar="DATA", help="Test on this, and train on all of the rest.")
]
AllOption = Annotated[bool, typer.Option("--all", help="Train on every row, and test on none.")]
EncoderOption = Annotated[
    str,
    typer.Option(
        metavar="NAME",
        help="auto, e5, minilm, multilingual, bert, bert-chinese, distilbert-squad, bert-scratch, "
        "transformer, conv-attention, biblosan, a Hugging Face id or a folder.",
    ),
]


def _option(name: str, help: str, **more: Any) -> Any:
    return typer.Option(name, help=help, rich_help_panel="Training", **more)


@dataclass(frozen=True)
class TrainFlags:
    frozen: Annotated[bool, _option("--frozen", "Train the heads only, not the encoder.")] = False
    effort: Annotated[Effort, _option("--effort", "How long to train.")] = "standard"
    seed: Annotated[int, _option("--seed", "The same seed gives the same model.", metavar="N")] = 0
    device: Annotated[Device, _option("--device", "auto takes a GPU if there is one.")] = "auto"
    compose_intents: Annotated[
        bool | None,
        _option(
            "--compose-intents/--no-compose-intents",
            "Join utterances to teach several intents at once. By default validation rows decide.",
        ),
    ] = None
    conjunction: Annotated[
        list[str] | None, _option("--conjunction", "A word to join them with. Repeatable.", metavar="WORD")
    ] = None
    precision: Annotated[
        float | None,
        _option("--precision", "Answer only when this share of answers is right, such as 0.95.", metavar="P"),
    ] = None
    advanced: Annotated[
        list[str] | None,
        _option("--set", "An advanced setting, such as steps=500. Repeatable.", metavar="NAME=VALUE"),
    ] = None

    def settings(self, encoder: str) -> Settings:
        return Settings(
            encoder=encoder,
            effort=self.effort,
            frozen=self.frozen,
            seed=self.seed,
            device=self.device,
            compose_intents=self.compose_intents,
            conjunctions=tuple(self.conjunction or ()),
            precision=self.precision,
            advanced=dict(pair(setting, "--set", "steps=500") for setting in self.advanced or ()),
        )


def read_test(path: Path | None, read: ReadFlags) -> list[Utterance] | None:
    if path is None:
        return None
    if not (rows := [row for row in read_data(path, read).utterances if row.labelled]):
        raise DataError(f"{path} has no labelled utterances to test on.")
    return rows


def split_file(data: Data, test: list[Utterance] | None, use_all: bool = False) -> Split:
    if use_all:
        return everything(data.utterances)
    split = hold_out(data.utterances) if test is None else against(data.utterances, test)
    if split.test and not split.train:
        raise DataError(
            "Every labelled utterance is in the test set, so none is left to train on. "
            "Keep the two apart, or give --all to train on everything."
        )
    return split
