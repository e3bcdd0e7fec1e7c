"""One attempt at a puzzle: takes each move's judgement, and plays the defence."""

from noughts.coach.assessment import Assessment
from noughts.coach.attempt import Annotation
from noughts.coach.explanation import Explanation, Lines
from noughts.coach.puzzles.judging import Judgement, Right, Slower, Wrong, judge
from noughts.coach.puzzles.puzzle import Puzzle
from noughts.coach.registry import explain
from noughts.engine import Budget, ProvenResult
from noughts.i18n import NO_MESSAGE, Message, PluralMessage, Sentences
from noughts.rules import State, other_side


class PuzzleAttempt:
    """An `Attempt` whose moves are judged by proof as they are played."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.state = puzzle, puzzle.state
        self.task, self.grade, self.side = puzzle.task, puzzle.grade, puzzle.state.turn
        self.introduction = NO_MESSAGE
        self.solved = False
        self.faultless = True
        """Whether there has been no wrong move and no help."""
        self.annotation = Annotation(NO_MESSAGE)
        self._step = puzzle

    @property
    def answers(self) -> tuple[int, ...]:
        """The moves that are known to be right now."""
        return self._step.answers

    def judge(self, cell: int, budget: Budget) -> Judgement:
        return judge(self._step, cell, budget)

    def apply(self, judgement: Judgement) -> State | None:
        move = self.state.game.cell_names[judgement.cell]
        match judgement:
            case Right():
                return self._advance(judgement)
            case Slower():
                slower = PluralMessage(
                    "wins-more-slowly",
                    "{move} wins too, but more slowly. Find the win in {count} move",
                    "{move} wins too, but more slowly. Find the win in {count} moves",
                    self._step.grade,
                    move=move,
                )
                self.annotation = Annotation(Sentences(slower))
            case Wrong(cell, objection, refutation, detail):
                wrong = Message("wrong-answer", "Not {move}", move=move)
                text = Sentences(wrong, objection, Message("try-again", "Try again"))
                sequence = (cell, *refutation) if refutation else ()
                self.faultless = False
                self.annotation = Annotation(text, sequence=sequence, detail=detail)
        return None

    def hint(self) -> Explanation:
        result: ProvenResult | None = "win" if self.puzzle.kind == "win" else None
        return explain(self.state, Assessment(result, None, 1, self.answers))

    def reveal(self, hint: Explanation) -> None:
        text = Message(
            "revealed-answer",
            "Try {move}: it {reason}.",
            move=self.state.game.cell_names[hint.cell],
            reason=hint.reason,
        )
        drawing = hint.lines, hint.named_cells, hint.panels, hint.sequence
        self.faultless = False
        self.annotation = Annotation(text, *drawing, advised_cells=(hint.cell,))

    def _threats(self) -> Lines:
        """The lines that the last move threatens to complete."""
        state = self.state
        if state.outcome:
            return ()
        missing = state.game.missing_cells(state, other_side(state.turn))
        lines = (state.game.lines[i] for i, cells in missing.items() if cells.bit_count() == 1)
        return tuple(line for line in lines if state.last_move in line)

    def _advance(self, right: Right) -> State:
        after = self.state.after(right.cell)
        self.state = after if right.reply is None else after.after(right.reply)
        if right.next_step is None or right.reply is None:
            self.solved = True
            self.annotation = Annotation(Message("solved", "Solved!"), self._threats())
            return after
        reply, moves_left = after.game.cell_names[right.reply], right.next_step.grade
        defence = Message("best-defence", "Good. The best defence is {move}", move=reply)
        if moves_left >= self._step.grade:
            defence = Message(
                "longer-win", "That wins too, in a longer way. They answer {move}", move=reply
            )
        to_go = PluralMessage(
            "moves-to-go", "{count} move to go", "{count} moves to go", moves_left
        )
        self._step, self.annotation = right.next_step, Annotation(Sentences(defence, to_go))
        return after
