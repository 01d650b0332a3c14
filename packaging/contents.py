"""What goes into the bundle besides the libraries that PyInstaller finds. Runs in the build's environment.

Slotsmith's own packages go in as plain folders. `slotsmith ship` needs their source, and a change to them
then costs a copy and not PyInstaller's analysis of torch and transformers, which takes minutes.
"""

import ast
import compileall
import json
import py_compile
import re
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from importlib.machinery import PathFinder
from pathlib import Path

from PyInstaller.compat import PY3_BASE_MODULES

HERE = Path(__file__).parent
SITE = Path(sysconfig.get_path("purelib"))
OWN = ["slotsmith", "slotsmith_storage", "slotsmith_gui", "slotsmith_cli"]

# Its place in the bundle, its source and its kind, as PyInstaller lists files.
Entry = tuple[str, str, str]

# Libraries import these by name, where no analysis sees it.
_BY_NAME = {
    "PySide6.QtOpenGL",
    "PySide6.QtOpenGLWidgets",
    "PySide6.QtSvg",
    "pyqtgraph",
    "sqlalchemy.dialects.sqlite",
}
_UNUSED = re.compile(
    r"torch/(test|include|share)/|torch/bin/(?!torch_shm_manager)|torch/lib/.*test|onnx/backend/test/"
    r"|PySide6/(Qt/)?translations/(?!.*_(zh_CN|ja)\.qm)"
    # The GTK theme would bring the build machine's GTK, which fits no other desktop.
    r"|.*libqgtk3|lib(gtk|gdk|cairo|pango|atk|atspi|epoxy|pixman)"
)


def own_files() -> Iterator[Entry]:
    """Everything in the wheel, so a new data file needs no line here."""
    for package in OWN:
        # Installing the bundle changes file times, and its folder may be read-only.
        unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
        compileall.compile_dir(SITE / package, quiet=1, force=True, invalidation_mode=unchecked)
        yield from _entries((SITE / package).rglob("*"))


def library_files() -> Iterator[Entry]:
    """What PyInstaller's hooks miss."""
    # `slotsmith ship` pins the libraries' versions.
    yield from _entries(SITE.glob("*.dist-info/METADATA"))
    # transformers imports this package, which reads them at once.
    yield from _entries(SITE.glob("kernels/**/*.json"))


def _entries(paths: Iterable[Path]) -> Iterator[Entry]:
    return ((str(path.relative_to(SITE)), str(path), "DATA") for path in paths if path.is_file())


def encoder_files() -> Iterator[Entry]:
    """The encoder that `auto` picks for English, and its licence."""
    from slotsmith.cancel import CancelToken
    from slotsmith.encoders import download
    from slotsmith.training.plan import choose

    info = choose(["book me a flight to the coast"], whole=True)[0]
    notice = HERE / "notices" / f"{info.name}.txt"
    if not notice.is_file():
        raise SystemExit(f"The default encoder is {info.source}. Put its licence notice in {notice}.")
    list(download.fetch(info, CancelToken()))
    source = download.local_folder(info)
    assert source is not None
    target = download.bundled_folder(info).relative_to(SITE)
    yield str(target / "LICENSE.txt"), str(notice), "DATA"
    for path in source.iterdir():
        if path.name in download.FILES:
            yield str(target / path.name), str(path.resolve()), "DATA"


def icon(target: Path) -> str:
    """The logo, in the format that the target's suffix names."""
    from PySide6.QtGui import QImage

    from slotsmith_gui.launcher import LOGO

    if not QImage(str(LOGO)).save(str(target)):
        raise SystemExit(f"Qt could not write {target}.")
    return str(target)


def licence_files() -> Iterator[Entry]:
    for distribution in metadata.distributions():
        for file in distribution.files or ():
            if file.parts[0].endswith(".dist-info") and re.search("(?i)licen[cs]e|copying|notice", str(file)):
                yield str(Path("licences", distribution.name, *file.parts[1:])), str(file.locate()), "DATA"


def used(entries: Iterable[Entry]) -> list[Entry]:
    """Without the unused files, and without links to them."""
    return [
        (place, source, kind)
        for place, source, kind in entries
        if not _UNUSED.match(Path(source if kind == "SYMLINK" else place).as_posix())
    ]


def imports(record: Path) -> list[str]:
    """The modules to analyse. While the last analysis covers them, its list is kept, and so its result."""
    wanted = _BY_NAME | {name for name in _imported() if name.split(".")[0] not in OWN and _exists(name)}
    last = json.loads(record.read_text()) if record.exists() else {"asked": [], "found": []}
    covered = {*last["asked"], *last["found"], *PY3_BASE_MODULES}
    return sorted(last["asked"] if wanted <= covered else wanted)


def remember(record: Path, asked: list[str], found: Iterable[Entry]) -> None:
    record.write_text(json.dumps({"asked": asked, "found": [name for name, _, _ in found]}))


def _imported() -> set[str]:
    names: set[str] = set()
    for path in (path for package in OWN for path in (SITE / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.update([node.module, *(f"{node.module}.{alias.name}" for alias in node.names)])
    return names


def _exists(module: str) -> bool:
    """Whether it is a module in a file, found without importing its parents."""
    folders = None
    for part in module.split("."):
        if (spec := PathFinder.find_spec(part, folders)) is None:
            return False
        folders = list(spec.submodule_search_locations or ())
    return True
