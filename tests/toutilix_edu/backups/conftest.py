import pytest

from tests.releases import kept
from tests.support.servers import own_storage


@pytest.fixture
def empty(tmp_path):
    """The environment of a new data folder and database, on the stack under test."""
    with own_storage() as storage:
        yield {**storage, "TOUTILIX_DATA": tmp_path / "empty"}


@pytest.fixture
def school(tmp_path):
    """The environment of a copy of the newest release's data folder, on SQLite."""
    return kept.RELEASES[-1].unpack(tmp_path / "school")
