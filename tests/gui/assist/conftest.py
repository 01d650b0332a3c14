import pytest


@pytest.fixture(autouse=True)
def _suggestions(monkeypatch):
    monkeypatch.setenv("SLOTSMITH_SUGGESTIONS", "lexical")
