"""Ultimate. A move is two digits, its board and then its place, and a board is one digit."""

from functools import cache, cached_property

from support.messages import ids_in
from support.variant_claims.checker import Checker, opponent

DIGITS = "123456789"
ROWS = {
    "top-row": "123",
    "middle-row": "456",
    "bottom-row": "789",
    "left-column": "147",
    "middle-column": "258",
    "right-column": "369",
    "falling-diagonal": "159",
    "rising-diagonal": "357",
}


@cache
def has_row(places):
    return any(set(row) <= places for row in ROWS.values())


class Position:
    def __init__(self, marks, turn, sent_to):
        """`marks` has a set of places for each pair of a side and a board."""
        self.marks, self.turn, self.sent_to, self._next = marks, turn, sent_to, {}

    def play(self, move):
        if move not in self._next:
            assert move in self.moves
            self._next[move] = self.with_mark(self.turn, move)
        return self._next[move]

    def with_mark(self, side, move):
        board, place = move
        marks = self.marks | {(side, board): self.marks[side, board] | {place}}
        return Position(marks, opponent(side), place)

    def won(self, side):
        return frozenset(board for board in DIGITS if has_row(self.marks[side, board]))

    def free(self, board):
        xs, os = self.marks["X", board], self.marks["O", board]
        if has_row(xs) or has_row(os):
            return []
        return [board + place for place in DIGITS if place not in xs and place not in os]

    @cached_property
    def winner(self):
        return next((side for side in "XO" if has_row(self.won(side))), None)

    @cached_property
    def moves(self):
        if self.winner:
            return []
        sent = self.free(self.sent_to) if self.sent_to else []
        return sent or [move for board in DIGITS for move in self.free(board)]

    @property
    def boards(self):
        return {move[0] for move in self.moves}

    def taking(self, side, board):
        return [m for m in self.free(board) if has_row(self.marks[side, board] | {m[1]})]

    @property
    def captures(self):
        return [move for board in sorted(self.boards) for move in self.taking(self.turn, board)]

    @property
    def is_gift(self):
        return len(self.boards) > 1 or bool(self.captures)

    def can_have(self, side, board):
        return has_row(self.marks[side, board] | {move[1] for move in self.free(board)})

    def live_rows(self, side):
        return [row for row in ROWS.values() if all(self.can_have(side, b) for b in row)]

    def is_idle(self, board):
        return not any(board in row for side in "XO" for row in self.live_rows(side))

    def would_win(self, side, board):
        return self.can_have(side, board) and has_row(self.won(side) | {board})

    def is_capture(self, move):
        return move in self.taking(self.turn, move[0])

    def is_first_threat(self, move):
        side, board = self.turn, move[0]
        return not self.taking(side, board) and bool(self.play(move).taking(side, board))

    @property
    def has_only_costly_moves(self):
        return len(self.boards) == 1 and all(
            not self.is_capture(move) and self.play(move).is_gift for move in self.moves
        )


