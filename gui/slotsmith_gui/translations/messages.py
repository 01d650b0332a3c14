"""Translating what the core and storage say. They have no Qt, so their messages arrive finished, in English.

A message is matched to the template that it was made from, and its values go into that template's
translation untouched. Only where the translation says `{0!m}` is the value a message in its turn.
"""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from string import Formatter
from typing import NamedTuple
from xml.etree import ElementTree

from PySide6.QtCore import QCoreApplication

from slotsmith_gui.translations import FOLDER, language

CONTEXT = "messages"
_DEEPEST = 8
_NUMBER = r"[-+]?\d[\d,.]*%?"
_REPR = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_ANY_REPR = rf"{_REPR}|[^'\"a-z].*?"  # or that of a number, a list or None
# A value never ends inside quotes: what stands there is the user's, however much it reads like a message.
_ANY = rf"(?>“(?:“[^“”]*+”|[^”])*+”|「[^」]*+」|(?<!\w)(?:{_REPR})|.)*?"


class _Reading(NamedTuple):
    explained: int  # how many characters are the templates' own
    translation: str


def in_language(message: str) -> str:
    """`message` in the window's language, or as it is if no template fits. Never pass a user's own text."""
    return message if language() == "en" else _read(message, _DEEPEST).translation


class _Template:
    def __init__(self, source: str) -> None:
        self.source = source
        self.words = [words for words, *_ in Formatter().parse(source)]

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        parts = []
        for words, name, spec, conversion in Formatter().parse(self.source):
            parts.append(re.escape(words))
            if name is not None:
                loose = _ANY_REPR if conversion else ".*?" if words.endswith("“") else _ANY
                parts.append(f"({_NUMBER if spec else loose})")
        return re.compile("".join(parts), re.DOTALL)

    def fill(self, values: tuple[str, ...], depth: int) -> _Reading:
        explained = sum(map(len, self.words))
        pieces: list[str] = []
        for words, name, _, conversion in Formatter().parse(QCoreApplication.translate(CONTEXT, self.source)):
            value = "" if name is None else values[int(name)]
            inner = _read(value, depth - 1) if conversion == "m" else _Reading(0, value)
            explained += inner.explained
            pieces += words, inner.translation
        return _Reading(explained, "".join(pieces))


@cache
def _templates(code: str) -> list[_Template]:
    """A compiled file cannot list its strings, so they come from its source."""
    catalogue = ElementTree.parse(FOLDER / f"slotsmith_{code}.ts")
    return [
        _Template(it.text or "") for it in catalogue.iterfind(f"context[name='{CONTEXT}']/message/source")
    ]


def _read(message: str, depth: int) -> _Reading:
    """Where several templates fit, the one that accounts for most of the message is right."""
    return max(_readings(message, depth), default=_Reading(0, message))


def _readings(message: str, depth: int) -> Iterator[_Reading]:
    for template in _templates(language()) if depth else ():
        if all(map(message.__contains__, template.words)) and (match := template.pattern.fullmatch(message)):
            yield template.fill(match.groups(), depth)
