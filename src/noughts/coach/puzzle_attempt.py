"""Someone solving a puzzle, for any front end."""

from noughts.coach.assessment import Assessment, MoveProver
from noughts.coach.explanations import Explanation, explain
from noughts.coach.puzzles import Puzzle, plies_to_lose, winning_moves
from noughts.engine import Budget
from noughts.players import tactics, variant_tactics
from noughts.rules import State, counted, other_side


class PuzzleAttempt:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.state, self.answers = puzzle, puzzle.state, puzzle.answers
        self.solved = False
        self.clean = True
        """Whether there has been no wrong move and no help."""
        self.message = ""
        self._moves_left = puzzle.grade if puzzle.kind == "win" else 1

    def play(self, move: str) -> State | None:
        """Returns the position just after a right move, before any reply. Raises MoveError."""
        after, names = self.state.play(move), self.state.game.cell_names
        assert after.last_move is not None
        if after.last_move not in self.answers:
            self.clean, self.message = (
                False,
                f"Not {names[after.last_move]}. {self._objection(after)}",
            )
            return None
        self._moves_left -= 1
        self.state = after
        if self.puzzle.kind == "win" and not after.outcome:
            reply = _longest_defence(after, self._moves_left)
            self.state = after.after(reply)
            self.message = f"Good. The best defence is {names[reply]}."
        if self.state.outcome or not self._moves_left:
            self.solved, self.message = True, self.puzzle.praise
        else:
            self.answers = winning_moves(self.state, self._moves_left)
            self.message += f" {counted(self._moves_left, 'move')} to go."
        return after

    @property
    def threats(self) -> list[tuple[int, ...]]:
        """Once it is solved, the lines that the last move threatens to complete."""
        state = self.state
        missing = (
            state.game.missing_cells(state, other_side(state.turn))
            if self.solved and not state.outcome
            else {}
        )
        lines = [
            state.game.lines[index] for index, need in missing.items() if need.bit_count() == 1
        ]
        return [line for line in lines if state.last_move in line]

    def reveal(self) -> Explanation:
        self.clean, win = False, self.puzzle.kind == "win"
        reason = explain(self.state, Assessment("win" if win else None, None, 1, self.answers))
        self.message = f"Try {self.state.game.cell_names[reason.cell]}: it {reason.text}."
        return reason

    def _objection(self, after: State) -> str:
        if self.puzzle.kind == "lesson" and not tactics.winning_cells(after):
            return "Have another look."
        if after.outcome:
            return "That ends the game without a win. Try again."
        for moves in (1, 2, 3) if self.puzzle.kind == "defend" else (1,):
            if replies := winning_moves(after, moves):
                reply = after.game.cell_names[replies[0]]
                return f"Then {reply} wins for them, in {counted(moves, 'move')}. Try again."
        if self.puzzle.kind == "defend":
            return "That loses in the end. Try again."
        return f"That does not win in {counted(self._moves_left, 'move')}. Try again."


def _longest_defence(state: State, moves_left: int) -> int:
    prover = MoveProver(state, Budget(nodes=10**7))
    holding = (
        variant_tactics.careful_moves(state) if state.game.free_placement else state.legal_moves
    )
    for moves in range(1, moves_left + 1):
        plies = plies_to_lose(state.game, moves)
        holding = [cell for cell in holding if not prover.loses(cell, plies)] or holding
    return tactics.most_promising(state, holding)[0]
