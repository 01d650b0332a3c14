"""What the window calls things that several pages show."""

from PySide6.QtCore import QCoreApplication

from slotsmith_storage.records import State


def state_title(state: State) -> str:
    return {
        "unlabelled": QCoreApplication.translate("titles", "Unlabelled"),
        "partly": QCoreApplication.translate("titles", "Partly labelled"),
        "labelled": QCoreApplication.translate("titles", "Labelled"),
        "unfinished": QCoreApplication.translate("titles", "Unlabelled or partly"),
        "known": QCoreApplication.translate("titles", "Labelled or partly"),
        "conflict": QCoreApplication.translate("titles", "In conflict"),
    }[state]


def one_line(text: str | None, most: int) -> str:
    """The start of a user's text, for a cell or a caption."""
    return " ".join((text or "")[:most].split())


def with_question(text: str, question: str | None, most: int) -> str:
    """`one_line` for a list that has no column for questions."""
    return f"{one_line(question, most // 2)}  →  {one_line(text, most)}" if question else one_line(text, most)
