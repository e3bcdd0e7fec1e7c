"""Linking a phone to an account of the host's, by a one-time code."""

import time

import pytest
from support.tabs import EASY_GAME

from noughts.server.sessions.device_names import device_name
from noughts.store import Accounts, Games
from noughts.store.devices import Devices
from noughts.store.link_codes import LINK_CODE_MINUTES, LinkCodes, new_link_code

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Mobile/15E148"


@pytest.fixture
def server(serve):
    return serve(token_check_seconds=0.05, wrong_link_codes=(4, 1e-9))


@pytest.fixture
def code(db, ann):
    code = new_link_code()
    LinkCodes(db).offer(ann, code)
    return code


@pytest.fixture
def linked(server, clients, code):
    """A tab of Ann's."""
    tab = clients.tab(server.url, user_agent=IPHONE)
    return clients.tab(server.url, tab.ask("LinkDevice", "TokenIssued", code=code)["token"])


def test_a_linked_phone_plays_as_the_account(linked, db, ann):
    assert linked.until("OwnProfileView")["profile"]["linked"]
    linked.send("StartGame", form=EASY_GAME)
    linked.act("move", "5")
    assert Games(db, ann.id).count() == 1
    assert [device.name for device in Devices(db).of(ann).values()] == ["iPhone"]
    assert Accounts(db).visitors() == []


def test_a_code_works_once_however_it_is_typed_and_on_any_server(serve, clients, code, db):
    first, second = clients.tab(serve().url), clients.tab(serve().url)
    stored = " ".join(f"{row['key']} {row['value']}" for row in db.query("SELECT * FROM notes"))
    assert code.replace("-", "") not in stored.replace("-", "")
    typed = f" {code.lower().replace('-', ' ')}\n"
    assert first.ask("LinkDevice", "TokenIssued", code=typed)["profile"]["name"] == "Ann"
    assert "wrong, used" in second.refusal_of("LinkDevice", code=code)


@pytest.mark.parametrize("why", ["expired", "replaced", "deleted"])
def test_a_code_stops_working(server, clients, db, ann, code, why):
    if why == "expired":
        LinkCodes(db, lambda: time.time() - 60 * LINK_CODE_MINUTES).offer(ann, code)
    elif why == "replaced":
        LinkCodes(db).offer(ann, new_link_code())
    else:
        Accounts(db).delete(ann)
    assert "wrong, used" in clients.tab(server.url).refusal_of("LinkDevice", code=code)
    assert Devices(db).of(ann) == {}


@pytest.mark.parametrize("limit", ["wrong_link_codes", "wrong_link_codes_in_all"])
def test_after_wrong_codes_even_the_right_one_waits(serve, clients, db, ann, code, limit):
    url = serve(**{limit: (3, 1e-9)}).url
    for wrong in ("", "AAAA-AAAA", "🐸"):
        assert "wrong, used" in clients.tab(url).refusal_of("LinkDevice", code=wrong)
    assert "Too many wrong codes" in clients.tab(url).refusal_of("LinkDevice", code=code)
    assert LinkCodes(db).account_of(code) == ann


def test_a_linked_phone_cannot_take_the_account_from_its_owner(linked, db, ann):
    linked.send("StartGame", form=EASY_GAME)
    linked.act("move", "5")
    for command, fields in {
        "EditOwnProfile": {"name": "Eve"},
        "DeleteOwnProfile": {"name": "Ann", "for_good": True},
        "DeleteGame": {"game_id": linked.history()[0]["id"]},
        "DeleteOldestGames": {"count": 5},
        "DeleteKeptReviews": {},
    }.items():
        assert "a linked device cannot" in linked.refusal_of(command, **fields)
    assert linked.refusal_of("EraseDeviceProfile", token=linked.token)
    assert Accounts(db).named("Ann") == ann
    assert not linked.ask("ShowOwnData", "OwnDataView")["may_delete"]
    linked.send("EditOwnProfile", name="Ann", picture="kite")
    assert Accounts(db).named("Ann").picture == "kite"


def test_a_linked_phone_cannot_undo_or_finish_the_owners_deletion(server, clients, linked, db, ann):
    Accounts(db).delete(ann)
    assert linked.next_packet("end")["reason"] == "unknown-token"
    tab = clients.tab(server.url)
    assert tab.refusal_of("RestoreDeviceProfile", token=linked.token)
    assert tab.refusal_of("EraseDeviceProfile", token=linked.token)
    assert Accounts(db).deleted_named("Ann").id == ann.id


def test_a_phone_unlinks_only_itself(linked, db, ann):
    other_token = Devices(db).issue(ann, "iPad")
    assert linked.end_after("UnlinkDevice")["reason"] == "unknown-token"
    assert Devices(db).account_of(linked.token) is None
    assert Devices(db).account_of(other_token) == ann


def test_a_visitor_cannot_lose_its_profile_by_unlinking(server, clients):
    tab = clients.tab(server.url)
    tab.send("StartGame", form=EASY_GAME)
    assert "not linked" in tab.refusal_of("UnlinkDevice")


@pytest.mark.parametrize(
    ("user_agent", "name"),
    [
        ("Mozilla/5.0 (Linux; Android 14) Chrome/120 Mobile Safari", "Android phone"),
        ("Mozilla/5.0 (Linux; Android 14) Chrome/120 Safari", "Android tablet"),
        ("Mozilla/5.0 (Macintosh)", "Mac or iPad"),
        ("", ""),
    ],
)
def test_a_device_gets_a_plain_name(user_agent, name):
    assert device_name(user_agent) == name
