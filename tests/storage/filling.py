"""Short ways to fill a project and to look at all of it."""

import json

from slotsmith import Slot, Utterance
from slotsmith.formats import Reading
from slotsmith_storage.edits import AddUtterance
from slotsmith_storage.importing import Import

OSLO = Utterance("fly to Oslo", ("fly",), (Slot(7, 11, "city"),))


def lines(utterances):
    return "".join(json.dumps(utterance.to_dict()) + "\n" for utterance in utterances)


def importing(*utterances, **options):
    return Import([Reading.of_text(lines(utterances))], **options)


def add(project, *utterances):
    return [project.apply(AddUtterance(utterance)).row_id for utterance in utterances]


def snapshot(project):
    rows = list(project.stream())
    versions = [project.conflicts(row.id) for row in rows if row.conflict]
    return rows, versions, project.labels(), project.counts(), project.word_lists()


def uses(project):
    return {label.name: label.count for label in project.labels()}
