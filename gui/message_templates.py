"""The templates of the messages that are written without Qt, found in the source.

In a template, `{0}` is any text, `{0!r}` is a quoted value and `{0:d}` is a number.
"""

import ast
import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from string import Formatter

ROOT = Path(__file__).parents[1]
_SOURCES = (
    "core/**/*.py",
    "storage/**/*.py",
    "gui/slotsmith_gui/label/saving.py",
    "gui/slotsmith_gui/launcher/*.py",
)
# These write files, pages and answers to programs, or list words to recognise. Only their errors count.
_ERRORS_ONLY = re.compile(r"(card|page|headings|language|compose|lexical)\.py")
_NEVER_SHOWN = re.compile(r"deploy/(messages|server)\.py")
_WORDS = re.compile(r"[A-Za-z]{2}[,.:]? | [A-Za-z]{2}")
_NOT_A_MESSAGE = re.compile(
    r"\b(SELECT|FROM|PRAGMA|INTO|CREATE|UPDATE|DELETE|BEGIN|NULL|NOT|OR|AND|AS|IS|WHERE|CASE)\b"
    r"| = |^#|^Utterances left out because|\| None|\n|^customer user"
    r"|^(0, new|unknown slots|encoder download|input \{|E5 small|Azure CLU|Label Studio|JSON Lines)"
    r"|^( and | or |Run \{|\{0\}, line |\(not labelled|(test|pinned) utterance$)|\.(lnk|app)$"
    # Code, libraries' own words to recognise, and what is written into a batch's workbook.
    r"|^(, source|Could not decode|MemoryError|nesting depth|slotsmith train|batch row$)"
    r"|^(Give each row's|In the slots column|You may correct)"
    # Pieces of the sentences below.
    r"|^( at \{| without a usable|has (\{0\}|ended)$|\. Or it holds|Line \{0\}$|The JSON$)"
    r"|(ordinary file|\} levels)$"
)
# What the search cannot tell from code: lone words, and pieces that are joined as the program runs.
_ASSEMBLED = (
    "intent", "intents", "slot", "slots", "text", "column", "field", "key", "synonym", "regex", "lookup",
    "spelling", "once",
    "English", "Chinese", "Japanese", "Any", "Unknown", "Coverage", "Missed", "Spurious",
    "running", "stopped", "failed", "interrupted",
    "1 test utterance", "{0:d} test utterances", "1 pinned utterance", "{0:d} pinned utterances",
    "Missed: {0}", "Spurious: {0}", "Wrong label: {0}", "Wrong edge: {0}",
    "Import {0:d} files", "Import Pasted text", "Import word lists",
    "Pasted text: {0}", "It holds no utterances.{0}",
    "{0}: {1}", "{0}: {1:d}", "{0}, line {1:d}: {2}", "Utterances left out because {0}: {1:d}",
    "“{0}” and {1}", "no intent and {0}", "{0} and {1:d} more", "“{0}” ({1:d} of {2:d} found{3}), {4}",
    "Line {0:d}", "It is not an ordinary file.", "it is damaged or cut short.{0}",
    "{0} is nested too deeply: the limit is {1:d} levels.",
    "The JSON is nested too deeply: the limit is {0:d} levels. Or it holds a number that is too long.",
    "{0} has the answer {1} without a usable answer_start",
    "{0} has the answer {1} at {2:d}, where the passage has {3}",
    "{0} has the answer {1} at {2:d}, where the passage has ended",
)  # fmt: skip


def templates() -> list[str]:
    found = set(_ASSEMBLED)
    for path in (path for pattern in _SOURCES for path in ROOT.glob(pattern)):
        if _NEVER_SHOWN.search(path.as_posix()):
            continue
        tree = ast.parse(path.read_bytes())
        errors = (node for node in ast.walk(tree) if isinstance(node, ast.Raise))
        for node in errors if _ERRORS_ONLY.fullmatch(path.name) else [tree]:
            found.update(t for t in _search(node) if _WORDS.search(t) and not _NOT_A_MESSAGE.search(t))
    return sorted(found)


def _search(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return  # a docstring
    parts: list[ast.AST] = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.JoinedStr):
        yield from map(_numbered, map("".join, product(*map(_readings, node.values))))
        parts = [part for part in node.values if isinstance(part, ast.FormattedValue) and not _choices(part)]
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield _numbered(_plain(node.value))
    for part in parts:
        yield from _search(part)


def _choices(field: ast.FormattedValue) -> list[str]:
    """`{'better' if won else 'worse'}` makes two sentences, as other languages need whole ones."""
    if ast.unparse(field.value).startswith("_some("):
        return ["1 utterance", "{\0:d} utterances"]  # a bare "Delete {0}" would fit a file's name too
    if ast.unparse(field.value).startswith("quoted("):
        return ["“{\0}”"]
    if ast.unparse(field.value).startswith("quoted_row("):
        return ["“{\0}”", "“{\0}” → “{\0}”"]
    sides = (field.value.body, field.value.orelse) if isinstance(field.value, ast.IfExp) else ()
    words = [side.value for side in sides if isinstance(side, ast.Constant) and isinstance(side.value, str)]
    return words if len(words) == 2 else []


def _readings(part: ast.expr) -> list[str]:
    if isinstance(part, ast.Constant):
        return [_escaped(str(part.value))]
    assert isinstance(part, ast.FormattedValue)
    spec = ast.unparse(part.format_spec)[2:-1] if part.format_spec else ""
    return _choices(part) or [_field(part.conversion == ord("r"), spec)]


def _plain(text: str) -> str:
    """A string with no f in front may still be meant for `format`."""
    if not re.search(r"\{\w*(!r)?\}", text):
        return _escaped(text)
    return "".join(
        _escaped(words) + ("" if name is None else _field(conversion == "r", spec or ""))
        for words, name, spec, conversion in Formatter().parse(text)
    )


def _field(quoted: bool, spec: str) -> str:
    if quoted:
        return "{\0}" if spec else "{\0!r}"  # a value that is cut short loses its closing quote
    return "{\0:d}" if spec.endswith((",", "%", "f")) else "{\0}"


def _escaped(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def _numbered(template: str) -> str:
    first, *rest = template.split("\0")
    return first + "".join(f"{number}{piece}" for number, piece in enumerate(rest))
