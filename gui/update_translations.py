"""Bring the translation files up to date with the source, and compile them.

It lists what is left to translate or correct, and then exits with 1. With --check it changes nothing.
"""

import argparse
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

from message_templates import ROOT, templates
from slotsmith_gui.translations import FOLDER, LANGUAGES
from slotsmith_gui.translations.messages import CONTEXT

CATALOGUES = [f"slotsmith_{code}.ts" for code in LANGUAGES if code != "en"]


def _run(tool: str, *arguments: object) -> None:
    program = Path(sysconfig.get_path("scripts"), f"pyside6-{tool}")
    subprocess.run([program, "-silent", *map(str, arguments)], check=True)


def update(folder: Path) -> None:
    catalogues = [folder / name for name in CATALOGUES]
    with tempfile.TemporaryDirectory() as scratch:
        marked = Path(scratch, "messages.py")
        escaped = (re.sub(r'["\\]', r"\\\g<0>", it).replace("\n", "\\n") for it in templates())
        marked.write_text("".join(f'QT_TRANSLATE_NOOP("{CONTEXT}", "{it}")\n' for it in escaped), "utf-8")
        sources = [*sorted(ROOT.glob("gui/slotsmith_gui/**/*.py")), marked]
        _run("lupdate", "-no-obsolete", "-locations", "none", *sources, "-ts", *catalogues)
    _run("lrelease", "-nounfinished", *catalogues)


def faults(catalogue: Path) -> Iterator[str]:
    for context in ElementTree.parse(catalogue).iterfind("context"):
        name = context.findtext("name")
        for message in context.iterfind("message"):
            source, translation = message.findtext("source", ""), message.findtext("translation", "")
            if not translation or message.find("translation[@type]") is not None:
                yield f"{catalogue.name}, {name}: unfinished: {source!r}"
            elif _marks(source, name == CONTEXT) != _marks(translation, name == CONTEXT):
                yield f"{catalogue.name}, {name}: placeholders or mnemonic differ: {source!r}"


def _marks(text: str, is_template: bool) -> Counter[object]:
    """A template's values arrive as text, so only their numbers must agree."""
    fields = [field[1:] for field in Formatter().parse(text) if field[1] is not None]
    mnemonics = re.findall(r"&\w", text.upper())
    return Counter([*(field[0] if is_template else field for field in fields), *mnemonics])


def check() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as scratch:
        for name in CATALOGUES:
            shutil.copy(FOLDER / name, scratch)
        update(Path(scratch))
        for name in CATALOGUES:
            fresh = Path(scratch, name)
            yield from faults(fresh)
            compiled = fresh.with_suffix(".qm")
            if compiled.read_bytes() != (FOLDER / compiled.name).read_bytes():
                yield f"{compiled.name} is stale: run python gui/update_translations.py"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    if parser.parse_args().check:
        found = list(check())
    else:
        update(FOLDER)
        found = [fault for name in CATALOGUES for fault in faults(FOLDER / name)]
    print("\n".join(found) or "The translations are complete.")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
