"""A bot that is a Gomoku engine. We are its manager in the Gomocup protocol."""

import re
from itertools import zip_longest
from random import Random

from noughts.engine import Budget
from noughts.i18n import NO_MESSAGE, Message, printable
from noughts.players.external.base import LOADING_SECONDS, ExternalBot
from noughts.players.external.line_process import LineProcess
from noughts.players.opponent import ForfeitError
from noughts.rules import Game, State, cells_in
from noughts.rules.variants.k_in_a_row import KInARow

_LEEWAY_SECONDS = 1  # tournaments allow this much beyond the time for a move


class GomocupBot(ExternalBot):
    _engines_state: State | None = None
    """The position that the engine has on its own board."""

    def why_unavailable(self, game: Game) -> Message:
        if type(game) is KInARow and game.line_length == 5:
            return NO_MESSAGE
        return Message(
            "engine-five-only",
            "{bot} is a Gomocup engine, and plays only five in a row: try gomoku",
            bot=self._name,
        )

    def _request_move(self, state: State, rng: Random, seconds: float, budget: Budget) -> str:
        game, known = state.game, self._engines_state
        width = game.layout.width

        def point(cell: int) -> str:
            return f"{cell % width},{cell // width}"

        new = cells_in(known.legal_mask & ~state.legal_mask) if known else []
        if self._process and known and len(new) == 1 and known.after(new[0]) == state:
            process, request = self._process, [f"TURN {point(new[0])}"]
        else:  # some engines do not clear their board for BOARD, so begin afresh
            process = self._start(game, budget)
            # The stones are listed in turns, because some engines take the colours from the order.
            turns = zip_longest(cells_in(state.x), cells_in(state.o))
            cells = [cell for turn in turns for cell in turn if cell is not None]
            stones = [f"{point(c)},{1 if state.owner(c) == state.turn else 2}" for c in cells]
            request = ["BOARD", *stones, "DONE"] if stones else ["BEGIN"]
        limits = f"INFO timeout_turn {round(seconds * 1000)}", "INFO time_left 100000000"
        process.send_lines(*limits, *request)
        late = Message("engine-slow-to-move", "took over {seconds:.2g} s", seconds=seconds)
        waiting = budget.renewed(seconds + _LEEWAY_SECONDS)
        found = _read_until(process, r"(\d{1,4}) *, *(\d{1,4})", waiting, late)
        x, y = int(found[1]), int(found[2])
        if x >= width or y >= game.layout.height:
            raise ForfeitError(
                Message("engine-off-board", "played {move}, which is off the board", move=found[0])
            )
        cell = y * width + x
        self._engines_state = state.after(cell) if state.legal_mask >> cell & 1 else None
        return game.cell_names[cell]

    def _start(self, game: Game, budget: Budget) -> LineProcess:
        self.close()
        process = self._process = LineProcess([str(self.path)], str(self.path.parent))
        width, height = game.layout.width, game.layout.height
        process.send_lines(f"START {width}" if width == height else f"RECTSTART {width},{height}")
        late = Message("engine-not-ready", "did not answer START with OK")
        _read_until(process, "OK", budget.renewed(LOADING_SECONDS), late)
        process.send_lines("INFO timeout_match 0", f"INFO rule {1 if game.exact else 0}")
        return process


def _read_until(process: LineProcess, pattern: str, budget: Budget, late: Message) -> re.Match[str]:
    while not (found := re.fullmatch(pattern, line := process.read_line(budget, late))):
        if line.startswith("ERROR"):
            raise ForfeitError(Message("engine-error", "said {line}", line=printable(line[:200])))
    return found
