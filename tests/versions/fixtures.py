"""A project and a model of each format version, with what they held when they were written.

python -m tests.versions.fixtures [--force]

writes those of the current versions. Never rewrite one whose version has been released.
"""

import json
import shutil
import sys
import tempfile
from dataclasses import asdict, replace
from pathlib import Path

import slotsmith
from slotsmith import Slot, Utterance
from slotsmith.inference import folder
from slotsmith.training.settings import Settings
from slotsmith.wordlist import Entry, WordList
from slotsmith_storage import edits, label_edits, tables
from slotsmith_storage.project import Project
from slotsmith_storage.training import train_project
from tests import tiny
from tests.storage.filling import add, importing

HERE = Path(__file__).parent
SMALL = {"encoder": "transformer", "advanced": {"width": "16", "depth": "1", "heads": "2", "steps": "150"}}


def project_file(version):
    return HERE / f"project-{version}.slotsmith"


def model_folder(version):
    return HERE / f"model-{version}"


def expected(fixture):
    return json.loads(fixture.with_suffix(".json").read_bytes())


def contents(project):
    """All that a project holds, as JSON has it."""
    rows = [
        {**asdict(row), "versions": [asdict(version) for version in project.conflicts(row.id)]}
        for row in project.stream()
    ]
    runs = [
        {
            **asdict(run),
            "folder": run.folder.name,
            "up_to_date": run.fingerprint == project.fingerprint(),
            "trained": project.runs.trained_ids(run.id),
            "trained_on": project.runs.trained_on(run.id, project.utterances()),
            "results": [
                [r.row_id, r.gold.to_dict(), r.predicted.to_dict()] for r in project.runs.results(run.id)
            ],
        }
        for run in project.runs.all()
    ]
    found = {
        "rows": rows,
        "labels": [asdict(label) for label in project.labels()],
        "counts": asdict(project.counts()),
        "word_lists": [asdict(words) for words in project.word_lists()],
        "test_rows": project.setting("test_rows"),
        "runs": runs,
        "current": project.runs.current().id,
    }
    return json.loads(json.dumps(found))


def _write_project(target):
    with tempfile.TemporaryDirectory() as scratch:
        with Project.create(Path(scratch, target.name), author="fixture") as project:
            importing(*tiny.utterances()[::2], Utterance("not labelled yet")).into(project)
            importing(replace(tiny.utterances()[0], intents=("get_weather",))).into(project)
            add(
                project,
                Utterance("🍜𠮷祥寺まで", ("go",), (Slot(1, 4, "city", "Kichijoji", "to"),), meta={"n": [1]}),
                Utterance("Oslo", None, (Slot(0, 4, "city"),), question="Where to?"),
                Utterance("hmm", (), ()),
            )
            for edit in (
                edits.SetIntents([2, 3], ["book_flight", "go"]),
                edits.MarkTest([4]),
                edits.Pin([5]),
                edits.DeleteRows([6]),
                label_edits.RenameLabel("slot", "genre", "style"),
                label_edits.UpdateLabel("intent", "go", description="To go somewhere", hotkey="g"),
                label_edits.SetWordList(WordList("city", (Entry("Oslo", ("OSL",)),), ("[A-Z]{3}",))),
            ):
                project.apply(edit)
            project.set_setting("test_rows", "hashed")
            project.runs.abandon(project.runs.start(Settings(seed=1), project.split()), "stopped")
            list(train_project(project, Settings(**SMALL)))
            _record(target, contents(project))
        shutil.copyfile(project.path, target)


def _write_model(target):
    from tests.core.training.test_questions import reading

    rows = reading()
    tiny.fit(rows, target, **SMALL)
    predictions = slotsmith.load(target).predict_many([row.key for row in rows[::7]])
    _record(target, [prediction.to_dict() for prediction in predictions])


def _record(fixture, value):
    fixture.with_suffix(".json").write_bytes(json.dumps(value, ensure_ascii=False).encode() + b"\n")


if __name__ == "__main__":
    for fixture, write in (
        (project_file(tables.FORMAT_VERSION), _write_project),
        (model_folder(folder.FORMAT_VERSION), _write_model),
    ):
        if "--force" in sys.argv or not fixture.exists():
            write(fixture)
            print(f"Wrote {fixture}")
