"""Downloads, against a small hub of the test's own on the loopback address."""

import hashlib
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from slotsmith.encoders import origins

FETCH = """
import json, sys
from slotsmith.cancel import CancelToken
from slotsmith.encoders.download import fetch, is_downloaded
from slotsmith.encoders.table import find
from slotsmith.errors import DownloadError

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

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            server.requests.append(self.path)
            server.tokens.add(self.headers["Authorization"])
            listing = {"id": "own/tiny", "siblings": [{"rfilename": name} for name in [*files, "evil.py"]]}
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
            self.wfile.write(self.do_HEAD())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.tokens = [], set()
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()


def fetch(hub, home, *names, **more):
    """In a process of its own, since the hub's client reads its address once."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
    env |= {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HOME": str(home), "NO_PROXY": "*"}
    env |= {"SLOTSMITH_HOME": str(home), **more}
    done = subprocess.run([sys.executable, "-c", FETCH, *names], env=env, capture_output=True, check=True)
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
