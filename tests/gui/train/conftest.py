import pytest

from slotsmith_gui.train.page import TrainPage
from tests import tiny
from tests.gui.driving import activate, add


@pytest.fixture
def open_page(qtbot, workspace):
    pages = []

    def opened():
        page = TrainPage(workspace)
        pages.append(page)
        qtbot.addWidget(page)
        page.resize(900, 700)
        activate(page)
        return page

    yield opened
    for page in pages:
        page.shutdown()


@pytest.fixture
def page(open_page, workspace, tiny_encoder):
    """On a labelled project, set to train the tiny encoder quickly."""
    add(workspace, *tiny.utterances())
    page = open_page()
    page.single.form.encoder.set_value(str(tiny_encoder))
    page.single.form.effort.set_value("quick")
    return page


@pytest.fixture
def finish(qtbot):
    """Press a button that starts training, and wait for the end."""

    def pressed(page, button):
        button.click()
        assert page.busy()
        qtbot.waitUntil(lambda: not page.busy(), timeout=120_000)

    return pressed


@pytest.fixture
def offline(monkeypatch, tmp_path):
    """No encoder has been downloaded, and none can be."""
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
