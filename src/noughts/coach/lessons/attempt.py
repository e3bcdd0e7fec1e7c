"""One attempt at a lesson's exercise: judges each move, plays the replies, and gives hints."""

from typing import NamedTuple

from noughts.coach.attempt import Annotation
from noughts.coach.lessons.course import Course, Lesson
from noughts.coach.lessons.goals import Win, goal_after_reply, request_for
from noughts.engine import Budget
from noughts.i18n import NO_MESSAGE, Message, PluralMessage, Sentences
from noughts.rules import State


class LessonJudgement(NamedTuple):
    cell: int
    correction: Annotation | None
    """None for a right move."""


class LessonAttempt:
    """An `Attempt` whose right moves and replies are all written in the lesson."""

    def __init__(self, course: Course, lesson: Lesson, index: int) -> None:
        self._tutor, self._lesson, self._index = course.tutor, lesson, index
        self._exercise = exercise = lesson.exercises[index]
        self._goal, self._solutions = exercise.goal, exercise.solution_cells(course.game)
        self._illustrations: list[Annotation] = []
        self._has_had_tip = False
        self._is_untouched = True
        self.state = exercise.position.state_in(course.game)
        self.side = self.state.turn
        self.solved = False
        self.grade = self._goal.moves if isinstance(self._goal, Win) else 1
        self.annotation = Annotation(panels=tuple(board - 1 for board in exercise.boards))

    @property
    def answers(self) -> list[int]:
        """The moves that are right now."""
        return list(dict.fromkeys(solution[0] for solution in self._solutions))

    @property
    def task(self) -> Message:
        """The clue goes once it is out of date, which also leaves room for the tutor's words."""
        request = request_for(self._exercise.goal)
        if self._illustrations:
            return Sentences(request)
        idea = self._lesson.idea if self._index == 0 and self._is_untouched else NO_MESSAGE
        return Sentences(idea, self._exercise.clue, request)

    def judge(self, cell: int, budget: Budget) -> LessonJudgement:
        if cell in self.answers:
            return LessonJudgement(cell, None)
        return LessonJudgement(cell, self._tutor.correct(self.state, cell, self._goal, budget))

    def apply(self, judgement: LessonJudgement) -> State | None:
        cell, correction = judgement
        self._is_untouched = False
        if correction is None:
            return self._advance(cell)
        wrong = Message("wrong-answer", "Not {move}", move=self.state.game.cell_names[cell])
        is_refuted = len(correction.sequence) > 1 or correction.lines or correction.panels
        tip = NO_MESSAGE if is_refuted else self._lesson.tip
        self.annotation = correction._replace(text=Sentences(wrong, correction.text, tip))
        return None

    def hint(self) -> Annotation:
        """The first hint is the lesson's tip. Each one after that shows a right move."""
        if not self._has_had_tip:
            return Annotation(Sentences(self._lesson.tip))
        cell = self.answers[0]
        text = Message("lesson-try", "Try {move}", move=self.state.game.cell_names[cell])
        drawing = self._tutor.illustrate(self.state, cell, self._goal)
        return drawing._replace(text=Sentences(text), advised_cells=(cell,))

    def reveal(self, hint: Annotation) -> None:
        self._is_untouched, self._has_had_tip, self.annotation = False, True, hint

    def _advance(self, cell: int) -> State:
        after = self.state.after(cell)
        self._illustrations.append(self._tutor.illustrate(self.state, cell, self._goal))
        self._solutions = [solution[1:] for solution in self._solutions if solution[0] == cell]
        replies = self._solutions[0][:1]
        self.state = after.states_along(replies)[-1]
        self._solutions = [solution[1:] for solution in self._solutions if len(solution) > 1]
        if self._solutions:
            self._goal = goal_after_reply(self._goal)
            self.annotation = Annotation(self._progress_after(replies[0]))
        else:
            self.solved, self.annotation = True, self._praise()
        return after

    def _progress_after(self, reply: int) -> Message:
        name = self.state.game.cell_names[reply]
        answered = Message("lesson-reply", "Good. Your opponent answers at {reply}", reply=name)
        if not isinstance(self._goal, Win):
            return Sentences(answered, Message("lesson-go-on", "Keep going"))
        to_go = PluralMessage(
            "moves-to-go", "{count} move to go", "{count} moves to go", self._goal.moves
        )
        return Sentences(answered, to_go)

    def _praise(self) -> Annotation:
        exercise, game = self._exercise, self.state.game
        return Annotation(
            Sentences(exercise.praise),
            lines=tuple(line for drawing in self._illustrations for line in drawing.lines),
            panels=tuple(sorted({panel for each in self._illustrations for panel in each.panels})),
            sequence=tuple(map(game.parse_move, exercise.sequel.split())),
        )
