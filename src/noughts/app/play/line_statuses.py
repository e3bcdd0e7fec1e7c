"""Who can still make each line of a position."""

from noughts.protocol.play import LineView
from noughts.rules import SIDES, State


def line_statuses(state: State) -> list[LineView]:
    game = state.game
    missing = {side: game.missing_cells(state, side) for side in SIDES}

    def status(index: int) -> LineView:
        name = game.line_name(game.lines[index])
        able = [side for side in SIDES if index in missing[side]]
        for side in able:
            if missing[side][index] != game.line_masks[index]:
                return LineView(name, side, missing[side][index].bit_count())
        if able:
            return LineView(name, "open", 0)
        return LineView(name, "dead" if game.most_marks is None else "blocked", 0)

    return [status(index) for index in range(len(game.lines))]
