"""The project's runs, with the facts about them that take a moment to find."""

from dataclasses import dataclass

from slotsmith_storage.project import Project
from slotsmith_storage.runs import Run


@dataclass(frozen=True)
class Entry:
    run: Run
    current: bool
    # Whether the labelled rows have changed since it started.
    outdated: bool
    # Zero when it has no model, or the model's folder has gone.
    disk_bytes: int

    @property
    def usable(self) -> bool:
        return self.disk_bytes > 0


def read_history(project: Project) -> list[Entry]:
    """Newest first. It reads every labelled row, so call it from a worker."""
    runs, current = project.runs.all(), project.runs.current()
    return [
        Entry(
            run,
            current is not None and current.id == run.id,
            run.fingerprint != project.fingerprint(),
            project.runs.disk_use(run.id) if run.status == "finished" else 0,
        )
        for run in runs
    ]
