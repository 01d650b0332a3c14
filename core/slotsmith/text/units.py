"""Units: the smallest pieces of text that can carry a slot tag."""

import regex

# Saved models record this. Raise it whenever `units` changes its answer for any text.
UNITS_VERSION = 1

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}ーｰﾞﾟ"
_UNIT = regex.compile(
    rf"(?:[\p{{L}}--[{_UNSPACED}]]\p{{M}}*)+|(?:\p{{Nd}}\p{{M}}*)+|(?=\S)\X", regex.VERSION1
)

UNSPACED = regex.compile(f"[{_UNSPACED}]")

Span = tuple[int, int]


def units(text: str) -> list[Span]:
    """A grapheme in unspaced scripts; elsewhere a run of letters, a run of digits, or one symbol."""
    return [match.span() for match in _UNIT.finditer(text)]
