import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors, trainers

from slotsmith.text.alignment import END, MIDDLE, START, WHOLE, Aligner
from tests import tiny

SPECIAL = ["<s>", "</s>", "<unk>", "[SEP]"]


def wordpiece():
    tokenizer = Tokenizer(models.WordPiece(unk_token="<unk>"))
    tokenizer.normalizer = normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    trainer = trainers.WordPieceTrainer(special_tokens=SPECIAL, show_progress=False)
    tokenizer.train_from_iterator([row.text for row in tiny.utterances()], trainer)
    return tokenizer


def byte_pairs():
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    trainer = trainers.BpeTrainer(special_tokens=SPECIAL, initial_alphabet=alphabet, show_progress=False)
    tokenizer.train_from_iterator([row.text for row in tiny.utterances()], trainer)
    return tokenizer


def sentencepiece():
    pieces = [*SPECIAL, "▁", "在北京", "▁fly", "▁to", "▁oslo", *"在北京天气abcdefghijklmnopqrstuvwxyz123"]
    tokenizer = Tokenizer(models.Unigram([(piece, -1.0) for piece in pieces], unk_id=2))
    tokenizer.normalizer = normalizers.Sequence([normalizers.NFKC(), normalizers.Lowercase()])
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    tokenizer.add_special_tokens(SPECIAL)
    return tokenizer


def aligner_of(make, limit=512):
    tokenizer = make()
    tokenizer.post_processor = processors.RobertaProcessing(("</s>", 1), ("<s>", 0), add_prefix_space=False)
    return Aligner(tokenizer.to_str().encode(), limit, unknown_id=2)


@pytest.fixture(scope="module", params=[wordpiece, byte_pairs, sentencepiece])
def aligner(request):
    return aligner_of(request.param)


def unit_token_ids(aligned):
    return np.concatenate(aligned.windows)[aligned.tokens][aligned.unit_tokens].tolist()


def test_each_word_takes_its_own_token(aligner):
    tokens = map(aligner.tokenizer.id_to_token, unit_token_ids(aligner.align("fly to Oslo")))
    assert [token.lstrip("Ġ▁").lower() for token in tokens] == ["fly", "to", "oslo"]


@given(text=st.text(st.sampled_from("ab 北京𰻞😀\u200b\ufffd\u0301\r\n㍿１[]"), min_size=1).filter(str.strip))
def test_every_unit_has_a_token_that_covers_it_if_any_does(aligner, text):
    aligned = aligner.align(text)
    offsets = aligner.tokenizer.encode(text, add_special_tokens=False).offsets
    assert len(aligned.unit_tokens) == len(aligned.unit_ids) == len(aligned.units)
    for (start, _), token in zip(aligned.units, aligned.unit_tokens, strict=True):
        covering = [index for index, (low, high) in enumerate(offsets) if low <= start < high]
        assert token in (covering or range(len(aligned.tokens)))


def test_typed_special_tokens_are_plain_text(aligner, tmp_path):
    aligner.save(tmp_path)
    for one in (aligner, Aligner.load(tmp_path)):
        (window,) = one.align("a </s> [SEP] <s> b").windows
        assert (window[0], window[-1]) == (0, 1)
        assert not {0, 1, 3} & set(window[1:-1])


def test_units_inside_one_token_can_be_told_apart():
    aligner = aligner_of(sentencepiece)
    aligned = aligner.align("在北京天")
    assert [aligner.tokenizer.id_to_token(i) for i in unit_token_ids(aligned)] == ["在北京"] * 3 + ["天"]
    assert aligned.unit_places.tolist() == [START, MIDDLE, END, WHOLE]
    assert [aligner.tokenizer.id_to_token(i) for i in aligned.unit_ids] == list("在北京天")


@given(words=st.integers(1, 300), limit=st.integers(12, 70))
def test_windows_lose_no_token(words, limit):
    aligner = aligner_of(sentencepiece, limit)
    text = " ".join("abcdefg"[index % 7] for index in range(words))
    aligned = aligner.align(text)
    assert {len(window) for window in aligned.windows} <= set(range(limit + 1))
    assert len({len(window) for window in aligned.windows}) == 1
    read = np.concatenate(aligned.windows)[aligned.tokens].tolist()
    assert read == aligner.tokenizer.encode(text, add_special_tokens=False).ids
