"""Which tasks a marking has, given the results so far."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from random import Random
from typing import Any, NamedTuple

from noughts.classroom.bot_game import GameResult
from noughts.classroom.checker import CheckReport, can_try_every_line
from noughts.classroom.marking.progress_file import ProgressFile
from noughts.classroom.marking.settings import Settings
from noughts.classroom.marking.tasks import (
    CHECK_SECONDS,
    PAIRS_PER_RUNG,
    Check,
    CheckTask,
    MeetingTask,
    ReviewTask,
    RungTask,
    Task,
    TrialTask,
)
from noughts.classroom.submissions.unpacking import Submission
from noughts.engine import is_always_solved
from noughts.match.round_robin import circle_round
from noughts.players import rungs_for

POINTS_TO_MATCH = PAIRS_PER_RUNG
"""Half of the points against a rung."""
_FAILURES_THAT_END_A_CLIMB = 2
_MOST_REVIEWS = 10
"""For each student, in a game that the coach cannot solve at once."""


class OwnGame(NamedTuple):
    """A game from one student's side."""

    result: GameResult
    entrant: int
    rung: int | None
    """None for a game in the tournament."""

    @property
    def points(self) -> float:
        return self.result.points(self.entrant)

    @property
    def is_forfeit(self) -> bool:
        return self.points == 0 and bool(self.result.fault)

    @property
    def review(self) -> ReviewTask:
        return ReviewTask(self.result.moves, self.result.given_plies)


class Plan:
    """Nothing but the trials may be asked for until all of those are done."""

    def __init__(
        self, submissions: Sequence[Submission], settings: Settings, progress: ProgressFile
    ) -> None:
        self.submissions, self.settings, self.progress = submissions, settings, progress
        self.game = settings.rules
        self.rungs = rungs_for(self.game)
        self.has_check = can_try_every_line(self.game)
        self.trials = [TrialTask(submission) for submission in submissions if submission.bot]

    @cached_property
    def players(self) -> list[Submission]:
        """Those whose bots have passed their trial."""
        trials = ((task, self.progress.result_of(task)) for task in self.trials)
        return [task.submission for task, trial in trials if trial and not trial.problem]

    def repeat_failed_trials(self) -> None:
        """The lecturer may have installed a missing library. A slow failure is not repeated."""
        for task in self.trials:
            if (
                (trial := self.progress.result_of(task))
                and trial.problem
                and not trial.was_too_slow
            ):
                self.progress.forget(task)

    def not_done(self, tasks: Sequence[Task[Any]]) -> list[Task[Any]]:
        return [task for task in tasks if task not in self.progress]

    # The check

    def first_checks(self) -> list[CheckTask]:
        return [CheckTask(player) for player in self.players if self.has_check]

    def checks(self) -> list[CheckTask]:
        """For each player, the one that has decided, or else the next to be made."""
        return [self._checks_of(player)[-1] for player in self.players if self.has_check]

    def check_of(self, player: Submission) -> Check | None:
        """The longest that has been made."""
        results = map(self.progress.result_of, reversed(self._checks_of(player)))
        return next(filter(None, results), None)

    def _checks_of(self, player: Submission) -> list[CheckTask]:
        tasks = []
        for seconds in CHECK_SECONDS:
            tasks.append(CheckTask(player, seconds))
            check = self.progress.result_of(tasks[-1])
            if check is None or check.report.never_loses is not None:
                break
        return tasks

    # The ladder

    def climb(self, player: Submission) -> tuple[list[list[GameResult]], RungTask | None]:
        """The games against each rung so far, and the next task unless the climb is over."""
        played: list[list[GameResult]] = []
        failures = 0
        for rung in self.rungs:
            task = RungTask(player, rung.number)
            if (games := self.progress.result_of(task)) is None:
                return played, task
            played.append(games)
            failures = (
                0 if sum(game.points(0) for game in games) >= POINTS_TO_MATCH else failures + 1
            )
            if failures == _FAILURES_THAT_END_A_CLIMB:
                break
        return played, None

    def next_rungs(self) -> list[RungTask]:
        tasks = filter(None, (self.climb(player)[1] for player in self.players))
        return sorted(tasks, key=lambda task: task.rung)

    # The tournament

    @cached_property
    def rounds(self) -> list[list[MeetingTask]]:
        """A round robin by the circle method. In an odd class, one student sits out each round."""
        circle: list[int | None] = [*range(len(self.players))]
        Random(self.settings.seed).shuffle(circle)
        circle += [None] * (len(circle) % 2)
        return [
            [
                MeetingTask(self.players[min(a, b)], self.players[max(a, b)])
                for a, b in circle_round(circle[::-1], index)
                if a is not None and b is not None
            ]
            for index in range(len(circle) - 1 if len(self.players) > 1 else 0)
        ]

    def meetings(self) -> list[MeetingTask]:
        return [task for tasks in self.rounds for task in tasks]

    def finished_rounds(self) -> list[list[MeetingTask]]:
        """Only these count, so that a tournament that is cut short treats everyone alike."""
        return list(takewhile(lambda tasks: not self.not_done(tasks), self.rounds))

    # The coach

    def own_games(self) -> dict[str, list[OwnGame]]:
        """By each player's name: the ladder from its lowest rung, and then the tournament."""
        games = {
            player.student.name: [
                OwnGame(result, 0, rung)
                for rung, results in enumerate(self.climb(player)[0], 1)
                for result in results
            ]
            for player in self.players
        }
        for task, result in self.tournament_games():
            for entrant, player in enumerate((task.first, task.second)):
                games[player.student.name].append(OwnGame(result, entrant, None))
        return games

    def tournament_games(self) -> Iterator[tuple[MeetingTask, GameResult]]:
        for tasks in self.finished_rounds():
            for task in tasks:
                for result in self.progress.result_of(task) or ():
                    yield task, result

    def reviews(self) -> list[ReviewTask]:
        """Everyone's first lost game comes before anyone's second."""
        most = None if is_always_solved(self.game) else _MOST_REVIEWS
        numbered = [
            (number, game.review)
            for games in self.own_games().values()
            for number, game in enumerate(different_losses(games)[:most])
        ]
        for task in self.checks():
            if (check := self.progress.result_of(task)) and (lost := self.review_of(check.report)):
                numbered.append((0, lost))
        return list(dict.fromkeys(task for _, task in sorted(numbered, key=lambda pair: pair[0])))

    def review_of(self, report: CheckReport) -> ReviewTask | None:
        """For the game that a check has found, if the bot lost it on the board."""
        if report.fault or not report.lost:
            return None
        return ReviewTask(tuple(self.game.cell_names[cell] for cell in report.lost))


def different_losses(games: Sequence[OwnGame]) -> list[OwnGame]:
    """The games that were lost on the board, without repeats."""
    losses: dict[tuple[str, ...], OwnGame] = {}
    for game in games:
        if game.points == 0 and not game.is_forfeit:
            losses.setdefault(game.result.moves, game)
    return list(losses.values())
