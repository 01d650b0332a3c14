"""Errors whose message is written for the user: the cause, the place, and what to do."""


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
