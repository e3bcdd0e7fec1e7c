"""The start of the Gomoku course: fives, fours and threes."""

from noughts.coach.lessons.course import Lesson, LessonExercise
from noughts.coach.lessons.goals import Aim, Win
from noughts.coach.lessons.positions import Diagram
from noughts.i18n import Message

_FIVE = Lesson(
    "gomoku-five",
    Message("lesson-gomoku-five", "Five in a row"),
    Message(
        "lesson-gomoku-five-idea",
        "Five of your marks in an unbroken line win: across, down or on a diagonal. Four marks "
        "that need just one more are called a four",
    ),
    Message(
        "lesson-gomoku-five-tip",
        "Follow each of your lines, and look for four marks that need just one more",
    ),
    (
        LessonExercise(
            Diagram("""
                   d e f g h i j
                12 . O . . . . .
                11 . . . . . . .
                10 . . . O . . .
                 9 . . . . O . .
                 8 . o X X X X .
            """),
            Win(1),
            "j8",
            Message("lesson-gomoku-five-1", "You have a four, and one of its ends is free"),
            Message("lesson-gomoku-five-1-praise", "That is five in a row, so you win!"),
        ),
        LessonExercise(
            Diagram("""
                   d e f g h i j k
                11 . X . . . . . .
                10 . . X . . . . .
                 9 . . . X . . . .
                 8 . . O . X O . .
                 7 . . . . . o O .
            """),
            Win(1),
            "d12",
            Message("lesson-gomoku-five-2", "You have a four on a diagonal"),
            Message(
                "lesson-gomoku-five-2-praise",
                "That is five in a row. Diagonals are the hardest lines to see, so always check "
                "them",
            ),
        ),
        LessonExercise(
            Diagram("""
                   c d e f g h i j k
                11 . O . . o . . . .
                10 . . X O . . . . .
                 9 . . . X . O . . .
                 8 . . O X X X . O .
                 7 . . . X O . . . .
                 6 . . . . . . . . .
                 5 . . . X . . . . .
            """),
            Win(1),
            "f6",
            Message("lesson-gomoku-five-3", "A four can have a gap in it"),
            Message("lesson-gomoku-five-3-praise", "You filled the gap and made five"),
        ),
    ),
)

_BLOCK = Lesson(
    "gomoku-block",
    Message("lesson-gomoku-block", "Blocking a four"),
    Message(
        "lesson-gomoku-block-idea",
        "A four wins on the very next move. If your opponent has one and you do not, you must "
        "block it at once",
    ),
    Message("lesson-gomoku-block-tip", "Look along each line through your opponent's last move"),
    (
        LessonExercise(
            Diagram("""
                   d e f g h i j k
                 9 . . . X . . . .
                 8 . . . O X . . .
                 7 . X X O O O o .
                 6 . . X . . . . .
            """),
            Aim.BLOCK,
            "k7",
            Message("lesson-gomoku-block-1", "Your opponent has a four"),
            Message(
                "lesson-gomoku-block-1-praise", "You took the only cell that would have made five"
            ),
        ),
        LessonExercise(
            Diagram("""
                   e f g h i j k l
                13 . . . . . . o .
                12 . . . . . . . .
                11 . . . . O . . .
                10 . . . O . . . .
                 9 . . O . . . . .
                 8 . X . X . . . .
                 7 . . . . . . . .
                 6 . . . X . X . .
            """),
            Aim.BLOCK,
            "j12",
            Message("lesson-gomoku-block-2", "Your opponent has a four with a gap in it"),
            Message(
                "lesson-gomoku-block-2-praise",
                "You plugged the gap, so that line can never be five",
            ),
        ),
        LessonExercise(
            Diagram("""
                   e f g h i j k
                12 . . . . o . .
                11 . . . . O . .
                10 . . . . O . .
                 9 . . . . O O .
                 8 . X . X X O .
                 7 . . X . X X .
            """),
            Aim.BLOCK,
            "i13",
            Message(
                "lesson-gomoku-block-3",
                "You have an attack of your own, but look at your opponent's last move first",
            ),
            Message(
                "lesson-gomoku-block-3-praise",
                "A four is faster than any three, so your own attack had to wait",
            ),
        ),
    ),
)

