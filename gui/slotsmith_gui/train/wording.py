"""Times, sizes and encoders, as the page words them."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLocale

from slotsmith.encoders.table import ENCODERS
from slotsmith_gui.translations.messages import in_language
from slotsmith_storage.runs import Run


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    if seconds < 10:
        return QCoreApplication.translate("train", "{0:.1f} s").format(seconds)
    if not minutes:
        return QCoreApplication.translate("train", "{0} s").format(rest)
    if minutes < 60:
        return QCoreApplication.translate("train", "{0} min {1} s").format(minutes, rest)
    return QCoreApplication.translate("train", "{0} h {1} min").format(*divmod(minutes, 60))


def estimate(seconds: float) -> str:
    """No more exact than a forecast deserves, which also keeps a countdown from flickering."""
    if seconds < 57.5:
        rounded = max(1, round(seconds)) if seconds < 10 else 5 * round(seconds / 5)
        return QCoreApplication.translate("train", "about {0} s").format(rounded)
    if seconds < 5400:
        return QCoreApplication.translate("train", "about {0} min").format(round(seconds / 60))
    return QCoreApplication.translate("train", "about {0:.1f} h").format(seconds / 3600)


def size(count: float) -> str:
    digits = 0 if 1e7 <= count < 1e9 else 1
    return QLocale().formattedDataSize(int(count), digits, QLocale.DataSizeFormat.DataSizeSIFormat)


def latency(milliseconds: float) -> str:
    return QCoreApplication.translate("train", "{0:.1f} ms").format(milliseconds)


def encoder_title(name: str) -> str:
    if name == "auto":
        return QCoreApplication.translate("train", "Automatic")
    if name in ENCODERS:
        return in_language(ENCODERS[name].title)
    return Path(name).name if Path(name).is_absolute() else name


def run_encoder(run: Run) -> str:
    """What a finished run used, or else what was asked of it."""
    source = run.summary or run.settings
    title = encoder_title(source.encoder)
    return QCoreApplication.translate("train", "{0}, frozen").format(title) if source.frozen else title
