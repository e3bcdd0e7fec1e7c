"""A database that the release made opens whole, and can be added to."""

import json
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest
from support.release.comparison import assert_kept, with_each

TWO = "play --players 2 --first me"
SGF = "(;GM[4]SZ[15]PB[Black]PW[White]DT[2020-03-04]RE[B+R];B[hh];W[ii];B[hi])"


@dataclass(frozen=True)
class ReleasedData:
    """A folder that the release has used. Zoë is logged in there."""

    folder: Path
    recovery_code: str


@pytest.fixture(scope="module")
def released_data(release, tmp_path_factory):
    user = release.user(tmp_path_factory.mktemp("released"))
    user.run(TWO, "1 4 2 5 3")
    user.run("signup Bob --no-password")
    welcome = user.run("signup Zoë --password-stdin", "pässword")
    (user.folder / "game.sgf").write_text(SGF)
    user.run("import game.sgf")
    user.run("play --level 4 --first me --seed 1", "1 2 4")
    user.run(f"{TWO} --with Bob --clock 5+3", "1 4 2 5 3")
    user.run(f"{TWO} misere --marks ❌🐱", "1 undo 5 hint resign")
    user.run(f"{TWO} ultimate", "55 51 15")
    user.run("puzzle --seed 1 --grade 1", "1 2 5")
    user.run("learn --games 150 --bot random --first both --seed 1")
    user.run("export games.jsonl")
    user.run("export games.sgf")
    return ReleasedData(user.folder, re.search(r"Recovery code: (\S+)", welcome)[1])


@pytest.fixture
def upgraded(released_data, today_user):
    """Today's code, on a copy of the release's data."""
    shutil.copytree(released_data.folder, today_user.folder, dirs_exist_ok=True)
    return today_user


@pytest.fixture
def not_upgraded(released_data, release_user):
    """The release, on another copy."""
    shutil.copytree(released_data.folder, release_user.folder, dirs_exist_ok=True)
    return release_user


def test_every_game_and_rating_of_the_logged_in_account(upgraded, not_upgraded):
    history = not_upgraded.json("history")
    assert [(game["game"], game["finished"], game["rated"]) for game in history] == [
        ("ultimate", False, False),
        ("misere", True, False),
        ("3x3", True, True),
        ("3x3", True, True),
        ("gomoku", True, False),
    ]
    assert_kept(history, upgraded.json("history"))
    assert_kept(not_upgraded.json("stats"), upgraded.json("stats"))
    assert upgraded.run("stats") == not_upgraded.run("stats")


def test_the_other_account_and_the_guest_keep_their_own_games(upgraded):
    upgraded.run("login bob")
    assert [(game["side"], game["rated"]) for game in upgraded.json("history")] == [("O", True)]
    upgraded.run("logout")
    assert [game["moves"] for game in upgraded.json("history")] == [list("14253")]


def test_the_password_and_the_recovery_code_still_work(upgraded, released_data):
    upgraded.run("login Zoë --password-stdin", "password", status=1)
    assert upgraded.run("login ZOË --password-stdin", "pässword") == "Logged in as Zoë.\n"
    typed = f"{released_data.recovery_code} another-secret"
    assert "The password is changed" in upgraded.run("account recover Zoë --password-stdin", typed)


def test_the_unfinished_game_resumes(upgraded):
    upgraded.run("play --resume", "53")
    assert upgraded.json("history")[0]["moves"] == ["55", "51", "15", "53"]


def test_a_new_rated_game_moves_the_rating_on_from_where_it_was(upgraded, not_upgraded):
    def ratings_after_a_draw(user):
        """It is between accounts, since the levels' ratings have been corrected."""
        user.run(f"{TWO} --with Bob", "5 1 9 3 2 8 7 4 6")
        statistics = user.json("stats")
        assert statistics["drawn"] == 1
        return statistics["ratings"]

    released, current = with_each(ratings_after_a_draw, not_upgraded, upgraded)
    assert current == released


def test_puzzle_progress_carries_on(upgraded):
    assert "Solved at the first go: 2 of 3." in upgraded.run("puzzle --seed 1 --grade 1", "1")


def test_menace_carries_on_with_the_same_beads(upgraded, not_upgraded):
    command = "learn --games 150 --bot random --first both --seed 2"
    released = not_upgraded.json(command)
    assert released["in_all"] == 300
    assert_kept(released, upgraded.json(command))


@pytest.mark.parametrize("name", ["games.jsonl", "games.sgf"])
def test_an_export_imports_as_it_did_in_the_release(name, released_data, release_user, today_user):
    def imported_by(user):
        shutil.copy(released_data.folder / name, user.folder)
        user.run(f"import {name}")
        return {"history": user.json("history"), "stats": user.json("stats")}

    released, current = with_each(imported_by, release_user, today_user)
    assert {"3x3", "misere", "gomoku"} <= {game["game"] for game in released["history"]}
    assert_kept(released, current)


def test_an_export_from_today_keeps_every_key_and_value(upgraded, released_data):
    def games_in(file):
        return [json.loads(line) for line in file.read_bytes().splitlines()]

    upgraded.run("export today.jsonl")
    released = games_in(released_data.folder / "games.jsonl")
    assert len(released) == 5
    assert_kept(released, games_in(upgraded.folder / "today.jsonl"))
