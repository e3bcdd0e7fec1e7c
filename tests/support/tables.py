"""Stand-ins for time, threads and a front end, so that tests of a runner never sleep."""

from random import Random

from noughts.app import GameSettings, MatchRunner
from noughts.match import GameCommand
from noughts.players import opponent_for
from noughts.rules import game_for


class FakeTimer:
    def __init__(self, due, callback):
        self.due, self.callback, self.live = due, callback, True

    def cancel(self):
        self.live = False


class FakeLoop:
    def __init__(self):
        self.now, self.timers = 0.0, []

    def time(self):
        return self.now

    def call_later(self, delay, callback):
        self.timers.append(FakeTimer(self.now + delay, callback))
        return self.timers[-1]

    def call_soon_threadsafe(self, callback):
        self.call_later(0, callback)

    def advance(self, seconds):
        end = self.now + seconds
        while due := [timer for timer in self.timers if timer.live and timer.due <= end]:
            timer = min(due, key=lambda timer: timer.due)
            self.now, timer.live = max(self.now, timer.due), False
            timer.callback()
        self.now = end


class Watcher:
    def __init__(self):
        self.views, self.refusals, self.told, self.endings = [], [], [], []
        self.end = self.endings.append
        self.show, self.refuse, self.tell = (
            self.views.append,
            self.refusals.append,
            self.told.append,
        )

    @property
    def view(self):
        return self.views[-1]


class Sitting(Watcher):
    """Someone at a local table. Searches run at once, unless `spawn` holds them back."""

    def __init__(self, game="3x3", bot="level4", seed=1, spawn=lambda job: job(), **choices):
        super().__init__()
        choices = GameSettings(
            game_for(game), opponents=(opponent_for(bot),), **{"first": "me"} | choices
        )
        self.loop, rng = FakeLoop(), Random(seed)
        self.runner = MatchRunner(choices.record(rng), self.loop, rng, spawn=spawn)
        self.runner.open(self)

    def send(self, action):
        self.runner.send(GameCommand(action))

    def play(self, moves):
        for move in moves.split():
            self.runner.send(GameCommand("move", move, self.view["revision"]))
