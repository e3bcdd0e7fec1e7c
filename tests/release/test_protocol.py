"""Today's server answers a conversation in protocol 1 with all that the release's server sent."""

import pytest
from support.release.comparison import assert_kept, with_each
from support.release.protocol import LINK, LOOPBACK, VARYING_KEYS, Client, play


@pytest.fixture(scope="module")
def links(release, today, tmp_path_factory):
    """Those of the release's server and of today's."""
    command = f"serve {LOOPBACK} --port 0"
    with (
        release.user(tmp_path_factory.mktemp("release")).start(command) as released_server,
        today.user(tmp_path_factory.mktemp("today")).start(command) as current_server,
    ):
        yield released_server.expect(LINK), current_server.expect(LINK)


def two_people(link):
    form = {"players": 2, "first": "me", "marks": ["A", "🐱"]}
    with Client(link, type="create", name="Ann", form=form) as ann:
        ann.enter()
        with Client(link, type="join", name="Bob", code=ann.welcome["code"]) as bob:

            def both_see(client, action):
                client.command(action)
                ann.receive("view")
                bob.receive("view")

            bob.enter()
            ann.receive("view")
            play(ann, bob, "1 9")
            both_see(bob, "undo")
            both_see(ann, "decline")
            both_see(bob, "undo")
            both_see(ann, "accept")
            play(ann, bob, "4 2 5 3")
            both_see(bob, "new")
            both_see(ann, "accept")
            play(ann, bob, "5")
            both_see(ann, "resign")
        ann.receive("view")
    return ann.received + bob.received


def refusals_and_pings(link):
    with Client(link, type="create", form={"players": 2, "first": "me"}) as ann:
        ann.enter()
        with Client(link, type="join", code=ann.welcome["code"], record=False) as bob:
            bob.enter()
            ann.receive("view")
            play(ann, bob, "5")
            for client, action, move in [
                (ann, "move", "1"),
                (bob, "move", "5"),
                (bob, "move", "banana"),
                (bob, "hint", ""),
                (bob, "claim", ""),
                (bob, "dance", ""),
            ]:
                client.command(action, move)
                client.receive("error")
            bob.command("move", "1", revision=bob.view["revision"] - 1)
            bob.receive("error")
            bob.receive("view")
            bob.send({"type": "ping", "revision": bob.view["revision"], "from_the_future": 1})
            bob.receive("pong")
            bob.send({"type": "ping", "revision": bob.view["revision"] - 1})
            bob.receive("view")
            bob.send({"type": "chat"})
            bob.receive("error")
            with Client(link, type="join", code=ann.welcome["code"], watch=True) as spectator:
                spectator.enter()
                spectator.command("move", "1")
                spectator.receive("error")
    return ann.received + bob.received + spectator.received


def hints_and_values(link):
    """Against a corner, a perfect opponent has only one reply."""
    form = {"players": 1, "opponents": ["level4"], "first": "me"}
    with Client(link, type="create", form=form) as player:
        player.enter()
        player.command("move", "1")
        player.receive_view_where(lambda view: view["moves"] == ["1", "5"])
        player.command("move", "2")
        player.receive_view_where(lambda view: view["moves"] == ["1", "5", "2", "3"])
        player.command("hint")
        player.receive_view_where(lambda view: view["hint"])
        player.command("hint")
        player.receive_view_where(lambda view: view["hint"]["cells"])
        player.command("values")
        player.receive_view_where(lambda view: view["values"] and not view["coaching"])
    return player.received


def timed_game(link):
    form = {"players": 2, "first": "me", "clock": "5+3"}
    with Client(link, type="create", form=form) as ann:
        ann.enter()
        with Client(link, type="join", code=ann.welcome["code"]) as bob:
            bob.enter()
            ann.receive("view")
            play(ann, bob, "1 4 2 5 3")
    return ann.received[-5:]  # the views of the five moves


def other_games(link):
    received = []
    for game, moves in {
        "misere": "1 5 2 9 3",
        "ultimate": "55 51 15 53 35 52 25",
        "qubic": "1a1 2b2",
        "7x6k4": "a1 b2",
    }.items():
        with Client(link, type="create", form={"game": game, "players": 2, "first": "me"}) as ann:
            ann.enter()
            with Client(link, type="join", code=ann.welcome["code"]) as bob:
                bob.enter()
                ann.receive("view")
                play(ann, bob, moves)
        received += ann.received
    return received


def refused_greetings(link):
    received = []
    for greeting in [
        {"type": "join", "code": "AAAAA"},
        {"type": "join", "code": "AAAAA", "protocol": 99},
        {"type": "create", "form": {"game": "2x2"}},
        {"type": "ping"},
    ]:
        with Client(link, **greeting) as client:
            received.append(client.receive("end"))
    return received


@pytest.mark.parametrize(
    "conversation",
    [two_people, refusals_and_pings, hints_and_values, timed_game, other_games, refused_greetings],
)
def test_messages_keep_their_keys_types_and_values(conversation, links):
    released, current = with_each(conversation, *links)
    assert_kept(released, current, VARYING_KEYS)
