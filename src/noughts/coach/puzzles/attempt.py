"""One attempt at a puzzle: judges each move, and plays the defence."""

from noughts.coach.assessment import Assessment, MoveProver
from noughts.coach.explanation import Explanation, Lines
from noughts.coach.puzzles.generator import GRADES, Puzzle, winning_moves
from noughts.coach.registry import coach_for, explain
from noughts.engine import Budget
from noughts.i18n import NO_MESSAGE, Message, PluralMessage, Sentences
from noughts.players import tactics
from noughts.rules import State, other_side

_DEFENCE_NODES = 10**7
_TRY_AGAIN = Message("try-again", "Try again")


class PuzzleAttempt:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.state, self.answers = puzzle, puzzle.state, puzzle.answers
        self.solved = False
        self.faultless = True
        """Whether there has been no wrong move and no help."""
        self.feedback = NO_MESSAGE
        self._moves_left = puzzle.grade if puzzle.kind == "win" else 1

    def play(self, move: str) -> State | None:
        """Returns the position just after a right move, before any reply. Raises MoveError."""
        game = self.state.game
        after = self.state.after(cell := game.parse_move(move))
        if cell not in self.answers:
            wrong = Message("wrong-answer", "Not {move}", move=game.cell_names[cell])
            self.faultless, self.feedback = False, Sentences(wrong, self._objection(after))
            return None
        self._moves_left -= 1
        self.state, defence = after, NO_MESSAGE
        if self.puzzle.kind == "win" and not after.outcome:
            reply = _longest_defence(after, self._moves_left)
            self.state = after.after(reply)
            defence = Message(
                "best-defence", "Good. The best defence is {move}", move=game.cell_names[reply]
            )
        if self.state.outcome or not self._moves_left:
            self.solved, self.feedback = True, self.puzzle.praise
        else:
            self.answers = winning_moves(self.state, self._moves_left)
            to_go = PluralMessage(
                "moves-to-go", "{count} move to go", "{count} moves to go", self._moves_left
            )
            self.feedback = Sentences(defence, to_go)
        return after

    def reveal(self) -> Explanation:
        known = Assessment("win" if self.puzzle.kind == "win" else None, None, 1, self.answers)
        answer = explain(self.state, known)
        self.faultless = False
        self.feedback = Message(
            "revealed-answer",
            "Try {move}: it {reason}.",
            move=self.state.game.cell_names[answer.cell],
            reason=answer.reason,
        )
        return answer

    @property
    def threats(self) -> Lines:
        """Once it is solved, the lines that the last move threatens to complete."""
        state = self.state
        if not self.solved or state.outcome:
            return ()
        missing = state.game.missing_cells(state, other_side(state.turn))
        lines = (state.game.lines[i] for i, cells in missing.items() if cells.bit_count() == 1)
        return tuple(line for line in lines if state.last_move in line)

    def _objection(self, after: State) -> Message:
        kind = self.puzzle.kind
        if kind == "lesson" and not tactics.winning_cells(after):
            return Message("look-again", "Have another look")
        if after.outcome:
            return Sentences(
                Message("ends-without-win", "That ends the game without a win"), _TRY_AGAIN
            )
        for moves in GRADES if kind == "defend" else (1,):
            if replies := winning_moves(after, moves):
                refutation = PluralMessage(
                    "refuted-by",
                    "Then {move} wins for them, in {count} move",
                    "Then {move} wins for them, in {count} moves",
                    moves,
                    move=after.game.cell_names[replies[0]],
                )
                return Sentences(refutation, _TRY_AGAIN)
        if kind == "defend":
            return Sentences(Message("loses-in-the-end", "That loses in the end"), _TRY_AGAIN)
        too_slow = PluralMessage(
            "does-not-win-in",
            "That does not win in {count} move",
            "That does not win in {count} moves",
            self._moves_left,
        )
        return Sentences(too_slow, _TRY_AGAIN)


def _longest_defence(state: State, moves_left: int) -> int:
    prover, coach = MoveProver(state, Budget(nodes=_DEFENCE_NODES)), coach_for(state.game)
    holding = coach.plausible_defences(state)
    for moves in range(1, moves_left + 1):
        plies = coach.plies_to_lose(moves)
        holding = [cell for cell in holding if not prover.loses(cell, plies)] or holding
    return tactics.most_promising(state, holding)[0]
