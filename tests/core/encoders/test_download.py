"""Downloads, against a small hub of the test's own on the loopback address."""

import hashlib
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from slotsmith.encoders import origins

FETCH = """
import json, sys, time
from slotsmith.cancel import CancelToken
from slotsmith.encoders.download import fetch, is_downloaded
from slotsmith.encoders.table import find
from slotsmith.errors import DownloadError

# The hub's client waits a second before each of its retries.
nap, time.sleep = time.sleep, lambda _: nap(0.001)
results = []
for name in sys.argv[1:]:
    try:
        events = [(event.done, event.total) for event in fetch(find(name), CancelToken())]
        results.append({"events": events, "here": is_downloaded(name)})
    except DownloadError as error:
        results.append({"error": str(error), "here": is_downloaded(name)})
print(json.dumps(results))
"""


@pytest.fixture
def hub(tiny_encoder):
    files = {path.name: path.read_bytes() for path in tiny_encoder.iterdir()}
    weights = files["model.safetensors"]
    digest = {"sha256": hashlib.sha256(weights).hexdigest(), "size": len(weights), "pointerSize": 130}
    large = {"model.safetensors": digest}

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            server.requests.append(self.path)
            server.tokens.add(self.headers["Authorization"])
            siblings = [{"rfilename": name, "lfs": large.get(name)} for name in [*files, "evil.py"]]
            listing = {"id": "own/tiny", "siblings": siblings}
            body = files.get(self.path.rpartition("/")[2], json.dumps(listing).encode())
            found = "own/tiny" in self.path
            self.send_response(200 if found else 404)
            self.send_header("X-Repo-Commit", "a" * 40)
            self.send_header("ETag", hashlib.sha1(body).hexdigest())
            self.send_header("Content-Length", str(len(body)))
            if not found:
                self.send_header("X-Error-Code", "RepoNotFound")
            self.end_headers()
            return body

        def do_GET(self):
            body = self.do_HEAD()
            self.wfile.write(server.spoil(body) if body is weights else body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.tokens, server.spoil = [], set(), bytes
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()


def fetch(hub, home, *names, script=FETCH, **more):
    """In a process of its own, since the hub's client reads its address once."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
    env |= {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HOME": str(home), "NO_PROXY": "*"}
    env |= {"SLOTSMITH_HOME": str(home), **more}
    done = subprocess.run([sys.executable, "-c", script, *names], env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_downloads_once_with_progress_and_only_what_it_needs(hub, tmp_path):
    first, missing = fetch(hub, tmp_path, "own/tiny", "own/missing")
    assert first["here"]
    assert first["events"]
    assert not any("evil" in path for path in hub.requests)
    assert "no public model of that name" in missing["error"]
    hub.requests.clear()
    assert fetch(hub, tmp_path, "own/tiny") == [{"events": [], "here": True}]
    assert hub.requests == []


def test_no_network_says_why_and_offers_an_offline_encoder(hub, tmp_path):
    hub.shutdown()
    hub.server_close()
    (result,) = fetch(hub, tmp_path, "e5")
    assert not result["here"]
    assert "no working connection" in result["error"]
    assert "needs no download" in result["error"]


def test_a_mirror_is_asked_instead_and_never_sees_the_token(hub, tmp_path, monkeypatch):
    monkeypatch.setenv("SLOTSMITH_HOME", str(tmp_path))
    origins.set_mirror(f"http://127.0.0.1:{hub.server_port}/mirror/")
    found, missing = fetch(hub, tmp_path, "own/tiny", "own/missing", HF_TOKEN="made-up")
    assert found["here"]
    assert all(path.startswith("/mirror/") for path in hub.requests)
    assert hub.tokens == {None}
    assert "/mirror has no public model" in missing["error"]
    assert origins.read().fetched == ["own/tiny"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [(lambda body: body[:1000], "no working connection"), (lambda body: body[::-1], "damaged")],
)
def test_a_broken_download_is_not_kept_and_the_next_try_works(hub, tmp_path, spoil, cause):
    hub.spoil = spoil
    (broken,) = fetch(hub, tmp_path, "own/tiny")
    assert not broken["here"]
    assert cause in broken["error"] and "Try again" in broken["error"]
    hub.spoil = bytes
    assert fetch(hub, tmp_path, "own/tiny")[0]["here"]


DAY_OF_WORK = """
import json, os, sys

EVENTS = ("socket.connect", "socket.sendto", "socket.sendmsg", "socket.getaddrinfo", "socket.gethostby")
seen = []


def watch(event, arguments):
    if event.startswith(EVENTS):
        seen.append(f"{event} {arguments}")
        raise OSError("The test lets nothing out.")


sys.addaudithook(watch)
sys.path.insert(0, sys.argv[1])
os.chdir(os.environ["SLOTSMITH_HOME"])
os.environ.pop("SLOTSMITH_SUGGESTIONS")

from pathlib import Path
from slotsmith import Utterance
from slotsmith_storage.edits import SetLabels
from slotsmith_storage.project import Project
from tests import tiny
from tests.cli.running import call, write

data = write(Path("data.jsonl"), [Utterance("to Rome"), Utterance("play soul"), *tiny.utterances()])
call("import", "bot.slotsmith", data)
with Project.open("bot.slotsmith") as project:
    project.apply(SetLabels(1, ["book_flight"], []))
call("train", "bot.slotsmith", "--encoder", "own/tiny", "--effort", "quick")
call("train", "bot.slotsmith", "--encoder", "own/tiny", "--set", "steps=3")
call("suggest", "bot.slotsmith", "--encoder", "own/tiny")
call("predict", "bot.slotsmith", input="fly to Oslo")
call("evaluate", "bot.slotsmith", data, "--html", "report.html")
call("ship", "bot.slotsmith", "shipped")
call("predict", "shipped", data)
offline = list(seen)
# The watch does see a download, here from the test's own hub.
call("encoders", "--download", "own/missing", code=1)
print(json.dumps([offline, len(seen)]))
"""


def test_with_a_cached_encoder_nothing_opens_a_connection(hub, tmp_path):
    fetch(hub, tmp_path, "own/tiny")
    hub.requests.clear()
    offline, in_all = fetch(hub, tmp_path, str(Path(__file__).parents[3]), script=DAY_OF_WORK)
    assert offline == [] and in_all > 0
    # Native code is not audited, but this is the hub that it would ask.
    assert hub.requests == []
