"""Tokens with BIO, BIOES, BMES or BILOU tags, to and from slots."""

import re
from collections.abc import Sequence

from slotsmith.errors import DataError
from slotsmith.formats.names import escape, unescape
from slotsmith.text.units import UNSPACED, Span
from slotsmith.utterance import Slot, Utterance

TAG = re.compile(r"O|[BIMESLU]-\S+")
_WORD = re.compile(r"\S+")


def join_tokens(tokens: Sequence[str]) -> tuple[str, list[Span]]:
    """The text and each token's place in it. Chinese or Japanese that came as characters gets no spaces."""
    unspaced = [UNSPACED.match(token) is not None for token in tokens] if _wide(tokens) else []
    by_character = any(unspaced) and all(len(t) == 1 for t, u in zip(tokens, unspaced, strict=True) if u)
    pieces, places, position, previous = [], [], 0, ""
    for token in tokens:
        if previous and (not by_character or _are_words(previous, token)):
            pieces.append(" ")
            position += 1
        pieces.append(token)
        places.append((position, position := position + len(token)))
        previous = token
    return "".join(pieces), places


def _wide(tokens: Sequence[str]) -> bool:
    return not "".join(tokens).isascii()


def _are_words(left: str, right: str) -> bool:
    both = left + right
    return len(both) > 2 and both.isascii() and both.isalnum()


def find_tokens(text: str, tokens: Sequence[str]) -> list[Span] | None:
    """Each token's place in a text that the file supplies, or None if they do not make up that text."""
    places, position = [], 0
    for token in tokens:
        start = text.find(token, position)
        if start < 0 or text[position:start].strip():
            return None
        places.append((start, position := start + len(token)))
    return None if text[position:].strip() else places


def slots_from_tags(places: Sequence[Span], tags: Sequence[str]) -> list[Slot]:
    if len(places) != len(tags):
        raise DataError(f"There are {len(places)} tokens but {len(tags)} tags.")
    found: list[tuple[int, int, str]] = []
    open_label = None
    for (start, end), tag in zip(places, tags, strict=True):
        if tag == "O":
            open_label = None
            continue
        if not TAG.fullmatch(tag):
            raise DataError(f"{tag!r} is not a tag such as O, B-city or I-city.")
        label = tag[2:]
        if tag[0] in "IMEL" and label == open_label:
            start = found.pop()[0]
        found.append((start, end, label))
        open_label = None if tag[0] in "ESLU" else label
    return [Slot(start, end, unescape(label)) for start, end, label in found]


def tagged_tokens(utterance: Utterance) -> tuple[list[str], list[str]]:
    """Words, cut at the edges of slots and into characters where the script has no spaces, with BIO tags."""
    text, position = utterance.text, 0
    tokens: list[str] = []
    tags: list[str] = []
    for slot in utterance.slots or ():
        before, inside = _tokens(text[position : slot.start]), _tokens(text[slot.start : slot.end])
        label = slot.label
        if not _WORD.fullmatch(label) or unescape(label) != label:
            label = escape(label)
        tokens += before + inside
        tags += ["O"] * len(before) + [f"{'I' if n else 'B'}-{label}" for n in range(len(inside))]
        position = slot.end
    rest = _tokens(text[position:])
    return tokens + rest, tags + ["O"] * len(rest)


def _tokens(text: str) -> list[str]:
    return text.split() if text.isascii() else UNSPACED.sub(r" \g<0> ", text).split()
