import pytest

from doors.admin import kept_files
from tests.doors.owner_steps import publish


@pytest.fixture
def kept_folder(monkeypatch, tmp_path):
    monkeypatch.setattr(kept_files, "folder", lambda: tmp_path)
    return tmp_path


@pytest.fixture
def snake(owner):
    publish(owner, slug="snake")
