"""Rooms whose game is newer than a client."""

import pytest
from support.programs import run
from support.toy_variants import Gravity

from noughts.app.play import features
from noughts.rules import game_for, registry

FUTURE_GAME = "4x3gravity"


def test_a_client_that_only_draws_views_needs_no_rules(serve, clients):
    ann, _ = clients.pair(serve().url, game="vanishing")
    assert ann.welcome["seat"] == 0


@pytest.mark.parametrize("server_checks", [True, False])
def test_todays_terminal_is_told_to_upgrade_for_a_future_game(
    serve, clients, monkeypatch, request, server_checks
):
    request.addfinalizer(game_for.cache_clear)
    monkeypatch.setitem(registry.NAMED_VARIANTS, FUTURE_GAME, lambda: Gravity(4, 3, 3))
    if server_checks:
        monkeypatch.setattr(features, "_LATER_VARIANTS", [FUTURE_GAME])
    server = serve()
    code = clients.enter(server.url, form={"game": FUTURE_GAME, "players": 2}).welcome["code"]
    done = run("join", server.url + code)
    assert done.returncode == 1
    assert "too old to show: upgrade it" in done.stderr
