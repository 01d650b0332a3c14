"""A rough idea of a text's language: enough to pick an encoder or a conjunction."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

import regex

Language = Literal["en", "zh", "ja", "other"]

_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")
_HAN = regex.compile(r"\p{Han}")
_OTHER_SCRIPT = regex.compile(r"[\p{L}--\p{Latin}]", regex.VERSION1)
_WORD = regex.compile(r"\p{L}+")
# Frequent in English requests, and rare as words of other languages in Latin script.
_ENGLISH = frozenset(
    """the to and you your my it this that these there what when where which who why how can could would
    should please with from about at be been are were have does did not don need want like get give tell show
    find make set turn play add book open send call check change cancel help know any some out up off new next
    last today tomorrow tonight now time much many one two they she his our if or by for of is thanks thank
    yes hello bye goodbye see good order weather list""".split()  # noqa: SIM905
)


def script_language(text: str) -> Language:
    """By script alone, so all Latin script counts as English."""
    if _KANA.search(text):
        return "ja"
    if _HAN.search(text):
        return "zh"
    return "other" if _OTHER_SCRIPT.search(text) else "en"


def main_language(texts: Sequence[str]) -> Language:
    """The language of nearly all of `texts`; "other" also stands for a mixture."""
    lettered = [text for text in texts if _WORD.search(text)]
    counts = Counter(map(script_language, lettered))
    nearly_all = 0.97 * len(lettered)
    if counts["en"] >= nearly_all:
        worded = [_WORD.findall(text.lower()) for text in lettered]
        long = [words for words in worded if len(words) >= 4]
        # Many short English texts have no common word at all, so less is asked of them.
        telling, share = (long, 0.8) if len(long) >= 0.1 * len(worded) else (worded, 0.3)
        english = sum(not _ENGLISH.isdisjoint(words) for words in telling)
        return "en" if english >= share * len(telling) else "other"
    # Chinese and Japanese logs hold bare names and codes in Latin letters, and Japanese ones bare kanji.
    if counts["zh"] >= 0.9 * len(lettered) and counts["ja"] <= 0.02 * len(lettered):
        return "zh"
    if counts["ja"] > 3 * counts["zh"] and counts["ja"] + counts["zh"] >= 0.9 * len(lettered):
        return "ja"
    return "other"
