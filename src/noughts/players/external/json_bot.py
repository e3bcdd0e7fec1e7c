"""A bot in any language. It gets a line of JSON for each move, and prints its move on a line."""

from random import Random

import msgspec

from noughts.engine import Budget
from noughts.players.external.program_bot import ProgramBot
from noughts.rules import Game, MoveError, State, format_state


class _Request(msgspec.Struct):
    game: str
    moves: list[str]
    """The moves so far."""
    position: str
    """In the notation of `noughts.parse`."""
    legal_moves: list[str]
    seconds: float


class JsonBot(ProgramBot):
    def _request_move(self, state: State, rng: Random, seconds: float, budget: Budget) -> str:
        game, names = state.game, state.game.cell_names
        seconds = min(seconds, self._seconds_on_clock())
        request = _Request(
            game=game.key,
            moves=[names[cell] for cell in self._moves],
            position=format_state(state),
            legal_moves=[names[cell] for cell in state.legal_moves],
            seconds=round(seconds, 3),
        )
        return self._exchange(game, [msgspec.json.encode(request).decode()], seconds, budget)

    def _move_in(self, line: str, game: Game) -> str | None:
        """The move may be in quotes, as a JSON library would write it."""
        try:
            return game.cell_names[game.parse_move(line.strip('"'))]
        except MoveError:
            return None
