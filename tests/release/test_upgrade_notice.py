"""A client that cannot show a room's game is told to upgrade, and takes no seat."""

import pytest
from support.release.protocol import LINK, LOOPBACK, Client, code_of


@pytest.mark.parametrize("options", ["vanishing", "renju", "gomoku --opening swap2"])
def test_the_released_terminal_is_told_to_upgrade(options, release_user, today_user):
    with today_user.start(f"host {options} {LOOPBACK} --port 0 --first me") as host:
        link = host.expect(LINK)
        for command in f"join {link}", f"join {link} --watch":
            with release_user.start(command) as guest:
                assert guest.finish() == 1
            assert "too old to show: upgrade it" in guest.errors
        supports = ["vanishing", "renju", "swap2"]
        with Client(link, type="join", code=code_of(link), supports=supports) as newer:
            assert newer.receive("welcome")["seat"] == 1


def test_the_released_server_names_the_game_that_it_lacks(release_user):
    with release_user.start(f"serve {LOOPBACK} --port 0") as server:
        form = {"game": "vanishing"}
        with Client(
            server.expect(LINK), type="create", form=form, supports=["vanishing"]
        ) as client:
            assert "no game 'vanishing'" in client.receive("end")["message"]
