"""Names in formats that have one field for all of a row's intents, or that split fields at spaces."""

import re
from collections.abc import Callable
from functools import lru_cache
from urllib.parse import quote, unquote

_AWKWARD = re.compile(r"[\s+#%(\[]")


def escape(name: str) -> str:
    return _AWKWARD.sub(lambda match: quote(match[0]), name)


def unescape(name: str) -> str:
    """Undo `escape`, and leave alone any name that it cannot have made, such as `100%_off`."""
    return unquote(name) if "%" in name and escape(unquote(name)) == name else name


@lru_cache(maxsize=4096)
def split_intents(joined: str, joiners: str = "+#") -> tuple[str, ...] | None:
    """A blank is unknown. A joiner with nothing on one side, as in `C++`, is part of the name."""
    if not (joined := joined.strip()):
        return None
    parts = [part.strip() for part in re.split(f"[{joiners}]", joined)]
    return tuple(map(unescape, parts if all(parts) else [joined]))


def join_intents(
    intents: tuple[str, ...], joiner: str, read: Callable[[str], tuple[str, ...] | None] = split_intents
) -> str:
    """Names are escaped only if `read` would not give them back as they are."""
    joined = joiner.join(intents)
    if joined.isprintable() and read(joined) == intents:
        return joined
    return joiner.join(map(escape, intents))


NO_INTENT = "(none)"


def read_intent_field(field: str) -> tuple[str, ...] | None:
    """For formats that have no null class of their own, where our exports write `NO_INTENT`."""
    return () if field.strip() == NO_INTENT else split_intents(field)


def intent_field(intents: tuple[str, ...] | None, joiner: str) -> str:
    return "" if intents is None else join_intents(intents, joiner, read_intent_field) or NO_INTENT
