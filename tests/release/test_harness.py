"""The comparisons mean something: each side runs its own code, and a loss is noticed."""

from pathlib import Path

import pytest
from support.release.comparison import differences
from support.release.installation import CACHE

import noughts

TODAYS_PACKAGE = Path(noughts.__file__).resolve().parent


def test_an_inherited_python_path_does_not_reach_the_release(release, today, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(TODAYS_PACKAGE.parent))
    monkeypatch.chdir(TODAYS_PACKAGE.parent)
    assert release.package_folder().is_relative_to(CACHE.resolve())
    assert today.package_folder() == TODAYS_PACKAGE


@pytest.mark.parametrize(
    ("current", "expected"),
    [
        ({"seats": [{"score": 1, "new": 0}], "uid": "b", "new": 0}, []),
        ({"seats": [{}], "uid": "a"}, ["$.seats[0].score is gone"]),
        ({"seats": [{"score": 2}], "uid": "a"}, ["$.seats[0].score was 1, and is now 2"]),
        ({"seats": [{"score": True}], "uid": "a"}, ["$.seats[0].score was 1, and is now True"]),
        ({"seats": [], "uid": "a"}, ["$.seats was [{'score': 1}], and is now []"]),
        ({"seats": [{"score": 1}], "uid": 7}, ["$.uid was 'str', and is now 'int'"]),
    ],
)
def test_only_new_keys_and_varying_values_may_differ(current, expected):
    assert differences({"seats": [{"score": 1}], "uid": "a"}, current, ["uid"]) == expected
