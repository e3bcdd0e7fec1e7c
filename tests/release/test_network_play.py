"""The release's terminal and today's play each other, whichever of them hosts."""

import pytest
from support.release.protocol import LINK, LOOPBACK


@pytest.mark.parametrize("hosted_by", ["release", "today"])
def test_a_game_with_a_refused_move_and_an_undo(hosted_by, release_user, today_user):
    if hosted_by == "release":
        host_user, guest_user = release_user, today_user
    else:
        host_user, guest_user = today_user, release_user
    guest_user.run("signup Bob --no-password")
    with host_user.start(f"host {LOOPBACK} --port 0 --first me --clock 5+3") as host:
        link = host.expect(LINK)
        with guest_user.start(f"join {link}") as guest:
            host.type("1")
            guest.type("1")
            guest.expect("1 is taken")
            guest.type("9")
            host.expect(r"Bob \(O\) plays 9")
            host.type("2")
            guest.type("undo")
            host.type("y")
            guest.expect("Took back")
            guest.type("4 5")
            host.type("2 3")
            for terminal in host, guest:
                terminal.expect("^X wins")
            assert guest.finish() == 0
        assert host.finish() == 0
    for user, side in (host_user, "X"), (guest_user, "O"):
        [game] = user.json("history")
        assert game["moves"] == list("14253")
        assert game["winner"] == "X"
        assert game["side"] == side
