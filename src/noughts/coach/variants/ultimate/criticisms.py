"""What can be wrong with a move in Ultimate.

A gift to the opponent counts only if their best reply takes it, and if no best move gives it too.
"""

from noughts.coach.assessment import Assessment
from noughts.coach.explanation import Critic, Criticism
from noughts.coach.variants.ultimate.patterns import (
    Effect,
    board_of,
    boards_of,
    capture,
    effects,
    harmless_replies,
    lines_completed,
    matters,
    threatening_replies,
)
from noughts.i18n import Message
from noughts.rules import State, other_side


def _played_and_best(state: State, cell: int, before: Assessment) -> tuple[Effect, list[Effect]]:
    moves = effects(state)
    return moves[cell], [moves[best] for best in before.best]


def _best_replies(played: Effect, after: Assessment) -> list[Effect]:
    return [effects(played.after)[reply] for reply in after.best]


def _despite_capture(reason: Message, played: Effect) -> Message:
    if not played.takes:
        return reason
    return Message(
        "criticism-takes-but",
        "takes board {board}, but {reason}",
        board=played.board + 1,
        reason=reason,
    )


def _misses_the_win(
    state: State, cell: int, before: Assessment, after: Assessment
) -> Criticism | None:
    played, best = _played_and_best(state, cell, before)
    if played.wins or not all(move.wins for move in best):
        return None
    board = best[0].board
    reason = Message(
        "criticism-misses-third-board",
        "passes up board {board}, which would have won the game",
        board=board + 1,
    )
    return Criticism(reason, panels=(board,))


def _gives_the_game(
    state: State, cell: int, before: Assessment, after: Assessment
) -> Criticism | None:
    played, best = _played_and_best(state, cell, before)
    if not played.winning_replies or any(move.winning_replies for move in best):
        return None
    reply = played.winning_replies[0]
    if played.gives_free_move:
        reason = Message(
            "criticism-frees-to-win",
            "gives the opponent a free move, with which they win the game in board {board}",
            board=board_of(reply) + 1,
        )
    else:
        reason = Message(
            "criticism-sends-to-win",
            "sends the opponent to board {board}, where they win the game",
            board=board_of(reply) + 1,
        )
    lines = lines_completed(state, other_side(state.turn), [reply])
    return Criticism(_despite_capture(reason, played), lines, panels=(board_of(reply),))


def _gives_a_board(
    state: State, cell: int, before: Assessment, after: Assessment
) -> Criticism | None:
    played, best = _played_and_best(state, cell, before)
    given_anyway = boards_of(reply for move in best for reply in move.taking_replies)
    replies = [
        reply
        for reply in after.best
        if reply in played.taking_replies and board_of(reply) not in given_anyway
    ]
    if not replies or not matters(played.after, board := board_of(replies[0])):
        return None
    if played.gives_free_move:
        reason = Message(
            "criticism-frees-to-take",
            "gives the opponent a free move, and with it board {board}",
            board=board + 1,
        )
    elif capture(played.after, replies[0]).paired:
        reason = Message(
            "criticism-sends-to-pair",
            "sends the opponent to board {board}, which they can take for two boards in a row",
            board=board + 1,
        )
    else:
        reason = Message(
            "criticism-sends-to-take",
            "sends the opponent to board {board}, which they can take",
            board=board + 1,
        )
    lines = lines_completed(state, other_side(state.turn), replies[:1])
    return Criticism(_despite_capture(reason, played), lines, panels=(board,))


def _gives_a_free_move(
    state: State, cell: int, before: Assessment, after: Assessment
) -> Criticism | None:
    played, best = _played_and_best(state, cell, before)
    if not played.gives_free_move or any(move.gives_free_move for move in best):
        return None
    finished = cell % 9
    reason = Message(
        "criticism-gives-free-move",
        "gives the opponent a free move, since board {board} is finished",
        board=finished + 1,
    )
    return Criticism(_despite_capture(reason, played), panels=(finished,))


