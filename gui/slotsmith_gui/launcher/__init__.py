"""Slotsmith's entry in one user's applications menu. On Linux this needs neither root nor Qt."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import platformdirs

from slotsmith.errors import SlotsmithError

_HERE = Path(__file__).parent
LOGO = _HERE / "slotsmith.svg"
# Each file's folder among the user's data.
_FREEDESKTOP = {
    "slotsmith.svg": "icons/hicolor/scalable/apps",
    "slotsmith.xml": "mime/packages",
    "slotsmith.desktop": "applications",
}


def command() -> list[str]:
    """What starts this very installation, whatever PATH is."""
    if getattr(sys, "frozen", False):
        program = Path(sys.executable)
        return [str(program if sys.platform == "linux" else program.with_stem("slotsmith-window"))]
    if sys.platform == "win32":
        folders = [sysconfig.get_path("scripts"), sysconfig.get_path("scripts", "nt_user")]
        return [shutil.which("slotsmith-window", path=os.pathsep.join(folders)) or "slotsmith-window"]
    return [sys.executable, "-P", "-m", "slotsmith_cli"]


def _entry() -> Path:
    if sys.platform == "win32":
        return Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Slotsmith.lnk")
    if sys.platform == "darwin":
        # Not Slotsmith.app, which may be the desktop app itself.
        return Path.home() / "Applications" / "Slotsmith Launcher.app"
    return platformdirs.user_data_path() / "applications" / "slotsmith.desktop"


def add() -> Path:
    """Returns the entry. One that is there already is replaced."""
    entry = _entry()
    try:
        entry.parent.mkdir(parents=True, exist_ok=True)
        {"win32": _add_windows, "darwin": _add_macos}.get(sys.platform, _add_freedesktop)(entry)
    except OSError as error:
        raise SlotsmithError(f"{error.filename or entry} cannot be written: {error.strerror}.") from error
    return entry


def remove() -> Path:
    entry = _entry()
    if not entry.exists():
        raise SlotsmithError(f"There is no launcher to remove at {entry}.")
    (shutil.rmtree if entry.is_dir() else Path.unlink)(entry)
    if sys.platform == "linux":
        for name, folder in _FREEDESKTOP.items():
            (entry.parents[1] / folder / name).unlink(missing_ok=True)
        _tell_desktop(entry.parents[1])
    return entry


def _add_freedesktop(entry: Path) -> None:
    data = entry.parents[1]
    for name, folder in _FREEDESKTOP.items():
        (data / folder).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(_HERE / name, data / folder / name)
    program = " ".join(map(_quoted, command()))
    text = entry.read_text(encoding="utf-8").replace("Exec=slotsmith", f"Exec={program}")
    entry.write_text(text, encoding="utf-8", errors="surrogateescape")
    _tell_desktop(data)


def _quoted(argument: str) -> str:
    """Exec has quoting of its own, inside the escapes that every value of a .desktop file has."""
    inner = re.sub(r'["`$\\]', r"\\\g<0>", argument)
    return '"' + inner.replace("\\", "\\\\").replace("\n", "\\n").replace("%", "%%") + '"'


def _tell_desktop(data: Path) -> None:
    """A system without these tools has no such lists to bring up to date."""
    for tool, folder in (("update-mime-database", "mime"), ("update-desktop-database", "applications")):
        if shutil.which(tool):
            subprocess.run([tool, data / folder], capture_output=True)


def _add_windows(entry: Path) -> None:
    from PySide6.QtCore import QFile

    entry.unlink(missing_ok=True)
    program = QFile(command()[0])
    if not program.link(str(entry)):
        raise SlotsmithError(f"{entry} cannot be written: {program.errorString()}")


def _add_macos(entry: Path) -> None:
    script = entry / "Contents" / "MacOS" / "slotsmith"
    script.parent.mkdir(parents=True, exist_ok=True)
    script.write_text(f"#!/bin/sh\nexec {shlex.join(command())}\n", encoding="utf-8")
    script.chmod(0o755)
    shutil.copy(_HERE / "Info.plist", entry / "Contents")
