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
