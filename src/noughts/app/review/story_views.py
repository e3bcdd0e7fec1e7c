"""Builds the views of what the coach has found in a game."""

from collections import Counter

from msgspec.structs import replace

from noughts.app.hint_views import criticism_view, explanation_view
from noughts.app.scenes import board_view
from noughts.coach.review.commentary import Comment, Marks, comment_on
from noughts.coach.review.grading import GradedMove
from noughts.coach.review.story import Story
from noughts.coach.review.summary import summary_of
from noughts.i18n import NO_MESSAGE, Message, PluralMessage, all_of
from noughts.protocol.board import HintView
from noughts.protocol.grades import FAULTS, Grade
from noughts.protocol.review import FindingsView, GradeView, MomentView, ProgressView, SideReport
from noughts.rules import SIDES, Side

_GRADE_VIEWS: dict[Grade, GradeView] = {
    "best": GradeView("best", "", Message("grade-best", "Best")),
    "good": GradeView("good", "", Message("grade-good", "Good")),
    "inaccuracy": GradeView("inaccuracy", "?!", Message("grade-inaccuracy", "Inaccuracy")),
    "mistake": GradeView("mistake", "?", Message("grade-mistake", "Mistake")),
    "blunder": GradeView("blunder", "??", Message("grade-blunder", "Blunder")),
}


def grade_view(move: GradedMove) -> GradeView:
    if move.is_praised:
        return GradeView(move.grade, "!", Message("grade-fine", "Fine move"))
    return _GRADE_VIEWS[move.grade]


def grade_heading(move: GradedMove, *, is_turning_point: bool) -> Message:
    """In a lost position, a move that changes nothing has earned no praise."""
    if is_turning_point and move.grade in FAULTS:
        return Message(
            "grade-turning-point", "{grade}: the turning point", grade=grade_view(move).name
        )
    if is_turning_point:
        return Message("turning-point", "The turning point")
    if move.before.result == "loss" and move.grade not in FAULTS:
        return NO_MESSAGE
    return grade_view(move).name


def comment_view(comment: Comment) -> HintView:
    """For the position after the move. A better move is lit, and what punishes it is drawn."""
    view = HintView(comment.text, [], [])
    if comment.criticism:
        view = criticism_view(comment.text, comment.criticism)
    elif comment.reply:
        view = explanation_view(comment.text, comment.reply)
    elif comment.merit:
        view = explanation_view(comment.text, comment.merit)
    named_cells = list(dict.fromkeys([*view.named_cells, *comment.refutation[:1]]))
    return replace(view, cells=list(comment.better_line[:1]), named_cells=named_cells, sequence=[])


def progress_view(story: Story, share_done: float) -> ProgressView:
    chances = [
        None if ply < story.unexamined else chance for ply, chance in enumerate(story.chances)
    ]
    moves = map(story.moves.get, range(len(story.states) - 1))
    return ProgressView(share_done, chances, [grade_view(move) if move else None for move in moves])


def findings_view(story: Story, marks: Marks) -> FindingsView:
    slide = story.slide
    return FindingsView(
        summary=summary_of(story, marks),
        sides=[_side_report(story, side, marks[side]) for side in SIDES if story.moves_of(side)],
        moments=[
            _moment_view(move, story, marks)
            for move in story.moves.values()
            if story.is_key_moment(move)
        ],
        turning_point=story.turning_point.ply if story.turning_point else None,
        slide=(slide.first.ply, slide.last.ply + 1) if slide else None,
        skipped=story.skipped,
    )


def _moment_view(move: GradedMove, story: Story, marks: Marks) -> MomentView:
    comment, after = comment_on(move, story, marks), story.states[move.ply + 1]
    better = after.game.cell_names[comment.better_line[0]] if comment.better_line else None
    return MomentView(move.ply, better, comment.text, board_view(after))


def _side_report(story: Story, side: Side, mark: Message) -> SideReport:
    accuracy = story.accuracy(side)
    faults = _faults(Counter(move.grade for move in story.moves_of(side)))
    if accuracy is None:
        text = Message("side-faults", "{mark}: {faults}", mark=mark, faults=faults)
    else:
        text = Message(
            "side-accuracy",
            "{mark}: {accuracy:.0%} accuracy, with {faults}",
            mark=mark,
            accuracy=accuracy,
            faults=faults,
        )
    return SideReport(side, accuracy and round(accuracy, 2), text)


def _faults(counts: Counter[Grade]) -> Message:
    faults = [
        PluralMessage("blunders", "{count} blunder", "{count} blunders", counts["blunder"]),
        PluralMessage("mistakes", "{count} mistake", "{count} mistakes", counts["mistake"]),
        PluralMessage(
            "inaccuracies", "{count} inaccuracy", "{count} inaccuracies", counts["inaccuracy"]
        ),
    ]
    made = [fault for fault in faults if fault.count]
    return all_of(made) if made else Message("no-faults", "no mistakes")
