"""Every encoder is held to the same contract."""

import shutil
from types import SimpleNamespace

import numpy as np
import pytest
import torch

import slotsmith
from slotsmith import Utterance
from slotsmith.encoders import pretrained, scratch
from slotsmith.encoders.export import export
from slotsmith.encoders.table import ENCODERS, Shape
from slotsmith.inference.graph import GraphEncoder
from slotsmith.training.batching import collate
from slotsmith.training.joint import JointModel
from slotsmith.training.labels import Labels
from tests import tiny

SCRATCH = [name for name, info in ENCODERS.items() if not info.pretrained]
ALL = [*SCRATCH, "fine-tuned", "frozen"]
ROWS = tiny.utterances()
LABELS = Labels.of(ROWS)
# One token, lengths on both sides of the exported one, and more than one window.
TEXTS = [
    "a",
    "fly to Oslo",
    "查成都重庆天气 and play some jazz for me now please",
    "play jazz in Rome " * 140,
]


@pytest.fixture(scope="module", params=ALL)
def built(request, tiny_encoder):
    """A joint model with random weights throughout."""
    torch.manual_seed(0)
    if request.param in SCRATCH:
        encoder, aligner = scratch.build(ENCODERS[request.param], Shape(32, 2), [row.text for row in ROWS])
    else:
        encoder, aligner = pretrained.load(tiny_encoder, None, frozen=request.param == "frozen")
    model = JointModel(encoder, LABELS, budget=4096).eval()
    for weight in model.heads.parameters():
        torch.nn.init.normal_(weight, std=0.1)

    def run(texts):
        with torch.no_grad():
            return model(collate([(Utterance(text), aligner.align(text)) for text in texts], LABELS))

    return SimpleNamespace(model=model, aligner=aligner, run=run)


def test_padding_and_neighbours_change_nothing(built):
    together = built.run(TEXTS)
    for index, text in enumerate(TEXTS):
        for alone, among in zip(built.run([text]), together, strict=True):
            torch.testing.assert_close(alone[0], among[index][: len(alone[0])], atol=1e-4, rtol=1e-4)


def test_a_text_over_the_token_budget_gets_the_same_answer(built, monkeypatch):
    whole = built.run(TEXTS)
    monkeypatch.setattr(built.model, "budget", 1)
    torch.testing.assert_close(built.run(TEXTS), whole, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize(("int8", "tolerance"), [(False, 0.015), (True, 0.03)])
def test_torch_and_onnxruntime_agree_at_other_lengths(built, tmp_path, int8, tolerance):
    """The word embeddings are int8 in both cases."""
    export(built.model.encoder, built.aligner, tmp_path, int8=int8)
    encoder, heads = GraphEncoder(tmp_path), built.model.heads.to_numpy()
    for text in TEXTS:
        saved = heads(encoder.encode(text))
        ours = (saved.intents, saved.counts, saved.tags, saved.utterance)
        for mine, theirs in zip(ours, built.run([text]), strict=True):
            expected = theirs[0].numpy()
            assert np.abs(mine - expected).max() <= tolerance * max(np.abs(expected).max(), 1)


@pytest.mark.parametrize("name", ALL)
def test_learns_a_small_set_and_survives_saving(name, tiny_encoder, tmp_path):
    if name in SCRATCH:
        settings = {"encoder": name, "advanced": {"width": "32", "steps": "120", "learning_rate": "0.01"}}
    else:
        settings = {"encoder": str(tiny_encoder), "frozen": name == "frozen", "advanced": {"steps": "200"}}
    finished = tiny.fit(ROWS, tmp_path / "model", test=ROWS, **settings)
    assert finished.summary.scores["frame_accuracy"] >= 0.95
    assert np.median([slot.confidence for found in finished.predictions for slot in found.slots]) > 0.8
    moved = shutil.move(tmp_path / "model", tmp_path / "moved")
    assert slotsmith.load(moved).predict_many(row.text for row in ROWS) == list(finished.predictions)


@pytest.mark.parametrize("name", ALL)
def test_a_batch_of_one_trains(name, tiny_encoder, tmp_path):
    advanced = {"steps": "3", "batch_size": "1", **({"width": "8"} if name in SCRATCH else {})}
    encoder = name if name in SCRATCH else str(tiny_encoder)
    row = tiny.parse("[Oslo](city)", "go")
    finished = tiny.fit(
        [row], tmp_path / "m", [row], encoder=encoder, frozen=name == "frozen", advanced=advanced
    )
    assert finished.predictions[0].intents == ("go",)


def test_the_reference_transformer_can_be_built():
    encoder, _ = scratch.build(ENCODERS["transformer"], Shape(512, 6, heads=8), ["a b"])
    tokens, utterance = encoder(torch.randn(1, 3, 512), torch.ones(1, 3, dtype=torch.bool))
    assert (tokens.shape, utterance.shape, len(encoder.layers.layers)) == ((1, 3, 512), (1, 512), 6)


def test_the_transformer_layer_is_torchs_own_function():
    encoder, _ = scratch.build(ENCODERS["transformer"], Shape(16, 1), ["a b"])
    layer, x = encoder.eval().layers.layers[0], torch.randn(2, 5, 16)
    padding = torch.tensor([[False] * 5, [False] * 3 + [True] * 2])
    theirs = torch.nn.TransformerEncoderLayer.forward(layer, x, src_key_padding_mask=padding)
    torch.testing.assert_close(layer(x, src_key_padding_mask=padding), theirs)


@pytest.mark.parametrize("name", ["bert-scratch", "transformer"])
def test_many_intents_do_not_collapse_an_encoder_with_layer_norm(name, tmp_path):
    letters = [chr(0x4E00 + number) for number in range(200)]
    chance = np.random.default_rng(0)
    rows = [
        Utterance("".join(chance.permutation([letters[n], *chance.choice(letters[60:], 2 + k)])), (str(n),))
        for n in range(60)
        for k in range(10)
    ]
    finished = tiny.fit(rows, tmp_path / "m", rows, encoder=name, advanced={"steps": "200"})
    assert finished.summary.scores["intent_accuracy"] > 0.9
