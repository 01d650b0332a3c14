#!/usr/bin/env python3
"""Prove a built or installed Slotsmith as a new user meets it: empty home, no Python on PATH, no network.

It works in a folder with a Chinese name. On Linux it takes a network namespace of its own, and drives the
window under Xvfb with xdotool. Elsewhere it checks the command line, with downloads forbidden.
"""

import argparse
import json
import os
import shutil
import socket
import statistics
import struct
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

ROOT = Path(__file__).resolve().parents[1]
SAMPLES = ROOT / "gui" / "slotsmith_gui" / "samples"
# Not in the sample, so the answer is the model's own.
PHRASE, INTENT = "i need a flight from Oslo to Madrid on friday", "book_flight"
WINDOW_TARGET_SECONDS = 2.5
T = TypeVar("T")


def expect(holds: object, claim: str) -> None:
    if not holds:
        sys.exit(f"FAILED  {claim}")
    print(f"ok  {claim}", flush=True)


def wait_for(find: Callable[[], T], what: str, process: subprocess.Popen[bytes], seconds: float = 120) -> T:
    deadline = time.monotonic() + seconds
    while not (found := find()):
        if process.poll() is not None or time.monotonic() > deadline:
            sys.exit(f"FAILED  Waited in vain for {what}. Exit status: {process.poll()}")
        time.sleep(0.02)
    return found


