"""What the three checkers share. Each has a method for each message id of its game.

A `reason_` or `nudge_` method asserts what its message says. A `clue_` or `criticism_` method says
whether its message is true of a move, so that it can be asked about the other moves too.
Any other id goes to the checker in `line_claims`, which fails if it does not know it either.
"""

from support.line_claims.criticisms import is_true_of
from support.line_claims.reasons import Hint, nudge_holds, reason_holds

KINDS = ("reason_", "nudge_", "clue_", "criticism_")


class UnsolvedHint(Hint):
    is_small = (
        False  # Plain minimax never ends in Vanishing, and few moves are no sign in Ultimate.
    )


def listed(message):
    """The items of a list in words, such as "1, 5 and 9"."""
    if isinstance(message, str):
        return [message]
    return [item for value in message.values.values() for item in listed(value)]


def opponent(side):
    return {"X": "O", "O": "X"}[side]


class Checker:
    """A subclass's `position` has `turn`, `moves`, `winner` and `play`. Cells go by their names."""

    def __init__(self, state, assessment, position, seen):
        self.state, self.assessment, self.position, self.seen = state, assessment, position, seen
        self.names = state.game.cell_names
        self.mover, self.other = position.turn, opponent(position.turn)
        self.best = self.named(assessment.best)
        assert set(position.moves) == set(self.named(state.legal_moves))

    @classmethod
    def known_ids(cls):
        return {name.replace("_", "-") for name in vars(cls) if name.startswith(KINDS)}

    def named(self, cells):
        return [self.names[cell] for cell in cells]

    def check(self, message, *args):
        self.seen[message.id] += 1
        if method := getattr(self, message.id.replace("-", "_"), None):
            return method(*args, **message.values)
        if message.id.startswith("criticism-"):
            cell = self.state.game.parse_move(*args)
            return is_true_of(cell, message, self.state, self.assessment, self.later)
        holds = nudge_holds if message.id.startswith("nudge-") else reason_holds
        assert holds(self.hint, message), (self.state, message)
        return None

    def check_explanation(self, explanation):
        self._take_in(explanation, self.names[explanation.cell])
        self.hint = UnsolvedHint(self.state, self.assessment, explanation)
        assert self.move in self.best
        self.sequence = self.named(explanation.sequence)
        assert self.sequence[:1] in ([], [self.move])
        self.play_through(self.sequence)
        self.check(explanation.reason)
        self.check(explanation.nudge)

    def check_criticism(self, criticism, cell, later):
        self.later = later
        self._take_in(criticism, self.names[cell])
        assert self.check(criticism.reason, self.move)
        for best in self.best:
            assert not self.check(criticism.reason, best)

    def _take_in(self, drawn, move):
        self.move, self.after = move, self.position.play(move)
        self.lines = [set(self.named(line)) for line in drawn.lines]
        self.named_cells = set(self.named(drawn.named_cells))
        self.panels = {str(panel + 1) for panel in drawn.panels}

    def play_through(self, moves):
        position = self.position
        for move in moves:
            position = position.play(move)
        return position

    def winning_moves(self, position):
        return [move for move in position.moves if position.play(move).winner == position.turn]

    def assert_stands_out(self, holds, choices=None):
        """It is true of the move, and not of most other moves."""
        others = [move for move in choices or self.position.moves if move != self.move]
        assert holds(self.move)
        assert others
        assert sum(bool(holds(move)) for move in others) <= len(others) / 2

    def assert_answered_by_best(self, holds):
        answers = {move for move in self.position.moves if holds(move)}
        assert self.move in answers
        assert answers <= set(self.best)

    def nudge_which_move(self, does):
        self.assert_answered_by_best(lambda move: self.check(does, move))

    def nudge_among_moves(self, does):
        answers = [move for move in self.position.moves if self.check(does, move)]
        assert self.move in answers
        assert len(answers) > 1

    def reason_holds_by(self, reason):
        assert self.assessment.result == "draw"
        assert self.best == [self.move]
        assert len(self.position.moves) > 1
        self.check(reason)

    def reason_likely_loss(self):
        assert self.assessment.chance < 0.1

    def reason_with_likely_loss(self, reason):
        self.reason_likely_loss()
        self.check(reason)

    def reason_with_win(self, reason):
        assert self.assessment.result == "win"
        self.check(reason)

    def reason_wins_by(self, reason):
        assert not self.assessment.line or self.hint.line_ends_in_a_win_for(self.mover)
        self.reason_with_win(reason)

    def reason_with_loss(self, reason):
        assert self.assessment.result == "loss"
        self.check(reason)
