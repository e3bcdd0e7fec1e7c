"""Works out each student's figures from the results so far."""

from dataclasses import dataclass, field, replace
from statistics import fmean

from noughts.classroom.bot_game import GameResult
from noughts.classroom.marking.plan import POINTS_TO_MATCH, OwnGame, Plan
from noughts.classroom.marking.tasks import Check, TrialTask
from noughts.classroom.standings import StandingsRow, standings
from noughts.classroom.submissions.unpacking import Submission
from noughts.i18n import NO_MESSAGE, Message
from noughts.players.external import BotLog


@dataclass
class StudentMarks:
    submission: Submission
    problem: Message = NO_MESSAGE
    """Why the bot could not play."""
    problem_log: BotLog = field(default_factory=BotLog)
    check: Check | None = None
    games: list[OwnGame] = field(default_factory=list)
    rung_points: list[float] = field(default_factory=list)
    """Against each rung that it has met, from the first."""
    has_climbed: bool = False
    """Whether its games on the ladder are over."""
    standing: StandingsRow | None = None
    place: int | None = None
    score: int | None = None
    """From 0 to 100. None until each of its parts has some result."""

    @property
    def name(self) -> str:
        return self.submission.student.name

    @property
    def rung(self) -> int:
        """The highest that it has matched, or 0."""
        numbered = enumerate(self.rung_points, 1)
        return max((rung for rung, points in numbered if points >= POINTS_TO_MATCH), default=0)

    @property
    def check_is_undecided(self) -> bool:
        return self.check is not None and self.check.report.never_loses is None

    @property
    def forfeits(self) -> list[OwnGame]:
        return [game for game in self.games if game.is_forfeit]

    @property
    def first_fault(self) -> Message:
        if self.check and self.check.report.fault:
            return self.check.report.fault
        return self.problem or next((game.result.fault for game in self.forfeits), NO_MESSAGE)

    @property
    def move_seconds(self) -> list[float]:
        logs = (game.result.log_of(game.entrant) for game in self.games)
        return [seconds for log in logs for seconds in log.move_seconds]


class ClassMarks:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.students = [self._after_trial(submission) for submission in plan.submissions]
        """In order of name."""
        self.players: list[StudentMarks] = []
        self.games: list[GameResult] = []
        """The tournament's. Their entrants are indexes into `players`."""
        self.ranked: list[StudentMarks] = []
        """Best first. It is empty until a round has been played."""
        self.rounds_played = self.rounds = 0
        self.has_all_games = self.has_all_reviews = False
        if not plan.not_done(plan.trials):
            self._add_games()
            self._rank()
            for student in self.players:
                student.score = self._score_of(student)

    def ladder_share(self, student: StudentMarks) -> float:
        """Each rung counts alike, and in full for half of the points against it."""
        shares = (min(1, points / POINTS_TO_MATCH) for points in student.rung_points)
        return sum(shares) / len(self.plan.rungs)

    def _after_trial(self, submission: Submission) -> StudentMarks:
        trial = self.plan.progress.result_of(TrialTask(submission))
        if submission.problem:
            return StudentMarks(submission, submission.problem, score=0)
        if trial and trial.problem:
            return StudentMarks(submission, trial.problem, trial.log, score=0)
        return StudentMarks(submission)

    def _add_games(self) -> None:
        plan, own_games = self.plan, self.plan.own_games()
        self.players = [student for student in self.students if not student.problem]
        for student in self.players:
            rungs_played, next_rung = plan.climb(student.submission)
            student.check = plan.check_of(student.submission)
            student.games = own_games[student.name]
            student.rung_points = [sum(game.points(0) for game in games) for games in rungs_played]
            student.has_climbed = next_rung is None
        indexes = {student.name: index for index, student in enumerate(self.players)}
        for task, result in plan.tournament_games():
            pair = [indexes[player.student.name] for player in (task.first, task.second)]
            self.games.append(replace(result, x=pair[result.x], o=pair[result.o]))
        self.rounds_played, self.rounds = len(plan.finished_rounds()), len(plan.rounds)
        self.has_all_games = not plan.not_done(
            [*plan.first_checks(), *plan.next_rungs(), *plan.meetings()]
        )
        self.has_all_reviews = not plan.not_done(plan.reviews())

    def _rank(self) -> None:
        """By share of the points, since a bye leaves some fewer games. Ties share a place."""
        by_name = {student.name: student for student in self.players}
        rows = [row for row in standings(list(by_name), self.games) if row.games]
        for row in sorted(rows, key=lambda row: -row.share):
            student = by_name[row.name]
            student.standing = row
            student.place = 1 + sum(other.share > row.share for other in rows)
            self.ranked.append(student)

    def _score_of(self, student: StudentMarks) -> int | None:
        """The mean of the check, the ladder, and its share of the points over the winner's."""
        awaits_check = self.plan.has_check and not student.check
        if awaits_check or not student.rung_points or (self.rounds and not student.standing):
            return None
        parts = [self.ladder_share(student)]
        if student.check:  # An undecided check earns nothing, or being slow would raise a mark.
            parts.append(1 if student.check.report.never_loses else 0)
        if student.standing and (winner := self.ranked[0].standing):
            parts.append(student.standing.share / winner.share)
        return round(100 * fmean(parts))
