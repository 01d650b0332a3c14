import pytest

from slotsmith_storage.project import Project


@pytest.fixture
def project(tmp_path):
    with Project.create(tmp_path / "bot.slotsmith", author="me") as opened:
        yield opened
