"""The set-up script, with its commands recorded instead of run."""

import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import run


@pytest.fixture
def commands(monkeypatch):
    recorded = []
    monkeypatch.setattr(run, "step", lambda command, quiet=False: recorded.append(command) or True)
    return recorded


def machine(monkeypatch, programs, uid):
    monkeypatch.setattr(run.shutil, "which", lambda name, path=None: name if name in programs else None)
    monkeypatch.setattr(run.os, "geteuid", lambda: uid, raising=False)


def test_every_dependency_is_pinned_inside_its_range():
    project = tomllib.loads((run.ROOT / "pyproject.toml").read_text())["project"]
    pins = dict(line.split("==") for line in run.CONSTRAINTS.read_text().splitlines() if line[0] != "#")
    for requirement in map(Requirement, project["dependencies"] + project["optional-dependencies"]["dev"]):
        assert pins[canonicalize_name(requirement.name)] in requirement.specifier


@pytest.mark.parametrize(
    ("program", "advice"),
    [
        ("apt-get", "sudo apt-get install -y --no-install-recommends libxcb-cursor0"),
        ("dnf", "sudo dnf install -y xcb-util-cursor"),
        ("pacman", "sudo pacman -S --needed --noconfirm xcb-util-cursor"),
        ("other", "what Debian calls: libxcb-cursor0"),
    ],
)
def test_without_rights_the_exact_command_is_named(monkeypatch, capsys, commands, program, advice):
    machine(monkeypatch, {program}, uid=1000)
    assert not run.install_system([run.X11_LIBRARIES["libxcb-cursor.so.0"]], "a library")
    assert advice in capsys.readouterr().err
    assert commands == []


@pytest.mark.parametrize(("uid", "start"), [(0, "env"), (1000, "sudo")])
def test_with_rights_the_package_is_installed(monkeypatch, commands, uid, start):
    machine(monkeypatch, {"apt-get", "sudo"}, uid)
    assert run.install_system([run.QT_LIBRARIES["libEGL.so.1"]], "a library")
    assert (commands[-1][0], commands[-1][-1]) == (start, "libegl1")


def test_only_the_window_and_the_tests_need_qt_libraries(monkeypatch):
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setenv("DISPLAY", ":0")
    assert "libxcb-cursor.so.0" in run.qt_libraries(["bot.slotsmith"])
    assert not run.qt_libraries(["train", "bot.slotsmith"])
    monkeypatch.delenv("DISPLAY")
    assert not run.qt_libraries([])
    assert run.qt_libraries(["--test"]) == run.QT_LIBRARIES


def test_packages_are_installed_again_only_when_more_is_needed(monkeypatch, tmp_path, commands):
    machine(monkeypatch, {"pip"}, uid=1000)
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", tmp_path)
    for for_tests in (False, False, True, True, False):
        run.install(for_tests=for_tests)
    assert [command[-1] for command in commands if "--editable" in command] == [".", ".[dev]"]
