import time

import pytest
from support.programs import Terminal, lines, run
from support.records import WON, printed_json, store

from noughts.i18n import NoughtsError
from noughts.store import GUEST, Accounts, Database, Games, Statistics


@pytest.fixture
def accounts(db):
    return Accounts(db)


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Zoë", "ZOE\u0308"),
        ("Straße", "STRASSE"),
        ("Ann", "\uff21nn "),
        ("小明", "小明"),
        ("x';--",) * 2,
    ],
)
def test_names_match_whatever_their_case_or_form(accounts, name, typed):
    accounts.sign_up(name, "")
    accounts.log_out()
    assert accounts.log_in(typed, "").name == name
    with pytest.raises(NoughtsError, match="is taken"):
        accounts.sign_up(typed, "")


@pytest.mark.parametrize(
    ("name", "password", "cause"),
    [
        (" \u200d", "", "blank"),
        ("a" * 33, "", "at most 32"),
        ("a\x1b[2J", "", "control characters"),
        ("a\u202eb", "", "control characters"),
        ("Ann", "p" * 257, "at most 256"),
    ],
)
def test_a_refused_sign_up_leaves_nothing(accounts, name, password, cause):
    with pytest.raises(NoughtsError, match=cause):
        accounts.sign_up(name, password)
    assert accounts.all() == []


def test_secrets_are_hashed_and_files_private(accounts, home):
    code = accounts.sign_up("Ann", "hunter2!")
    stored = b"".join(path.read_bytes() for path in home.iterdir())
    assert b"$argon2id$" in stored
    assert not any(s.encode() in stored for s in ("hunter2!", code, code.replace("-", "")))
    assert {path.stat().st_mode & 0o077 for path in [home, *home.iterdir()]} == {0}


def test_wrong_tries_are_slowed_across_runs(accounts, monkeypatch):
    accounts.sign_up("Ann", "right")
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    for _ in range(3):
        with pytest.raises(NoughtsError, match="wrong password"):
            accounts.log_in("Ann", "wrong")
    with Database() as later, pytest.raises(NoughtsError, match="wait 2 seconds"):
        Accounts(later).log_in("Ann", "right")
    now += 2
    assert accounts.log_in("Ann", "right").name == "Ann"


def test_a_recovery_code_works_once(accounts):
    code = accounts.sign_up("Ann", "forgotten")
    assert accounts.recover("ann", code.lower().replace("-", " "), "né") != code
    with pytest.raises(NoughtsError, match="wrong recovery code"):
        accounts.recover("Ann", code, "other")
    assert accounts.log_in("Ann", "ne\u0301").name == "Ann"


def test_a_damaged_hash_lets_nobody_in(accounts, db):
    accounts.sign_up("Ann", "right")
    db.execute("UPDATE accounts SET password = 'nonsense'")
    with pytest.raises(NoughtsError, match="wrong password"):
        accounts.log_in("Ann", "right")


def test_a_shared_game_counts_for_both_and_outlives_one_account(accounts, db):
    for name in ("Cy", "Bob", "Ann"):
        accounts.sign_up(name, "")
    ann, bob, cy = accounts.all()
    store(db, WON, bob, bot=None)
    store(db, WON)
    assert [Statistics(db, who.id).tallies()[0].lost for who in (ann, bob)] == [0, 1]
    assert [name for name, _ in Statistics(db, 0).leaderboard("3x3")] == ["Ann", "Bob"]
    for stranger in (cy, GUEST):
        with pytest.raises(NoughtsError, match="no game 1 in your history"):
            Games(db, stranger.id).get(1)

    accounts.delete(ann, "")
    (entry,) = Games(db, bob.id).history()
    assert [seat.name for seat in entry.record.seats] == ["", "Bob"]
    assert accounts.logged_in() == GUEST
    db.close()
    assert b"Ann" not in db.path.read_bytes()


def test_the_commands_from_guest_to_deletion():
    two = "play", "--players", 2, "--first", "me"
    run(*two, typed=lines(WON))
    said = run("signup", "Ann", "--password-stdin", typed="one\n").stdout
    assert "Recovery code: " in said
    assert "noughts account adopt" in said
    assert printed_json("history") == []
    run("account", "adopt")
    assert printed_json("stats")["won"] == 1
    assert run("account", "password", "--password-stdin", typed="one\ntwo\n").returncode == 0

    run("signup", "Bob", "--no-password")
    said = run(*two, "--with", "ann", "--password-stdin", typed="two\n" + lines(WON)).stdout
    assert "Bob (X) wins" in said
    wrong = run("login", "Ann", "--password-stdin", typed="one\n")
    assert (wrong.returncode, wrong.stderr) == (1, "Error: That is the wrong password for Ann.\n")
    assert "--password-stdin" in run("login", "Ann").stderr
    run("login", "Ann", "--password-stdin", typed="two\n")
    assert printed_json("stats")["lost"] == 1
    run("account", "delete", "--yes", "--password-stdin", typed="two\n")
    assert run("account").stdout == "Playing as the guest.\n"


def test_a_typed_password_is_not_echoed():
    with Terminal("signup", "Ann") as terminal:
        terminal.expect("New password")
        terminal.type("hunter2", "The same again")
        terminal.type("hunter2", "Recovery code")
        assert b"hunter2" not in terminal.raw


def test_after_a_resume_a_rematch_does_not_count_for_the_absent_player(accounts, db):
    accounts.sign_up("Ann", "secret")
    accounts.sign_up("Bob", "")
    store(db, "1 4 2 5", accounts.named("Ann"), bot=None)
    run("play", "--resume", typed=lines("3 y resign"))
    assert [Games(db, who.id).count() for who in accounts.all()] == [1, 2]
