"""The middle of the Gomoku course: double threats, and runs of fours."""

from noughts.coach.lessons.course import Lesson, LessonExercise
from noughts.coach.lessons.goals import Aim, Win
from noughts.coach.lessons.positions import Diagram
from noughts.i18n import Message

_DOUBLE_THREE = Lesson(
    "gomoku-double-three",
    Message("lesson-gomoku-double-three", "The double three"),
    Message(
        "lesson-gomoku-double-three-idea",
        "One move that makes two open threes is a double three. Your opponent blocks one, and the "
        "other becomes an open four",
    ),
    Message(
        "lesson-gomoku-double-three-tip",
        "Find a free cell where two lines cross, each with two of your marks and room at both ends",
    ),
    (
        LessonExercise(
            Diagram("""
                   f g h i j k
                10 . . . X . .
                 9 . . . . . .
                 8 . . X . X .
                 7 . O . X O .
                 6 . . o . O .
            """),
            Aim.DOUBLE_THREE,
            "i8",
            Message(
                "lesson-gomoku-double-three-1",
                "You have two marks in one row, and two in one column",
            ),
            Message(
                "lesson-gomoku-double-three-1-praise",
                "That makes two open threes, and one move cannot block them both",
            ),
        ),
        LessonExercise(
            Diagram("""
                   e f g h i j
                 9 . . X . . .
                 8 . . O X . .
                 7 . X O . . .
                 6 . . X . X .
                 5 . o . O . .
                 4 . . O . . .
            """),
            Aim.DOUBLE_THREE,
            "j6",
            Message("lesson-gomoku-double-three-2", "One of your two lines is a diagonal"),
            Message(
                "lesson-gomoku-double-three-2-praise",
                "That makes two open threes. Whichever one is blocked, the other becomes an open "
                "four",
            ),
        ),
        LessonExercise(
            Diagram("""
                   e f g h i j k
                10 . O . . . . .
                 9 . . . O X . .
                 8 . . O X X . .
                 7 . . o . . . .
                 6 . . . . . X .
            """),
            Win(3),
            "i7 i10 k5 g9 l4",
            Message(
                "lesson-gomoku-double-three-3", "Start with a double three, and play on to the end"
            ),
            Message(
                "lesson-gomoku-double-three-3-praise",
                "Your opponent blocked one three. The other became an open four, and then five",
            ),
        ),
    ),
)

_FOUR_THREE = Lesson(
    "gomoku-four-three",
    Message("lesson-gomoku-four-three", "The four-three"),
    Message(
        "lesson-gomoku-four-three-idea",
        "One move that makes a four and an open three is a four-three. Your opponent must block "
        "the four, and has no time for the three",
    ),
    Message(
        "lesson-gomoku-four-three-tip",
        "Try each move that makes a four, and look for an open three on its other lines",
    ),
    (
        LessonExercise(
            Diagram("""
                   f g h i j k l
                 9 . . . O X . .
                 8 . . X X O X .
                 7 . . X . O X .
                 6 . O . O . . .
                 5 . . o . . . .
            """),
            Aim.FOUR_THREE,
            "k10",
            Message(
                "lesson-gomoku-four-three-1",
                "Your three is blocked at one end, but it can still make a four",
            ),
            Message(
                "lesson-gomoku-four-three-1-praise",
                "The four must be blocked, and then your three becomes an open four. Follow the "
                "numbers",
            ),
            sequel="l11 k9 k11 k6",
        ),
        LessonExercise(
            Diagram("""
                   f g h i j k l
                10 . X O . . . .
                 9 . O . X . . .
                 8 . O X . X X .
                 7 . O . O X . .
                 6 . . . o . . .
            """),
            Aim.FOUR_THREE,
            "i8",
            Message("lesson-gomoku-four-three-2", "The move that you need is in a gap"),
            Message(
                "lesson-gomoku-four-three-2-praise",
                "That makes a four and an open three. Follow the numbers to see the win",
            ),
            sequel="l8 h9 f11 k6",
        ),
        LessonExercise(
            Diagram("""
                   e f g h i j k l
                11 . . . O . . . .
                10 . O . O X . . .
                 9 . . X . . X X .
                 8 . . O X X X o .
                 7 . . O . O X . .
                 6 . . . . . O . .
            """),
            Win(3),
            "h9 i9 g10 f11 k6, h9 i9 k6 g10 l5",
            Message(
                "lesson-gomoku-four-three-3",
                "You can make several fours, but only one of them is a four-three",
            ),
            Message(
                "lesson-gomoku-four-three-3-praise",
                "Your four forced a block, and that left your three free to become an open four",
            ),
        ),
    ),
)

_RUN = Lesson(
    "gomoku-run",
    Message("lesson-gomoku-run", "A run of fours"),
    Message(
        "lesson-gomoku-run-idea",
        "Every four forces a block, so you keep the turn. Each one also adds a mark that can help "
        "you to make the next",
    ),
    Message(
        "lesson-gomoku-run-tip",
        "Imagine a four and its block. Does your new mark give you three in another line?",
    ),
    (
        LessonExercise(
            Diagram("""
                   e f g h i j k
                11 . . X . X . .
                10 . X . O O . .
                 9 . . X O O o .
                 8 . X . X O . .
                 7 . . . . O . .
                 6 . . . . X . .
            """),
            Win(4, by_fours=True),
            "e11 d12 f11 h11 f9 f12 f7",
            Message("lesson-gomoku-run-1", "Your first four prepares the next"),
            Message(
                "lesson-gomoku-run-1-praise", "Each four added the mark that the next one needed"
            ),
        ),
        LessonExercise(
            Diagram("""
                   d e f g h i j
                11 . . . X X . .
                10 . . X X X O .
                 9 . O o . O . .
                 8 . . . X X . .
                 7 . O O O X O .
            """),
            Win(4, by_fours=True),
            "g9 g12 e11 d12 f11 d11 i11",
            Message(
                "lesson-gomoku-run-2",
                "Your opponent has an open three, so only fours are fast enough",
            ),
            Message(
                "lesson-gomoku-run-2-praise",
                "Your opponent had to block every time, and never got to use that three",
            ),
        ),
        LessonExercise(
            Diagram("""
                   f g h i j k l
                10 . . O . . . .
                 9 . . . . . . .
                 8 . . X O O o .
                 7 . O . O X X .
                 6 . . X O X X .
                 5 . . . X X . .
                 4 . . O . . . .
            """),
            Win(5, by_fours=True),
            "j4 j3 k3 l2 k5 k4 h5 g5 l5, j4 j3 k3 l2 k5 k4 l5 h5 m5",
            Message(
                "lesson-gomoku-run-3", "This run is longer. Use each new mark for your next four"
            ),
            Message(
                "lesson-gomoku-run-3-praise",
                "Each four led to the next. Strong players look for a run like this before every "
                "move",
            ),
        ),
    ),
)

LESSONS = _DOUBLE_THREE, _FOUR_THREE, _RUN
