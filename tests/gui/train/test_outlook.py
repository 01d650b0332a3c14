from slotsmith.cancel import CancelToken
from slotsmith.training.settings import Settings
from slotsmith_gui.train.outlook import Forecaster
from slotsmith_storage import assisting
from slotsmith_storage.project import Project
from tests.storage.filling import importing
from tests.tiny import utterances


def test_a_large_project_is_forecast_from_a_sample_with_its_true_counts(tmp_path, monkeypatch):
    def outlook():
        return Forecaster(project).outlook([("one", Settings("conv-attention"))], CancelToken())

    with Project.create(tmp_path / "bot.slotsmith") as project:
        importing(*utterances()).into(project)
        whole = outlook()
        monkeypatch.setattr(assisting, "CHECKED", 30)
        monkeypatch.delattr(Project, "split")
        sampled = outlook()
    assert whole.exact and not sampled.exact
    assert (sampled.train_rows, sampled.test_rows) == (whole.train_rows, whole.test_rows)
    assert sampled.answers["one"].plan.steps == whole.answers["one"].plan.steps
