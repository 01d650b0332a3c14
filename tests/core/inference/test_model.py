import json
import shutil
import subprocess
import sys

import pytest

import slotsmith
from slotsmith.errors import DataError, ModelError, SettingsError
from slotsmith.inference.folder import set_precision


@pytest.fixture
def folder(tiny_model, tmp_path):
    return shutil.copytree(tiny_model, tmp_path / "模型 copy")


def test_a_prediction_is_the_public_record(tiny_model):
    record = slotsmith.load(tiny_model).predict("fly to Oslo").to_dict()
    assert json.loads(json.dumps(record)) == record
    assert (record["intents"], record["predicted"]) == (["book_flight"], True)
    assert next(iter(record["intent_scores"])) == "book_flight"
    (slot,) = record["slots"]
    assert 0.5 < slot.pop("confidence") <= 1
    assert slot == {"start": 7, "end": 11, "label": "city", "text": "Oslo", "value": "Oslo"}


def test_predicting_imports_neither_torch_nor_qt(tiny_model):
    code = (
        "import slotsmith, sys; slotsmith.load(sys.argv[1]).predict('hi');"
        "print(*{'torch', 'PySide6', 'transformers', 'sqlalchemy', 'scipy'} & set(sys.modules))"
    )
    done = subprocess.run(
        [sys.executable, "-c", code, tiny_model], capture_output=True, text=True, check=True
    )
    assert done.stdout.strip() == ""


def test_many_keeps_order_and_duplicates(tiny_model):
    model = slotsmith.load(tiny_model)
    texts = ["play jazz", "查北京天气", "play jazz", "fly to Rome"] * 30
    assert model.predict_many(texts) == [model.predict(text) for text in texts]


@pytest.mark.parametrize("text", ["\u200b", "[SEP]", "😀😀", "<img src=x>", "x" * 500, "\u0301", "a\r\nb"])
def test_odd_text_is_answered(tiny_model, text):
    prediction = slotsmith.load(tiny_model).predict(text)
    assert prediction.text == text
    assert 0 <= prediction.confidence <= 1


def test_blank_text_is_refused(tiny_model):
    with pytest.raises(DataError, match="empty"):
        slotsmith.load(tiny_model).predict("  ")


def test_a_saved_precision_withholds_doubtful_intents(folder):
    before = slotsmith.load(folder).predict("zzz qqq")
    set_precision(folder, 0.9999)
    after = slotsmith.load(folder).predict("zzz qqq")
    assert before.intents
    assert after.intents == ()
    assert after.intent_scores == before.intent_scores
    set_precision(folder, None)
    assert slotsmith.load(folder).predict("zzz qqq") == before
    with pytest.raises(SettingsError, match="between 0 and 1"):
        set_precision(folder, 95)


@pytest.mark.parametrize("name", ["model.json", "heads.safetensors", "encoder.onnx", "tokenizer.json"])
def test_a_damaged_model_says_so(folder, name):
    (folder / name).write_bytes((folder / name).read_bytes()[:50])
    with pytest.raises(ModelError, match="damaged"):
        slotsmith.load(folder)


def test_a_missing_or_newer_model_says_so(folder):
    with pytest.raises(ModelError, match="does not exist"):
        slotsmith.load(folder / "nothing")
    with pytest.raises(ModelError, match="not a model folder"):
        slotsmith.load(folder.parent)
    manifest = json.loads((folder / "model.json").read_bytes())
    (folder / "model.json").write_text(json.dumps({**manifest, "format": 99}))
    with pytest.raises(ModelError, match="newer Slotsmith"):
        slotsmith.load(folder)
