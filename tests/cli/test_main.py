import sys

import pytest
from typer.main import get_command

from slotsmith_cli.main import app
from tests.cli.running import call, modules_after


@pytest.mark.parametrize("command", get_command(app).commands)
def test_each_help_has_an_example(command):
    assert "Example: slotsmith" in call(command, "--help").stdout


def test_help_loads_nothing_heavy():
    assert not modules_after("--help") & {"PySide6", "torch", "onnxruntime", "sqlalchemy", "numpy", "sklearn"}


def test_a_mistyped_command_is_a_wrong_call():
    assert "No such command" in call("trian", code=2).stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("args", [[], ["bot.slotsmith"]])
def test_with_no_display_it_shows_the_headless_way(monkeypatch, args):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    message = call(*args, code=1).stderr
    assert "no display" in message and "slotsmith train" in message


def test_without_qts_libraries_it_shows_the_headless_way(monkeypatch):
    monkeypatch.setitem(sys.modules, "slotsmith_gui.app", None)
    assert "slotsmith train" in call(code=1).stderr


def test_a_project_goes_to_the_window(monkeypatch):
    opened = []
    monkeypatch.setattr("slotsmith_gui.app.run", lambda path: opened.append(path and path.name) or 0)
    call("train.slotsmith")
    call()
    assert opened == ["train.slotsmith", None]
