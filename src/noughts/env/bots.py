"""Makes an `Opponent` of any kind of bot that a program can name or hand in."""

import os
from collections.abc import Callable, Sequence
from random import Random

from noughts.engine import Budget
from noughts.i18n import Verbatim
from noughts.players import Bot, Opponent
from noughts.players.external import local_opponent
from noughts.rules import MoveError, Position, Side, State

ChooseFunction = Callable[[Position], str | int]
AnyBot = str | os.PathLike[str] | Bot | ChooseFunction


def opponent_from(bot: AnyBot) -> Opponent:
    if isinstance(bot, str | os.PathLike):
        return local_opponent(os.fspath(bot))
    if isinstance(bot, Bot):
        return _LibraryBotOpponent(bot)
    if callable(bot):
        return _FunctionOpponent(bot)
    raise TypeError(
        "an opponent is a bot's name or file, a bot from noughts.bot, or a function "
        f"choose(position), not {type(bot).__name__}"
    )


class _FunctionOpponent(Opponent):
    def __init__(self, choose: ChooseFunction) -> None:
        super().__init__("function", Verbatim("function"))
        self._choose = choose

    def choose(self, state: State, rng: Random, budget: Budget) -> int:
        move = self._choose(Position(state))
        try:
            cell = state.cell_named(move)
            state.after(cell)
        except MoveError as error:
            error.add_note(f"The opponent chose {move!r}, and not one of position.legal_moves.")
            raise
        return cell


class _LibraryBotOpponent(_FunctionOpponent):
    def __init__(self, bot: Bot) -> None:
        super().__init__(bot.choose)
        self._bot = bot

    def observe_result(self, moves: Sequence[int], side: Side, winner: Side | None) -> None:
        self._bot.observe_winner(winner)
