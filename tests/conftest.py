import os

import pytest
from hypothesis import settings

import slotsmith  # noqa: F401  (turns telemetry off before any test imports onnxruntime)
from tests import tiny

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _private_folders(tmp_path_factory):
    """Keep tests out of the user's own cache and preferences, and off the network."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SLOTSMITH_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("SLOTSMITH_SUGGESTIONS", "lexical")
        yield


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    return tiny.make_encoder(tmp_path_factory.mktemp("tiny-encoder"))


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory, tiny_encoder):
    """A model folder that the whole session shares: copy it before changing it."""
    folder = tmp_path_factory.mktemp("tiny-model") / "model"
    tiny.fit(tiny.utterances(), folder, encoder=str(tiny_encoder), effort="quick")
    return folder
