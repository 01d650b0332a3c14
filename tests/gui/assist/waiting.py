from slotsmith.formats import Reading
from slotsmith_gui.workers import Worker
from slotsmith_storage.importing import Import
from tests.storage.filling import lines


def rest(qtbot, view):
    """Until the engine and every page have nothing left to do."""

    def idle():
        return not view.workspace.engine.busy() and not any(w.busy() for w in view.findChildren(Worker))

    qtbot.wait(1)
    qtbot.waitUntil(idle, timeout=120_000)


def fill(qtbot, view, rows):
    view.workspace.refresh(Import([Reading.of_text(lines(rows))]).into(view.workspace.project).change)
    rest(qtbot, view)


def stored(view, text):
    project = view.workspace.project
    return project.row(project.find(text))
