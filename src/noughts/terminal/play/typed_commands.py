"""Turns a line typed at a game's prompt into a command."""

from noughts.protocol.base import Command
from noughts.protocol.play import ACTIONS, GameCommand, GameView, ShowLines
from noughts.rules import game_for, normalise
from noughts.terminal.play.opening_choice import typed_choice

_TYPED_OTHERWISE = "move", "values", "choose"
_COMMANDS: dict[str, Command] = {
    **{action: GameCommand(action) for action in ACTIONS if action not in _TYPED_OTHERWISE},
    "rematch": GameCommand("new"),
    "moves": GameCommand("values"),
    "lines": ShowLines(),
}


def is_command(word: str) -> bool:
    return word in _COMMANDS


def parse_command(line: str, view: GameView) -> Command:
    """A line that is no command is a move, for the game to play or to refuse."""
    if choice := typed_choice(line, view):
        return choice
    word = normalise(line)
    if word not in _COMMANDS:
        return GameCommand("move", _cell_showing(word, view) or line)
    command = _COMMANDS[word]
    if isinstance(command, GameCommand) and command.action in ("accept", "decline", "withdraw"):
        return GameCommand(command.action, revision=view.revision)
    return command


def _cell_showing(word: str, view: GameView) -> str | None:
    """While one panel is open, as in Ultimate, the digit shown in a cell will do for its name."""
    layout = game_for(view.game).layout
    if not layout.placeholders or view.board.panels.count("open") != 1:
        return None
    cells = (cell for cell in view.board.playable if layout.placeholders[cell] == word)
    return next((layout.names[cell] for cell in cells), None)
