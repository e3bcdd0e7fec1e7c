"""Misère, of any size."""

from functools import cache, cached_property
from itertools import product

from support.variant_claims.checker import Checker, listed, opponent


@cache
def runs(game):
    """Each line's cells, with the cells beyond its ends if those would make it too long."""
    names = {divmod(index, game.width): name for index, name in enumerate(game.cell_names)}
    found = []
    for (row, column), (down, along) in product(names, [(0, 1), (1, 0), (1, 1), (1, -1)]):
        steps = range(-1, game.line_length + 1)
        first, *line, last = (names.get((row + n * down, column + n * along)) for n in steps)
        if all(line):
            found.append((set(line), {first, last} if game.exact else set()))
    return found


class Position:
    def __init__(self, game, marks, turn):
        self.game, self.marks, self.turn = game, marks, turn
        self.free = [c for c in game.cell_names if c not in marks["X"] and c not in marks["O"]]

    def has_line(self, marks):
        return any(line <= marks and not ends & marks for line, ends in runs(self.game))

    @cached_property
    def winner(self):
        return self.turn if self.has_line(self.marks[opponent(self.turn)]) else None

    @property
    def moves(self):
        return [] if self.winner else self.free

    def play(self, move):
        assert move in self.moves
        marks = self.marks | {self.turn: self.marks[self.turn] | {move}}
        return Position(self.game, marks, opponent(self.turn))

    def safe(self, side):
        return {cell for cell in self.free if not self.has_line(self.marks[side] | {cell})}


class MisereChecker(Checker):
    def __init__(self, state, assessment, seen):
        names = state.game.cell_names
        marks = {s: {name for i, name in enumerate(names) if state.owner(i) == s} for s in "XO"}
        super().__init__(state, assessment, Position(state.game, marks, state.turn), seen)
        self.opposite = dict(zip(names, reversed(names), strict=True))
        self.safe = self.position.safe(self.mover)

    def assert_draws_lines(self, position, side, cells):
        lacking = [line - position.marks[side] for line in self.lines]
        assert sorted(map(sorted, lacking)) == [[cell] for cell in sorted(cells)]

    def counts_after(self, move):
        after = self.position.play(move)
        return len(after.safe(self.mover)), len(after.safe(self.other))

    def mirroring_never_loses(self, move):
        """The marks are opposite each other, and no line of the mover's can lack its image."""
        after = self.position.play(move)
        centre = {cell for cell, opposite in self.opposite.items() if cell == opposite}
        own, theirs = after.marks[self.mover], after.marks[self.other]
        images = {self.opposite[cell] for cell in own - centre}
        central = [line - centre for line, _ in runs(self.state.game) if line & centre]
        return (
            not after.winner
            and centre <= own
            and images == theirs
            and all(any(self.opposite[cell] in line for cell in line) for line in central)
        )

    # Clues and nudges

    def clue_leaves_no_safe_cell(self, move):
        after = self.position.play(move)
        return after.moves and not after.safe(self.other)

    def clue_keeps_reserve(self, move):
        after = self.position.play(move)
        is_shared = move in self.safe & self.position.safe(self.other)
        return is_shared and after.safe(self.mover) - after.safe(self.other)

    @cached_property
    def leads(self):
        counts = {move: self.counts_after(move) for move in self.safe}
        return {move: own - theirs for move, (own, theirs) in counts.items()}

    def clue_best_count(self, move):
        return self.leads.get(move) == max(self.leads.values())

    def clue_no_open_line(self, move):
        marks = self.position.marks
        return all(
            line & marks[self.other] or ends & marks[self.mover]
            for line, ends in runs(self.state.game)
            if move in line
        )

    def nudge_no_safe_cell(self):
        assert not self.safe

    def nudge_only_safe_cell(self):
        assert self.safe == {self.move}

    def nudge_centre_to_mirror(self):
        self.assert_answered_by_best(lambda move: self.opposite[move] == move)

    def nudge_mirror(self):
        theirs = self.position.marks[self.other]
        self.assert_answered_by_best(lambda move: self.opposite[move] in theirs)

    # Reasons

    def reason_forced_win_in(self, count):
        """It is the loser who makes the last move."""
        assert self.assessment.result == "win"
        assert self.assessment.plies == 2 * count
        if self.sequence:
            assert len(self.sequence) == 2 * count
            assert self.play_through(self.sequence).winner == self.mover

    def reason_no_safe_cell(self):
        assert not self.safe
        self.assert_draws_lines(self.position, self.mover, self.position.free)

    def reason_only_safe_cell(self):
        assert self.safe == {self.move}
        self.assert_draws_lines(self.position, self.mover, self.after.free)

    def reason_outlasts(self):
        assert self.clue_leaves_no_safe_cell(self.move)
        self.assert_draws_lines(self.after, self.other, self.after.free)

    def reason_takes_last_safe_cell(self):
        self.reason_outlasts()
        assert self.position.safe(self.other) == {self.move}

    def reason_centre_to_mirror(self):
        assert self.opposite[self.move] == self.move
        assert self.mirroring_never_loses(self.move)

    def reason_mirrors(self, cell):
        assert self.named_cells == {cell} == {self.opposite[self.move]}
        assert self.mirroring_never_loses(self.move)

    def reason_keeps_reserve(self, cells):
        self.assert_stands_out(self.clue_keeps_reserve, self.safe)
        assert set(listed(cells)) == self.named_cells == self.clue_keeps_reserve(self.move)
        self.assert_draws_lines(self.after, self.other, self.named_cells)

    def reason_best_count(self, count, theirs):
        self.assert_stands_out(self.clue_best_count, self.safe)
        assert (count, theirs) == self.counts_after(self.move)
        assert self.named_cells == self.after.safe(self.mover)

    def reason_no_open_line(self):
        self.assert_stands_out(self.clue_no_open_line, self.safe)

    # Criticisms

    def criticism_makes_line(self, move):
        self.assert_draws_lines(self.position, self.mover, [self.move])
        return self.position.play(move).winner == self.other

    def criticism_uses_reserve(self, move):
        self.assert_draws_lines(self.position, self.other, [self.move])
        return move in self.safe - self.position.safe(self.other)

    def spoiled_by(self, move):
        self.assert_draws_lines(self.after, self.mover, self.named_cells)
        return self.safe - {move} - self.position.play(move).safe(self.mover)

    def criticism_spoils(self, move, count, cells, theirs):
        assert set(listed(cells)) == self.named_cells
        return self.spoiled_by(move) == self.named_cells and self.counts_after(move) == (
            count,
            theirs,
        )

    def criticism_spoils_all(self, move, cells):
        return self.criticism_spoils(move, 0, cells, self.counts_after(move)[1])

    def criticism_spoils_reserve(self, move, cell):
        return cell in self.spoiled_by(move) - self.position.safe(self.other)

    def criticism_no_mirror(self, move, cell):
        assert self.named_cells == {cell}
        return self.mirroring_never_loses(self.opposite[cell]) and move != self.opposite[cell]

    def criticism_no_centre(self, move):
        (centre,) = self.named_cells
        return self.opposite[centre] == centre and self.criticism_no_mirror(move, centre)
