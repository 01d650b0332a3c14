"""YAML as nodes, so that every scalar stays a string and knows its line."""

import re
from typing import Any

import yaml

from slotsmith.errors import DataError
from slotsmith.limits import NESTING, LimitError, nested_too_deeply

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LINE_BREAK = re.compile(r"\r\n|[\r\n]")


def compose(text: str) -> list[yaml.Node]:
    """The root of each document. Aliases are refused: a few lines of them can expand without bound."""
    try:
        depth = 0
        for event in yaml.parse(text, _Loader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if isinstance(event, yaml.AliasEvent) or depth > NESTING:
                place = f"Line {event.start_mark.line + 1 if event.start_mark else 1}"
                if depth > NESTING:
                    raise LimitError(f"{nested_too_deeply(place)}.")
                raise LimitError(f"{place} has a YAML alias, and the limit is none. Write it out in full.")
        return list(yaml.compose_all(text, _Loader))
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = mark.line + 1 if mark else 1
        if "nesting depth" in str(error.problem):  # The scanner looks ahead, and can get there first.
            raise LimitError(f"{nested_too_deeply(f'Line {line}')}.") from None
        source = "".join(_LINE_BREAK.split(text)[line - 1 : line])
        advice = " Indent with spaces, not tabs." if source.lstrip(" ").startswith("\t") else ""
        raise DataError(f"The YAML is broken or cut short at line {line}: {error.problem}.{advice}") from None
    except yaml.YAMLError as error:
        raise DataError(f"The YAML cannot be read: {str(error).splitlines()[0]}.") from None


def line_of(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def fields(node: yaml.Node) -> dict[str, yaml.Node]:
    """A mapping's values by key. A loader would silently keep only the last of a repeated key."""
    if not isinstance(node, yaml.MappingNode):
        raise DataError(f"Line {line_of(node)} must be a mapping, such as 'intent: greet'.")
    found: dict[str, yaml.Node] = {}
    for key, value in node.value:
        if (name := str(key.value)) in found:
            raise DataError(
                f"The key {name!r} is repeated at line {line_of(key)}. Is a '- ' missing above it?"
            )
        found[name] = value
    return found


def plain(node: yaml.Node) -> Any:
    if isinstance(node, yaml.MappingNode):
        return {key: plain(value) for key, value in fields(node).items()}
    return [plain(item) for item in node.value] if isinstance(node, yaml.SequenceNode) else node.value


class Block(str):
    """A string to write as `|` and indented lines."""

    __slots__ = ()


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(
    Block, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, "|")
)


def dump(value: Any) -> str:
    return yaml.dump(value, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=1 << 30)
