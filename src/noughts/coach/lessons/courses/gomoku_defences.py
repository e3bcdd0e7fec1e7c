"""The end of the Gomoku course: choosing a block, counter-attacking, and stopping forks."""

from noughts.coach.lessons.course import Lesson, LessonExercise
from noughts.coach.lessons.goals import Aim, Win
from noughts.coach.lessons.positions import Diagram
from noughts.i18n import Message

_BEST_BLOCK = Lesson(
    "gomoku-best-block",
    Message("lesson-gomoku-best-block", "Choosing your block"),
    Message(
        "lesson-gomoku-best-block-idea",
        "A blocked three can still grow into a four at its other end. Block on the side where "
        "your opponent has more marks to help it",
    ),
    Message(
        "lesson-gomoku-best-block-tip",
        "Imagine each block. Could your opponent then make a four and an open three with one move?",
    ),
    (
        LessonExercise(
            Diagram("""
                   g h i j k l
                10 . . . X O .
                 9 . . X X O .
                 8 . O o O . .
                 7 . . X X . .
            """),
            Aim.DEFEND,
            "k8",
            Message(
                "lesson-gomoku-best-block-1",
                "Your opponent has an open three, and only one block is safe",
            ),
            Message(
                "lesson-gomoku-best-block-1-praise",
                "After the other block, your opponent would have made a four-three at k8",
            ),
        ),
        LessonExercise(
            Diagram("""
                   c d e f g h i j
                 9 . . X . . . O .
                 8 . O X . X o . .
                 7 . . O X O X . .
            """),
            Aim.DEFEND,
            "f6",
            Message(
                "lesson-gomoku-best-block-2",
                "Your opponent has an open three. At which end are their other marks waiting?",
            ),
            Message(
                "lesson-gomoku-best-block-2-praise",
                "You blocked the three and took away a four-three with the same move",
            ),
        ),
        LessonExercise(
            Diagram("""
                   f g h i j k l
                 9 . X o X . X .
                 8 . . . O O . .
                 7 . . O X . . .
                 6 . . O X . . .
            """),
            Aim.DEFEND,
            "h8",
            Message(
                "lesson-gomoku-best-block-3",
                "Your opponent has a broken three. There are three ways to block it, and only one "
                "is safe",
            ),
            Message(
                "lesson-gomoku-best-block-3-praise",
                "Each of the other blocks would have allowed a four-three",
            ),
        ),
    ),
)

_COUNTER = Lesson(
    "gomoku-counter",
    Message("lesson-gomoku-counter", "Counter-attack"),
    Message(
        "lesson-gomoku-counter-idea",
        "A four is faster than a three. Before you block an open three, see whether a four of "
        "your own does more",
    ),
    Message(
        "lesson-gomoku-counter-tip",
        "Look at every four that you can make, because your opponent must stop to block it",
    ),
    (
        LessonExercise(
            Diagram("""
                   d e f g h i j
                12 . . . . O . .
                11 . . . X . O .
                10 . . . . O o .
                 9 . X X X . O .
                 8 . . . O X . .
                 7 . . . X . . .
            """),
            Win(2),
            "d9 c9 h9",
            Message(
                "lesson-gomoku-counter-1",
                "Your opponent has an open three, but so do you, and it is your turn",
            ),
            Message(
                "lesson-gomoku-counter-1-praise",
                "There was no need to block. Your open four came first",
            ),
        ),
        LessonExercise(
            Diagram("""
                   e f g h i j k
                10 . . . . o . .
                 9 . . O O X . .
                 8 . . O X . X .
                 7 . . X O . X .
                 6 . O . . X . .
            """),
            Win(3),
            "j10 k11 j9 j11 j6",
            Message(
                "lesson-gomoku-counter-2", "Your opponent has an open three, but you can be faster"
            ),
            Message(
                "lesson-gomoku-counter-2-praise",
                "Every move that you made was a four or a five, so that open three never got its "
                "turn",
            ),
        ),
        LessonExercise(
            Diagram("""
                   e f g h i j k
                10 . . . . O X .
                 9 . . X . O . .
                 8 . . O O o . .
                 7 . X . X . . .
                 6 . X . . . . .
                 5 . X . . . . .
                 4 . O . . . . .
            """),
            Aim.DEFEND,
            "f8 f9 i11, f8 f9 i7",
            Message(
                "lesson-gomoku-counter-3",
                "Your opponent has two open threes. You need to block twice, so gain a move with "
                "a four",
            ),
            Message(
                "lesson-gomoku-counter-3-praise",
                "Your four blocked one three and kept the turn, so you had time to block the other",
            ),
        ),
    ),
)

_STOP_FORK = Lesson(
    "gomoku-stop-fork",
    Message("lesson-gomoku-stop-fork", "Stopping a fork early"),
    Message(
        "lesson-gomoku-stop-fork-idea",
        "A double three or a four-three is a fork, and then it is usually too late. Spot it a "
        "move early, and take its cell or spoil one of its lines",
    ),
    Message(
        "lesson-gomoku-stop-fork-tip",
        "Pretend that it is your opponent's turn, and find the cell where two of their lines cross",
    ),
    (
        LessonExercise(
            Diagram("""
                   e f g h i j
                 9 . . . X . .
                 8 . . O X O .
                 7 . . o O . .
                 6 . X . . X .
            """),
            Aim.DEFEND,
            "g9, j9, g6, f5, g5",
            Message("lesson-gomoku-stop-fork-1", "Your opponent could make a double three at g6"),
            Message(
                "lesson-gomoku-stop-fork-1-praise", "You spoiled the double three before it came"
            ),
            cells="g6",
        ),
        LessonExercise(
            Diagram("""
                   e f g h i j k l
                11 . . . . . . X .
                10 . . . . . O . .
                 9 . . . X X o . .
                 8 . X O O O . . .
                 7 . . . X . . . .
            """),
            Aim.DEFEND,
            "j11, j8, k8, j7",
            Message(
                "lesson-gomoku-stop-fork-2", "Your opponent is one move away from a four-three"
            ),
            Message(
                "lesson-gomoku-stop-fork-2-praise",
                "The four-three needed both of its lines, and now it does not have them",
            ),
        ),
        LessonExercise(
            Diagram("""
                   f g h i j k l
                10 . . . . X O .
                 9 . . . o X . .
                 8 . . O X O . .
                 7 . X O X . . .
                 6 . . O . . . .
                 5 . . X . . . .
            """),
            Aim.DEFEND,
            "g11, h10, h9, k7",
            Message(
                "lesson-gomoku-stop-fork-3",
                "Nothing seems to be in danger, but look at where your opponent's lines cross",
            ),
            Message(
                "lesson-gomoku-stop-fork-3-praise",
                "You saw a four-three coming, and stopped it in time",
            ),
        ),
    ),
)

LESSONS = _BEST_BLOCK, _COUNTER, _STOP_FORK
