"""What a spreadsheet does to cells by itself, which must not pass for a colleague's correction."""

import re
from dataclasses import replace

from slotsmith.utterance import Utterance
from slotsmith_storage.retext import move_slots

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
# A number, an amount, a date, a time or a truth value: a spreadsheet writes those back in its own way.
_VALUE = re.compile(rf"(?=.*\d)(?:[\d\W年月日时時分秒]|[ap]m|e|{_MONTH}){{1,32}}|true|false", re.IGNORECASE)


def lost_characters(given: str, sent: str) -> bool:
    """Whether `given` is `sent`, saved in an encoding that has question marks for some of its characters."""
    if given.count("?") <= sent.count("?"):
        return False
    # An encoding writes a mark for each UTF-16 unit, or for each character, and may put near ones for others.
    units = "".join(character * (1 + (character > "\uffff")) for character in sent)
    pairs = list(zip(sent if len(given) == len(sent) else units, given, strict=False))
    if len(given) not in (len(sent), len(units)) or any(old != new for old, new in pairs if old.isascii()):
        return False
    # A person may well put a plain question mark for the mark that ended a sentence.
    return any(new == "?" and old not in "?？。！" for old, new in pairs)


def as_sent(given: Utterance, sent: Utterance) -> Utterance:
    """`given` with the text and the question that were sent, where those were only reformatted."""
    if given.question and sent.question and _reformatted(given.question, sent.question):
        given = replace(given, question=sent.question)
    if given.text == sent.text or not _reformatted(given.text, sent.text):
        return given
    slots = given.slots
    if slots and (slots[0].start, slots[0].end) == (0, len(given.text)):
        slots = (replace(slots[0], end=len(sent.text)),)
    elif slots:
        slots = move_slots(given.text, sent.text, slots)
    # A slot with no place in the text that was sent leaves no choice but to take theirs.
    return (
        replace(given, text=sent.text, slots=slots) if len(slots or ()) == len(given.slots or ()) else given
    )


def _reformatted(given: str, sent: str) -> bool:
    return given.splitlines() == sent.splitlines() or all(map(_VALUE.fullmatch, (given, sent)))
