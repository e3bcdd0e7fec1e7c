"""The slow part of a review. It touches no controller, so a server runs it in another process."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from noughts.app.review.story_views import findings_view, progress_view
from noughts.coach.review.commentary import Marks
from noughts.coach.review.examination import examine
from noughts.coach.review.findings import Findings
from noughts.coach.review.story import Story
from noughts.engine import Budget
from noughts.protocol.review import FindingsView, ProgressView
from noughts.rules import State


class StorySoFar(NamedTuple):
    story: Story
    progress: ProgressView


class FinishedReview(NamedTuple):
    findings: Sequence[Findings | None]
    story: Story
    progress: ProgressView
    view: FindingsView


class CoachWork(NamedTuple):
    states: Sequence[State]
    opening_stones: int
    marks: Marks
    seconds: float | None
    known: Sequence[Findings | None] | None
    """What an earlier review found. With that, nothing is searched."""

    def run(self, budget: Budget, report: Callable[[StorySoFar], None]) -> FinishedReview:
        findings = self.known or self._examine(budget, report)
        story = Story(self.states, findings, self.opening_stones)
        view = findings_view(story, self.marks)
        return FinishedReview(findings, story, progress_view(story, 1), view)

    def _examine(
        self, budget: Budget, report: Callable[[StorySoFar], None]
    ) -> Sequence[Findings | None]:
        for findings, share_done in examine(self.states, budget, self.seconds):
            story = Story(self.states, findings, self.opening_stones)
            report(StorySoFar(story, progress_view(story, share_done)))
        return findings
