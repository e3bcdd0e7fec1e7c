"""The few questions before a game. Enter takes each default."""

from dataclasses import replace
from typing import Literal

from noughts.app.game_settings import GameSettings
from noughts.i18n import Message, NoughtsError, phrase, quoted
from noughts.match import check_marks
from noughts.players import DEFAULT, LEVELS, Opponent, opponent_for
from noughts.rules import FEATURED, Game, game_for, normalise
from noughts.store import Account, Accounts
from noughts.terminal.console import Console
from noughts.terminal.passwords import Passwords

_PLAYER_COUNTS: dict[str, Literal[0, 1, 2]] = {"0": 0, "1": 1, "2": 2}


def ask_settings(console: Console) -> GameSettings:
    """Raises EOFError if input ends first."""
    console.write("Noughts. Press Enter to take the answer in brackets.\n\n")
    game = _ask_game(console)
    choices = GameSettings(game, console.ask("Human players: 0, 1 or 2", "1", _read_players))
    if choices.players < 2:
        choices = replace(choices, opponents=(_ask_opponent(console, game),))
    if choices.players:
        choices = replace(choices, marks=_ask_marks(console, choices.players))
    return choices


def ask_partner(console: Console, accounts: Accounts) -> Account | None:
    """The second player's account, if there is one that they could log in to."""
    others = [account for account in accounts.all() if account != accounts.logged_in()]

    def read(name: str) -> Account | None:
        if not name:
            return None
        if (account := accounts.named(name)) not in others:
            raise NoughtsError(
                Message("already-player-1", "{name} is player 1 already", name=account.name)
            )
        return accounts.verify(name, Passwords(console, piped=False).of(account))

    return console.ask("Player 2's account, or Enter for none", "", read) if others else None


def _ask_game(console: Console) -> Game:
    def read(answer: str) -> Game | None:
        return None if normalise(answer) == "more" else game_for(answer)

    if game := console.ask("Board: 3x3, 4x4 or more", "3x3", read):
        return game
    rows = [(key, phrase(game_for(key).rule)) for key in FEATURED]
    _list(console, [*rows, ("7x6k4", "Or any width, height and length of line")])
    return console.ask("Board", "3x3", game_for)


def _read_players(answer: str) -> Literal[0, 1, 2]:
    if normalise(answer) not in _PLAYER_COUNTS:
        raise NoughtsError(
            Message(
                "wrong-player-count",
                "there can be 0, 1 or 2 human players, not {answer}",
                answer=quoted(answer),
            )
        )
    return _PLAYER_COUNTS[normalise(answer)]


def _ask_opponent(console: Console, game: Game) -> Opponent:
    def read(answer: str) -> Opponent:
        opponent = opponent_for(answer)
        opponent.check_plays(game)
        return opponent

    _list(
        console,
        [
            (f"{level.number} {phrase(level.name(game))}", phrase(level.about(game)))
            for level in LEVELS
        ],
    )
    return console.ask("Level", phrase(DEFAULT.name(game)), read)


def _ask_marks(console: Console, players: int) -> tuple[str, str]:
    def with_the_usual(mark: str) -> tuple[str, str]:
        mark = mark.upper() if mark in ("x", "o") else mark
        return check_marks([mark, "X" if mark == "O" else "O"])

    whose = "Your" if players == 1 else "Player 1's"
    first, second = console.ask(f"{whose} mark: X, O or any character", "X", with_the_usual)
    if players == 1:
        return first, second
    return console.ask("Player 2's mark", second, lambda mark: check_marks([first, mark]))


def _list(console: Console, rows: list[tuple[str, str]]) -> None:
    console.write("\n" + "".join(f"  {name:12}{about}\n" for name, about in rows) + "\n")
