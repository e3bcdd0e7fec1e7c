"""Pictures, renaming, deletion that can be undone, and visitors."""

import pytest
from support.damage import alter
from support.messages import ids_in, refused
from support.records import WON, record_of, store

from noughts.store import GUEST, Accounts, Database, GameRecorder, Games, Statistics, import_games
from noughts.store.accounts import SECONDS_TO_UNDO_DELETION
from noughts.store.salvage import salvage
from noughts.theme import MARK_PALETTE, PROFILE_PICTURES


class Calendar:
    def __init__(self):
        self.now = 1_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
def calendar():
    return Calendar()


@pytest.fixture
def accounts(db, calendar):
    return Accounts(db, calendar)


@pytest.fixture
def pair(accounts, db):
    """Zephyrine is logged in, and has beaten Bob and the computer."""
    for name in ("Bob", "Zephyrine"):
        accounts.sign_up(name, "")
    bob, zephyrine = accounts.all()
    store(db, WON, bob, bot=None)
    store(db, WON)
    return bob, zephyrine


def play(db, user, partner=None):
    recorder = GameRecorder(db, user, lambda warning: pytest.fail(repr(warning)))
    recorder.save(recorder.begin(record_of(WON, bot=None if partner else "level2"), partner))


def names_in_history(db, account):
    return [[seat.name for seat in each.record.seats] for each in Games(db, account.id).history()]


def leaders(db):
    return [name for name, _ in Statistics(db, GUEST.id).leaderboard("3x3")]


def test_accounts_that_chose_no_picture_get_different_ones(pair):
    assert [account.picture for account in pair] == list(PROFILE_PICTURES[:2])


def test_a_picture_and_a_mark_are_kept_and_wrong_ones_refused(accounts):
    with refused("no-such-picture"):
        accounts.sign_up("Ann", "", "../icon")
    accounts.sign_up("Ann", "", "kite")
    ann = accounts.set_mark(accounts.logged_in(), MARK_PALETTE[3])
    with refused("mark-not-in-palette"):
        accounts.set_mark(ann, "7")
    assert accounts.by_id(ann.id) == ann
    assert (ann.picture, ann.mark) == ("kite", MARK_PALETTE[3])


def test_a_new_name_reaches_every_history_and_statistic(accounts, db, pair):
    bob, zephyrine = pair
    import_games(db, GUEST.id, Games(db, bob.id).history())
    zed = accounts.rename(zephyrine, "Zed")
    assert accounts.named("zed") == accounts.logged_in() == zed
    assert names_in_history(db, zed) == [["Zed", "Computer"], ["Zed", "Bob"]]
    assert names_in_history(db, bob) == names_in_history(db, GUEST) == [["Zed", "Bob"]]
    assert list(Statistics(db, bob.id).tallies().by_opponent) == [("3x3", "Zed", False)]
    assert accounts.check_free("Zephyrine") == "Zephyrine"
    assert not db.damage.take_warning()


def test_a_taken_name_is_refused_but_ones_own_may_change_its_case(accounts, pair):
    bob, zephyrine = pair
    with refused("new-name-taken", name="Bob"):
        accounts.rename(zephyrine, "BOB")
    assert accounts.rename(bob, "BOB").name == "BOB"


def test_a_deleted_profile_is_hidden_and_comes_back_whole(accounts, db, pair, calendar):
    bob, zephyrine = pair
    accounts.delete(zephyrine)
    assert (accounts.all(), accounts.logged_in(), leaders(db)) == ([bob], GUEST, ["Bob"])
    assert accounts.by_id(zephyrine.id) is None
    with refused("no-such-account"):
        accounts.log_in("Zephyrine", "")
    with refused("name-of-deleted-profile"):
        accounts.sign_up("zephyrine", "")
    with refused("profile-gone"):
        accounts.rename(zephyrine, "Zed")

    calendar.now += SECONDS_TO_UNDO_DELETION - 1
    accounts.erase_expired()
    (deleted,) = accounts.deleted()
    assert accounts.restore(deleted) == zephyrine
    assert leaders(db) == ["Zephyrine", "Bob"]
    assert Games(db, zephyrine.id).count() == 2


@pytest.mark.parametrize(
    "next_use", [Accounts.erase_expired, lambda accounts: accounts.check_free("Zephyrine")]
)
def test_after_a_week_the_name_is_in_no_file(accounts, db, pair, calendar, home, next_use):
    bob, zephyrine = pair
    accounts.delete(zephyrine)
    calendar.now += SECONDS_TO_UNDO_DELETION
    assert accounts.deleted() == []
    with refused("too-late-to-restore"):
        accounts.restore(zephyrine)
    next_use(accounts)
    assert [file for file in home.iterdir() if b"zephyrine" in file.read_bytes().lower()] == []
    assert names_in_history(db, bob) == [["", "Bob"]]


def test_visitors_share_names_and_cannot_be_reached_by_them(accounts, db):
    first, second = (accounts.add_visitor("Sam", picture) for picture in ("sun", "boat"))
    play(db, first, second)
    with refused("no-such-account"):
        accounts.log_in("Sam", "")
    accounts.sign_up("Sam", "")
    (local,) = accounts.all()
    assert not local.visitor
    assert accounts.visitors() == [first, second]
    assert leaders(db) == []

    accounts.rename(second, "Sammy")
    assert names_in_history(db, first) == [["Sam", "Sammy"]]
    accounts.erase(first)
    assert names_in_history(db, second) == [["", "Sammy"]]
    assert accounts.named("Sam") == local
    assert not db.damage.take_warning()


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE accounts SET key = 'sam' || id WHERE id > 1",
        "UPDATE accounts SET logged_in = (id > 1)",
        "UPDATE notes SET value = '{'",
        "DELETE FROM accounts WHERE id > 1",
        "DELETE FROM entries WHERE account = 3",
    ],
)
def test_damage_and_salvage_never_mix_visitors_with_a_namesake_here(accounts, db, damage):
    accounts.sign_up("Sam", "")
    visitors = [accounts.add_visitor("Sam", "sun") for _ in range(2)]
    play(db, *visitors)
    db.close()
    alter(db.path, damage)
    assert [account.id for account in accounts.all()] == [1]
    assert not accounts.logged_in().visitor
    db.close()
    salvage(db.path.name)
    with Database() as mended:
        assert [account.id for account in Accounts(mended).visitors()] == [2, 3]
        assert [Games(mended, account).count() for account in (1, 2)] == [0, 1]


def test_salvage_keeps_a_deletion_and_a_picture(accounts, db, pair):
    bob = accounts.set_picture(pair[0], "crown")
    accounts.delete(pair[1])
    db.close()
    salvage(db.path.name)
    assert accounts.all() == [bob]
    assert accounts.restore(*accounts.deleted()) == pair[1]


def test_a_visitor_whose_name_is_damaged_keeps_their_games(accounts, db):
    visitor = accounts.add_visitor("Sam", "sun")
    alter(db.path, "UPDATE accounts SET name = 5.5 || char(7)")
    assert accounts.by_id(visitor.id).name == "?"
    assert "data-damaged" in ids_in(db.damage.take_warning())
