"""A first course: a few lessons, each of a few steps."""

from typing import NamedTuple

from noughts.coach.puzzles import Puzzle
from noughts.i18n import Message
from noughts.rules import game_for


class LessonStep(NamedTuple):
    moves: str
    """The moves that lead to its position."""
    answers: str
    task: Message
    praise: Message


class Lesson(NamedTuple):
    key: str
    title: Message
    about: Message
    game: str
    steps: list[LessonStep]

    def puzzle(self, index: int) -> Puzzle:
        game, step = game_for(self.game), self.steps[index]
        answers = tuple(map(game.parse_move, step.answers.split()))
        state = game.start.play(*step.moves.split())
        return Puzzle(state, "lesson", 1, answers, step.task, step.praise)


LESSONS = (
    Lesson(
        "line",
        Message("lesson-line", "Three in a row"),
        Message("lesson-line-about", "How to win"),
        "3x3",
        [
            LessonStep(
                "1 5 2 9",
                "3",
                Message("lesson-line-1", "You are X. Three in a row wins. Finish the top row."),
                Message("lesson-line-1-praise", "Three in a row! That wins the game."),
            ),
            LessonStep(
                "2 1 5 9",
                "8",
                Message("lesson-line-2", "A line can go down, too. Find it."),
                Message("lesson-line-2-praise", "Yes: the middle column."),
            ),
            LessonStep(
                "3 1 5 6",
                "7",
                Message("lesson-line-3", "And from corner to corner."),
                Message("lesson-line-3-praise", "A diagonal. There are eight lines in all."),
            ),
        ],
    ),
    Lesson(
        "block",
        Message("lesson-block", "Blocking"),
        Message("lesson-block-about", "How not to lose"),
        "3x3",
        [
            LessonStep(
                "5 1 9 3",
                "2",
                Message("lesson-block-1", "O has two in the top row. That is a threat. Block it!"),
                Message("lesson-block-1-praise", "Blocked. Look for threats before every move."),
            ),
            LessonStep(
                "1 5 6 3",
                "7",
                Message("lesson-block-2", "Where would O win next? Get there first."),
                Message("lesson-block-2-praise", "Yes. Diagonals are the easiest to miss."),
            ),
            LessonStep(
                "1 4 2 5",
                "3",
                Message("lesson-block-3", "O has a threat, but look again before you block."),
                Message("lesson-block-3-praise", "Right: a win comes before a block."),
            ),
        ],
    ),
    Lesson(
        "fork",
        Message("lesson-fork", "Forks"),
        Message("lesson-fork-about", "Two threats at once"),
        "3x3",
        [
            LessonStep(
                "1 2 5 9",
                "4 7",
                Message(
                    "lesson-fork-1", "Find a move that makes two threats at once. That is a fork."
                ),
                Message("lesson-fork-1-praise", "A fork! O can block only one of them."),
            ),
            LessonStep(
                "1 5 9 3",
                "7",
                Message("lesson-fork-2", "Block O, and see what else your move does."),
                Message("lesson-fork-2-praise", "A block and a fork in one move."),
            ),
            LessonStep(
                "2 9 4 6",
                "3",
                Message("lesson-fork-3", "A fork is no use if you lose first. What must you do?"),
                Message(
                    "lesson-fork-3-praise", "Yes: block first. This block makes a threat, too."
                ),
            ),
        ],
    ),
    Lesson(
        "stop",
        Message("lesson-stop", "Stopping forks"),
        Message("lesson-stop-about", "The secret of never losing"),
        "3x3",
        [
            LessonStep(
                "1",
                "5",
                Message(
                    "lesson-stop-1",
                    "Now you are O, and X has a corner. Only one reply never loses.",
                ),
                Message("lesson-stop-1-praise", "The centre. Against a corner, always take it."),
            ),
            LessonStep(
                "5",
                "1 3 7 9",
                Message("lesson-stop-2", "X has the centre. A side would let X fork you later."),
                Message("lesson-stop-2-praise", "A corner. Against the centre, always take one."),
            ),
            LessonStep(
                "1 5 9",
                "2 4 6 8",
                Message(
                    "lesson-stop-3",
                    "X can fork at 3 or at 7, and you cannot take both. Make a threat that "
                    "forces X to play somewhere else.",
                ),
                Message("lesson-stop-3-praise", "X must block, and has no time to fork."),
            ),
        ],
    ),
    Lesson(
        "send",
        Message("lesson-send", "Ultimate"),
        Message("lesson-send-about", "Your cell picks the next board"),
        "ultimate",
        [
            LessonStep(
                "",
                "53",
                Message(
                    "lesson-send-1",
                    "Nine small boards make one big one. Play in the middle board, top right cell.",
                ),
                Message(
                    "lesson-send-1-praise",
                    "That sends O to the top right board: it matches your cell.",
                ),
            ),
            LessonStep(
                "53 37",
                "75",
                Message(
                    "lesson-send-2",
                    "O took a bottom left cell, so you play there. Send O to the middle.",
                ),
                Message(
                    "lesson-send-2-praise",
                    "Yes. A middle cell always sends them to the middle board.",
                ),
            ),
            LessonStep(
                "51 15 59 95",
                "55",
                Message("lesson-send-3", "Three in a row takes a small board. Take this one."),
                Message(
                    "lesson-send-3-praise",
                    "Yours! Three boards in a row win. Sent to a closed board, O may play "
                    "anywhere.",
                ),
            ),
        ],
    ),
)
