import shutil

import pytest

import slotsmith
from slotsmith import Utterance
from slotsmith.deploy.shipping import ship
from slotsmith.inference import folder
from slotsmith_storage import backups, tables
from slotsmith_storage.project import Project
from slotsmith_storage.restoring import restore
from tests.storage.filling import add, check_counts, schema
from tests.versions.fixtures import contents, expected, model_folder, project_file

PROJECTS = range(1, tables.FORMAT_VERSION + 1)
MODELS = range(1, folder.FORMAT_VERSION + 1)


def as_then(found, recorded):
    """Without the fields that later versions added."""
    if isinstance(found, dict) and isinstance(recorded, dict):
        return {key: as_then(value, recorded[key]) for key, value in found.items() if key in recorded}
    if isinstance(found, list) and isinstance(recorded, list) and len(found) == len(recorded):
        return list(map(as_then, found, recorded))
    return found


def roughly(value):
    if isinstance(value, dict):
        return {key: roughly(part) for key, part in value.items()}
    if isinstance(value, list):
        return list(map(roughly, value))
    return pytest.approx(value, abs=0.02) if isinstance(value, float) else value


def test_every_version_has_a_small_fixture():
    for fixture in [*map(project_file, PROJECTS), *map(model_folder, MODELS)]:
        assert fixture.exists(), "Run: python -m tests.versions.fixtures"
        assert sum(path.stat().st_size for path in [fixture, *fixture.glob("*")]) < 400_000


@pytest.mark.parametrize("version", PROJECTS)
def test_a_project_opens_whole(version, tmp_path):
    path = shutil.copyfile(project_file(version), tmp_path / "old.slotsmith")
    recorded = expected(project_file(version))
    with Project.open(path) as project, Project.create(tmp_path / "new.slotsmith") as new:
        assert as_then(contents(project), recorded) == recorded
        assert schema(path) == schema(new.path), "The tables have changed, and the format's version has not"
        assert all(
            project.find(row.utterance.text, row.utterance.question) == row.id for row in project.stream()
        )
        add(project, Utterance("a new row", ("go",)))
        check_counts(project)
    saved = backups.listed(path)
    assert [backup.reason for backup in saved] == ["upgrade"] * (version < tables.FORMAT_VERSION)
    for backup in saved:
        assert backup.path.read_bytes()[100:] == project_file(version).read_bytes()[100:]
        restore(path, backup.path)
        with Project.open(path) as project:
            assert as_then(contents(project), recorded) == recorded


@pytest.mark.parametrize("version", MODELS)
def test_a_model_predicts_as_it_did_and_ships(version, tmp_path):
    recorded = expected(model_folder(version))
    assert any(prediction["slots"] for prediction in recorded)
    ship(model_folder(version), tmp_path / "shipped")
    for place in (model_folder(version), tmp_path / "shipped"):
        model = slotsmith.load(place)
        found = [model.predict(row["text"], row.get("question")).to_dict() for row in recorded]
        assert as_then(found, recorded) == roughly(recorded)
