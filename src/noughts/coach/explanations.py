"""Why a move is good, in a child's words. Every reason is read off the position."""

from collections.abc import Callable
from dataclasses import dataclass

from noughts.coach.assessment import Assessment, own_moves
from noughts.engine import MOST_EXACT_CELLS
from noughts.players import tactics
from noughts.rules import Game, State, counted, other_side

Lines = tuple[tuple[int, ...], ...]


@dataclass(frozen=True, slots=True)
class Explanation:
    cell: int
    text: str
    """What the move does, as a phrase that starts with a verb."""
    nudge: str
    """A push in its direction that does not give it away."""
    lines: Lines = ()


def explain(state: State, assessment: Assessment) -> Explanation:
    """Of the best moves, the one with the plainest reason."""
    busiest = tactics.most_promising(state, list(assessment.best))
    cells = sorted(assessment.best, key=lambda cell: cell not in busiest)
    rules = _MISERE if state.game.line_loses else _LINES if state.game.free_placement else _BOARDS
    reasons = (rule(state, cell, assessment) for rule in (*rules, *_ANY) for cell in cells[:30])
    return next(filter(None, reasons))


def _named(game: Game, lines: Lines) -> str:
    return " and ".join(list(dict.fromkeys(map(str, map(game.line_description, lines))))[:2])


def _lines_lacking(state: State, mover: bool, cell: int, count: int) -> Lines:
    """The mover's lines, or the opponent's, that lack this cell and `count` cells in all."""
    missing = state.game.missing_cells(state, state.turn if mover else other_side(state.turn))
    return tuple(
        state.game.lines[index]
        for index in state.game.lines_through[cell]
        if index in missing and missing[index].bit_count() == count
    )


def _wins(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    outcome, lines = state.after(cell).outcome, _lines_lacking(state, True, cell, 1)
    if not outcome or outcome.winner != state.turn:
        return None
    how = f"with {_named(state.game, lines)}"
    how = how if state.game.free_placement else "with a third board in a row"
    return Explanation(cell, f"wins now, {how}", "You can win with this move. Where?", lines)


def _blocks(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    if not (lines := _lines_lacking(state, False, cell, 1)):
        return None
    text = f"blocks {_named(state.game, lines)}"
    if assessment.result == "loss":
        text += ", though " + (
            "another threat remains" if assessment.plies == 2 else "that only holds out longer"
        )
    elif state.game.free_placement and cell in tactics.forks(state, state.turn):
        text += ", and makes two threats at once"
        lines += _lines_lacking(state, True, cell, 2)
    return Explanation(cell, text, "Your opponent is about to make a line. Where?", lines)


def _forks(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    if cell not in tactics.forks(state, state.turn):
        return None
    lines = _lines_lacking(state, True, cell, 2)
    text = f"makes two threats at once: {_named(state.game, lines)}"
    return Explanation(cell, text, "One move makes two threats at once. Can you see it?", lines)


def _forces_a_win(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    if assessment.result != "win":
        return None
    lines = () if state.game.line_loses else _lines_lacking(state, True, cell, 2)
    far = f", in {counted(own_moves(assessment.plies), 'move')}" if assessment.plies else ""
    text = f"starts a win that cannot be stopped{far}"
    return Explanation(cell, text, "You can force a win from here. Look ahead.", lines)


def _stops_a_fork(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    game, them = state.game, other_side(state.turn)
    dangers = tactics.forks(state, them)
    if not dangers or assessment.result == "loss":
        return None
    nudge = "Your opponent wants to make two threats at once. How can you stop that?"
    left = tactics.forks(state.after(cell), them)
    if not left:
        text = f"stops a fork: two threats at once could have come at {game.cell_names[dangers[0]]}"
        return Explanation(cell, text, nudge, _lines_lacking(state, False, dangers[0], 2))
    forced = tactics.threats(state, state.turn).get(cell)
    if forced and not forced & set(left):
        lines = _lines_lacking(state, True, cell, 2)
        text = f"stops a fork by forcing a reply: {_named(game, lines)} must be blocked first"
        return Explanation(cell, text, nudge, lines)
    return None


def _only_move(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    exact = state.game.size <= MOST_EXACT_CELLS and assessment.result == "draw"
    if not exact or len(assessment.best) > 1 or len(state.legal_moves) == 1:
        return None
    return Explanation(cell, "is the only move that holds", "Careful: only one move does not lose.")


def _holds_out(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    if assessment.result != "loss":
        return None
    text = "holds out longest" if assessment.plies else "fights on"
    nudge = "This one is lost against perfect play. Make it as hard as you can."
    return Explanation(cell, f"{text}, though perfect play would still win against it", nudge)


def _threatens(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    if not (lines := _lines_lacking(state, True, cell, 2)):
        return None
    text = f"threatens to complete {_named(state.game, lines)}"
    return Explanation(cell, text, "You could make a threat that must be answered.", lines)


def _builds(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    lacking = range(1, state.game.line_length + 1)
    lines = tuple(line for count in lacking for line in _lines_lacking(state, True, cell, count))
    if not lines:
        return None
    lead = "keeps the draw" if assessment.result else "looks strongest"
    text = f"{lead}: it lies on {counted(len(lines), 'line')} that can still be made"
    return Explanation(
        cell, text, "Which cell lies on the most lines that you can still make?", lines[:4]
    )


def _is_safe(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    if assessment.result in ("win", "loss") or (len(assessment.best) == 1 and assessment.result):
        return None
    if cell in tactics.completing_cells(state, state.turn):
        return None
    text = "makes no line, and " + ("keeps the draw" if assessment.result else "looks safest")
    return Explanation(cell, text, "Keep your marks out of each other's lines.")


def _takes_a_board(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    if not (lines := _lines_lacking(state, True, cell, 1)):
        return None
    return Explanation(cell, f"takes board {cell // 9 + 1}", "You can take a small board.", lines)


def _sends_well(state: State, cell: int, assessment: Assessment) -> Explanation | None:
    after = state.after(cell)
    boards = state.game.target_panels(state)[cell]
    if (
        len(boards) != 1
        or tactics.completing_cells(after, after.turn)
        or assessment.result == "loss"
    ):
        return None
    text = f"sends the opponent to board {boards[0] + 1}, where they can take nothing"
    return Explanation(cell, text, "Where can you send your opponent, so that they do no harm?")


def _is_best(state: State, cell: int, assessment: Assessment) -> Explanation:
    text = "keeps the draw" if assessment.result else "looks strongest, a few moves ahead"
    return Explanation(cell, text, "Nothing is urgent. What would your opponent like to do next?")


Rule = Callable[[State, int, Assessment], Explanation | None]
_LINES: tuple[Rule, ...] = (
    *(_wins, _blocks, _forks, _forces_a_win, _stops_a_fork),
    *(_only_move, _holds_out, _threatens, _builds),
)
_BOARDS: tuple[Rule, ...] = _wins, _forces_a_win, _takes_a_board, _blocks, _sends_well
_MISERE: tuple[Rule, ...] = _forces_a_win, _is_safe
_ANY: tuple[Rule, ...] = _only_move, _holds_out, _is_best
