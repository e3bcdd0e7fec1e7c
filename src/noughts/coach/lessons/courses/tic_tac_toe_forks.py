"""The second half of the 3x3 course: making forks and stopping them."""

from noughts.coach.lessons.course import Example, Lesson, LessonExercise
from noughts.coach.lessons.goals import Aim, Win
from noughts.coach.lessons.positions import Diagram
from noughts.i18n import Message

_FORK = Lesson(
    "fork",
    Message("lesson-fork", "Forks"),
    Message(
        "lesson-fork-idea",
        "A fork is one move that makes two threats. Your opponent can block only one of them, so "
        "you win with the other",
    ),
    Message(
        "lesson-fork-tip",
        "Find a free cell where two lines cross, each with one of your marks and none of your "
        "opponent's",
    ),
    (
        LessonExercise(
            Diagram(". X . / X . o / . O ."),
            Aim.FORK,
            "1",
            Message(
                "lesson-fork-1", "You have one mark in the top row and one mark in the left column"
            ),
            Message(
                "lesson-fork-1-praise",
                "That makes two threats, in the top row and the left column. O cannot block both",
            ),
        ),
        LessonExercise(
            Diagram("X O . / . X . / . . o"),
            Aim.FORK,
            "4, 7",
            Message("lesson-fork-2", "There is more than one way to do it here"),
            Message(
                "lesson-fork-2-praise", "That makes two threats, and O can block only one of them"
            ),
        ),
        LessonExercise(
            Diagram("X o X / O . . / . . ."),
            Win(2),
            "5 7 9, 9 5 6",
            Message("lesson-fork-3", "Make a fork, see which threat O blocks, and use the other"),
            Message(
                "lesson-fork-3-praise",
                "O blocked one line of your fork, and you won with the other",
            ),
        ),
    ),
    Example("8 2 6 4", Win(2), "9 3 7"),
)

_BLOCK_AND_FORK = Lesson(
    "block-and-fork",
    Message("lesson-block-and-fork", "Block and fork"),
    Message(
        "lesson-block-and-fork-idea",
        "A block can do two jobs. If it also makes two threats, your opponent's own threat has "
        "helped you to win",
    ),
    Message(
        "lesson-block-and-fork-tip",
        "Find the cell that you must block, and then look at your own lines through it",
    ),
    (
        LessonExercise(
            Diagram("X . o / . O . / . . X"),
            Aim.FORK,
            "7",
            Message(
                "lesson-block-and-fork-1",
                "O has a threat. Block it, and see what else your move does",
            ),
            Message(
                "lesson-block-and-fork-1-praise",
                "That blocks O and makes two threats, in the left column and the bottom row",
            ),
        ),
        LessonExercise(
            Diagram(". X . / X O . / . . o"),
            Win(2),
            "1 3 7",
            Message("lesson-block-and-fork-2", "O has a threat on a diagonal"),
            Message(
                "lesson-block-and-fork-2-praise",
                "Your block was a fork, so O had two lines to stop and only one move",
            ),
        ),
        LessonExercise(
            Diagram("O X . / . O . / . X x"),
            Win(2),
            "7 3 4",
            Message(
                "lesson-block-and-fork-3", "X has just made a threat, but it was a careless one"
            ),
            Message(
                "lesson-block-and-fork-3-praise",
                "X made you play on the very cell that gave you a fork",
            ),
        ),
    ),
    Example("3 5 7 9", Win(2), "1 2 4"),
)

