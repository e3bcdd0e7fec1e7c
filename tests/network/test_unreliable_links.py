"""A model-based test of the real server and the real client logic, over links that misbehave.

A seeded generator plays, delays, repeats and loses packets, cuts connections, reloads clients and
kills the server. There are no sockets, so every run with one seed is the same.
"""

import asyncio
from collections import Counter, deque
from random import Random

import pytest

from noughts.app.new_game_settings import GameSettings
from noughts.client.packet_check import checked_game, read_packet
from noughts.client.protocol_state import ProtocolState
from noughts.protocol import codec
from noughts.protocol.network import CommandPacket, EndPacket, Join, ViewPacket, Welcome
from noughts.rules import game_for
from noughts.server.client_connection import ClientConnection
from noughts.server.limits import Limits
from noughts.server.lobby import Lobby

STEPS = 1500
ACTION_WEIGHTS = {
    "move": 12,
    "undo": 4,
    "new": 1,
    "resign": 0.3,
    "accept": 6,
    "decline": 3,
    "withdraw": 2,
}


class Link:
    """One connection, with the packets that are on their way up to the server."""

    def __init__(self, lobby, greeting):
        self.server_end = ClientConnection(lobby, "127.0.0.1", pytest.fail)
        self.up, self.delivered = deque([codec.encode(greeting)]), []


class Player:
    def __init__(self, name, code):
        greeting = Join(protocol=1, code=code, name=name, request=name * 16, record=True)
        self.name, self.conversation = name, ProtocolState(greeting)
        self.link = self.view = None
        self.seats = set()


class World:
    def __init__(self, seed):
        self.rng, self.happened = Random(seed), Counter()
        self.start_server()
        self.code = self.lobby.open_room(GameSettings(game_for("3x3"), players=2)).code
        self.players = [Player(name, self.code) for name in ("A", "B", "C")]
        self.questions_agreed_to = {}  # by command id
        self.commands = 0
        self.truth = {}  # by revision, the moves and the score that some client was shown

    @property
    def match(self):
        return self.lobby.rooms[self.code].runner.match

    def start_server(self):
        limits = Limits(messages=(10**6, 0), unsent_messages=10**6)
        self.lobby = Lobby(1, limits, [].append, Random(1), public=False)
        self.lobby.restore(lambda room: True)

    # What may happen

    def kill_server(self, player):
        """Whatever had not been committed is lost."""
        if not self.truth:
            return
        for each in self.players:
            each.link = None
        self.lobby.store._changes.clear()
        self.lobby.store.close()
        self.start_server()
        assert self.match.revision >= max(self.truth), "a move that was shown is gone"
        self.check_revision(self.match.revision, self.match.record.move_names, self.scores())
        self.happened["restart"] += 1

    def connect(self, player):
        """If there is a link already, this is a second tap, and the first link is left hanging."""
        if player.link:
            self.cut(player)
        player.link = Link(self.lobby, player.conversation.greeting)

    def reconnect(self, player):
        if player.link is None:
            self.connect(player)

    def cut(self, player):
        """What the client had sent may still arrive, but nothing reaches the client."""
        if link := player.link:
            for _ in range(self.rng.randint(0, len(link.up))):
                self.deliver_up(player)
            link.server_end.leave()
        player.link = None

    def reload(self, player):
        self.cut(player)
        player.conversation, player.view = ProtocolState(player.conversation.greeting), None

    def act(self, player):
        view = player.view
        if not (player.link and view):
            return
        actions = [
            a for a in ACTION_WEIGHTS if a in view.can or (a == "withdraw" and view.offer_sent)
        ]
        if not actions:
            return
        (action,) = self.rng.choices(actions, [ACTION_WEIGHTS[a] for a in actions])
        move = str(self.rng.choice(view.board.playable) + 1) if action == "move" else None
        self.commands += 1
        command = CommandPacket(action, view.revision, move, self.commands)
        self.questions_agreed_to[command.id] = view.offer, view.moves
        player.conversation.note_sent(command, 0)
        player.link.up.append(codec.encode(command))

    def heartbeat(self, player):
        if player.link:
            player.link.up.append(codec.encode(player.conversation.heartbeat()))

    def lose(self, player):
        if player.link and player.link.delivered and player.link.up:
            player.link.up.popleft()

    def repeat(self, player):
        if player.link and player.link.delivered:
            player.link.up.append(self.rng.choice(player.link.delivered[-5:]))

    def deliver_up(self, player):
        if not (player.link and player.link.up):
            return
        link, match = player.link, self.match
        text, offer, before = link.up.popleft(), match.offer, match.record
        link.delivered.append(text)
        link.server_end.receive(text)
        if match.record.moves[: len(before.moves)] != before.moves:
            command = codec.decode(text, CommandPacket)
            assert offer, "moves went without an offer"
            assert offer.seat != link.server_end.seat
            if command.action == "accept":
                assert self.questions_agreed_to[command.id] == (offer.action, before.move_names)
            else:
                assert command.action == offer.action == "new"
            self.happened[offer.action] += 1

    def deliver_down(self, player):
        if not player.link or player.link.server_end.outbox.empty():
            return
        self.lobby.store.commit()  # as the server's writer does
        packet = read_packet(player.link.server_end.outbox.get_nowait())
        assert not isinstance(packet, EndPacket)
        if lost := player.conversation.note_received(packet, 0):
            player.link.up.append(codec.encode(lost))
            self.happened["resend"] += 1
        if isinstance(packet, Welcome):
            player.seats.add(packet.seat)
        if isinstance(packet, ViewPacket):
            view = player.view = checked_game(packet)[0]
            scores = [view.seats[0].score, view.seats[1].score, view.draws]
            self.check_revision(view.revision, view.moves, scores)

    # Checks

    def scores(self):
        return [self.match.score(seat) for seat in (0, 1, None)]

    def check_revision(self, revision, moves, scores):
        assert self.truth.setdefault(revision, (moves, scores)) == (moves, scores)

    def settle(self):
        """The links behave from now on. One heartbeat must be enough."""
        for player in self.players:
            self.reconnect(player)
        for beat in (True, False):
            for _ in range(300):
                for player in self.players:
                    self.deliver_up(player)
                    self.deliver_down(player)
            for player in self.players if beat else ():
                self.heartbeat(player)


