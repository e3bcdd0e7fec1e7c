"""Swap2 in a room: on the wire, across a restart, and on the page."""

from playwright.sync_api import expect

FORM = {"game": "gomoku", "players": 2, "first": "me", "opening": "swap2", "clock": "5+0"}
SUPPORTS = ["swap2"]


def step(client, action, move):
    client.until(lambda view: action in view["can"])
    revision = client.view["revision"]
    client.command(action, move)
    client.until(lambda view: view["revision"] > revision)


def test_a_client_that_cannot_choose_a_side_is_told_to_upgrade(serve, clients):
    url = serve().url
    ann = clients.enter(url, form=FORM, supports=SUPPORTS)
    refusal = clients.enter(url, code=ann.welcome["code"]).welcome
    assert refusal["type"] == "end"
    assert "Swap2" in refusal["message"]
    assert clients.enter(url, code=ann.welcome["code"], supports=SUPPORTS).welcome["seat"] == 1


def test_an_opening_carries_on_after_the_server_restarts(serve, clients):
    server = serve()
    ann = clients.enter(server.url, name="Ann", form=FORM, supports=SUPPORTS)
    bob = clients.enter(server.url, name="Bob", code=ann.welcome["code"], supports=SUPPORTS)
    for move in ("h8", "a1", "h9"):
        step(ann, "move", move)
    step(bob, "choose", "more")
    step(bob, "move", "a2")
    server.restart()

    url, again = server.url, {"returning": True, "supports": SUPPORTS}
    ann, bob = (
        clients.enter(url, code=old.welcome["code"], token=old.welcome["token"], **again)
        for old in (ann, bob)
    )
    assert bob.view["status"] == "Place X, stone 5 of 5"
    step(bob, "move", "h10")
    step(ann, "choose", "O")
    assert [seat["label"] for seat in ann.view["seats"]] == ["Ann (O)", "Bob (X)"]
    assert (ann.view["turn"], ann.view["detail"]) == (0, "You play O")


def test_the_page_opens_a_swap2_room_and_plays_through_its_opening(serve, clients, phone):
    server = serve()
    ann = phone(server.url).tap("Invite a friend").choose("Gomoku")
    ann.pick("Opening", "Swap2")
    ann.tap("Get the link")
    bob = clients.enter(server.url, name="Bob", code=ann.code, supports=SUPPORTS)
    for move in ("h8", "a1", "h9"):
        ann.play(move)
    for action, move in ("choose", "more"), ("move", "a2"), ("move", "h10"):
        step(bob, action, move)
    expect(ann.find("#spoken")).to_contain_text("Choose your side")
    expect(ann.button("Place two more")).to_be_hidden()
    ann.button("Play O").tap()
    ann.play("a3")
    for label in ("h8, X", "a1, O", "a3, O, last move"):
        ann.expect_cell(label)
