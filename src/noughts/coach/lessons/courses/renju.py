"""The Renju course."""

from noughts.coach.lessons.course import Lesson, LessonExercise
from noughts.coach.lessons.goals import Aim, Win
from noughts.coach.lessons.positions import Diagram
from noughts.i18n import Message
from noughts.match import side_name
from noughts.rules import SIDES, game_for

_X, _O = (side_name(game_for("renju"), side, side) for side in SIDES)

_FOULS = Lesson(
    "renju-fouls",
    Message("lesson-renju-fouls", "The three fouls"),
    Message(
        "lesson-renju-fouls-idea",
        "Going first is a big help, so {x} may not make six in a row, two open threes at once, or "
        "two fours at once. These moves are fouls, and their cells are marked",
        x=_X,
    ),
    Message(
        "lesson-renju-fouls-tip",
        "Point at a marked cell to see its foul. Then look for a move that is allowed",
    ),
    (
        LessonExercise(
            Diagram("""
                   c d e f g h i j k l
                12 . . . . . . O . . .
                11 . . . . . . . X . .
                10 . . . . . . . X O .
                 9 . . . O . O . X . .
                 8 . o X X X . X X O .
                 7 . . O . . . . O . .
            """),
            Win(1),
            "j12",
            Message(
                "lesson-renju-fouls-1",
                "The cell h8 is forbidden, because it would make six in a row",
            ),
            Message(
                "lesson-renju-fouls-1-praise",
                "That is exactly five, so it wins. Six in a row is called an overline",
            ),
        ),
        LessonExercise(
            Diagram("""
                   e f g h i j k l
                11 . . . . . o . .
                10 . . . O O . . .
                 9 . O X O O O X .
                 8 . X . X X . . .
                 7 . X X . . . . .
            """),
            Aim.OPEN_FOUR,
            "g8",
            Message(
                "lesson-renju-fouls-2",
                "The cell i7 is forbidden, because it would make a double three",
            ),
            Message(
                "lesson-renju-fouls-2-praise",
                "One open four is always allowed, and it cannot be stopped",
            ),
        ),
        LessonExercise(
            Diagram("""
                   d e f g h i j k l
                12 . . . . . o . . .
                11 . . . . . X . . .
                10 . . . . . X O . .
                 9 . . . . O X . . .
                 8 . O X X X . . . .
                 7 . . . O O . X . .
                 6 . . . . . . X O .
                 5 . . . . . . . O .
            """),
            Aim.FOUR_THREE,
            "j8",
            Message(
                "lesson-renju-fouls-3",
                "The cell i8 is forbidden, because it would make a double four",
            ),
            Message(
                "lesson-renju-fouls-3-praise",
                "A four-three is the only fork that {x} may make. Follow the numbers to see the "
                "win",
                x=_X,
            ),
            sequel="i8 j5 j9 j4",
        ),
    ),
)

_FALSE_THREE = Lesson(
    "renju-false-three",
    Message("lesson-renju-false-three", "False threes"),
    Message(
        "lesson-renju-false-three-idea",
        "A three that can never become an open four is a false three. It does not count towards a "
        "double three, so the move is allowed",
    ),
    Message(
        "lesson-renju-false-three-tip",
        "Find a cell where two of your lines cross, and check that one of them cannot become an "
        "open four",
    ),
    (
        LessonExercise(
            Diagram("""
                   e f g h i j
                 9 . X O . O .
                 8 . X . X o .
                 7 . . X O . .
            """),
            Aim.FALSE_DOUBLE_THREE,
            "f6",
            Message("lesson-renju-false-three-1", "One of your lines is blocked at one end"),
            Message(
                "lesson-renju-false-three-1-praise",
                "That makes two threes, but the blocked one is false, so there is no foul",
            ),
        ),
        LessonExercise(
            Diagram("""
                   d e f g h i j k l
                 9 . . . . . . O . .
                 8 . O . X . X . o .
                 7 . . . . X . . . .
                 6 . . . . X O . . .
            """),
            Aim.FALSE_DOUBLE_THREE,
            "h8",
            Message(
                "lesson-renju-false-three-2",
                "One of your lines is squeezed between two of your opponent's marks",
            ),
            Message(
                "lesson-renju-false-three-2-praise",
                "The three in the row has no room for an open four, so only the other one counts",
            ),
        ),
        LessonExercise(
            Diagram("""
                   b c d e f g h i j k l
                 9 . . . . O . . . . . .
                 8 . O X . . X X . . o .
                 7 . . . . . . O X . . .
                 6 . . . . . . . X O . .
            """),
            Aim.FALSE_DOUBLE_THREE,
            "i8",
            Message(
                "lesson-renju-false-three-3", "Your own mark on d8 gets in the way of one line"
            ),
            Message(
                "lesson-renju-false-three-3-praise",
                "The three in the row is false. As a four, one of its ends would make six, and "
                "six is no win for {x}",
                x=_X,
            ),
            cells="d8",
        ),
    ),
)

