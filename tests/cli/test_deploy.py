import json
import re
import socket
import subprocess
from http.client import HTTPConnection

import slotsmith
from tests import tiny
from tests.cli.running import COMMAND, call, records, write


def test_a_shipped_project_is_a_model_and_says_whose_scores_it_shows(tmp_path, tiny_encoder):
    project, out = tmp_path / "bot.slotsmith", tmp_path / "out"
    call("import", project, write(tmp_path / "rows.jsonl", tiny.utterances()))
    assert "Train one first" in call("ship", project, out, code=1).stderr
    for extra in ([], ["--all"]):
        call("train", project, "--encoder", tiny_encoder, "--effort", "quick", *extra)
        assert "MB" in call("ship", project, out).stdout
        card = (out / "README.md").read_text(encoding="utf-8")
        assert "Slot F1" in card and ("no scores of its own" in card) == bool(extra)
    flights = sum(row.intents == ("book_flight",) for row in tiny.utterances())
    assert f"| book_flight | {flights} |" in card
    first, second = (records(call("predict", model, input="fly to Oslo\n")) for model in (project, out))
    assert first == second


def test_ship_leaves_other_folders_alone(tmp_path, tiny_model, monkeypatch):
    (tmp_path / "mine.txt").write_text("mine")
    assert "left alone" in call("ship", tiny_model, tmp_path, code=1).stderr
    monkeypatch.chdir(tmp_path)
    assert "working inside" in call("ship", tiny_model, ".", code=1).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["mine.txt"]


def test_serve_answers_on_loopback_and_logs_no_utterance(tiny_model):
    command = [*COMMAND, "serve", tiny_model, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            port = re.search(r"http://127\.0\.0\.1:(\d+)", server.stdout.readline())[1]
            connection = HTTPConnection("127.0.0.1", int(port), timeout=60)
            answers = []
            for path, text in (("/predict", "fly to Oslo"), ("/predict?text=Oslo", ["Oslo"])):
                connection.request("POST", path, json.dumps({"text": text}))
                answers.append(json.load(connection.getresponse()))
            connection.close()
        finally:
            server.terminate()
        assert server.stdout.read() == ""
    assert answers[0] == slotsmith.load(tiny_model).predict("fly to Oslo").to_dict()
    assert "string" in answers[1]["detail"]


def test_a_taken_port_is_one_clear_error(tiny_model):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}" in call("serve", tiny_model, "--port", port, code=1).stderr
