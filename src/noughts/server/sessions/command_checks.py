"""Reads a command from a browser, and refuses one that is not allowed or asks for too much."""

from msgspec import Raw, Struct

from noughts.i18n import Message, NoughtsError, quoted
from noughts.protocol import codec
from noughts.protocol.analysis import AnalyseText, SetSearchLimits
from noughts.protocol.base import Command
from noughts.protocol.history import ImportGames, ListGames
from noughts.protocol.learn import StartPuzzle
from noughts.protocol.menace import TrainMenace
from noughts.protocol.review import ReviewCurrentGame, ReviewPastedGame, ReviewStoredGame
from noughts.protocol.session import LARGEST_FROM_TAB
from noughts.server.sessions.allowed_commands import ALLOWED

LONGEST_SEARCH_SECONDS = 30
_MOST_CANDIDATES = 10
_MOST_ROWS = 100
_MOST_PAGES = 1_000_000
_MOST_TRAINING_GAMES = 1000
_KIB = 1024
_LARGEST_USUAL_COMMAND = 8 * _KIB
_LARGEST_WITH_TEXT: dict[type[Command], int] = {
    ImportGames: LARGEST_FROM_TAB,
    # These are read on the thread that all sessions share.
    AnalyseText: 32 * _KIB,
    ReviewPastedGame: 32 * _KIB,
}
_BY_NAME = {command.__name__: command for command in ALLOWED}


class _Tagged(Struct):
    type: str


def checked_command(json: Raw) -> Command:
    """Raises NoughtsError."""
    text = bytes(json)
    name = codec.decode(text, _Tagged).type
    if name not in _BY_NAME:
        raise NoughtsError(
            Message("command-not-allowed", "a browser cannot ask for {name}", name=quoted(name))
        )
    kind = _BY_NAME[name]
    if len(text) > (largest := _LARGEST_WITH_TEXT.get(kind, _LARGEST_USUAL_COMMAND)):
        raise NoughtsError(
            Message(
                "command-too-large", "that is over the limit of {most} KiB", most=largest // _KIB
            )
        )
    command = codec.decode(text, kind)
    _check_values(command)
    return command


def _check_values(command: Command) -> None:
    match command:
        case ImportGames(path=path) if path:
            raise NoughtsError(
                Message("import-needs-text", "a browser imports text, and no file of the server's")
            )
        case ListGames():
            _check_range("page", command.page, 0, _MOST_PAGES)
            _check_range("page_size", command.page_size, 1, _MOST_ROWS)
        case SetSearchLimits(top, seconds):
            _check_range("top", top, 1, _MOST_CANDIDATES)
            _check_range("seconds", seconds, 0, LONGEST_SEARCH_SECONDS)
        case ReviewStoredGame() | ReviewCurrentGame():
            _check_range("seconds", command.options.seconds or 0, 0, LONGEST_SEARCH_SECONDS)
        case StartPuzzle():
            _check_range("seconds", command.seconds, 0, LONGEST_SEARCH_SECONDS)
        case TrainMenace():
            _check_range("games", command.games, 1, _MOST_TRAINING_GAMES)


def _check_range(field: str, value: float, least: int, most: int) -> None:
    if not least <= value <= most:
        raise NoughtsError(
            Message(
                "out-of-servers-range",
                "this server takes {least:,} to {most:,} for {field}",
                field=quoted(field),
                least=least,
                most=most,
            )
        )
