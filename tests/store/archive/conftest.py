import pytest

from yukon_race.settings import Settings
from yukon_race.store.archive import open_archive


@pytest.fixture(params=["sqlite", "postgres"])
def archive_url(request, tmp_path):
    """Of an empty database of each kind."""
    if request.param == "sqlite":
        return Settings(data_dir=tmp_path).archive_url
    return Settings(database_url=request.getfixturevalue("postgres").fresh_database()).archive_url


@pytest.fixture
async def archive(archive_url):
    async with open_archive(archive_url) as archive:
        yield archive
