"""What goes wrong with a project file."""

from slotsmith.errors import SlotsmithError


class ProjectError(SlotsmithError):
    """A project cannot be opened, read or written. An edit that raises this was not stored."""


class EditError(SlotsmithError):
    """An edit does not fit what the project holds now. Nothing was changed."""
