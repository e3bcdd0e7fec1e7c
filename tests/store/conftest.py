import shutil

import pytest
from support.damage import fill_data_folder


@pytest.fixture(scope="session")
def original_home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("original")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NOUGHTS_HOME", str(folder))
        fill_data_folder()
    return folder


@pytest.fixture
def used_home(original_home, home):
    """A data folder as `fill_data_folder` leaves it."""
    shutil.copytree(original_home, home)
    return home