_SECOND_PLAYER = Lesson(
    "renju-second-player",
    Message("lesson-renju-second-player", "No fouls for the second player"),
    Message(
        "lesson-renju-second-player-idea",
        "The fouls are only for {x}. As {o}, you may make any shape that you like, and six in a "
        "row wins too",
        x=_X,
        o=_O,
    ),
    Message(
        "lesson-renju-second-player-tip",
        "Look for the very moves that would be fouls for your opponent",
    ),
    (
        LessonExercise(
            Diagram("""
                   c d e f g h i j k l
                 9 . . X X . . . . . .
                 8 . X O O O . O O x .
                 7 . . . . X . X . . .
            """),
            Win(1),
            "h8",
            Message("lesson-renju-second-player-1", "You have five marks in one row, with a gap"),
            Message(
                "lesson-renju-second-player-1-praise",
                "That makes six in a row, which wins for {o}",
                o=_O,
            ),
        ),
        LessonExercise(
            Diagram("""
                   d e f g h i j
                12 . . . . . x .
                11 . . . . . O .
                10 . . . . X O .
                 9 . . . X X O .
                 8 . X O O O . .
                 7 . . X X . . .
            """),
            Win(2),
            "i8 j8 i7",
            Message(
                "lesson-renju-second-player-2", "Two of your blocked threes point at the same cell"
            ),
            Message(
                "lesson-renju-second-player-2-praise",
                "You made two fours at once, and only one of them could be blocked",
            ),
        ),
        LessonExercise(
            Diagram("""
                   e f g h i j k
                10 . . . . x . .
                 9 . . . . . X .
                 8 . . O X . . .
                 7 . O X . X . .
                 6 . O . O . . .
            """),
            Aim.DOUBLE_THREE,
            "e6",
            Message("lesson-renju-second-player-3", "Find the cell where two of your lines cross"),
            Message(
                "lesson-renju-second-player-3-praise",
                "That makes two open threes, which is no foul for {o}",
                o=_O,
            ),
        ),
    ),
)

_FORBIDDEN_BLOCK = Lesson(
    "renju-forbidden-block",
    Message("lesson-renju-forbidden-block", "The forbidden block"),
    Message(
        "lesson-renju-forbidden-block-idea",
        "A foul is forbidden even when it is the only block. So {o} wins by making a four whose "
        "last cell is forbidden to {x}",
        x=_X,
        o=_O,
    ),
    Message(
        "lesson-renju-forbidden-block-tip",
        "Find a cell that is forbidden to your opponent, and make a four that needs just that cell",
    ),
    (
        LessonExercise(
            Diagram("""
                   d e f g h i j k l
                10 . . . . X . . O .
                 9 . . . X . . x . .
                 8 . . X . X O . . .
                 7 . O X O O O . X .
                 6 . . . O . O . . .
                 5 . . X . . X . . .
            """),
            Win(2),
            "i10 f6 i9",
            Message(
                "lesson-renju-forbidden-block-1",
                "The cell i9 is forbidden to your opponent, because it would make a double three",
            ),
            Message(
                "lesson-renju-forbidden-block-1-praise",
                "Your four could only be blocked at i9, and that block was forbidden",
            ),
            cells="i9",
        ),
        LessonExercise(
            Diagram("""
                   c d e f g h i j k l m
                12 . . . . . O . . . . .
                11 . . . . . X . . . . .
                10 . . . . . X . . . . .
                 9 . . . . . X . . . . .
                 8 . O X X X . . . . . .
                 7 . . . O . . O . . . .
                 6 . . . . . . . O . . .
                 5 . . . . . . . . O . .
                 4 . . . . . . . . . x .
            """),
            Win(2),
            "g9 h7 h8",
            Message(
                "lesson-renju-forbidden-block-2",
                "Where would your opponent make two fours at once?",
            ),
            Message(
                "lesson-renju-forbidden-block-2-praise",
                "Your four could only be blocked at h8, and that block was forbidden",
            ),
        ),
        LessonExercise(
            Diagram("""
                   d e f g h i j
                12 . X x . . . .
                11 . . O . . . .
                10 . . O O . . .
                 9 . . O . O . .
                 8 . . . . X . .
                 7 . . . X . X .
                 6 . . . . X . .
            """),
            Win(3),
            "j7 i8 f7 f6 f8",
            Message(
                "lesson-renju-forbidden-block-3",
                "No cell is forbidden yet. Force a block that changes that",
            ),
            Message(
                "lesson-renju-forbidden-block-3-praise",
                "Your first four pulled a mark into place. Your second four could only be blocked "
                "at f8, and that block was forbidden",
            ),
        ),
    ),
)

LESSONS = _FOULS, _FALSE_THREE, _SECOND_PLAYER, _FORBIDDEN_BLOCK
