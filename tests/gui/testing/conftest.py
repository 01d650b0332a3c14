import shutil
from dataclasses import replace

import pytest

from slotsmith.training.settings import Settings
from slotsmith_gui.testing.page import TestPage
from slotsmith_gui.workers import Worker
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.edits import AddUtterance
from slotsmith_storage.project import Project
from slotsmith_storage.training import train_project
from tests import tiny
from tests.gui.driving import activate
from tests.storage.filling import importing

# Test rows whose labels are wrong on purpose, so that a good model disagrees with them.
MISLABELLED = [
    tiny.parse("please fly to [Oslo](city)", "get_weather"),
    tiny.parse("please fly to [Rome](city)", "get_weather"),
    tiny.parse("请播放爵士", "play_music"),
    replace(tiny.parse("please play jazz", "<b>R&D</b>"), slots=None),
]


def _train(project, encoder, **options):
    *_, finished = train_project(project, Settings(encoder=str(encoder), effort="quick"), **options)
    return finished.run


@pytest.fixture(scope="session")
def _trained(tmp_path_factory, tiny_encoder):
    folder = tmp_path_factory.mktemp("trained")
    with Project.create(folder / "bot.slotsmith") as project:
        importing(*tiny.utterances()).into(project)
        for row in MISLABELLED:
            project.apply(AddUtterance(row, pinned=True))
        _train(project, tiny_encoder)
    return folder


@pytest.fixture
def trained(_trained, tmp_path, _no_leaks):
    """A workspace with one finished run."""
    space = Workspace(Project.open(shutil.copytree(_trained, tmp_path / "copy") / "bot.slotsmith"))
    yield space
    space.close()


@pytest.fixture
def settle(qtbot):
    def settled(page):
        qtbot.waitUntil(
            lambda: not any(worker.busy() for worker in page.findChildren(Worker)), timeout=120_000
        )

    return settled


@pytest.fixture
def open_page(qtbot, settle):
    pages = []

    def opened(space):
        pages.append(page := TestPage(space))
        qtbot.addWidget(page)
        page.resize(900, 760)
        activate(page)
        settle(page)
        return page

    yield opened
    for page in pages:
        page.shutdown()


@pytest.fixture
def page(trained, open_page):
    return open_page(trained)


@pytest.fixture
def retrain(trained, tiny_encoder):
    def again(**options):
        run = _train(trained.project, tiny_encoder, **options)
        trained.refresh_runs()
        return run

    return again
