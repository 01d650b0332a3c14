import threading

import pytest
from PySide6.QtCore import QObject

from slotsmith.errors import DataError
from slotsmith_gui.workers import Worker, explain
from tests.gui.driving import settle


@pytest.fixture
def heard():
    owner = QObject()
    owner.worker, owner.log = Worker(owner), []
    owner.worker.done.connect(lambda result: owner.log.append(("done", result)))
    owner.worker.progress.connect(lambda step: owner.log.append(("progress", step)))
    owner.worker.failed.connect(lambda error: owner.log.append(("failed", explain(error))))
    owner.worker.stopped.connect(lambda: owner.log.append(("stopped",)))
    return owner


def until_cancelled(job):
    while True:
        job.cancel.check()
        job.msleep(1)


def test_progress_then_the_result_come_from_another_thread(heard):
    def work(job):
        job.report({1: "a"})
        return threading.current_thread() is threading.main_thread()

    heard.worker.run(work)
    heard.worker.settle(5000)
    assert heard.log == [("progress", {1: "a"}), ("done", False)]


def test_only_the_latest_is_heard(heard):
    release, ran = threading.Event(), []
    heard.worker.run(lambda job: (release.wait(), job.report("stale")))
    heard.worker.run(lambda job: ran.append("overtaken"))
    heard.worker.run(lambda job: "latest")
    release.set()
    settle(heard)
    assert (heard.log, ran) == ([("done", "latest")], [])


@pytest.mark.parametrize("jobs", [1, 2])
def test_cancel_ends_in_stopped(heard, jobs):
    for _ in range(jobs):
        heard.worker.run(until_cancelled)
    heard.worker.cancel()
    settle(heard)
    assert heard.log == [("stopped",)]


def test_shutdown_waits_and_says_nothing(heard):
    heard.worker.run(until_cancelled)
    heard.worker.shutdown()
    assert not heard.worker.busy()
    settle(heard)
    assert heard.log == []


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (DataError("Line 3 is empty."), "Line 3 is empty."),
        (KeyError("x"), "Something unexpected went wrong (KeyError): 'x'"),
    ],
)
def test_errors_become_messages(heard, error, words):
    def work(job):
        raise error

    heard.worker.run(work)
    settle(heard)
    assert heard.log == [("failed", words)]