def _misses_a_board(
    state: State, cell: int, before: Assessment, after: Assessment
) -> Criticism | None:
    played, best = _played_and_best(state, cell, before)
    board = best[0].board
    if not all(move.takes and move.board == board for move in best) or not matters(state, board):
        return None
    if played.takes and played.board == board:
        return None
    reason = Message("criticism-misses-board", "passes up board {board}", board=board + 1)
    return Criticism(_despite_capture(reason, played), panels=(board,))


def _is_cornered(move: Effect) -> bool:
    return move.sends_to is not None and not harmless_replies(move)


def _allows_a_forced_gift(
    state: State, cell: int, before: Assessment, after: Assessment
) -> Criticism | None:
    played, best = _played_and_best(state, cell, before)
    reply = next(filter(_is_cornered, _best_replies(played, after)), None)
    if reply is None or reply.sends_to is None or any(move.gives_free_move for move in best):
        return None
    if any(_is_cornered(other) for move in best for other in effects(move.after).values()):
        return None
    reason = Message(
        "criticism-allows-forced-gift",
        "lets the opponent send play to board {board}, where every move gives them a board or a "
        "free move",
        board=reply.sends_to + 1,
    )
    return Criticism(_despite_capture(reason, played), panels=(reply.sends_to,))


def _leaves_a_threat(
    state: State, cell: int, before: Assessment, after: Assessment
) -> Criticism | None:
    played, best = _played_and_best(state, cell, before)
    block = best[0]
    if len(best) > 1 or not block.blocks or not matters(state, block.board):
        return None
    if cell == block.cell or (played.takes and played.board == block.board):
        return None
    lines = lines_completed(state, other_side(state.turn), [block.cell])
    reason = Message(
        "criticism-leaves-board-open",
        "leaves the opponent one move from completing {line}",
        line=state.game.line_description(lines[0]),
    )
    return Criticism(reason, lines, panels=(block.board,))


def _allows_a_block(
    state: State, cell: int, before: Assessment, after: Assessment
) -> Criticism | None:
    played, best = _played_and_best(state, cell, before)
    reply = next((reply for reply in _best_replies(played, after) if reply.blocks), None)
    if reply is None or played.sends_to is None or not matters(played.after, reply.board):
        return None
    if any(move.sends_to in (None, reply.board) for move in best):
        return None
    lines = lines_completed(played.after, state.turn, [reply.cell])
    reason = Message(
        "criticism-allows-block",
        "sends the opponent where they can block {line}",
        line=state.game.line_description(lines[0]),
    )
    return Criticism(_despite_capture(reason, played), lines, panels=(reply.board,))


def _allows_a_threat(
    state: State, cell: int, before: Assessment, after: Assessment
) -> Criticism | None:
    played, best = _played_and_best(state, cell, before)
    reply = next((reply for reply in _best_replies(played, after) if reply.threats), None)
    if reply is None or played.sends_to is None or not matters(played.after, reply.board):
        return None
    if any(move.gives_away or threatening_replies(move) for move in best):
        return None
    reason = Message(
        "criticism-allows-threat",
        "sends the opponent to board {board}, where they can make a threat",
        board=reply.board + 1,
    )
    lines = lines_completed(reply.after, played.after.turn, reply.threats[:1])
    return Criticism(_despite_capture(reason, played), lines, panels=(reply.board,))


def _plays_in_idle_board(
    state: State, cell: int, before: Assessment, after: Assessment
) -> Criticism | None:
    played, best = _played_and_best(state, cell, before)
    if matters(state, played.board) or not all(matters(state, move.board) for move in best):
        return None
    reason = Message(
        "criticism-wastes-free-move",
        "spends a free move in board {board}, which can no longer be part of three in a row",
        board=played.board + 1,
    )
    return Criticism(reason, panels=(played.board,))


CRITICS: tuple[Critic, ...] = (
    _misses_the_win,
    _gives_the_game,
    _gives_a_board,
    _gives_a_free_move,
    _misses_a_board,
    _allows_a_forced_gift,
    _leaves_a_threat,
    _allows_a_block,
    _plays_in_idle_board,
    _allows_a_threat,
)
