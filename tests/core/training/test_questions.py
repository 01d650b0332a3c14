import itertools
import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from transformers import BertForQuestionAnswering

import slotsmith
from slotsmith.encoders import pretrained
from slotsmith.encoders.two_way import attend
from slotsmith.inference.one_span import OneSpan
from slotsmith.text.alignment import ANSWERING, ASKING, ECHOING
from slotsmith.training.loss import span_loss
from tests.tiny import CITIES, fit, parse, utterances

ENDS = {"Where from?": "origin", "Where to?": "destination"}
SMALL = {"width": "32", "steps": "80", "batch_size": "16"}


def dialogue():
    replies = [
        replace(parse(form.format(f"[{city}]({label})"), "inform"), question=question)
        for question, label in ENDS.items()
        for form in ("{}", "{} please", "it is {}")
        for city in CITIES
    ]
    return replies + [parse(f"fly from [{a}](origin) to [{b}](destination)", "fly") for a, b in routes(1)]


def routes(shift):
    return zip(CITIES, CITIES[shift:] + CITIES[:shift], strict=True)


def reading():
    forms = {
        "from": "from [{}](answer) to {}",
        "to": "from {} to [{}](answer)",
        "music": "from {} to {}",
    }
    return [
        replace(parse(form.format(*route)), intents=None, question=question)
        for shift in (1, 2, 3, 4)
        for route in routes(shift)
        for question, form in forms.items()
    ]


def found(prediction):
    return [(slot.label, slot.text) for slot in prediction.slots]


@pytest.mark.parametrize(
    "settings",
    [
        {"effort": "quick"},
        {"advanced": {"steps": "150", "learning_rate": "0.003"}},
        {"encoder": "biblosan", "advanced": SMALL},
        {"encoder": "conv-attention", "advanced": SMALL},
        {"encoder": "transformer", "advanced": SMALL},
        {"encoder": "bert-scratch", "advanced": SMALL},
    ],
    ids=lambda settings: settings.get("encoder", settings.get("effort", "fine-tuned")),
)
def test_oslo_is_an_origin_or_a_destination_by_the_question(tmp_path, tiny_encoder, settings):
    fit(dialogue(), tmp_path / "m", **{"encoder": str(tiny_encoder), **settings})
    model = slotsmith.load(tmp_path / "m")
    for question, label in ENDS.items():
        assert found(model.predict("Oslo", question=question)) == [(label, "Oslo")]
    both = model.predict("fly from Oslo to Paris")
    assert found(both) == [("origin", "Oslo"), ("destination", "Paris")]
    assert model.predict_many(["fly from Oslo to Paris", ("Oslo", "Where to?")]) == [
        both,
        model.predict("Oslo", "Where to?"),
    ]


def test_a_reading_model_gives_one_answer_or_none(tmp_path):
    fit(reading(), tmp_path / "m", encoder="biblosan", advanced={**SMALL, "steps": "150"})
    model = slotsmith.load(tmp_path / "m")
    answers = [found(model.predict("from Paris to Oslo", question)) for question in ("from", "to", "music")]
    assert answers == [[("answer", "Paris")], [("answer", "Oslo")], []]
    assert len(model.predict("from Paris to Oslo and from Rome to Lima", "from").slots) == 1


def test_a_model_trained_on_no_questions_ignores_them(tiny_model):
    model = slotsmith.load(tiny_model)
    asked = model.predict("fly to Oslo", "Where to?")
    assert not model.reads_questions
    assert asked == replace(model.predict("fly to Oslo"), question="Where to?")


def test_every_window_of_a_long_text_opens_with_the_question(tiny_encoder):
    _, aligner = pretrained.load(tiny_encoder, None, frozen=False, questions=True)
    text = " ".join(row.text for row in utterances()[:40])
    plain, asked = aligner.align(text), aligner.align(text, "fly to Rome")
    head = aligner.tokenizer.encode("fly to Rome").ids
    assert len(asked.windows) > 2
    for window, marks in zip(asked.windows, asked.marks, strict=True):
        assert window[: len(head)] == head
        assert len(window) == len(marks) <= aligner.limit
        assert set(marks[: len(head)]) == {ASKING}
        assert set(marks[len(head) :]) <= {ANSWERING, ECHOING}
    own = [np.concatenate(aligned.windows)[aligned.tokens].tolist() for aligned in (plain, asked)]
    assert own[0] == own[1]
    assert asked.marks[0][len(head) : len(head) + 3] == [ECHOING, ECHOING, ANSWERING]