EVENTS = {
    World.deliver_down: 160,
    World.deliver_up: 70,
    World.act: 30,
    World.reconnect: 20,
    World.repeat: 8,
    World.heartbeat: 5,
    World.lose: 3,
    World.cut: 1.5,
    World.connect: 1,
    World.reload: 1,
    World.kill_server: 0.7,
}


async def run(seed):
    world = World(seed)
    try:
        for _ in range(STEPS):
            (event,) = world.rng.choices(list(EVENTS), list(EVENTS.values()))
            event(world, world.rng.choice(world.players))
        world.settle()
    finally:
        world.lobby.shut_down()
    return world


def check(world):
    match = world.match
    assert Counter(seat for player in world.players for seat in player.seats) == {
        0: 1,
        1: 1,
        None: 1,
    }
    for player in world.players:
        assert (player.view.revision, player.view.moves) == (
            match.revision,
            match.record.move_names,
        )
        assert not player.conversation.answer_pending
        assert [seat.presence for seat in player.view.seats] == ["here", "here"]
        if (seat := min(player.seats)) is not None:
            assert match.record.seats[seat].name == player.name
            assert bool(player.view.offer) == bool(match.offer and match.offer.seat != seat)
    scores = [scores for _, (_, scores) in sorted(world.truth.items())]
    for column in zip(*scores, strict=True):
        assert list(column) == sorted(column), "a result left the score"


def test_afterwards_all_agree_every_seat_has_its_owner_and_no_shown_move_is_gone(
    tmp_path, monkeypatch
):
    happened = Counter()
    for seed in range(60):
        monkeypatch.setenv("NOUGHTS_HOME", str(tmp_path / str(seed)))
        print("seed", seed)
        check(world := asyncio.run(run(seed)))
        happened += world.happened + Counter(result=sum(world.scores()))
    assert min(happened[kind] for kind in ("restart", "resend", "undo", "new", "result")) >= 10, (
        happened
    )
