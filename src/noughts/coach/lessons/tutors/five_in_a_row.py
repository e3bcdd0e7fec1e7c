"""The tutor for Gomoku and Renju."""

from noughts.coach.attempt import Annotation
from noughts.coach.explanation import Lines
from noughts.coach.lessons.goals import Aim, Goal, Win
from noughts.coach.lessons.tutors.base import Tutor
from noughts.coach.patterns.five_in_a_row import Pattern, open_threes, pattern_made
from noughts.coach.patterns.marks import Marks
from noughts.i18n import Message
from noughts.rules import State, cells_in


class FiveInARowTutor(Tutor):
    def illustrate(self, state: State, cell: int, goal: Goal) -> Annotation:
        marks = Marks.of(state)
        made = pattern_made(marks, cell)
        if goal is Aim.BLOCK:
            return Annotation(lines=_lines_of(pattern_made(marks.opponent, cell)))
        if goal is Aim.DEFEND:
            counter_attack = _lines_of(made) if made and made.kind == "four" else ()
            return Annotation(lines=_attack_stopped(marks.opponent, cell) + counter_attack)
        if goal is Aim.FALSE_DOUBLE_THREE:
            return Annotation(lines=_threes_and_fours_made(marks, cell))
        if made and made.kind == "open-four":
            return Annotation(lines=_lines_of(made), named_cells=made.rows[0].next_cells)
        if made and made.kind == "five":
            return Annotation()
        if made and made.kind == "unblockable-four":
            foul = marks.with_move(cell).opponent.foul(made.rows[0].next_cells[0])
            return Annotation(lines=foul.lines if foul else ())
        return Annotation(lines=_lines_of(made))

    def shortfall(self, state: State, cell: int, goal: Goal) -> Annotation | None:
        if goal in (Aim.BLOCK, Aim.DEFEND):
            return None
        if goal == Win(1):
            return Annotation(Message("lesson-no-five", "That does not make five in a row"))
        made = pattern_made(Marks.of(state), cell)
        if made and made.kind in ("four", "four-three"):
            return _four_is_blocked(state, made)
        if goal in (Aim.OPEN_FOUR, Win(2)) or (isinstance(goal, Win) and goal.by_fours):
            return Annotation(Message("lesson-no-four", "That does not make a four"))
        if not made:
            return Annotation(Message("lesson-no-shape", "That makes no four and no open three"))
        return _single_three(made) if made.kind == "open-three" else None


def _lines_of(pattern: Pattern | None) -> Lines:
    return tuple(row.span for row in pattern.rows) if pattern else ()


def _threes_and_fours_made(marks: Marks, cell: int) -> Lines:
    """Each runs from its first mark to its last. The threes need not be open."""
    after, by_step = marks.with_move(cell), {}
    for lacking in (2, 1):
        for index in after.lines_lacking_through(cell, lacking):
            line = marks.game.lines[index]
            by_step[line[1] - line[0]] = tuple(other for other in line if after.own >> other & 1)
    return tuple(by_step.values())


def _attack_stopped(attacker: Marks, cell: int) -> Lines:
    """The rows that a defence on `cell` cuts or, with no open three yet, the fork that was due."""
    if open_threes(attacker):
        return _threes_and_fours_made(attacker, cell)
    free_cells = cells_in(attacker.game.board_mask ^ attacker.own ^ attacker.theirs)
    patterns = filter(None, (pattern_made(attacker, other) for other in free_cells))
    forks = (pattern for pattern in patterns if pattern.kind in ("double-three", "four-three"))
    return _lines_of(next(forks, None))


def _four_is_blocked(state: State, pattern: Pattern) -> Annotation:
    block = pattern.rows[0].next_cells[0]
    text = Message(
        "lesson-four-blocked",
        "That is a four, but your opponent just blocks it at {block}",
        block=state.game.cell_names[block],
    )
    return Annotation(text, _lines_of(pattern), sequence=(pattern.cell, block))


def _single_three(pattern: Pattern) -> Annotation:
    text = Message(
        "lesson-one-three", "That makes just one open three, and your opponent has time to block it"
    )
    return Annotation(text, _lines_of(pattern))