_FIRST_REPLY = Lesson(
    "first-reply",
    Message("lesson-first-reply", "Your first reply"),
    Message(
        "lesson-first-reply-idea",
        "If you go second, a bad first move already loses, because it lets your opponent force a "
        "fork. Take the centre if it is free, and a corner if it is not",
    ),
    Message(
        "lesson-first-reply-tip",
        "The centre lies on four lines, a corner on three, and a side on only two",
    ),
    (
        LessonExercise(
            Diagram("x . . / . . . / . . ."),
            Aim.DEFEND,
            "5",
            Message("lesson-first-reply-1", "X has taken a corner, and only one reply is safe"),
            Message("lesson-first-reply-1-praise", "Against a corner, always take the centre"),
        ),
        LessonExercise(
            Diagram(". . . / . x . / . . ."),
            Aim.DEFEND,
            "1, 3, 7, 9",
            Message("lesson-first-reply-2", "X has taken the centre"),
            Message(
                "lesson-first-reply-2-praise",
                "Against the centre, always take a corner. A side would let X force a fork",
            ),
        ),
        LessonExercise(
            Diagram(". x . / . . . / . . ."),
            Aim.DEFEND,
            "1, 3, 5, 8",
            Message(
                "lesson-first-reply-3", "X has taken a side. Four replies are safe, and four lose"
            ),
            Message(
                "lesson-first-reply-3-praise",
                "That is safe, because it shares a line with X's mark. The centre is the easiest "
                "one to remember",
            ),
        ),
    ),
    Example("9", Aim.DEFEND, "5"),
)

_STOP = Lesson(
    "stop",
    Message("lesson-stop", "Stopping forks"),
    Message(
        "lesson-stop-idea",
        "Once a fork is on the board, it is too late. Stop it a move early: spoil one of its "
        "lines, or make a threat that keeps your opponent busy",
    ),
    Message(
        "lesson-stop-tip",
        "Find where your opponent could fork. If you make a threat, check that its block is not a "
        "fork",
    ),
    (
        LessonExercise(
            Diagram(". X . / x O . / . . ."),
            Aim.DEFEND,
            "1, 3, 7",
            Message("lesson-stop-1", "X could fork at 1"),
            Message(
                "lesson-stop-1-praise",
                "You spoiled a line that X needed, and you made a threat as well",
            ),
            cells="1",
        ),
        LessonExercise(
            Diagram("O . . / . X . / . . x"),
            Aim.DEFEND,
            "3, 7",
            Message(
                "lesson-stop-2",
                "X could fork at 3, 6, 7 or 8. Make a threat whose block is not a fork",
            ),
            Message(
                "lesson-stop-2-praise",
                "X must block your threat, and that block makes only one threat",
            ),
            cells="3 6 7 8",
        ),
        LessonExercise(
            Diagram("X . . / . O . / . . x"),
            Aim.DEFEND,
            "2, 4, 6, 8",
            Message(
                "lesson-stop-3",
                "X could fork at 3 or 7. If you take one of them, X takes the other",
            ),
            Message("lesson-stop-3-praise", "X must block your threat, and has no time to fork"),
            cells="3 7",
        ),
    ),
    Example("6 5 8", Aim.DEFEND, "9"),
)

_FORCE = Lesson(
    "force",
    Message("lesson-force", "Forcing a fork"),
    Message(
        "lesson-force-idea",
        "You know where your opponent must block a threat, so you can plan ahead. Make a threat "
        "first, and fork with the move after it",
    ),
    Message(
        "lesson-force-tip",
        "Imagine a threat and its block. Then look for a fork in the position that you imagined",
    ),
    (
        LessonExercise(
            Diagram("X . . / . . . / . . o"),
            Win(3),
            "3 2 7 4 5, 7 4 3 2 5",
            Message("lesson-force-1", "O did not take the centre, and you can punish that"),
            Message(
                "lesson-force-1-praise",
                "Your first threat forced a block, and your next move was a fork",
            ),
        ),
        LessonExercise(
            Diagram(". X . / o . . / . . ."),
            Win(3),
            "1 3 5 8 9, 5 8 1 3 9, 5 8 3 1 7",
            Message("lesson-force-2", "Some threats lead nowhere, so choose yours with care"),
            Message(
                "lesson-force-2-praise",
                "O had to block every time, and could not block both lines of your fork",
            ),
        ),
        LessonExercise(
            Diagram(". X . / . . . / o . ."),
            Win(3),
            "1 3 5 8 9",
            Message("lesson-force-3", "Only one move works here"),
            Message(
                "lesson-force-3-praise",
                "You threatened, you forked and you won. That is how good players win this game",
            ),
        ),
    ),
    Example("9 1", Win(3), "7 8 3 6 5"),
)

LESSONS = _FORK, _BLOCK_AND_FORK, _FIRST_REPLY, _STOP, _FORCE
