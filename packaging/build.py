#!/usr/bin/env python3
"""Build the desktop app for this system, in an environment of its own. Needs only Python 3.11 or newer."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tarfile
import tomllib
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
sys.path.insert(0, str(ROOT))

from run import CONSTRAINTS, TORCH_INDEX, torch_build  # noqa: E402

CPU_LIMIT_BYTES = 1_300_000_000


def environment(folder: Path, *, cuda: bool) -> Path:
    """Its Python. PyInstaller takes along whatever is installed, so it holds no development tools."""
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        venv.create(folder, with_pip=True, symlinks=os.name != "nt")
    pip = [str(python), "-m", "pip", "install", "--quiet", "--no-compile", "--constraint", str(CONSTRAINTS)]
    if build := torch_build(sys.platform, cuda):
        pin = next(line for line in CONSTRAINTS.read_text().splitlines() if line.startswith("torch=="))
        torch = [*pip, "--no-deps", f"{pin}+{build}"]
        # Pip's own sources come first: a mirror or a folder of wheels may have it.
        if subprocess.call(torch, stderr=subprocess.DEVNULL):
            subprocess.check_call([*torch, "--index-url", TORCH_INDEX + build])
    subprocess.check_call([*pip, "--requirement", str(HERE / "requirements.txt"), str(ROOT)])
    return python


def freeze(python: Path, folder: Path) -> Path:
    places = ["--workpath", str(folder / "work"), "--distpath", str(folder / "app")]
    command = [str(python), "-m", "PyInstaller", "--noconfirm", *places, str(HERE / "slotsmith.spec")]
    subprocess.check_call(command, cwd=folder)
    if sys.platform == "darwin":
        return folder / "app" / "Slotsmith.app"
    app = folder / "app" / "slotsmith"
    shutil.copy(ROOT / "LICENSE", app)
    if sys.platform == "linux":
        shutil.copy(HERE / "linux" / "install.sh", app)
        others = shutil.ignore_patterns("__*", "*.plist")
        shutil.copytree(ROOT / "gui" / "slotsmith_gui" / "launcher", app / "share", ignore=others)
    return app


def pack(app: Path, stem: Path) -> Path:
    if sys.platform == "win32":
        return Path(shutil.make_archive(str(stem), "zip", app.parent, app.name))
    if sys.platform == "darwin":
        # Unlike zipfile, ditto keeps the links and the signature.
        subprocess.check_call(["ditto", "-c", "-k", "--keepParent", str(app), f"{stem}.zip"])
        return Path(f"{stem}.zip")
    with tarfile.open(f"{stem}.tar.gz", "w:gz", compresslevel=4) as archive:
        archive.add(app, app.name, filter=lambda it: it.replace(uid=0, gid=0, uname="", gname="", deep=False))
    return Path(f"{stem}.tar.gz")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cuda", action="store_true", help="build the flavour for NVIDIA GPUs")
    parser.add_argument("--folder", type=Path, default=ROOT / "build", help="where to work (default: build)")
    parser.add_argument("--no-archive", action="store_true", help="stop once the app's folder is there")
    options = parser.parse_args()
    if options.cuda and sys.platform == "darwin":
        parser.error("macOS has no CUDA. Its one flavour uses Apple's GPU.")
    flavour = "cuda" if options.cuda else "cpu"
    folder = options.folder.resolve() / flavour
    app = freeze(environment(folder / "venv", cuda=options.cuda), folder)
    size = sum(path.lstat().st_size for path in app.rglob("*") if not path.is_dir())
    print(f"{app}: {size / 1e6:,.0f} MB")
    if not options.cuda and size > CPU_LIMIT_BYTES:
        sys.exit(f"That is over the CPU flavour's limit of {CPU_LIMIT_BYTES / 1e6:,.0f} MB.")
    if not options.no_archive:
        version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
        system = platform.system().replace("Darwin", "macOS")
        name = f"slotsmith-{version}-{system}-{platform.machine()}-{flavour}".lower()
        archive = pack(app, folder.parent / name)
        print(f"{archive}: {archive.stat().st_size / 1e6:,.0f} MB")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"This step failed, for the reason above: {' '.join(error.cmd)}")
