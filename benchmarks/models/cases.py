"""What is trained on what. Every case is one `slotsmith train` command."""

from dataclasses import dataclass

SCRATCH = ("bert-scratch", "transformer", "conv-attention", "biblosan")


@dataclass(frozen=True)
class Case:
    train: str  # files under the corpora folder, joined by " + "
    flags: str = ""
    test: str = ""  # by default the test set beside the first training file
    seeds: int = 1

    @property
    def name(self):
        return " ".join(filter(None, [self.train, self.test and f"→ {self.test}", self.flags]))

    @property
    def test_file(self):
        return f"{self.test or self.train.partition(' ')[0].rpartition('/')[0]}/test"


SNIPS, ATIS, CHINESE = (
    Case(name, seeds=3) for name in ("snips/train-490", "atis/train-200", "massive_zh/train-1000")
)
QUICK = Case(SNIPS.train, "--effort quick")
BILINGUAL = Case("massive_en/train-1000 + massive_zh/train-1000")
THOROUGH = [Case(f"{name}/train", "--effort thorough") for name in ("atis", "snips")]
# Trained by DIET too.
SIDE_BY_SIDE = [SNIPS, ATIS, CHINESE]

GROUPS = {
    "small": [
        Case("snips/train-70", seeds=3),
        *SIDE_BY_SIDE,
        Case("massive_ja/train-1000", seeds=3),
        Case("massive_en/train-1000"),
        BILINGUAL,
        QUICK,
    ],
    "thorough": [
        *THOROUGH,
        Case("snips/train", "--effort thorough --compose-intents", "mixsnips"),
        Case("massive_zh/train", "--effort thorough"),
    ],
    "multi": [
        Case("snips/train", "--compose-intents", "mixsnips"),
        Case("crosswoz/train"),
        Case("nlupp_banking/train"),
        Case("reuters/train", "--encoder biblosan"),
    ],
    "scope": [Case("clinc150/train"), Case("massive_en/train", "--precision 0.95")],
    "scratch": [
        *(Case("atis/train", f"--encoder {name}") for name in SCRATCH),
        Case("snips/train", "--encoder conv-attention"),
    ],
    "reading": [
        *(Case("asked/snips/train", f"--encoder {name}") for name in ("biblosan", "auto")),
        *(Case("asked/xquad/train", f"--encoder {name}") for name in ("auto", "e5")),
    ],
    "chinese": [
        Case(CHINESE.train, f"--encoder {name}")
        for name in ("bert-chinese", "bert-chinese --frozen", *SCRATCH)
    ],
}

# Each encoder with the corpus on whose dev set its int8 weights are compared with floats, and its steps.
ROUNDED = {
    "auto": (SNIPS.train, None),
    "multilingual": (CHINESE.train, 250),
    "minilm": (SNIPS.train, 150),
    "bert": (SNIPS.train, 100),
    "bert-chinese": (CHINESE.train, 100),
    **dict.fromkeys(SCRATCH, (CHINESE.train, 500)),
}
