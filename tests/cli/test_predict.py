import json
import subprocess

from slotsmith import Utterance
from slotsmith_storage.project import Project
from tests.cli.running import COMMAND, call, modules_after, records, write


def test_lines_from_stdin_keep_their_order_and_duplicates(tiny_model):
    found = records(call("predict", tiny_model, input="\ufeffplay jazz\r\n查北京天气\n\nplay jazz".encode()))
    assert [(r["text"], r["intents"], r["slots"][0]["text"]) for r in found] == [
        ("play jazz", ["play_music"], "jazz"),
        ("查北京天气", ["get_weather"], "北京"),
        ("play jazz", ["play_music"], "jazz"),
    ]


def test_a_files_meta_is_passed_on_and_its_labels_are_not(tiny_model, tmp_path):
    data = write(tmp_path / "in.jsonl", [Utterance("play jazz", ("wrong",), meta={"id": 7})] * 2)
    found = records(call("predict", tiny_model, data))
    assert [(r["intents"], r["meta"], r["predicted"]) for r in found] == [
        (["play_music"], {"id": 7}, True)
    ] * 2


def test_a_bad_line_is_named_after_the_good_ones_are_answered(tiny_model):
    result = call("predict", tiny_model, input=b"play jazz\n\xff\xfe\n", code=1)
    assert len(records(result)) == 1
    assert "Line 2" in result.stderr


def test_each_line_is_answered_at_once_and_a_closed_pipe_is_no_error(tiny_model):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "predict", tiny_model], bufsize=0, **pipes) as process:
        process.stdin.write("查北京天气\n".encode())
        assert json.loads(process.stdout.readline())["intents"] == ["get_weather"]
        process.stdout.close()
        process.stdin.write(b"play jazz\n")
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_predicting_loads_no_torch_qt_or_sql(tiny_model):
    assert not modules_after("predict", tiny_model, input="hi") & {
        "PySide6",
        "torch",
        "sqlalchemy",
        "sklearn",
    }


def test_what_is_not_a_model(tmp_path):
    Project.create(tmp_path / "bot.slotsmith").close()
    assert "Train one first" in call("predict", tmp_path / "bot.slotsmith", code=1).stderr
    assert "no model folder" in call("predict", tmp_path / "gone", code=1).stderr
    assert "not a model" in call("predict", tmp_path, code=1).stderr