_OPEN_FOUR = Lesson(
    "gomoku-open-four",
    Message("lesson-gomoku-open-four", "The open four"),
    Message(
        "lesson-gomoku-open-four-idea",
        "Four in a row with both ends free is an open four. Your opponent can block only one end, "
        "so you win at the other",
    ),
    Message(
        "lesson-gomoku-open-four-tip",
        "Find three of your marks in a line, and check that both ends are free after you add a "
        "fourth",
    ),
    (
        LessonExercise(
            Diagram("""
                   e f g h i j k
                10 . . . . . O .
                 9 . X X X . . .
                 8 . . O X . . .
                 7 . . . . O o .
            """),
            Aim.OPEN_FOUR,
            "e9, i9",
            Message(
                "lesson-gomoku-open-four-1", "You have three in a row, with room on both sides"
            ),
            Message(
                "lesson-gomoku-open-four-1-praise",
                "Both ends are free, and your opponent cannot block them both",
            ),
        ),
        LessonExercise(
            Diagram("""
                   d e f g h i j k
                 9 . . . X X . . .
                 8 . . . o X O . .
                 7 . . X . X . O .
                 6 . X O O O O X .
            """),
            Aim.OPEN_FOUR,
            "i7",
            Message("lesson-gomoku-open-four-2", "Three of your marks are in a line with a gap"),
            Message(
                "lesson-gomoku-open-four-2-praise",
                "Filling the gap made four in a row, with both ends free",
            ),
        ),
        LessonExercise(
            Diagram("""
                   d e f g h i j
                10 . . O . O . .
                 9 . o . O . O .
                 8 . . X . X . .
                 7 . . . X X . .
                 6 . . . . X . .
            """),
            Win(2),
            "h5 h9 h4",
            Message(
                "lesson-gomoku-open-four-3", "Only one side of your three has room for an open four"
            ),
            Message(
                "lesson-gomoku-open-four-3-praise",
                "Your opponent blocked one end of your open four, and you won at the other",
            ),
        ),
    ),
)

_OPEN_THREE = Lesson(
    "gomoku-open-three",
    Message("lesson-gomoku-open-three", "Open threes"),
    Message(
        "lesson-gomoku-open-three-idea",
        "Three marks that could become an open four are an open three. One with a gap is called a "
        "broken three, and it works in the same way",
    ),
    Message(
        "lesson-gomoku-open-three-tip",
        "Find two of your marks in a line, with free cells on both sides of them",
    ),
    (
        LessonExercise(
            Diagram("""
                   f g h i j
                 9 . . O . .
                 8 . o X X .
                 7 . . X O .
            """),
            Aim.OPEN_THREE,
            "k10, j9, g6, f5",
            Message(
                "lesson-gomoku-open-three-1", "You have two marks in a line, with plenty of room"
            ),
            Message(
                "lesson-gomoku-open-three-1-praise",
                "Next you could make an open four, so your opponent has to answer",
            ),
        ),
        LessonExercise(
            Diagram("""
                   d e f g h i
                 9 . o . O . .
                 8 . . X . X .
                 7 . . . X . .
                 6 . . O . . .
            """),
            Aim.OPEN_THREE,
            "e8, g8, i8",
            Message(
                "lesson-gomoku-open-three-2",
                "Two marks can work together even with a gap between them",
            ),
            Message(
                "lesson-gomoku-open-three-2-praise",
                "That three has room at both ends, so it threatens an open four",
            ),
        ),
        LessonExercise(
            Diagram("""
                   e f g h i j k
                 9 . . X O O . .
                 8 . o O X X . .
                 7 . X X . O O .
                 6 . . . X . . .
            """),
            Aim.OPEN_THREE,
            "d7, e7",
            Message(
                "lesson-gomoku-open-three-3",
                "Several of your lines are blocked. Look for the one that still has room",
            ),
            Message(
                "lesson-gomoku-open-three-3-praise",
                "That is an open three. If it is not blocked, you make an open four and win",
            ),
        ),
    ),
)

_BLOCK_THREE = Lesson(
    "gomoku-block-three",
    Message("lesson-gomoku-block-three", "Blocking a three"),
    Message(
        "lesson-gomoku-block-three-idea",
        "An open four cannot be stopped, so block an open three straight away. A three that is "
        "already blocked at one end can wait",
    ),
    Message(
        "lesson-gomoku-block-three-tip",
        "Find three of your opponent's marks in a line with both ends free, and play right next "
        "to them or in their gap",
    ),
    (
        LessonExercise(
            Diagram("""
                   g h i j k
                 9 . O o O .
                 8 . X . . .
                 7 . . X X .
            """),
            Aim.DEFEND,
            "g9, k9",
            Message("lesson-gomoku-block-three-1", "Your opponent has an open three"),
            Message(
                "lesson-gomoku-block-three-1-praise", "Now that line can never become an open four"
            ),
        ),
        LessonExercise(
            Diagram("""
                   e f g h i j k
                11 . . o O . . .
                10 . . X . . . .
                 9 . X . X O . .
                 8 . . O X . O .
                 7 . . . . X . .
            """),
            Aim.DEFEND,
            "f12, h10, k7",
            Message("lesson-gomoku-block-three-2", "Your opponent has a broken three"),
            Message(
                "lesson-gomoku-block-three-2-praise",
                "You can stop a broken three in its gap or at either end",
            ),
        ),
        LessonExercise(
            Diagram("""
                   e f g h i j k l
                 9 . X O O O X . .
                 8 . . X X . o X .
                 7 . . . . . . O .
            """),
            Aim.DEFEND,
            "h10, l6",
            Message(
                "lesson-gomoku-block-three-3",
                "Your opponent has two threes, but only one of them is open",
            ),
            Message(
                "lesson-gomoku-block-three-3-praise",
                "You blocked the open three. The other is blocked at both ends, so it can never "
                "make five",
            ),
        ),
    ),
)

LESSONS = _FIVE, _BLOCK, _OPEN_FOUR, _OPEN_THREE, _BLOCK_THREE
