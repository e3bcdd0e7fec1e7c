"""The public library keeps its names, signatures, attributes and results. It may gain more."""

import pytest
from support.release.comparison import assert_kept


@pytest.fixture(scope="module")
def released(release):
    """A review's default is now an amount of work that fits in the ten seconds that it had."""
    probed = release.probe("library")
    probed["names"]["noughts"]["review"]["parameters"]["seconds"]["default"] = "None"
    return probed


@pytest.fixture(scope="module")
def current(today):
    return today.probe("library")


@pytest.mark.parametrize("subject", ["names", "positions", "results", "errors", "episodes"])
def test_the_library_is_as_it_was_in_the_release(subject, released, current):
    assert released[subject]
    # The manual lets the coach's wording change.
    assert_kept(released[subject], current[subject], varying=("reason", "comment"))
