"""What goes wrong with a project file."""

from slotsmith.errors import SlotsmithError


class ProjectError(SlotsmithError):
    """A project cannot be opened, read or written. An edit that raises this was not stored."""


class ProjectDamaged(ProjectError):
    """The file is not what Slotsmith wrote. A backup can take its place."""


class ProjectBusy(ProjectError):
    """Someone else is writing. A later try may succeed."""


class ProjectGone(ProjectError):
    """The file was deleted, moved or replaced while open. `Project.save_as` rescues what is open."""


class EditError(SlotsmithError):
    """An edit does not fit what the project holds now. Nothing was changed."""
