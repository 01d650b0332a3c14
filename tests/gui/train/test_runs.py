"""Comparing encoders, and looking after past runs."""

import shutil

from slotsmith.evaluation.scores import percent
from tests import tiny
from tests.gui.driving import add, press, type_text


def cells(table, key):
    model = table.model
    return [model.index(row, model.columns.index(key)).data() for row in range(model.rowCount())]


def test_a_comparison_shares_one_split_and_survives_a_failure(
    qtbot, offline, page, workspace, tiny_encoder, finish
):
    tab = page.comparison
    page.tabs.setCurrentIndex(1)
    assert not tab.start.isEnabled()
    tab.candidates.effort.set_value("quick")
    tab.candidates.tick(
        [("e5", True), (str(tiny_encoder), True), (str(tiny_encoder), False), ("transformer", False)]
    )
    qtbot.waitUntil(lambda: "Downloads 134 MB" in tab.expected.text())
    finish(page, tab.start)
    qtbot.waitUntil(lambda: cells(tab.runs, "status") == ["Failed", "Finished", "Finished"])
    assert "HF_HUB_OFFLINE" in tab.message.text()
    assert workspace.run is None

    runs = workspace.project.runs
    scratch, frozen, _ = runs.all()
    assert [r.row_id for r in runs.results(scratch.id)] == [r.row_id for r in runs.results(frozen.id)]
    scores = [run.summary.scores["frame_accuracy"] for run in (frozen, scratch)]
    assert cells(tab.runs, "frame_accuracy") == ["", *map(percent, scores)]
    assert [bars.opts["height"][2] for bars in tab.bars.plot.items] == scores
    losses = [point.loss for point in scratch.summary.curve]
    qtbot.waitUntil(lambda: [list(line.yData) for line in tab.curves.loss.plot.items[2:]] == [losses])

    tab.runs.view.selectRow(0)
    assert not tab.runs.use.isEnabled()
    tab.runs.view.selectRow(2)
    tab.runs.use.click()
    assert workspace.run.id == scratch.id


def test_stop_ends_the_whole_comparison(qtbot, page, workspace):
    tab = page.comparison
    tab.candidates.tick([("transformer", False), ("biblosan", False)])
    with qtbot.waitSignal(workspace.runs_changed):
        tab.start.click()
    assert not page.single.start.isEnabled()
    tab.progress.stop.click()
    qtbot.waitUntil(lambda: not page.busy(), timeout=60_000)
    assert [run.status for run in workspace.project.runs.all()] == ["stopped"]


def test_past_runs_are_renamed_made_current_and_deleted(qtbot, page, workspace, finish, monkeypatch):
    finish(page, page.single.start)
    add(workspace, tiny.parse("hello", "greet"))
    finish(page, page.single.start)
    second, first = workspace.project.runs.all()
    past, table = page.past, page.past.runs
    page.tabs.setCurrentIndex(2)
    qtbot.waitUntil(lambda: cells(table, "status") == ["Current", "Finished · data changed since"])

    table.view.selectRow(1)
    past.rename.click()
    type_text("<b>R&D</b>")
    press("Return")
    qtbot.waitUntil(lambda: cells(table, "name") == [second.name, "<b>R&D</b>"])
    table.use.click()
    assert workspace.run.id == first.id
    qtbot.waitUntil(lambda: cells(table, "status")[1].startswith("Current"))

    asked = []
    monkeypatch.setattr("slotsmith_gui.train.past.confirm", lambda *words: asked.append(words[2]))
    past.delete.click()
    assert cells(table, "disk")[1] in asked[0]
    assert first.folder.exists()
    monkeypatch.setattr("slotsmith_gui.train.past.confirm", lambda *_: True)
    past.delete.click()
    assert not first.folder.exists()
    assert workspace.run.id == second.id

    shutil.rmtree(second.folder)
    workspace.refresh_runs()
    qtbot.waitUntil(lambda: cells(table, "status") == ["Current · model missing"])
