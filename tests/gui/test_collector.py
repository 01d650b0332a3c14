import gc
import threading
import weakref

from slotsmith_gui.collector import Collector
from slotsmith_gui.workers import Worker


class Ring:
    def __init__(self):
        self.next = self


def test_new_garbage_goes_on_the_main_thread_and_old_garbage_once_the_project_closes(window, view, qtbot):
    collector, threads, worker = Collector(window), [], Worker(window)

    def litter(_):
        weakref.finalize(Ring(), lambda: threads.append(threading.current_thread()))
        return [Ring() for _ in range(20_000)]

    with qtbot.waitSignal(worker.done) as done:
        worker.run(litter)
    qtbot.waitUntil(lambda: bool(threads))
    assert threads == [threading.main_thread()]
    gc.collect(1)
    old = weakref.ref(done.args[0][0])
    done.args[0].clear()
    window.close_project()
    qtbot.waitUntil(lambda: old() is None)
    collector.deleteLater()
    gc.unfreeze()
