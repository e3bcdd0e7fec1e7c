"""A bot that is a Python file with a function `choose(position)`. `python_runner` runs it."""

import sys
from contextlib import suppress
from random import Random

import msgspec

from noughts.engine import Budget
from noughts.i18n import Message, Verbatim, printable
from noughts.players.base_opponent import ForfeitError
from noughts.players.external.base import LOADING_SECONDS, ExternalBot
from noughts.players.external.line_process import LineProcess, TooSlowError
from noughts.players.external.python_messages import STACK_REQUEST, BotReply, MoveRequest
from noughts.rules import Game, State, format_state

_RUNNER = "noughts.players.external.python_runner"
_STACK_SECONDS = 0.25


class PythonBot(ExternalBot):
    def _load(self, game: Game, budget: Budget) -> LineProcess:
        process = self._start_process([sys.executable, "-P", "-m", _RUNNER, str(self.path)])
        late = Message("bot-slow-to-load", "took over {seconds} s to load", seconds=LOADING_SECONDS)
        self._read_move(process, budget.renewed(LOADING_SECONDS), late)
        return process

    def _request_move(self, state: State, rng: Random, seconds: float, budget: Budget) -> str:
        process = self._process or self._load(state.game, budget)
        seconds = min(seconds, self._seconds_on_clock())
        request = MoveRequest(format_state(state), seed=rng.getrandbits(32))
        late = Message(
            "bot-slow-to-move",
            "took over {seconds:.2g} s for a move: look for an endless loop, or search less",
            seconds=seconds,
        )
        with self._timing_move():
            process.send_lines(msgspec.json.encode(request).decode())
            return self._read_move(process, budget.renewed(seconds), late)

    def _read_move(self, process: LineProcess, budget: Budget, late: Message) -> str:
        try:
            reply = _decode(process.read_line(budget, late))
        except TooSlowError:
            process.send_lines(STACK_REQUEST)
            with suppress(ForfeitError):
                line = process.read_line(budget.renewed(_STACK_SECONDS), late)
                self._traceback = _decode(line).traceback
            raise
        if reply.fault:
            self._traceback = reply.traceback
            raise ForfeitError(Verbatim(printable(reply.fault)))
        return reply.move


def _decode(line: str) -> BotReply:
    try:
        return msgspec.json.decode(line, type=BotReply)
    except msgspec.DecodeError:
        raise ForfeitError(
            Message("bot-wrote-to-pipe", "wrote to the pipe that its moves go through")
        ) from None
