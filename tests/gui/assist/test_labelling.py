import threading

import pytest

from slotsmith import Utterance
from slotsmith.assist.lexical import LEXICAL_ENCODER
from slotsmith.encoders import frozen
from slotsmith.errors import DownloadError
from slotsmith.inference.graph import GraphEncoder
from slotsmith.training.events import Progress
from slotsmith_storage import assisting
from tests.cli.running import call, records
from tests.gui.assist.waiting import fill, rest, stored
from tests.gui.driving import add, press
from tests.tiny import parse, utterances

THREE = [
    parse("fly to [Oslo](city)", "fly"),
    parse("play some [jazz](genre)", "play"),
    parse("hello", "greet"),
]
RAW = [Utterance(row.text) for row in utterances()[::3]]


def test_enter_accepts_a_suggestion_and_nothing_is_stored_before(qtbot, view):
    fill(qtbot, view, [*THREE, Utterance("fly to Lima")])
    draft = view.label.editor.draft
    assert (draft.intents, draft.proposed_intents) == (None, ("fly",))
    assert "% sure" in view.label.status.words.text()
    assert not stored(view, "fly to Lima").utterance.labelled
    assert sum(row.labelled for row in view.workspace.project.utterances()) == 3
    assert not view.label.pending()
    view.label.take_focus()
    press("Return")
    saved = stored(view, "fly to Lima")
    assert (saved.utterance, saved.how) == (parse("fly to [Lima](city)", "fly"), "single")


def test_the_third_label_brings_suggestions_to_the_open_row(qtbot, view):
    fill(qtbot, view, [*THREE[:2], Utterance("fly to Lima")])
    assert view.label.editor.draft.proposed_intents is None
    assert "three labels" in view.label.status.words.text()
    add(view.workspace, THREE[2])
    rest(qtbot, view)
    assert view.label.editor.draft.proposed_intents == ("fly",)


def test_a_refit_leaves_what_the_person_did(qtbot, view):
    fill(qtbot, view, [*THREE, Utterance("fly to Lima")])
    editor = view.label.editor
    view.label.take_focus()
    editor.canvas.select((7, 11))
    press("Del", view.workspace.labels.get("intent", "greet").hotkey)
    add(view.workspace, parse("[Lima](town) please", "fly"))
    rest(qtbot, view)
    assert editor.result() == parse("fly to Lima", "greet")


def test_a_long_text_gets_its_suggestion_from_a_worker(qtbot, view):
    fill(qtbot, view, [*THREE, Utterance("fly to Oslo " * 40 + "now")])
    assert view.label.editor.draft.proposed_intents == ("fly",)


@pytest.mark.parametrize("flags", [[], ["--confident"]])
def test_the_command_line_gives_the_windows_order(qtbot, view, flags):
    fill(qtbot, view, [*THREE, *RAW[1:]])
    page = view.label
    page.order.setCurrentIndex(len(flags))
    page.order.activated.emit(len(flags))
    rest(qtbot, view)
    served = []
    while page.row:
        served.append(page.row.utterance.text)
        page.skip()
    printed = records(call("suggest", view.workspace.project.path, "--limit", 100, *flags))
    assert served == [record["text"] for record in printed]
    assert served != [row.text for row in RAW[1:]]


def test_labelling_goes_through_every_row_once_even_with_a_bounded_pool(qtbot, view, monkeypatch):
    monkeypatch.setattr(assisting, "POOL", 3)
    fill(qtbot, view, [*THREE, *RAW[1:9]])
    served = []
    for _ in range(8):
        qtbot.waitUntil(lambda: view.label.row is not None, timeout=60_000)
        served.append(view.label.row.utterance.text)
        view.label.save()
    rest(qtbot, view)
    assert sorted(served) == sorted(row.text for row in RAW[1:9])
    assert view.label.empty.title.text() == "Nothing left in this queue"


def test_turning_suggestions_off_is_remembered(qtbot, window, view):
    fill(qtbot, view, [*THREE, Utterance("fly to Lima")])
    view.label.status.menu().actions()[2].trigger()
    assert not view.label.editor.draft.has_proposals
    assert view.label.order.currentText() == "File order"
    path = view.workspace.project.path
    window.close_project()
    window.open_project(path)
    assert not window.view.workspace.engine.on
    window.view.label.status.menu().actions()[1].trigger()
    rest(qtbot, window.view)
    assert window.view.label.editor.draft.proposed_intents == ("fly",)
    assert window.view.label.order.currentText() == "Teaches most first"


def test_words_serve_during_a_download_and_after_it_fails(qtbot, view, monkeypatch):
    failing = threading.Event()

    def fetch(info, cancel):
        yield Progress("downloading", 1, 4)
        while not failing.wait(0.02):
            cancel.check()
        raise DownloadError("There is no connection.")

    monkeypatch.setattr(frozen, "fetch", fetch)
    fill(qtbot, view, [*THREE, *RAW[1:]])
    view.label.status.menu().actions()[0].trigger()
    qtbot.waitUntil(lambda: view.label.editor.draft.has_proposals, timeout=60_000)
    qtbot.waitUntil(lambda: "Downloading the encoder: 25%" in view.label.status.words.text(), timeout=60_000)
    failing.set()
    rest(qtbot, view)
    assert "from the words alone" in view.label.status.words.text()
    assert "There is no connection." in view.label.status.words.toolTip()
    assert view.label.editor.draft.has_proposals
    assert view.window().message.isHidden()


def test_a_pretrained_encoder_takes_over_and_reopening_encodes_nothing(
    qtbot, window, tmp_path, tiny_encoder, monkeypatch
):
    monkeypatch.setenv("SLOTSMITH_SUGGESTIONS", str(tiny_encoder))
    window.open_project(tmp_path / "p.slotsmith", create=True)
    fill(qtbot, window.view, [*THREE, *RAW[1:]])
    assert window.view.workspace.engine.proposer.quick.encoder is not LEXICAL_ENCODER
    window.close_project()
    monkeypatch.delattr(GraphEncoder, "encode")
    window.open_project(tmp_path / "p.slotsmith")
    rest(qtbot, window.view)
    engine = window.view.workspace.engine
    assert engine.proposer.quick.encoder is engine.reader.encoder
    assert window.view.label.editor.draft.has_proposals
    assert (engine.reader.problem, window.message.text()) == ("", "")
