"""Every feature's CPU time beside its floor: python benchmarks/features.py CORPORA MODEL [--rows 500 50000]

A floor is the sum of the bare steps that the work cannot do without, measured in the same run: starting
Python, parsing the rows, storing them, the model's forward pass. Commands are timed as whole processes. The
model reads a tenth of the rows. Suggestions use the words alone, so that no encoder's time is in them.
"""

import argparse
import json
import os
import re
import resource
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from multiprocessing import get_context
from pathlib import Path

from importing import write_rows
from serving import cpu_seconds

import slotsmith

COMMAND = (sys.executable, "-m", "slotsmith_cli")
# A title, its CPU seconds, and the steps of its floor.
Timing = tuple[str, float, str]


def seconds(work: Callable[[], object]) -> float:
    """With those of the processes that it runs to their end."""

    def spent() -> float:
        return time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before = spent()
    work()
    return spent() - before


def process(*arguments: object) -> float:
    def run() -> None:
        ended = subprocess.run(list(map(str, arguments)), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        if ended.returncode:
            sys.exit(ended.stderr.decode())

    return seconds(run)


def floors(model: Path) -> dict[str, float]:
    import numpy as np

    lines, rows = Path("all.jsonl").read_bytes().splitlines(), slotsmith.read("tenth.jsonl")
    records, loaded = [json.loads(line) for line in lines], slotsmith.load(model)
    with closing(sqlite3.connect("floor.db")) as database:
        database.execute("create table rows (text unique, record)")
        pairs = [(record["text"], line) for record, line in zip(records, lines, strict=True)]
        store = seconds(
            lambda: (database.executemany("insert into rows values (?, ?)", pairs), database.commit())
        )
    start = process(sys.executable, "-c", "import typer")
    # One regression on the words of the rows that the checks read, or one comparison of all with all.
    points = np.ones((min(len(lines), 20_000), 1500), np.float32)
    few = points[:10_000, :512].copy()
    return {
        "start": start,
        "sql": process(sys.executable, "-c", "import typer, sqlalchemy") - start,
        "numpy": process(sys.executable, "-c", "import typer, numpy") - start,
        "onnx": process(sys.executable, "-c", "import slotsmith, typer, onnxruntime, tokenizers") - start,
        "web": process(sys.executable, "-c", "import typer, fastapi, uvicorn") - start,
        "parse": seconds(lambda: deque(map(json.loads, lines), 0)),
        "write": seconds(lambda: deque(map(json.dumps, records), 0)),
        "store": store,
        "copy": seconds(partial(shutil.copytree, model, "floor")),
        "forward": seconds(lambda: deque((loaded.heads(loaded.encoder.encode(row.key)) for row in rows), 0)),
        "fit": seconds(lambda: points.T @ points),
        "compare": seconds(lambda: [few[i : i + 500] @ few.T for i in range(0, len(few), 500)]),
        "frame": 1 / 60,
    }


def commands(model: Path, rows: int) -> Iterator[tuple[str, tuple[object, ...], str]]:
    """In order, as later ones use what earlier ones made."""
    everything = ("--next", rows, "--order", "file", "--overlap")
    yield "--version", ("--version",), ""
    yield "--help", ("--help",), ""
    yield "encoders", ("encoders",), ""
    yield "import", ("import", "all.slotsmith", "all.jsonl"), "sql parse store"
    yield "import raw rows", ("import", "part.slotsmith", "raw.jsonl"), "sql parse store"
    yield "import a tenth's labels", ("import", "part.slotsmith", "tenth.jsonl"), "sql"
    yield "import again", ("import", "all.slotsmith", "all.jsonl"), "sql parse parse"
    for name in ("jsonl", "csv", "xlsx", "yml"):
        yield f"export {name}", ("export", "all.slotsmith", f"out.{name}"), "sql parse write"
    yield "export a file", ("export", "all.jsonl", "converted.csv"), "parse write"
    yield "import xlsx", ("import", "sheet.slotsmith", "out.xlsx"), "sql parse store"
    yield "check", ("check", "all.slotsmith"), "sql numpy parse fit"
    yield "suggest", ("suggest", "part.slotsmith"), "sql numpy parse fit"
    yield "predict", ("predict", model, "tenth.jsonl"), "onnx forward"
    yield "evaluate", ("evaluate", model, "tenth.jsonl"), "onnx forward"
    yield "evaluate --html", ("evaluate", model, "tenth.jsonl", "--html", "report.html"), "onnx forward"
    yield "ship", ("ship", model, "shipped"), "onnx copy"
    yield "backups --now", ("backups", "all.slotsmith", "--now"), "sql"
    yield "restore", ("restore", "all.slotsmith"), "sql"
    yield "hand-out", ("hand-out", "part.slotsmith", "batch.slotsmith", *everything), "sql store"
    yield "hand-out the queue", ("hand-out", "part.slotsmith", "next.xlsx"), "sql numpy parse fit"
    yield "import a project", ("import", "sheet.slotsmith", "all.slotsmith"), "sql parse parse"
    for name in ("batches", "conflicts", "agreement"):
        yield name, (name, "part.slotsmith"), "sql"
    yield "prepare", ("prepare", "all.slotsmith", "job"), "sql parse write"


def time_python(model: Path) -> Iterator[Timing]:
    for title, code, floor in (
        ("slotsmith.read", "slotsmith.read('all.jsonl')", "parse"),
        ("slotsmith.load", f"slotsmith.load({str(model)!r})", "onnx"),
    ):
        yield title, process(sys.executable, "-c", f"import slotsmith; {code}"), floor


def time_server(model: Path) -> Iterator[Timing]:
    texts = [row.text for row in slotsmith.read("tenth.jsonl")]
    with subprocess.Popen([*COMMAND, "serve", model, "--port", "0"], stderr=subprocess.PIPE) as server:
        try:
            connection = HTTPConnection("127.0.0.1", int(re.findall(rb":(\d+)", server.stderr.readline())[0]))

            def ask(method: str, path: str, body: object = None) -> None:
                connection.request(method, path, body and json.dumps(body).encode())
                answer = connection.getresponse()
                assert answer.read() and answer.status == 200

            ask("GET", "/health")
            yield "serve: start", (before := cpu_seconds(server.pid)), "start onnx web"
            for text in texts:
                ask("POST", "/predict", {"text": text})
            yield "serve: a request a text", cpu_seconds(server.pid) - before, "forward"
        finally:
            server.terminate()


def time_window() -> list[Timing]:
    from PySide6.QtCore import qInstallMessageHandler
    from PySide6.QtWidgets import QApplication
    from report_page import settle

    from slotsmith_gui.app import start

    QApplication([])
    qInstallMessageHandler(lambda *_: None)  # the offscreen platform complains of what it lacks
    window, timings = start(None), []
    window.resize(1360, 820)

    def timed(title: str, act: Callable[[], object], floor: str = "frame") -> None:
        timings.append((f"window: {title}", seconds(lambda: (act(), settle(window))), floor))

    timed("open, until suggestions rest", lambda: window.open_project(Path("part.slotsmith")), "numpy fit")
    view = window.opened
    timed("Data", partial(view.show_page, "data"))
    for title, tab, floor in (
        ("Discover", view.data.discover, "compare"),
        ("Checks", view.data.checks, "fit"),
    ):
        timed(title, partial(view.data.tabs.setCurrentWidget, tab.parentWidget()), floor)
    view.data.tabs.setCurrentIndex(0)
    timed("Find similar", partial(view.workspace.similar_asked.emit, view.label.row))
    timed("Train", partial(view.show_page, "train"))
    window.open_project(Path("tested.slotsmith"))
    view = window.opened
    view.workspace.engine.set_source("off")
    settle(window)
    timed("Test", partial(view.show_page, "test"))
    page = view.page("test")
    for index in range(1, page.tabs.count()):
        if page.tabs.isTabEnabled(index):
            timed(f"Test, {page.tabs.tabText(index)}", partial(page.tabs.setCurrentIndex, index))
    timed("Test, save as HTML", partial(page.save_html, Path("page.html")))
    window.open_project(Path("model.slotsmith"))
    view = window.opened
    view.workspace.engine.set_source("off")
    timed("Try it, first answer", partial(view.show_try, "play some jazz"), "onnx")
    timed("Try it, a key", partial(view.try_it.field.insert, "y"))
    assert view.try_it.answer.isVisible()
    window.close()
    return timings


def measure(model: Path, rows: int, parts: list[str]) -> Iterator[Timing]:
    for title, arguments, floor in commands(model, rows):
        if "commands" in parts or title in ("import raw rows", "import a tenth's labels"):
            yield title, process(*COMMAND, *arguments), f"start {floor}"
    if "python" in parts:
        yield from time_python(model)
    if "server" in parts:
        yield from time_server(model)
    if "window" in parts:
        from report_page import make_project

        make_project(Path("tested.slotsmith"), Path("all.jsonl"), rows // 10)
        process(*COMMAND, "import", "model.slotsmith", "tenth.jsonl")
        process(*COMMAND, "import", "model.slotsmith", model)
        # In a new process, which is as cold as a window that has just opened.
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            yield from pool.submit(time_window).result()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=lambda path: Path(path).resolve())
    parser.add_argument("model", type=lambda path: Path(path).resolve())
    parser.add_argument("--rows", type=int, nargs="+", default=[500, 50_000])
    parts = ["commands", "python", "server", "window"]
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    arguments = parser.parse_args()
    os.environ |= {"QT_QPA_PLATFORM": "offscreen", "SLOTSMITH_SUGGESTIONS": "lexical"}
    for rows in arguments.rows:
        with tempfile.TemporaryDirectory() as scratch:
            os.chdir(scratch)
            os.environ["SLOTSMITH_HOME"] = scratch
            for name, count in (("all", rows), ("raw", rows), ("tenth", rows // 10)):
                write_rows(arguments.corpora, count, Path(f"{name}.jsonl"), labelled=name != "raw")
            steps, gaps = floors(arguments.model), {}
            print(f"\n{f'{rows:,} rows, CPU seconds':<40}{'time':>8}{'floor':>8}")
            for title, spent, floor in measure(arguments.model, rows, arguments.parts):
                least = sum(steps[step] for step in floor.split())
                gaps[title] = spent - least
                print(f"{title:<40}{spent:8.2f}{least:8.2f}  {floor}", flush=True)
            print("Widest gaps:", "; ".join(sorted(gaps, key=gaps.__getitem__, reverse=True)[:10]))
            os.chdir(Path(scratch).parent)


if __name__ == "__main__":
    main()
