#!/usr/bin/env python3
"""Set Slotsmith up in .venv and run it. Needs nothing but Python 3.11 or newer.

python3 run.py                  open the app
python3 run.py ARGS             run `slotsmith ARGS`
python3 run.py --test [ARGS]    run the tests; ARGS go to pytest
"""

from __future__ import annotations

import ctypes
import hashlib
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
CONSTRAINTS = ROOT / "constraints.txt"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
TORCH_INDEX = "https://download.pytorch.org/whl/"


class Package(NamedTuple):
    """One system package, under the name that each package manager knows it by."""

    apt: str
    dnf: str
    pacman: str


INSTALLERS = {
    "apt": ["apt-get", "install", "-y", "--no-install-recommends"],
    "dnf": ["dnf", "install", "-y"],
    "pacman": ["pacman", "-S", "--needed", "--noconfirm"],
}

# What the PySide6 wheel links to and does not carry. The tests, which draw off screen, need these alone.
QT_LIBRARIES = {
    "libEGL.so.1": Package("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": Package("libgl1", "libglvnd-glx", "libglvnd"),
    "libX11.so.6": Package("libx11-6", "libX11", "libx11"),
    "libbrotlidec.so.1": Package("libbrotli1", "libbrotli", "brotli"),
    "libdbus-1.so.3": Package("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": Package("libfontconfig1", "fontconfig", "fontconfig"),
    "libglib-2.0.so.0": Package("libglib2.0-0", "glib2", "glib2"),
    "libgssapi_krb5.so.2": Package("libgssapi-krb5-2", "krb5-libs", "krb5"),
    "libxkbcommon.so.0": Package("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    "libzstd.so.1": Package("libzstd1", "libzstd", "zstd"),
}
X11_LIBRARIES = {
    "libX11-xcb.so.1": Package("libx11-xcb1", "libX11-xcb", "libx11"),
    "libxcb-cursor.so.0": Package("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": Package("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-image.so.0": Package("libxcb-image0", "xcb-util-image", "xcb-util-image"),
    "libxcb-keysyms.so.1": Package("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-render-util.so.0": Package("libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"),
    "libxcb-util.so.1": Package("libxcb-util1", "xcb-util", "xcb-util"),
    "libxcb-sync.so.1": Package("libxcb-sync1", "libxcb", "libxcb"),
    "libxcb-xkb.so.1": Package("libxcb-xkb1", "libxcb", "libxcb"),
    "libxkbcommon-x11.so.0": Package("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    **{
        f"libxcb-{part}.so.0": Package(f"libxcb-{part}0", "libxcb", "libxcb")
        for part in ("randr", "render", "shape", "shm", "xfixes")
    },
}
FONTS = [
    Package("fontconfig", "fontconfig", "fontconfig"),
    Package("fonts-wqy-microhei", "google-noto-sans-cjk-fonts", "wqy-microhei"),
]


def say(message: str) -> None:
    print(f"run.py: {message}", file=sys.stderr, flush=True)


def step(command: list[str], *, quiet: bool = False) -> bool:
    """Run a set-up command. Stdin and stdout are left alone, as they may be a pipe meant for the CLI."""
    output = subprocess.DEVNULL if quiet else sys.stderr
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, cwd=ROOT) == 0


def install_system(packages: list[Package], what: str) -> bool:
    """Install where that takes no password. Otherwise name the command and return False."""
    manager = next((name for name, command in INSTALLERS.items() if shutil.which(command[0])), None)
    names = sorted({getattr(package, manager or "apt") for package in packages})
    if manager is None:
        say(f"This machine lacks {what}. Install what Debian calls: {' '.join(names)}")
        return False
    command = [*INSTALLERS[manager], *names]
    sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if not sudo or (shutil.which("sudo") and step([*sudo, "true"], quiet=True)):
        say(f"Installing {what}.")
        if manager == "apt":
            step([*sudo, "apt-get", "update"], quiet=True)  # A new machine has no package lists.
        if step([*sudo, "env", "DEBIAN_FRONTEND=noninteractive", *command]):
            return True
    say(f"This machine lacks {what}. To install:\n\n    {'sudo ' if sudo else ''}{shlex.join(command)}\n")
    return False


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def has_cjk_font() -> bool:
    return bool(shutil.which("fc-list") and subprocess.check_output(["fc-list", ":lang=zh", "family"]))


def prepare_qt(libraries: dict[str, Package]) -> None:
    missing = [package for library, package in libraries.items() if not loads(library)]
    if missing and not install_system(missing, "system libraries that Qt needs"):
        sys.exit(1)
    if not has_cjk_font():
        # The app runs without one, so a refusal is only advice.
        install_system(FONTS, "a font for Chinese and Japanese")


def qt_libraries(arguments: list[str]) -> dict[str, Package]:
    """The system libraries that this call needs. Commands other than the window need none."""
    if arguments[:1] == ["--test"]:
        return QT_LIBRARIES
    if arguments and arguments[0] != "open" and not arguments[0].lower().endswith(".slotsmith"):
        return {}
    if os.environ.get("WAYLAND_DISPLAY"):
        return QT_LIBRARIES
    # With no display at all there is nothing to install: the CLI explains the headless way.
    return {**QT_LIBRARIES, **X11_LIBRARIES} if os.environ.get("DISPLAY") else {}


def make_venv() -> None:
    if PYTHON.exists() and shutil.which("pip", path=str(BIN)):
        return
    if importlib.util.find_spec("ensurepip") is None:
        # Debian and Ubuntu split it off into a package of its own.
        package = Package(f"python3.{sys.version_info.minor}-venv", "python3-pip", "python-pip")
        if not install_system([package], "Python's venv module"):
            sys.exit(1)
    say(f"Creating {VENV}.")
    if not step([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit(f"run.py: Could not create {VENV}. The reason is above.")


def pip(*arguments: str, quiet: bool = False) -> bool:
    return step([str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", *arguments], quiet=quiet)


def torch_build(platform: str, nvidia: bool) -> str | None:
    """The build to prefer to the default one, which is CUDA on Linux, CPU on Windows and MPS on macOS."""
    if platform == "linux" and not nvidia:
        return "cpu"
    if platform == "win32" and nvidia:
        return "cu130"
    return None


def install_torch() -> None:
    """Put the best build in place. Where that fails, the main install brings the default one."""
    nvidia = bool(shutil.which("nvidia-smi")) and step(["nvidia-smi", "-L"], quiet=True)
    build = torch_build(sys.platform, nvidia)
    pin = next(line for line in CONSTRAINTS.read_text().splitlines() if line.startswith("torch=="))
    installed = (
        f"import importlib.metadata as m; assert 'torch==' + m.version('torch').split('+')[0] == {pin!r}"
    )
    if build is None or step([str(PYTHON), "-c", installed], quiet=True):
        return
    say(f"Installing PyTorch ({build} build).")
    wanted = ("--no-deps", "--retries", "1", "--timeout", "15", f"{pin}+{build}")
    # Pip's own sources come first: a mirror or a folder of wheels may have it.
    if not (pip(*wanted, quiet=True) or pip(*wanted, "--index-url", TORCH_INDEX + build)):
        say(f"The {build} build of PyTorch is out of reach. Taking the default build instead.")


def install(*, for_tests: bool) -> None:
    """Bring .venv in line with the project's pins. A stamp makes that free when nothing has changed."""
    recipe = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes()
    digest = hashlib.sha256(recipe).hexdigest()
    stamp = VENV / "slotsmith-installed"
    wanted = f"{digest} dev" if for_tests else digest
    if PYTHON.exists() and stamp.exists() and stamp.read_text().startswith(wanted):
        return
    make_venv()
    install_torch()
    say("Installing Slotsmith's packages. This takes a few minutes, once.")
    if not pip("--constraint", CONSTRAINTS.name, "--editable", ".[dev]" if for_tests else "."):
        sys.exit(
            "run.py: The packages could not be installed. The reason is above; run this again to resume."
        )
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036  (this file is what an older Python meets first)
        sys.exit(f"run.py: Slotsmith needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if sys.platform == "linux" and (libraries := qt_libraries(arguments)):
        prepare_qt(libraries)
    testing = arguments[:1] == ["--test"]
    install(for_tests=testing)
    if testing:
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", *arguments[1:]]
    else:
        command = [str(BIN / "slotsmith"), *arguments]
    if os.name != "nt":  # There, exec would hand the console back before the program ends.
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
