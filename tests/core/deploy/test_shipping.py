import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import slotsmith
from slotsmith import Slot, Utterance
from slotsmith.cancel import Cancelled, CancelToken
from slotsmith.deploy.shipping import ship
from slotsmith.encoders.table import ENCODERS
from slotsmith.errors import ModelError
from slotsmith.inference.folder import set_precision
from slotsmith.wordlist import Entry, WordList
from tests import tiny

SCRATCH = [name for name, info in ENCODERS.items() if not info.pretrained]
FREQUENT = ["Zorblatt", "13800138000", "欧阳翠霞"]
RARE = ["Quixwyvern", "4155550199", "司徒鑫淼"]
TEXTS = ["fly to Oslo", "查北京天气", "😀 play jazz and rock", "qqq"]


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def shipped(tiny_model, tmp_path):
    ship(tiny_model, tmp_path / "发布")
    return tmp_path / "发布"


def test_it_predicts_with_its_own_code_and_its_requirements_only(shipped, tiny_model):
    script = (shipped / "example.py").read_text() + (
        f"import json, sys\nprint(json.dumps([[p.to_dict() for p in model.predict_many({TEXTS!a})], "
        "{name: getattr(module, '__file__', None) or '' for name, module in sys.modules.items()}]))"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=shipped, capture_output=True, check=True)
    predictions, modules = json.loads(done.stdout.splitlines()[-1])
    assert predictions == [p.to_dict() for p in slotsmith.load(tiny_model).predict_many(TEXTS)]
    assert all(Path(file).is_relative_to(shipped) for name, file in modules.items() if "slotsmith." in name)
    installed = {name.split(".")[0] for name, file in modules.items() if "site-packages" in file}
    required = {line.split("==")[0] for line in (shipped / "requirements.txt").read_text().split()}
    assert {name for name in installed if not name.startswith("_")} == required


def test_the_code_is_a_copy_and_nothing_is_a_pickle(shipped):
    package = Path(slotsmith.__file__).parent
    assert all(
        data == (package / name).read_bytes() for name, data in contents(shipped / "slotsmith").items()
    )
    assert {name.suffix for name in contents(shipped)} == {
        ".py",
        ".json",
        ".onnx",
        ".safetensors",
        ".txt",
        ".md",
    }


@pytest.mark.parametrize("name", [*SCRATCH, "fine-tuned", "frozen", "quick"])
def test_no_planted_value_can_be_read(name, tiny_encoder, tmp_path):
    rows = tiny.utterances()[::3]
    rows += [tiny.parse(f"call [{value}](who) {when}", "call") for value in FREQUENT for when in "abcdefgh"]
    rows += [tiny.parse(f"ring [{value}](who)", "call") for value in RARE]
    rows.append(Utterance("meet Vexmoorish", ("call",), (Slot(5, 12, "who"),)))  # a notice quotes this one
    if name in SCRATCH:
        settings = {"encoder": name, "advanced": {"width": "8", "steps": "2"}}
    else:
        settings = {"encoder": str(shutil.copytree(tiny_encoder, tmp_path / "clientname"))}
        settings |= {"effort": "quick"} if name == "quick" else {"advanced": {"steps": "2"}}
    chosen = [WordList("city", (Entry("New York", ("Gotham",)),))]
    tiny.fit(rows, tmp_path / "model", rows[-9:], chosen, frozen=name == "frozen", **settings)
    (tmp_path / "model" / "notes.txt").write_text("Zorblatt")
    ship(tmp_path / "model", tmp_path / "out")

    everything = b"\n".join(contents(tmp_path / "out").values()).lower()
    assert b"gotham" in everything
    for secret in [*FREQUENT, *RARE, "Vexmoor", "clientname", str(tmp_path)]:
        for part in (secret.lower(), secret.lower()[: 2 if secret[0] > "~" else None]):
            spellings = (part.encode(), part.encode("utf-16-le"), json.dumps(part)[1:-1].encode())
            assert not any(spelling in everything for spelling in spellings), secret


def test_the_card_has_the_scores_and_keeps_names_as_text(tiny_encoder, tmp_path):
    rows = [*tiny.utterances(), tiny.parse("hello", "<b>a|b</b>")]
    finished = tiny.fit(rows, tmp_path / "model", rows[:7], encoder=str(tiny_encoder), effort="quick")
    ship(tmp_path / "model", tmp_path / "out")
    card = (tmp_path / "out" / "README.md").read_text(encoding="utf-8")
    assert f"| {finished.summary.scores['slot_f1']:.1%} |" in card
    assert "On 7 test utterances" in card and f"Training utterances: {len(rows)}." in card
    assert r"| \<b\>a\|b\</b\> |" in card and "| book_flight |" in card


def test_it_replaces_its_own_work_and_can_be_shipped_on(shipped, tiny_model, tmp_path):
    before = contents(shipped)
    set_precision(shipped, 0.9)
    (shipped / "slotsmith" / "__pycache__").mkdir()
    (shipped / "slotsmith" / "__pycache__" / "errors.pyc").touch()
    ship(tiny_model, shipped)
    ship(shipped, tmp_path / "again")
    assert contents(shipped) == before == contents(tmp_path / "again")


@pytest.mark.parametrize("name", ["Dockerfile", "example.py", "slotsmith/mine.py", "shipped.json"])
def test_a_file_that_someone_added_or_changed_is_never_lost(shipped, tiny_model, name):
    (shipped / name).write_text("mine")
    before = contents(shipped)
    with pytest.raises(ModelError, match=r"would be lost|left alone"):
        ship(tiny_model, shipped)
    assert contents(shipped) == before


def test_files_trained_models_and_the_source_are_refused(tiny_model, tmp_path):
    source, other = (shutil.copytree(tiny_model, tmp_path / name) for name in "ab")
    before = contents(tmp_path)
    for target in (other, other / "run.json", other / "run.json" / "x", source, source / "in", tmp_path):
        with pytest.raises(ModelError):
            ship(source, target)
    assert contents(tmp_path) == before


def test_a_stop_or_a_full_disk_leaves_the_earlier_folder(shipped, tiny_model, monkeypatch):
    before, cancel = contents(shipped.parent), CancelToken()
    cancel.cancel()
    with pytest.raises(Cancelled):
        ship(tiny_model, shipped, cancel=cancel)

    def full(*_):
        raise OSError(28, os.strerror(28))

    monkeypatch.setattr(Path, "write_bytes", full)
    with pytest.raises(ModelError, match="cannot be written"):
        ship(tiny_model, shipped)
    assert contents(shipped.parent) == before
