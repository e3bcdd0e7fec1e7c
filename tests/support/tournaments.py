"""A tournament with no server, whose time passes only when a test says so."""

from itertools import count
from random import Random

from noughts.app.tournament.archive import TournamentArchive, TournamentSaver
from noughts.app.tournament.controller import TournamentController
from noughts.app.tournament.running import RunningTournament
from noughts.app.tournament.standings import standings
from noughts.lan.links import Invitation, Link
from noughts.protocol import tournament as commands
from noughts.protocol.base import Refusal
from noughts.protocol.play import GameCommand, PlayView
from noughts.server.sessions.hosted_tournament import TournamentLinks
from noughts.store import Account
from support.sessions import FakeLoop

CODE = "BCDFG"
WON_BY_STARTER, DRAWN = "1 4 2 5 3", "1 2 3 5 4 6 8 7 9"


def stored_tournament(**form):
    """Returns its number."""
    with TournamentArchive() as archive:
        return archive.add(commands.TournamentForm(**form), CODE)


class Device:
    """As the page does, it goes to each of its player's games."""

    def __init__(self, room, account):
        self.room, self.account, self.views = room, account, []
        self.connect()

    def connect(self):
        user = Account(self.account, "Sun", picture="sun", visitor=True)
        room, self._board = self.room, None
        self.controller = TournamentController(room.running, user, self.views.append, room.loop)
        self.controller.set_present(True)

    def on_news(self, news):
        self.controller.on_news(news)
        if (entry := self.entry) and entry.game not in ("", self._board):
            self._board = entry.game
            self.controller.handle(commands.OpenBoard(CODE, entry.game))

    def handle(self, command):
        self.controller.handle(command)
        self.room.wait(0.25)

    def act(self, action, move=""):
        self.controller.play.handle(GameCommand(action, move))

    def last(self, kind):
        return next((view for view in reversed(self.views) if isinstance(view, kind)), None)

    @property
    def entry(self):
        return self.last(commands.EntryView)

    @property
    def game(self):
        return self.last(PlayView).game

    @property
    def refusal(self):
        return self.last(Refusal).message.id


class Classroom:
    def __init__(self, names="Ann Bob", **form):
        self.number, self.devices, self.results = stored_tournament(**form), [], []
        self._accounts = count(1)
        self.open()
        self.by_name = {}
        for name in names.split():
            self.join(name)

    def open(self):
        """Also after `kill`. Nobody's device is connected."""
        self.loop, saver = FakeLoop(), TournamentSaver(self.number)
        self.tournament = saver.tournament
        links = TournamentLinks(Invitation([Link("127.0.0.1", 8473)]), self.tournament)
        self.running = RunningTournament(
            saver, self.loop, Random(1), links, on_news=self._tell, on_result=self.results.append
        )
        self.director, self.devices = self.running.director, []
        self.organiser = self.new_device()
        self.organiser.handle(commands.OpenOrganiserPage(CODE, self.tournament.secret))

    def kill(self):
        """Nothing more is saved."""
        self.director.saver.close()

    def new_device(self, account=None):
        self.devices.append(Device(self, account or next(self._accounts)))
        return self.devices[-1]

    def join(self, name):
        device = self.new_device()
        device.handle(commands.JoinTournament(CODE, name))
        self.by_name[device.entry.name] = device
        return device

    def come_back(self, *names):
        for name in names:
            self.by_name[name] = self.new_device(self.by_name[name].account)
        self.wait(0.25)

    def __getitem__(self, name):
        return self.by_name[name]

    def order(self, command):
        self.organiser.handle(command)

    def start(self):
        self.order(commands.StartRound(len(self.tournament.rounds) + 1))
        return self

    def wait(self, seconds):
        self.loop.advance(seconds)

    def board(self, number=1):
        """The devices at a board of the latest round, with that of the player to move first."""
        players = self.tournament.rounds[-1].pairs[number - 1]
        pair = [self[self.tournament.players[each].name] for each in players]
        return sorted(pair, key=lambda device: "move" not in device.game.can)

    def play(self, moves, board=1):
        pair = self.board(board)
        for ply, move in enumerate(moves.split()):
            pair[ply % 2].act("move", move)
        self.wait(0.25)

    def points(self):
        return {each.player.name: each.half_points / 2 for each in standings(self.tournament)}

    def _tell(self, news):
        for device in self.devices:
            device.on_news(news)
