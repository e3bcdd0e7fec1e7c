"""A bot that is a Python file with a function `choose(position)`. `python_runner` runs it."""

import sys
from random import Random

import msgspec

from noughts.engine import Budget
from noughts.i18n import Message, Verbatim, printable
from noughts.players.base_opponent import ForfeitError
from noughts.players.external.base import LOADING_SECONDS, ExternalBot
from noughts.players.external.line_process import LineProcess
from noughts.players.external.python_messages import BotReply, MoveRequest
from noughts.rules import State, format_state

_RUNNER = "noughts.players.external.python_runner"


class PythonBot(ExternalBot):
    def _request_move(self, state: State, rng: Random, seconds: float, budget: Budget) -> str:
        if (process := self._process) is None:
            command = [sys.executable, "-P", "-m", _RUNNER, str(self.path)]
            process = self._process = LineProcess(command)
            late = Message(
                "bot-slow-to-load", "took over {seconds} s to load", seconds=LOADING_SECONDS
            )
            _move_in(process.read_line(budget.renewed(LOADING_SECONDS), late))
        seconds = min(seconds, self._seconds_on_clock())
        request = MoveRequest(format_state(state), seed=rng.getrandbits(32))
        process.send_lines(msgspec.json.encode(request).decode())
        late = Message(
            "bot-slow-to-move",
            "took over {seconds:.2g} s for a move: look for an endless loop, or search less",
            seconds=seconds,
        )
        return _move_in(process.read_line(budget.renewed(seconds), late))


def _move_in(line: str) -> str:
    try:
        reply = msgspec.json.decode(line, type=BotReply)
    except msgspec.DecodeError:
        raise ForfeitError(
            Message("bot-wrote-to-pipe", "wrote to the pipe that its moves go through")
        ) from None
    if reply.fault:
        raise ForfeitError(Verbatim(printable(reply.fault)))
    return reply.move
