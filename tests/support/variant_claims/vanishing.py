"""Vanishing, in a match or outside one."""

from noughts.engine import Budget, solve
from support.variant_claims.checker import Checker, opponent
from support.variant_claims.ultimate import DIGITS, ROWS


class Position:
    def __init__(self, marks, turn, past):
        """Each side's `marks` are digits, oldest first. Outside a match, `past` is None."""
        self.marks, self.turn, self.past = marks, turn, past
        self.key = marks["X"], marks["O"], turn
        self.repeats = past is not None and past.count(self.key) == 2
        made = [side for side in "XO" if "".join(sorted(marks[side])) in ROWS.values()]
        self.winner = made[0] if made else None
        free = [cell for cell in DIGITS if cell not in marks["X"] + marks["O"]]
        self.moves = [] if self.winner or self.repeats else free

    def play(self, move):
        assert move in self.moves
        marks = self.marks | {self.turn: (self.marks[self.turn] + move)[-3:]}
        past = None if self.past is None else [*self.past, self.key]
        return Position(marks, opponent(self.turn), past)

    def fading(self, side):
        return self.marks[side][0] if len(self.marks[side]) == 3 else None

    def gap(self, side, row):
        """The one cell of a row that a side's two newest marks lack."""
        lacking = set(row) - set(self.marks[side][-2:])
        return lacking.pop() if len(lacking) == 1 else None


def marks_of(state):
    return {side: "".join(DIGITS[cell] for cell in state.marks_in_order(side)) for side in "XO"}


class VanishingChecker(Checker):
    def __init__(self, state, assessment, seen):
        past = None
        if state.occurrence:
            past = [Position(marks_of(old), old.turn, None).key for old in state.history()][1:]
        super().__init__(state, assessment, Position(marks_of(state), state.turn, past), seen)

    def row(self, line):
        assert self.lines == [set(ROWS[line.id])]
        return ROWS[line.id]

    def is_doomed(self, position):
        """Whatever the side to move plays, the reply wins on the cell that its mark has left."""
        fading = position.fading(position.turn)
        return bool(position.moves) and all(
            fading in self.winning_moves(position.play(move)) for move in position.moves
        )

    def assert_opens(self, position, line, cell):
        assert cell in self.named_cells
        assert cell == position.fading(position.turn)
        assert cell == position.gap(opponent(position.turn), self.row(line))

    def is_false_threat(self, line, cell, block):
        theirs = self.position.marks[self.other]
        assert self.named_cells == {cell} == {self.position.fading(self.other)}
        assert cell in self.row(line)
        return set(self.row(line)) - set(theirs) == {block}

    def forced_blocks(self, move):
        after = self.position.play(move)
        return {after.gap(self.mover, row) for row in ROWS.values()} & set(after.moves)

    # Clues and nudges

    def clue_avoids_gap(self, move):
        after = self.position.play(move)
        return not any(self.is_doomed(after.play(reply)) for reply in after.moves)

    def clue_forces_block(self, move):
        return self.forced_blocks(move)

    def nudge_repeat(self):
        self.assert_answered_by_best(lambda move: self.position.play(move).repeats)

    def nudge_unblockable(self):
        self.assert_answered_by_best(lambda move: self.is_doomed(self.position.play(move)))

    def nudge_block(self):
        gaps = {self.position.gap(self.other, row) for row in ROWS.values()}
        self.assert_answered_by_best(gaps.__contains__)

    def nudge_cannot_block(self):
        assert self.is_doomed(self.position)

    def nudge_false_threat(self):
        (line,) = self.lines
        assert self.position.fading(self.other) in line
        assert not line & set(self.best)

    # Reasons

    def reason_repeats(self):
        assert self.after.repeats

    def reason_unblockable(self, line, cell):
        assert self.is_doomed(self.after)
        self.assert_opens(self.after, line, cell)

    def reason_cannot_block(self, line, cell):
        assert self.is_doomed(self.position)
        self.assert_opens(self.position, line, cell)

    def reason_blocks(self, lines):
        assert self.position.gap(self.other, self.row(lines)) == self.move

    def reason_blocks_but_lost(self, lines):
        assert self.assessment.result == "loss"
        assert not self.winning_moves(self.after)
        self.reason_blocks(lines)

    def reason_avoids_gap(self, move, reply, line, cell):
        self.assert_stands_out(self.clue_avoids_gap)
        trapped = self.play_through([move, reply])
        assert self.is_doomed(trapped)
        self.assert_opens(trapped, line, cell)

    def reason_false_threat(self, line, cell):
        blocks = [move for move in self.position.moves if self.is_false_threat(line, cell, move)]
        assert blocks
        assert not set(blocks) & set(self.best)
        assert not self.winning_moves(self.after)

    def reason_forces_block(self, line, cell):
        self.assert_stands_out(self.clue_forces_block)
        assert self.after.gap(self.mover, self.row(line)) == cell
        assert self.named_cells == self.forced_blocks(self.move) == {cell}

    # Criticisms

    def criticism_repeats(self, move):
        return self.position.play(move).repeats

    def criticism_leaves_line_open(self, move, line):
        after = self.position.play(move)
        return after.gap(self.other, self.row(line)) in self.winning_moves(after)

    def criticism_misses_gap(self, move, cell):
        assert self.named_cells == {cell} == {self.position.fading(self.other)}
        wins = [m for m in self.position.moves if self.is_doomed(self.position.play(m))]
        return wins and move not in wins

    def criticism_allows_gap(self, move, line, cell):
        after = self.position.play(move)
        return any(
            self.is_doomed(trapped)
            and trapped.fading(self.mover) == cell == trapped.gap(self.other, self.row(line))
            for trapped in map(after.play, after.moves)
        )

    def criticism_blocks_false_threat(self, move, line, cell):
        return self.is_false_threat(line, cell, move)

    def criticism_forces_winning_block(self, move, cell):
        after = self.state.play(move)
        return (
            cell in self.forced_blocks(move) and solve(after.play(cell), Budget()).result == "loss"
        )
