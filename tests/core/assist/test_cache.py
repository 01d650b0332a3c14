import numpy as np
import pytest

from slotsmith.assist import source
from slotsmith.assist.source import open_encoder, pick_encoder, read_ahead
from slotsmith.cancel import CancelToken
from slotsmith.encoders import cache
from slotsmith.errors import SettingsError
from slotsmith.folders import cache_folder
from slotsmith.inference.graph import GraphEncoder

GO = CancelToken()


@pytest.fixture
def reopen(tiny_encoder):
    yield lambda: open_encoder(pick_encoder(str(tiny_encoder), ["hi"]), GO, bool)
    for path in files():
        path.unlink()


@pytest.fixture
def encoded(monkeypatch):
    texts, encode = [], GraphEncoder.encode
    monkeypatch.setattr(GraphEncoder, "encode", lambda self, text: texts.append(text) or encode(self, text))
    return texts


def files():
    return list((cache_folder() / "encodings").glob("*/*.safetensors"))


def test_reopening_recomputes_nothing_and_gives_the_same_numbers(reopen, encoded):
    texts = ["my secret trip to Oslo", "查北京天气", "\u200b"]
    first = reopen()
    before = [first.encode(text) for text in texts]
    first.save()
    encoded.clear()
    second = reopen()
    read_ahead(second, texts, GO, bool)
    for text, old in zip(texts, before, strict=True):
        new = second.encode(text)
        assert new.units == old.units
        for name in ("vectors", "places", "words", "mean", "peak", "utterance"):
            np.testing.assert_array_equal(getattr(new, name), getattr(old, name))
    assert encoded == []
    assert not any(b"secret" in path.read_bytes() for path in files())


@pytest.mark.parametrize("early", [True, False])
def test_a_damaged_file_is_encoded_again(reopen, encoded, early):
    read_ahead(encoder := reopen(), ["a damaged one"], GO, bool)
    for path in files():
        path.write_bytes(path.read_bytes()[:100])
    assert len((reopen() if early else encoder).encode("a damaged one").units) == 3
    assert encoded == ["a damaged one"] * 2


def test_the_cache_keeps_to_its_size(reopen, monkeypatch):
    read_ahead(reopen(), ["an old one"], GO, bool)
    monkeypatch.setattr(cache, "_MOST_BYTES", 10)
    assert not reopen().knows("an old one")


def test_a_few_texts_start_no_download(monkeypatch):
    monkeypatch.setattr(source, "local_folder", lambda info: None)
    assert pick_encoder("auto", ["play the song"] * 5) is None
    assert pick_encoder("auto", ["play the song"] * 20).name == "e5"
    assert pick_encoder("auto", ["播放音乐"] * 20).name == "multilingual"
    assert pick_encoder("lexical", ["play the song"] * 20) is None
    with pytest.raises(SettingsError, match="not pretrained"):
        pick_encoder("biblosan", ["hi"])
