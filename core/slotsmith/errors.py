"""Errors whose message is written for the user: the cause, the place, and what to do."""

import errno


class SlotsmithError(Exception):
    """Something that the user can put right. Shown as it is, with no traceback."""


class DataError(SlotsmithError):
    """An utterance, a file or a data set cannot be used."""


class SettingsError(SlotsmithError):
    """A training setting is unknown or impossible."""


class DownloadError(SlotsmithError):
    """An encoder is not on this machine and could not be fetched."""


class ModelError(SlotsmithError):
    """A model is missing, damaged, or could not be trained."""


def reason(error: OSError) -> str:
    """Why a file could not be used, and what to do, as sentences to follow a colon."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "the disk is full. Free some space and try again."
    if error.errno == errno.EFBIG:
        return "the file is larger than this disk allows. Choose another place."
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return "it is read-only, or you lack permission. Change that, or choose another place."
    return f"{error.strerror or error}."


def explain(error: BaseException) -> str | None:
    """What to tell the user. None if the error is a fault of the program, not of the input or the machine."""
    if isinstance(error, SlotsmithError):
        return str(error)
    if isinstance(error, MemoryError):
        return "The computer ran out of memory. Close other programs, or use less data, and try again."
    if isinstance(error, OSError):
        if error.filename:
            return f"{error.filename}: {reason(error)}"
        return f"Reading or writing failed: {reason(error)}"
    return None
