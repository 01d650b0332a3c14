import subprocess
import sys
from pathlib import Path

from slotsmith import Utterance
from slotsmith_storage.project import Project
from tests import tiny
from tests.storage.filling import importing

LABELLING = """
import sys, time
from pathlib import Path
from PySide6.QtWidgets import QApplication
from slotsmith_gui.app import start
from tests.gui.driving import activate, press, select, type_text

application = QApplication([])
window = start(None)
window.open_project(Path(sys.argv[1]))
activate(window)
select(window.view.label.editor.canvas, 7, 11)
for name in (" city", " book_flight"):
    type_text(name)
    press("Return")
press("Return")
print("entered", flush=True)
time.sleep(600)  # with no further turn of the event loop
"""


def test_a_label_survives_a_kill_just_after_enter(tmp_path):
    path = tmp_path / "bot.slotsmith"
    importing(Utterance("fly to Oslo"), Utterance("play jazz")).create(path)
    command, root = [sys.executable, "-c", LABELLING, path], Path(tiny.__file__).parents[1]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as process:
        said = process.stdout.readline()
        process.kill()
    assert said == "entered\n" and process.returncode
    with Project.open(path) as project:
        labelled = tiny.parse("fly to [Oslo](city)", "book_flight")
        assert list(project.utterances()) == [labelled, Utterance("play jazz")]
