"""Short ways to label and to merge."""

from pathlib import Path

from slotsmith.formats import Reading
from slotsmith_storage.edits import SetLabels
from slotsmith_storage.importing import Import


def label(project, row_id, *intents):
    project.apply(SetLabels(row_id, intents, project.row(row_id).utterance.slots))


def merge(project, *sources, preview=False, **options):
    """Import projects or files, and return the counts that are not 0."""
    job = Import([Reading(each) if isinstance(each, Path) else each for each in sources], **options)
    imported = job.preview(project) if preview else job.into(project)
    return {name: count for name, count in vars(imported).items() if type(count) is int and count}
