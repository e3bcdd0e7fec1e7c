import sys
from pathlib import Path

import pytest
from support.release.installation import Installation, installed_release


@pytest.fixture(scope="session")
def release():
    return installed_release()


@pytest.fixture(scope="session")
def today():
    return Installation(Path(sys.executable))


@pytest.fixture
def release_user(release, tmp_path):
    return release.user(tmp_path / "release")


@pytest.fixture
def today_user(today, tmp_path):
    return today.user(tmp_path / "today")