class UltimateChecker(Checker):
    def __init__(self, state, assessment, seen):
        marks = {
            (side, board): frozenset(
                place
                for place in DIGITS
                if state.owner(state.game.parse_move(board + place)) == side
            )
            for side in "XO"
            for board in DIGITS
        }
        sent_to = None if state.last_move is None else state.game.cell_names[state.last_move][1]
        super().__init__(state, assessment, Position(marks, state.turn, sent_to), seen)

    def board(self, number):
        """A board that a message names, which must be drawn."""
        assert str(number) in self.panels
        return str(number)

    def row(self, name):
        row = "".join(map(self.board, name.split("-")))
        assert row in ROWS.values()
        return row

    def small_line(self, line):
        board = self.board(line.values["board"])
        cells = {board + place for place in ROWS[line.values["line"].id]}
        assert cells in self.lines
        return board, cells

    def lacking(self, position, side, cells):
        return [cell for cell in sorted(cells) if cell[1] not in position.marks[side, cell[0]]]

    def assert_draws_line(self, position, side, move):
        assert any(self.lacking(position, side, line) == [move] for line in self.lines)

    def assert_row(self, position, side, row, boards_won):
        assert row in position.live_rows(side)
        assert len(set(row) & position.won(side)) == boards_won

    def assert_sends_to(self, board):
        assert self.after.boards == {self.board(board)}

    # Clues and nudges

    def clue_takes(self, move):
        return self.position.is_capture(move)

    def clue_gives_nothing(self, move):
        return not self.position.play(move).is_gift

    def clue_takes_safely(self, move):
        return self.clue_takes(move) and self.clue_gives_nothing(move)

    def clue_blocks(self, move):
        return self.position.taking(self.other, move[0]) == [move] and not self.clue_takes(move)

    def clue_threatens(self, move):
        return self.position.is_first_threat(move)

    def clue_threatens_safely(self, move):
        return self.clue_threatens(move) and self.clue_gives_nothing(move)

    def clue_survives(self, move):
        return not self.winning_moves(self.position.play(move))

    def clue_offers(self, move):
        return bool(self.position.play(move).captures)

    def clue_forces_gift(self, move):
        return self.position.play(move).has_only_costly_moves

    def clue_idle_board(self, move):
        boards = self.position.play(move).boards
        return len(boards) == 1 and self.position.is_idle(*boards)

    def clue_allows_no_threat(self, move):
        after = self.position.play(move)
        return (
            after.moves and not after.is_gift and not any(map(after.is_first_threat, after.moves))
        )

    def nudge_decline(self):
        assert self.position.captures
        assert not set(self.position.captures) & set(self.best)

    def nudge_no_defence(self):
        assert self.has_no_defence(self.after)

    def nudge_every_move_gives_game(self):
        assert self.has_no_defence(self.position)

    def has_no_defence(self, position):
        return position.moves and all(self.winning_moves(position.play(m)) for m in position.moves)

    # Reasons

    def reason_third_board(self, boards):
        assert set(self.row(boards)) <= self.after.won(self.mover)
        self.assert_draws_line(self.position, self.mover, self.move)

    def reason_every_move_gives_game(self):
        assert self.has_no_defence(self.position)
        assert self.panels == {move[0] for move in self.winning_moves(self.after)}

    def reason_no_defence(self):
        assert self.has_no_defence(self.after)
        assert all(self.after.would_win(self.mover, board) for board in self.panels)

    def reason_worth_free_move(self, reason):
        assert len(self.after.boards) > 1
        self.check(reason)

    def reason_gives_nothing(self, reason):
        self.assert_stands_out(self.clue_threatens_safely)
        self.check(reason)

    def reason_takes_board(self, board):
        assert self.after.won(self.mover) - self.position.won(self.mover) == {self.board(board)}
        assert not self.position.is_idle(str(board))
        self.assert_draws_line(self.position, self.mover, self.move)

    def reason_takes_needed_board(self, board, boards):
        self.reason_takes_board(board)
        assert str(board) in boards
        self.assert_row(self.position, self.other, self.row(boards), 2)

    def reason_takes_two_in_a_row(self, board, third):
        self.reason_takes_board(board)
        assert has_row(self.position.won(self.mover) | {str(board), self.board(third)})
        assert self.after.would_win(self.mover, str(third))

    def reason_takes_for_two_lines(self, board, first, second):
        assert first != second
        self.reason_takes_two_in_a_row(board, first)
        self.reason_takes_two_in_a_row(board, second)

    def reason_takes_breaking_line(self, board, boards):
        self.reason_takes_board(board)
        assert str(board) in boards
        self.assert_row(self.position, self.other, self.row(boards), 1)

    def reason_takes_breaking_two_lines(self, board, first, second):
        assert first != second
        self.reason_takes_breaking_line(board, first)
        self.reason_takes_breaking_line(board, second)

    def reason_takes_deciding_two_lines(self, board, own, theirs):
        self.reason_takes_breaking_line(board, theirs)
        assert str(board) in own
        self.assert_row(self.after, self.mover, self.row(own), 2)

    def reason_blocks_board(self, line):
        board, cells = self.small_line(line)
        assert self.lacking(self.position, self.other, cells) == [self.move]
        assert not self.after.taking(self.other, board)

    def reason_blocks_game(self, line):
        self.reason_blocks_board(line)
        assert self.position.with_mark(self.other, self.move).winner == self.other

    def reason_threatens_board(self, board, cell):
        assert cell in self.after.taking(self.mover, self.board(board))
        assert self.clue_threatens(self.move)
        if "reason-gives-nothing" not in ids_in(self.hint.explanation.reason):
            self.assert_stands_out(self.clue_threatens)
        assert self.named_cells == {cell}
        assert cell not in self.after.moves
        self.assert_draws_line(self.after, self.mover, cell)

    def reason_threatens_game(self, board, cell):
        self.reason_threatens_board(board, cell)
        assert self.after.with_mark(self.mover, cell).winner == self.mover

    def reason_keeps_out(self, cell, board):
        self.assert_stands_out(self.clue_survives)
        assert cell[0] == self.board(board)
        assert any(cell in self.winning_moves(self.position.play(m)) for m in self.position.moves)
        self.assert_draws_line(self.position, self.other, cell)

    def captures_offered(self, board):
        """The positions after each way to take the board."""
        self.assert_sends_to(board)
        assert self.after.captures
        assert any(map(self.clue_gives_nothing, self.position.moves))
        return [self.after.play(move) for move in self.after.captures]

    def reason_offers_for_game(self, board):
        assert all(map(self.winning_moves, self.captures_offered(board)))
        assert self.play_through(self.sequence).winner == self.mover

    def reason_offers_idle_board(self, board):
        self.captures_offered(board)
        assert self.after.is_idle(str(board))

    def reason_offers_for_free_move(self, board):
        assert all(len(taken.boards) > 1 for taken in self.captures_offered(board))

    def reason_trades_boards(self, board, gained):
        self.captures_offered(board)
        end = self.play_through(self.sequence[:5])
        assert end.won(self.other) - self.after.won(self.other) >= {str(board)}
        assert self.board(gained) in end.won(self.mover) - self.after.won(self.mover)

    def declined(self, board, cell):
        assert cell in self.position.taking(self.mover, self.board(board))
        assert self.named_cells == {cell}
        assert not self.clue_takes(self.move)
        assert self.clue_gives_nothing(self.move)
        return self.position.play(cell)

    def reason_declines_for_game(self, board, cell):
        assert self.winning_moves(self.declined(board, cell))

    def reason_declines_for_board(self, board, cell, lost):
        assert self.board(lost) in {move[0] for move in self.declined(board, cell).captures}

    def reason_declines_for_free_move(self, board, cell):
        assert len(self.declined(board, cell).boards) > 1

    def assert_forces_gift(self, board):
        self.assert_sends_to(board)
        self.assert_stands_out(self.clue_forces_gift)

    def reason_wins_a_board(self, board):
        self.assert_forces_gift(board)
        assert all(self.after.play(reply).captures for reply in self.after.moves)

    def reason_wins_a_free_move(self, board):
        self.assert_forces_gift(board)
        assert all(len(self.after.play(reply).boards) > 1 for reply in self.after.moves)

    def reason_sends_safely(self, board, count, moves):
        self.assert_sends_to(board)
        self.assert_stands_out(self.clue_gives_nothing)
        assert moves == len(self.position.moves)
        assert count == sum(self.position.play(move).is_gift for move in self.position.moves)

    def reason_alone_sends_safely(self, board):
        moves = len(self.position.moves)
        self.reason_sends_safely(board, moves - 1, moves)

    def reason_sends_to_idle_board(self, board):
        self.assert_sends_to(board)
        self.assert_stands_out(self.clue_idle_board)

    def reason_allows_no_threat(self, board):
        self.assert_sends_to(board)
        self.assert_stands_out(self.clue_allows_no_threat)

    # Criticisms

    def criticism_takes_but(self, move, board, reason):
        return self.check(reason, move) and self.clue_takes(move) and move[0] == str(board)

    def criticism_misses_board(self, move, board):
        could_take = any(capture[0] == self.board(board) for capture in self.position.captures)
        return could_take and str(board) not in self.position.play(move).won(self.mover)

    def criticism_misses_third_board(self, move, board):
        would_win = self.position.would_win(self.mover, str(board))
        return would_win and self.criticism_misses_board(move, board)

    def lets_take(self, move, board):
        return [m for m in self.position.play(move).captures if m[0] == self.board(board)]

    def lets_win(self, move, board):
        return set(self.lets_take(move, board)) & set(self.winning_moves(self.position.play(move)))

    def is_free_after(self, move):
        return len(self.position.play(move).boards) > 1

    def criticism_sends_to_win(self, move, board):
        return self.lets_win(move, board) and not self.is_free_after(move)

    def criticism_frees_to_win(self, move, board):
        return self.lets_win(move, board) and self.is_free_after(move)

    def criticism_sends_to_take(self, move, board):
        return self.lets_take(move, board) and not self.is_free_after(move)

    def criticism_frees_to_take(self, move, board):
        return self.lets_take(move, board) and self.is_free_after(move)

    def criticism_sends_to_pair(self, move, board):
        after = self.position.play(move)
        rows = [set(row) for row in after.live_rows(self.other) if str(board) in row]
        pairs = any(row & after.won(self.other) for row in rows)
        return pairs and self.criticism_sends_to_take(move, board)

    def criticism_gives_free_move(self, move, board):
        return self.is_free_after(move) and move[1] == self.board(board)

    def criticism_allows_forced_gift(self, move, board):
        after = self.position.play(move)
        later = map(after.play, after.moves)
        return any(p.boards == {self.board(board)} and p.has_only_costly_moves for p in later)

    def criticism_leaves_board_open(self, move, line):
        board, cells = self.small_line(line)
        after = self.position.play(move)
        lacking = self.lacking(after, self.other, cells)
        return len(lacking) == 1 and lacking[0] in after.free(board)

    def criticism_allows_block(self, move, line):
        after = self.position.play(move)
        lacking = self.lacking(after, self.mover, self.small_line(line)[1])
        return len(lacking) == 1 and lacking[0] in after.moves

    def criticism_allows_threat(self, move, board):
        after = self.position.play(move)
        return after.boards == {self.board(board)} and any(map(after.is_first_threat, after.moves))

    def criticism_wastes_free_move(self, move, board):
        is_free = len(self.position.boards) > 1
        return is_free and move[0] == self.board(board) and self.position.is_idle(move[0])
