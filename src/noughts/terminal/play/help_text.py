"""The terminal's instructions for playing."""

from noughts.i18n import phrase
from noughts.protocol.play import GameView
from noughts.rules import game_for
from noughts.terminal.console import Console
from noughts.terminal.play.opening_choice import how_to_choose

COMMAND_HELP = {
    "undo": "take back your move",
    "redo": "play it again",
    "hint": "a nudge; again for the move",
    "moves": "label every move, on or off",
    "lines": "who holds each line",
    "review": "find a finished game's mistakes",
    "new": "start again",
    "resign": "give up this game",
    "help": "show this list",
    "quit": "leave",
}
_DISPLAY_HELP = {"numbers": "number the moves, on or off"}
"""The help that a pipe gets is fixed, and leaves these out."""
_KEY_HELP = {
    "Arrows": "move the cursor; Enter or Space plays",
    "PgUp": "step back a move; PgDn steps forward",
    "Ctrl-P": "bring back a line that you typed",
}
_FORBIDDEN_HELP = "Try a forbidden cell to see the lines that forbid it. It costs you nothing."
SOLVED_VALUES_LEGEND = "W wins, L loses (in so many moves), D draws"
HOW_TO_CLAIM = "Type claim to take the win, or keep waiting."


def help_lines(view: GameView, console: Console) -> list[str]:
    entries = dict(COMMAND_HELP)
    if console.interactive:
        entries |= _DISPLAY_HELP
    if console.live:
        entries |= _KEY_HELP
    keys, how_to_move = how_to_choose(view), phrase(game_for(view.game).how_to_move)
    return [
        f"{keys}, to make your choice." if keys else f"To move, type {how_to_move}.",
        *([_FORBIDDEN_HELP] if view.board.forbidden else []),
        "",
        *(f"{name:8}{purpose}" for name, purpose in entries.items()),
    ]


def how_to_move_reminder(view: GameView) -> str:
    """For a player who has typed several impossible moves in a row."""
    playable = view.board.playable
    example = game_for(view.game).cell_names[playable[len(playable) // 2]]
    return f"Wee-oo! The muddle alarm! No harm done: to move, type {example} and press Enter."
