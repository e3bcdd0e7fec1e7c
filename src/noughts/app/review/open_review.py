"""One game on the review's board: its position, the coach's findings and the values of moves."""

from functools import partial

from noughts.app.advice import Adviser
from noughts.app.context import Context
from noughts.app.jobs import Job
from noughts.app.review.views import comment_on, findings_view
from noughts.app.scenes import scene_of, side_views
from noughts.coach.review import REVIEW_SECONDS, Mistake, Review, review
from noughts.coach.review.board import ReviewBoard
from noughts.i18n import NO_MESSAGE, Message, Sentences
from noughts.match import Record
from noughts.protocol.base import Failure
from noughts.protocol.review import (
    FindingsView,
    GoToNextMistake,
    GoToPly,
    ReviewCommand,
    ReviewedGame,
    ReviewOptions,
    ReviewView,
    ShowValues,
    TryMove,
)
from noughts.rules import SIDES


class OpenReview:
    def __init__(self, context: Context, record: Record, game: ReviewedGame) -> None:
        self._context, self._game = context, game
        self._board, self._sides = ReviewBoard(record), side_views(record)
        self._marks = {side: record.side_name(side) for side in SIDES}
        self._adviser = Adviser(context.loop, context.jobs, self._publish, self._fail)
        self._job: Job | None = None
        self._may_ask_coach = False
        self._positions_done = 0
        self._mistakes: dict[int, Mistake] = {}
        self._findings: FindingsView | None = None
        self._show_first_mistake = False

    def replay_only(self, *, may_ask_coach: bool) -> None:
        self._may_ask_coach = may_ask_coach
        self._publish()

    def start_coach(self, options: ReviewOptions) -> None:
        seconds = REVIEW_SECONDS if options.seconds is None else options.seconds
        self._show_first_mistake = options.show_first_mistake

        def work(job: Job) -> Review:
            def on_progress(positions_done: int) -> None:
                job.post(partial(self._show_progress, positions_done))

            board, budget = self._board, job.budget.renewed(seconds)
            stones = board.record.opening_stones
            return review(board.states, budget, self._marks, on_progress, opening_stones=stones)

        self._job = self._context.jobs.start(
            work, self._finish, lambda error: self._fail(error.message)
        )
        self._show_position()

    def handle(self, command: ReviewCommand) -> None:
        match command:
            case ShowValues(shown) if self._job:
                self._adviser.show_values(shown)
                self._publish()
                return
            case GoToPly(ply, leave_side_line=True):
                self._board.go_to(ply)
            case GoToPly(ply):
                self._board.step_to(ply)
            case GoToNextMistake():
                self._go_to_next_mistake()
            case TryMove(move):
                self._board.play(move)
        self._show_first_mistake = False
        self._show_position(self._comment())

    def practice_game(self) -> Record:
        return self._board.practice_game(take_back=self._mistake_shown() is not None)

    def close(self) -> None:
        if self._job:
            self._job.cancel()
        self._adviser.advise_on(None)

    def _show_progress(self, positions_done: int) -> None:
        self._positions_done = positions_done
        self._publish()

    def _finish(self, found: Review) -> None:
        self._mistakes, self._findings = found.mistakes, findings_view(found, self._board.states)
        if self._show_first_mistake:
            self._go_to_next_mistake()
        self._show_position(Sentences(self._findings.summary, self._comment()))

    def _fail(self, cause: Message) -> None:
        self._context.publish(Failure(cause))

    def _go_to_next_mistake(self) -> None:
        if plies := list(self._mistakes):
            self._board.go_to(next((ply for ply in plies if ply >= self._board.ply), plies[0]) + 1)

    def _mistake_shown(self) -> Mistake | None:
        return None if self._board.side_line else self._mistakes.get(self._board.ply - 1)

    def _comment(self) -> Message:
        mistake = self._mistake_shown()
        return mistake.comment if mistake else comment_on(self._board, self._marks, self._findings)

    def _show_position(self, announcement: Message = NO_MESSAGE) -> None:
        state = self._board.state
        self._adviser.advise_on(None if state.outcome else state)
        self._publish(announcement)

    def _publish(self, announcement: Message = NO_MESSAGE) -> None:
        mistake, advice = self._mistake_shown(), self._adviser.advice
        self._context.publish(
            ReviewView(
                game=self._game,
                ply=self._board.ply,
                scene=scene_of(self._board.state, self._sides, moves=self._board.moves),
                comment=self._comment(),
                better=[mistake.better.cell] if mistake else [],
                coached=self._job is not None,
                may_ask_coach=self._may_ask_coach,
                positions_done=self._positions_done,
                findings=self._findings,
                values=advice.values,
                coaching=advice.working,
                announcement=announcement,
            )
        )
