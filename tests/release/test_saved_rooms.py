"""Rooms and seat tokens that the release saved let a network game carry on after an upgrade."""

import pytest
from support.release.protocol import LINK, LOOPBACK, Client, code_of, play, port_of


@pytest.fixture
def upgraded(today, release_user):
    """Today's code, in the folder that the release uses."""
    return today.user(release_user.folder)


def rejoin(link, client):
    code, token = client.welcome["code"], client.welcome["token"]
    return Client(link, type="join", code=code, token=token, returning=True)


def test_a_room_of_a_killed_server_keeps_its_game_seats_and_score(release_user, upgraded):
    form = {"players": 2, "first": "me", "marks": ["A", "B"], "clock": "5+3"}
    with release_user.start(f"serve {LOOPBACK} --port 0") as server:
        link = server.expect(LINK)
        with Client(link, type="create", name="Ann", form=form) as ann:
            ann.enter()
            with Client(link, type="join", name="Bob", code=ann.welcome["code"]) as bob:
                bob.enter()
                ann.receive("view")
                play(ann, bob, "1 4 2 5 3")
                for client, action in (ann, "new"), (bob, "accept"):
                    client.command(action)
                    ann.receive("view")
                    bob.receive("view")
                play(ann, bob, "5 1 4")
    before = ann.received[-1]

    with upgraded.start(f"serve {LOOPBACK} --port {port_of(link)}") as server:
        server.expect(LINK)
        with rejoin(link, ann) as ann_again:
            ann_again.enter()
            with rejoin(link, bob) as bob_again:
                bob_again.enter()
                after = ann_again.receive("view")
                assert [ann_again.welcome["seat"], bob_again.welcome["seat"]] == [0, 1]
                for key in "uid", "started", "seats", "starter", "clock", "moves", "spent_ms":
                    assert after["record"][key] == before["record"][key]
                assert after["view"]["revision"] >= before["view"]["revision"]
                play(ann_again, bob_again, "2 6")
    assert [seat["score"] for seat in ann_again.view["seats"]] == [1, 1]


@pytest.mark.parametrize("ending", ["killed", "quit"])
def test_a_hosted_game_carries_on_at_the_same_link(ending, release_user, upgraded):
    options = "--first me"
    with release_user.start(f"host {LOOPBACK} --port 0 {options}") as host:
        link = host.expect(LINK)
        with Client(link, type="join", name="Bob", code=code_of(link)) as bob:
            bob.enter()
            host.type("1")
            bob.receive_view_where(lambda view: view["moves"] == ["1"])
            bob.command("move", "4")
            host.expect("plays 4")
            if ending == "quit":
                host.type("quit")
                assert host.finish() == 0
                options = "--resume"

    with upgraded.start(f"host {LOOPBACK} --port {port_of(link)} {options}") as host:
        assert host.expect(LINK) == link
        with rejoin(link, bob) as bob_again:
            bob_again.enter()
            host.type("2 3")
            bob_again.receive_view_where(lambda view: view["moves"] == list("142"))
            bob_again.command("move", "5")
            host.expect("X wins")
            assert host.finish() == 0
    assert [game["moves"] for game in upgraded.json("history")] == [list("14253")]


def test_a_guest_takes_its_seat_again_with_the_token_that_it_stored(
    release, release_user, upgraded, tmp_path
):
    with release.user(tmp_path / "host").start(f"host {LOOPBACK} --port 0 --first me") as host:
        link = host.expect(LINK)
        host.type("1 2 3")
        with release_user.start(f"join {link}") as guest:
            guest.type("4")
            guest.expect("X plays 2")
        host.expect("dropped out")
        assert "O plays 5" in upgraded.run(f"join {link}", "5")
    assert [game["moves"] for game in upgraded.json("history")] == [list("14253")]
