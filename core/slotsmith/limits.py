"""The stated limits. Each is above what people bring, and keeps a wrong file from using up the machine."""

from collections.abc import Sized

from slotsmith.errors import DataError

TEXT_CHARACTERS = 100_000  # of a text, and of a question
NAME_CHARACTERS = 1_000  # of an intent, a slot label or a role
LABELS = 10_000  # intents and slot labels together
NESTING = 100  # lists and objects inside each other, in JSON and YAML
COLUMNS = 16_384  # as many as Excel has
SHEET_CELLS = 50_000_000  # rows times columns
RECORD_CHARACTERS = 10_000_000  # one line, row or item of a list
DOCUMENT_BYTES = 100_000_000  # a file that has to be held whole to be read
UNPACKED_BYTES = 1_000_000_000  # all that an archive holds
GZIP_BYTES = 500_000_000  # less, because its size is learnt only by unpacking it
FILES = 100_000  # in a folder or an archive
PROBLEMS = 10_000  # described in one reading; the rest are counted
REQUEST_BYTES = 2_000_000  # an HTTP body
REQUEST_TEXTS = 1_000


class LimitError(DataError):
    """Something is past a stated limit."""


def check_length(text: str, what: str, most: int = TEXT_CHARACTERS) -> None:
    if len(text) > most:
        raise LimitError(f"{what} has {len(text):,} characters, and the limit is {most:,}.")


def check_label_count(labels: Sized) -> None:
    if len(labels) > LABELS:
        raise LimitError(
            f"There are more than {LABELS:,} different labels, which is the limit. "
            "Is a column of texts or ids being read as labels?"
        )


def record_too_long(line: int) -> LimitError:
    return LimitError(
        f"The record at line {line} has more than {RECORD_CHARACTERS:,} characters, which is the limit."
    )


def nested_too_deeply(what: str) -> str:
    return f"{what} is nested too deeply: the limit is {NESTING} levels"


def check_nesting(value: object, what: str) -> None:
    level = [value]
    for _ in range(NESTING):
        level = [
            inner
            for outer in level
            for inner in (
                outer.values() if isinstance(outer, dict) else outer if isinstance(outer, list) else ()
            )
            if isinstance(inner, dict | list)
        ]
        if not level:
            return
    raise LimitError(f"{nested_too_deeply(what)}.")
