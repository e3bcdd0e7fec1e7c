"""The window in a game against a person elsewhere."""

import pytest
from support.network import Clients, Served

from noughts.protocol.lan import JoinGame


@pytest.fixture
def rivals(visit):
    """The window, which starts, and Ann, who is a bare client."""
    server, clients = Served(), Clients()
    ann = clients.enter(server.url, name="Ann", form={"players": 2, "first": "other"})
    player = visit(players=2)
    player.window.handle(JoinGame(server.url + ann.welcome["code"]))
    player.until(lambda: player.data("remote") and "move" in player.view["can"])
    yield player, ann
    player.close()
    clients.close()
    server.service.stop()


def test_a_request_is_shown_and_can_be_withdrawn(rivals):
    player, ann = rivals
    player.play("5")
    player.until(lambda: "undo" in player.view["can"])
    player.click("Undo")
    player.expect("You asked Ann (X) to let you take back a move.")
    ann.until(lambda view: view["offer"])
    player.wait(0.7)
    player.click("Withdraw")
    player.until(lambda: not player.view["offer_sent"])
    ann.until(lambda view: not view["offer"])


def test_rematch_stays_under_the_pointer_when_the_other_player_asks_first(rivals):
    player, ann = rivals
    player.play("5")
    ann.until(lambda view: view["moves"])
    ann.command("resign")
    player.expect("resigned")
    before = player.point("Rematch")
    ann.next("view")
    ann.command("new")
    player.expect("would like a rematch")
    assert player.point("Rematch") == before
    player.click("Rematch")
    player.until(lambda: player.view["turn"] is not None)
