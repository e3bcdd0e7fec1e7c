"""One attempt at a lesson's exercise: judges each move, plays the replies, and gives hints."""

from typing import NamedTuple

from noughts.coach.attempt import Annotation
from noughts.coach.explanation import lines_lacking
from noughts.coach.lessons.course import Course, Lesson
from noughts.coach.lessons.goals import Win, goal_after_reply, request_for
from noughts.engine import Budget
from noughts.i18n import NO_MESSAGE, Message, Sentences
from noughts.rules import State


class LessonJudgement(NamedTuple):
    cell: int
    correction: Annotation | None
    """None for a right move."""


class LessonAttempt:
    """An `Attempt` whose right moves and replies are all written in the lesson."""

    def __init__(self, course: Course, lesson: Lesson, index: int) -> None:
        self._tutor, self._lesson = course.tutor, lesson
        self._exercise = exercise = lesson.exercises[index]
        self.goal, self._solutions = exercise.goal, exercise.solution_cells(course.game)
        self._illustrations: list[Annotation] = []
        self._has_had_tip = False
        self._shows_idea = index == 0
        self.state = exercise.position.state_in(course.game)
        self.side = self.state.turn
        self.solved = False
        self.grade = self.goal.moves if isinstance(self.goal, Win) else 1
        self.annotation = Annotation(
            named_cells=self._cells(exercise.cells),
            panels=tuple(board - 1 for board in exercise.boards),
        )

    @property
    def answers(self) -> list[int]:
        """The moves that are right now."""
        return list(dict.fromkeys(solution[0] for solution in self._solutions))

    @property
    def introduction(self) -> Message:
        """It is dropped at the first move or hint, to leave room for the tutor's words."""
        return Sentences(self._lesson.idea if self._shows_idea else NO_MESSAGE)

    @property
    def task(self) -> Message:
        """The clue is about the first position, so it is dropped after a right move."""
        if self.solved:
            return NO_MESSAGE
        clue = NO_MESSAGE if self._illustrations else self._exercise.clue
        return Sentences(clue, request_for(self.goal))

    def judge(self, cell: int, budget: Budget) -> LessonJudgement:
        if cell in self.answers:
            return LessonJudgement(cell, None)
        return LessonJudgement(cell, self._tutor.correct(self.state, cell, self.goal, budget))

    def apply(self, judgement: LessonJudgement) -> State | None:
        cell, correction = judgement
        self._shows_idea = False
        if correction is None:
            return self._advance(cell)
        wrong = Message("wrong-answer", "Not {move}", move=self.state.game.cell_names[cell])
        is_refuted = len(correction.sequence) > 1 or correction.lines or correction.panels
        tip = NO_MESSAGE if is_refuted else self._lesson.tip
        self.annotation = correction._replace(text=Sentences(wrong, correction.text, tip))
        return None

    def hint(self) -> Annotation:
        """The first hint is the lesson's tip. Each one after that shows a right move."""
        cell = self.answers[0]
        if not self._has_had_tip:
            marks = self._marks_behind(cell) if self._lesson.example else ()
            return Annotation(Sentences(self._lesson.tip), named_cells=marks, is_nudge=True)
        text = Message("lesson-try", "Try {move}", move=self.state.game.cell_names[cell])
        drawing = self._tutor.illustrate(self.state, cell, self.goal)
        return drawing._replace(text=Sentences(text), advised_cells=(cell,))

    def reveal(self, hint: Annotation) -> None:
        self._shows_idea, self._has_had_tip, self.annotation = False, True, hint

    def _marks_behind(self, cell: int) -> tuple[int, ...]:
        """The marks that make a move right. They are a tip for someone who cannot read."""
        state = self.state
        lines = self._tutor.illustrate(state, cell, self.goal).lines
        lines = lines or lines_lacking(state, self.side, cell, 1)
        return tuple(sorted({mark for line in lines for mark in line if state.owner(mark)}))

    def _advance(self, cell: int) -> State:
        after = self.state.after(cell)
        self._illustrations.append(self._tutor.illustrate(self.state, cell, self.goal))
        self._solutions = [solution[1:] for solution in self._solutions if solution[0] == cell]
        replies = self._solutions[0][:1]
        self.state = after.states_along(replies)[-1]
        self._solutions = [solution[1:] for solution in self._solutions if len(solution) > 1]
        if self._solutions:
            self.goal = goal_after_reply(self.goal)
            reply = self.state.game.cell_names[replies[0]]
            text = Message("lesson-reply", "Good. Your opponent answers at {reply}", reply=reply)
            self.annotation = Annotation(Sentences(text))
        else:
            self.solved, self.annotation = True, self._praise()
        return after

    def _praise(self) -> Annotation:
        exercise = self._exercise
        return Annotation(
            Sentences(exercise.praise),
            lines=tuple(line for drawing in self._illustrations for line in drawing.lines),
            named_cells=self._illustrations[-1].named_cells,
            panels=tuple(sorted({panel for each in self._illustrations for panel in each.panels})),
            sequence=self._cells(exercise.sequel),
        )

    def _cells(self, names: str) -> tuple[int, ...]:
        return tuple(map(self.state.game.parse_move, names.split()))