def test_a_pair_is_read_as_transformers_reads_it(tiny_encoder):
    encoder, aligner = pretrained.load(tiny_encoder, None, frozen=False, questions=True)
    aligned, pair = (
        aligner.align("fly to Oslo", "Where to?"),
        aligner.tokenizer.encode("Where to?", "fly to Oslo"),
    )
    ids = torch.tensor(aligned.windows)
    embedded = encoder.embedding(ids) + encoder.marks(torch.tensor(aligned.marks))
    ours, _ = encoder.eval()(embedded, torch.ones_like(ids, dtype=torch.bool))
    theirs = encoder.model(torch.tensor([pair.ids]), token_type_ids=torch.tensor([pair.type_ids]))
    torch.testing.assert_close(ours, theirs.last_hidden_state, atol=1e-5, rtol=1e-4)


def test_two_way_attention_follows_its_definition_and_ignores_padding():
    torch.manual_seed(0)
    text, question, weights = torch.randn(4, 5), torch.randn(3, 5), torch.randn(3, 5)
    scores = torch.tensor([[weights.flatten() @ torch.cat([h, u, h * u]) for u in question] for h in text])
    asked, wanted = scores.softmax(1) @ question, scores.max(1).values.softmax(0) @ text
    padded = [torch.cat([part, torch.randn(2, 5)])[None] for part in (text, question)]
    masks = [(torch.arange(len(part) + 2) < len(part))[None] for part in (text, question)]
    ours = attend(padded[0], masks[0], padded[1], masks[1], weights)[0, :4]
    torch.testing.assert_close(ours, torch.cat([text, asked, text * asked, text * wanted], dim=1))


@given(st.integers(0, 10_000), st.integers(1, 5), st.booleans())
def test_one_span_is_the_best_of_all_and_training_agrees(seed, length, pointers):
    scores = np.random.default_rng(seed).normal(size=(length, 5)) * 2
    options = {(): scores[:, 0].mean() if pointers else scores[:, 0].sum()}
    tags = {(): [0] * length}
    for kind, (first, after) in itertools.product((0, 1), itertools.combinations(range(length + 1), 2)):
        path = [0] * first + [2 * kind + 1] + [2 * kind + 2] * (after - first - 1) + [0] * (length - after)
        edges = scores[first, 2 * kind + 1] + scores[after - 1, 2 * kind + 2]
        options[first, after, kind] = edges if pointers else scores[range(length), path].sum()
        tags[first, after, kind] = path
    best = max(options, key=options.get)
    chance = np.exp(options[best]) / np.exp(list(options.values())).sum()
    assert OneSpan(9, True, pointers).best(scores) == ([(*best, pytest.approx(chance))] if best else [])
    assert len(OneSpan(9, False, pointers).best(scores)) == 1
    if pointers:
        padded = torch.tensor(np.pad(scores, ((0, 2), (0, 0)), constant_values=7))[None]
        truth = torch.tensor([[*tags[best], -100, -100]])
        assert span_loss(padded, truth, truth >= 0).item() == pytest.approx(-np.log(chance))


def test_a_reading_model_keeps_its_own_pointers(tmp_path, tiny_encoder):
    source = shutil.copytree(tiny_encoder, tmp_path / "reader")
    torch.manual_seed(0)
    reader = BertForQuestionAnswering.from_pretrained(tiny_encoder).eval()
    torch.nn.init.normal_(reader.qa_outputs.weight)
    reader.save_pretrained(source)
    fit(reading(), tmp_path / "m", encoder=str(source), advanced={"steps": "1", "learning_rate": "1e-9"})
    model, key = slotsmith.load(tmp_path / "m"), ("fly to Oslo please", "weather in Paris")
    pair = model.encoder.aligner.tokenizer.encode(key[1], key[0])
    with torch.no_grad():
        theirs = reader(torch.tensor([pair.ids]), token_type_ids=torch.tensor([pair.type_ids]))
    expected = torch.stack([theirs.start_logits[0, -5:-1], theirs.end_logits[0, -5:-1]], dim=1).numpy()
    assert expected.std() > 3
    np.testing.assert_allclose(model.heads(model.encoder.encode(key)).tags[:, 1:], expected, atol=0.5)


def test_an_answer_that_must_exist_covers_all_the_units_that_stand_out():
    scores = np.zeros((8, 3))
    scores[:, 0] = 9
    scores[2, 1] = scores[3:5, 2] = 4
    assert [span[:2] for span in OneSpan(9, False, pointers=False).best(scores)] == [(2, 5)]
    assert OneSpan(9, True, pointers=False).best(scores) == []