@contextmanager
def running(command: list[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Newcomer:
    def __init__(self, program: Path, home: Path, *, online: bool) -> None:
        self.program, self.home = str(program), home
        kept = ("SYSTEMROOT", "TEMP", "TMP", "USERNAME", "OMP_NUM_THREADS")
        self.env = {name: value for name, value in os.environ.items() if online or name in kept}
        self.env["LANG"] = "C.UTF-8"
        self.env |= {"HOME": str(home), "USERPROFILE": str(home), "PATH": str(home / "no programs")}
        if sys.platform != "linux":
            self.env |= {"SLOTSMITH_HOME": str(home), "HF_HUB_OFFLINE": "0" if online else "1"}

    def run(self, *arguments: str, stdin: str = "") -> str:
        command = [self.program, *arguments]
        done = subprocess.run(command, input=stdin.encode(), capture_output=True, env=self.env, cwd=self.home)
        if done.returncode:
            sys.exit(f"FAILED  slotsmith {' '.join(arguments)}\n{done.stderr.decode(errors='replace')}")
        return done.stdout.decode()

    def start(self, *arguments: str) -> Any:
        return running([self.program, *arguments], env=self.env, cwd=self.home)


def check_command_line(user: Newcomer) -> None:
    shutil.copy(SAMPLES / "travel-desk.jsonl", user.home / "旅行.jsonl")
    user.run("import", "旅行.slotsmith", "旅行.jsonl")
    scores = json.loads(user.run("train", "旅行.slotsmith", "--effort", "quick", "--out", "模型", "--json"))
    expect(scores["intent_accuracy"] > 0.6, f"train: intent accuracy {scores['intent_accuracy']:.2f}")
    answer = json.loads(user.run("predict", "模型", stdin=PHRASE))
    expect(answer["intents"] == [INTENT], f"predict: {answer['intents']}")
    # Gradient steps load parts of torch that quick effort never touches.
    for encoder, data in (("auto", "travel-desk.jsonl"), ("conv-attention", "home-assistant-zh.jsonl")):
        user.run("train", str(SAMPLES / data), "--encoder", encoder, "--set", "steps=8", "--out", encoder)
        expect(
            json.loads(user.run("predict", encoder, stdin="打开灯"))["text"] == "打开灯", f"tune {encoder}"
        )
    user.run("export", "旅行.slotsmith", "旅行.xlsx")
    expect(user.run("check", "旅行.xlsx", "--json"), "export a workbook, and check it")
    user.run("ship", "模型", "发布")
    expect(list((user.home / "发布").rglob("model.py")), "ship: the folder has its prediction code")
    expect(_served(user)["intents"] == answer["intents"], "serve: the shipped model gives the same answer")


def _served(user: Newcomer) -> Any:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    body, headers = json.dumps({"text": PHRASE}).encode(), {"Content-Type": "application/json"}
    request = urllib.request.Request(f"http://127.0.0.1:{port}/predict", body, headers)
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def ask() -> Any:
        with suppress(OSError), direct.open(request, timeout=30) as response:
            return json.load(response)

    with user.start("serve", "发布", "--port", str(port)) as server:
        return wait_for(ask, "the server", server)


def check_window(user: Newcomer) -> None:
    def xdotool(*arguments: str) -> str:
        env = {**os.environ, "DISPLAY": user.env["DISPLAY"]}
        return subprocess.run(["xdotool", *arguments], env=env, capture_output=True, text=True).stdout.strip()

    def titled(pattern: str, app: subprocess.Popen[bytes]) -> str:
        return wait_for(lambda: xdotool("search", "--onlyvisible", "--name", pattern), pattern, app)

    def press(*keys: str) -> None:
        xdotool("key", "--delay", "300", *keys)

    starts = []
    for _ in range(5):
        began = time.perf_counter()
        with user.start() as app:
            titled("^Slotsmith$", app)
            starts.append(time.perf_counter() - began)
    typical = statistics.median(starts)
    verdict = "ok" if typical <= WINDOW_TARGET_SECONDS else "SLOW"
    print(f"{verdict}  window up in {typical:.2f} s (median of 5; the first took {starts[0]:.2f} s)")

    with user.start() as app:
        xdotool("windowfocus", "--sync", titled("^Slotsmith$", app))
        time.sleep(1)
        press("Tab", "Tab", "Tab", "Tab", "space")  # past the three ways to start, to the first sample
        titled("Travel", app)
        project = next(user.home.rglob("Travel*.slotsmith"))
        expect(project, "window: opened the sample")
        press("ctrl+3", "ctrl+Return")
        wait_for(lambda: _has_model(project.parent), "training", app, seconds=300)
        expect(True, "window: trained with the default settings")
        time.sleep(5)
        press("ctrl+t")
        xdotool("type", "--delay", "60", PHRASE)
        time.sleep(5)
        # "Add to project" stores the answer that the window shows, where an export can read it.
        press("Tab", "Tab", "Tab", "space", "ctrl+q")
        expect(app.wait(60) == 0, "window: closed")
    user.run("export", str(project), "窗口.jsonl")
    rows = map(json.loads, (user.home / "窗口.jsonl").read_bytes().splitlines())
    expect([row["intents"] for row in rows if row["text"] == PHRASE] == [[INTENT]], "window: predicted")
    log = next(user.home.rglob("slotsmith.log")).read_text(encoding="utf-8")
    expect("ERROR" not in log, "window: no error in the log" + (f"\n{log}" if "ERROR" in log else ""))


def _has_model(folder: Path) -> bool:
    time.sleep(0.5)
    # A model is written in a hidden folder, and moved out of it when it is whole.
    return any("/.slotsmith-" not in run.as_posix() for run in folder.rglob("run.json"))


@contextmanager
def display() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-noreset"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        yield f":{int(server.stdout.readline())}"


def leave_the_network() -> None:
    """Run this script again in a namespace that has a loopback interface and no other."""
    import fcntl

    if "SLOTSMITH_CHECK_ISOLATED" not in os.environ:
        command = ["unshare", "--map-root-user", "--net", sys.executable, *sys.argv]
        os.execvpe("unshare", command, {**os.environ, "SLOTSMITH_CHECK_ISOLATED": "1"})
    set_flags, up = 0x8914, 1
    with socket.socket() as any_socket:
        fcntl.ioctl(any_socket, set_flags, struct.pack("16sH22x", b"lo", up))
    expect([name for _, name in socket.if_nameindex()] == ["lo"], "there is no network")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    built = ROOT / "build" / "cpu" / "app" / "slotsmith" / "slotsmith"
    parser.add_argument("program", type=Path, nargs="?", default=built, help="default: what build.py made")
    parser.add_argument("--online", action="store_true", help="allow the download that a pip install needs")
    parser.add_argument("--only", choices=["cli", "window"])
    options = parser.parse_args()
    program = options.program.resolve()
    if sys.platform == "win32":
        program = program.with_suffix(".exe")
    if not program.is_file():
        parser.error(f"There is no {program}. Run build.py first.")
    if sys.platform == "linux" and not options.online:
        leave_the_network()

    @contextmanager
    def newcomer() -> Iterator[Newcomer]:
        with tempfile.TemporaryDirectory(prefix="意图 与槽位 ", ignore_cleanup_errors=True) as home:
            yield Newcomer(program, Path(home), online=options.online)

    if options.only != "window":
        with newcomer() as user:
            check_command_line(user)
    if options.only != "cli" and sys.platform == "linux":
        with newcomer() as user, display() as user.env["DISPLAY"]:
            check_window(user)


if __name__ == "__main__":
    main()
