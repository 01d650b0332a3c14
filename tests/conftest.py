import os

import pytest
from hypothesis import settings

import slotsmith  # noqa: F401  (turns telemetry off before any test imports onnxruntime)

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _private_folders(tmp_path_factory):
    """Keep tests out of the user's own cache and preferences."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SLOTSMITH_HOME", str(tmp_path_factory.mktemp("home")))
        yield
