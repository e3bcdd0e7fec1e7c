"""What a puzzle is about. Each theme is a test of the puzzle's solution."""

from collections.abc import Callable
from typing import NamedTuple

from noughts.coach.patterns.five_in_a_row import PatternKind, pattern_made
from noughts.coach.patterns.marks import Marks
from noughts.coach.puzzles.puzzle import Puzzle
from noughts.i18n import Message
from noughts.players import tactics
from noughts.rules import Game, State, other_side


class Attack(NamedTuple):
    """One of the winner's moves in a solution."""

    before: State
    cell: int

    @property
    def after(self) -> State:
        return self.before.after(self.cell)


class Theme(NamedTuple):
    key: str
    """The bank and the option `--theme` depend on it."""
    title: Message
    holds: Callable[[Puzzle], bool]
    """A puzzle that is a win must have its line."""


def _build_up(puzzle: Puzzle) -> list[Attack]:
    """The winner's moves before the one that ends the game."""
    line = puzzle.line[:-1]
    return list(map(Attack, puzzle.state.states_along(line)[::2], line[::2]))


def _threatened_cells(attack: Attack) -> int:
    """How many cells would then complete a line for the attacker."""
    missing = attack.before.game.missing_cells(attack.after, attack.before.turn)
    return len({cells for cells in missing.values() if cells.bit_count() == 1})


def _is_fork(puzzle: Puzzle) -> bool:
    return any(_threatened_cells(attack) > 1 for attack in _build_up(puzzle)[:1])


def _is_forcing_run(puzzle: Puzzle) -> bool:
    attacks = _build_up(puzzle)
    return len(attacks) > 1 and all(map(_threatened_cells, attacks))


def _starts_without_a_threat(puzzle: Puzzle) -> bool:
    """A forced block is no quiet move."""
    if not _build_up(puzzle) or tactics.blocking_cells(puzzle.state):
        return False
    return not any(_threatened_cells(Attack(puzzle.state, cell)) for cell in puzzle.answers)


def _pattern(attack: Attack) -> PatternKind | None:
    pattern = pattern_made(Marks.of(attack.before), attack.cell)
    return pattern.kind if pattern else None


def _makes(kind: PatternKind) -> Callable[[Puzzle], bool]:
    return lambda puzzle: kind in map(_pattern, _build_up(puzzle))


def _starts_without_a_four_or_three(puzzle: Puzzle) -> bool:
    first_moves = (Attack(puzzle.state, cell) for cell in puzzle.answers)
    return _starts_without_a_threat(puzzle) and not any(map(_pattern, first_moves))


def _open_boards(state: State) -> int:
    return state.game.panel_states(state).count("open")


def _takes_a_board(before: State, after: State) -> bool:
    results, mover = before.game.board_results, before.turn
    return results(after).count(mover) > results(before).count(mover)


def _starts_by_sending(puzzle: Puzzle) -> bool:
    """The first move takes no board, and gives the opponent no choice of boards."""
    return any(
        not _takes_a_board(attack.before, attack.after) and _open_boards(attack.after) == 1
        for attack in _build_up(puzzle)[:1]
    )


def _gains_a_free_move(puzzle: Puzzle) -> bool:
    """After some move of the winner's, every reply gives a choice of boards."""
    positions = (attack.after for attack in _build_up(puzzle))
    return any(
        all(_open_boards(state.after(reply)) > 1 for reply in state.legal_moves)
        for state in positions
    )


def _sacrifices_a_board(puzzle: Puzzle) -> bool:
    """The first move sends the opponent to a single board, which the best defence takes."""
    if not _build_up(puzzle):
        return False
    _, sent, answered = puzzle.state.states_along(puzzle.line[:2])
    return _open_boards(sent) == 1 and _takes_a_board(sent, answered)


def _leaves_no_safe_move(puzzle: Puzzle) -> bool:
    if not puzzle.line:
        return False
    state = puzzle.state.states_along(puzzle.line)[-2]
    return tactics.completing_cells(state, state.turn) == state.legal_moves


def _wins_where_a_mark_vanishes(puzzle: Puzzle) -> bool:
    """The last move goes where the opponent's mark stood until their last move."""
    return any(
        attack.after.owner(puzzle.line[-1]) == other_side(puzzle.state.turn)
        for attack in _build_up(puzzle)[-1:]
    )


_QUIET_MOVE = Message("theme-quiet-move", "Quiet move")
_FINISH = Theme(
    "finish", Message("theme-finish", "Win in one"), lambda puzzle: len(puzzle.line) == 1
)
_DEFENCE = Theme(
    "defence", Message("theme-defence", "Defence"), lambda puzzle: puzzle.kind == "defend"
)
_LINE_THEMES = (
    _FINISH,
    Theme("fork", Message("theme-fork", "Fork"), _is_fork),
    Theme("forcing-run", Message("theme-forcing-run", "Forcing run"), _is_forcing_run),
    Theme("quiet-move", _QUIET_MOVE, _starts_without_a_threat),
)
_FIVE_IN_A_ROW_THEMES = (
    _FINISH,
    Theme(
        "open-four",
        Message("theme-open-four", "Open four"),
        lambda puzzle: puzzle.grade == 2 and _makes("open-four")(puzzle),
    ),
    Theme("four-three", Message("theme-four-three", "Four-three"), _makes("four-three")),
    Theme("double-three", Message("theme-double-three", "Double three"), _makes("double-three")),
    Theme("double-four", Message("theme-double-four", "Double four"), _makes("double-four")),
    Theme(
        "run-of-fours",
        Message("theme-run-of-fours", "Run of fours"),
        lambda puzzle: puzzle.grade > 3 and _is_forcing_run(puzzle),
    ),
    Theme("quiet-move", _QUIET_MOVE, _starts_without_a_four_or_three),
)
_FORBIDDEN_CELL = Theme(
    "forbidden-cell", Message("theme-forbidden-cell", "Forbidden cell"), _makes("unblockable-four")
)
_ULTIMATE_THEMES = (
    _FINISH,
    Theme("sending", Message("theme-sending", "Sending"), _starts_by_sending),
    Theme("free-move", Message("theme-free-move", "Free move"), _gains_a_free_move),
    Theme("sacrifice", Message("theme-sacrifice", "Sacrifice"), _sacrifices_a_board),
)
_SAFE_MOVES = Theme("safe-moves", Message("theme-safe-moves", "Safe moves"), _leaves_no_safe_move)
_FADING_MARK = Theme(
    "fading-mark", Message("theme-fading-mark", "Fading mark"), _wins_where_a_mark_vanishes
)

_THEMES_OF_WINS: dict[str, tuple[Theme, ...]] = {
    "3x3": _LINE_THEMES,
    "4x4": _LINE_THEMES,
    "qubic": _LINE_THEMES,
    "gomoku": _FIVE_IN_A_ROW_THEMES,
    "renju": (*_FIVE_IN_A_ROW_THEMES, _FORBIDDEN_CELL),
    "ultimate": _ULTIMATE_THEMES,
    "misere": (_SAFE_MOVES,),
    "vanishing": (*_LINE_THEMES, _FADING_MARK),
}


def themes_in(game: Game) -> tuple[Theme, ...]:
    return (*_THEMES_OF_WINS.get(game.key, ()), _DEFENCE)


def themes_of(puzzle: Puzzle) -> tuple[Theme, ...]:
    return tuple(theme for theme in themes_in(puzzle.state.game) if theme.holds(puzzle))
