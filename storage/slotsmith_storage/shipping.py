"""Shipping a project's current model."""

from datetime import date
from pathlib import Path

from slotsmith.cancel import CancelToken
from slotsmith.deploy.card import Origin
from slotsmith.deploy.shipping import ship
from slotsmith_storage.project import Project


def ship_project(project: Project, target: Path, cancel: CancelToken | None = None) -> int:
    """Its card also gets the date, the examples of each label, and borrowed scores if it has none."""
    runs = project.runs
    run = runs.current()
    source = runs.model_folder(run.id if run else None)
    assert run is not None
    scored_by = None if run.scores_from is None else runs.get(run.scores_from).summary
    origin = Origin(date.fromtimestamp(run.started_at), runs.seen(run.id), scored_by)
    return ship(source, target, origin, cancel)
