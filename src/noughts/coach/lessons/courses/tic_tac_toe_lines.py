"""The first half of the 3x3 course: lines, blocks and threats."""

from noughts.coach.lessons.course import Example, Lesson, LessonExercise
from noughts.coach.lessons.goals import Aim, Win
from noughts.coach.lessons.positions import Diagram
from noughts.i18n import Message

_LINE = Lesson(
    "line",
    Message("lesson-line", "Three in a row"),
    Message(
        "lesson-line-idea",
        "Three of your marks in a straight line win the game. A line can go across, down, or from "
        "corner to corner",
    ),
    Message("lesson-line-tip", "Find two of your marks in one line, and play in its free cell"),
    (
        LessonExercise(
            Diagram("X X . / . O . / . . o"),
            Win(1),
            "3",
            Message("lesson-line-1", "You have two marks in the top row"),
            Message("lesson-line-1-praise", "You filled the top row. Three in a row wins!"),
        ),
        LessonExercise(
            Diagram("O X . / . X . / . . o"),
            Win(1),
            "8",
            Message("lesson-line-2", "A line can go down, too"),
            Message("lesson-line-2-praise", "You filled the middle column"),
        ),
        LessonExercise(
            Diagram(". O X / . . o / X . ."),
            Win(1),
            "5",
            Message("lesson-line-3", "The missing mark may be in the middle of a line"),
            Message(
                "lesson-line-3-praise",
                "You filled a diagonal. There are eight lines in all: three across, three down "
                "and two diagonals",
            ),
        ),
    ),
    Example("4 1 5 8", Win(1), "6"),
)

_BLOCK = Lesson(
    "block",
    Message("lesson-block", "Blocking"),
    Message(
        "lesson-block-idea",
        "Two marks in a line with a free cell are a threat. When your opponent makes one, block "
        "it by taking that cell",
    ),
    Message(
        "lesson-block-tip",
        "Find two of your opponent's marks in one line, and play in its free cell",
    ),
    (
        LessonExercise(
            Diagram("O . o / . X . / . . X"),
            Aim.BLOCK,
            "2",
            Message("lesson-block-1", "O has two marks in the top row"),
            Message(
                "lesson-block-1-praise",
                "You blocked the top row. Look for threats before every move",
            ),
        ),
        LessonExercise(
            Diagram("X . o / . O X / . . ."),
            Aim.BLOCK,
            "7",
            Message("lesson-block-2", "Where would O like to play next?"),
            Message(
                "lesson-block-2-praise",
                "You blocked a diagonal. Diagonals are the easiest lines to miss",
            ),
        ),
        LessonExercise(
            Diagram("O . x / . X . / . . ."),
            Aim.BLOCK,
            "7 4 6 2 8",
            Message("lesson-block-3", "Now you are O, and X will make one threat after another"),
            Message("lesson-block-3-praise", "You blocked three threats, and now nobody can win"),
        ),
    ),
    Example("5 7 1 9", Aim.BLOCK, "8"),
)

_WIN_FIRST = Lesson(
    "win-first",
    Message("lesson-win-first", "Win before you block"),
    Message(
        "lesson-win-first-idea",
        "A win ends the game at once, so your opponent's threat no longer matters. Look for your "
        "own win first, and only then for a block",
    ),
    Message(
        "lesson-win-first-tip",
        "Check your own lines first. If none of them wins, check your opponent's",
    ),
    (
        LessonExercise(
            Diagram("X X . / O o . / . . ."),
            Win(1),
            "3",
            Message("lesson-win-first-1", "O has a threat, but so do you"),
            Message(
                "lesson-win-first-1-praise", "You filled the top row, so O never got to finish"
            ),
        ),
        LessonExercise(
            Diagram("X O x / . O . / . . X"),
            Win(1),
            "8",
            Message("lesson-win-first-2", "X has a threat. Do you need to block it?"),
            Message(
                "lesson-win-first-2-praise",
                "You filled the middle column first. A win comes before a block",
            ),
        ),
        LessonExercise(
            Diagram(". X . / X . o / . . O"),
            Aim.DEFEND,
            "3",
            Message("lesson-win-first-3", "Ask two questions. Can you win now? Can O win next?"),
            Message("lesson-win-first-3-praise", "You had no win, so you blocked the right column"),
        ),
    ),
    Example("7 1 8 2", Win(1), "9"),
)

_THREAT = Lesson(
    "threat",
    Message("lesson-threat", "Making threats"),
    Message(
        "lesson-threat-idea",
        "When you make a threat, your opponent has to block it. That lets you choose where they "
        "play",
    ),
    Message(
        "lesson-threat-tip",
        "Find a line with one of your marks and two free cells, and add a second mark",
    ),
    (
        LessonExercise(
            Diagram("X . . / . o . / . . ."),
            Aim.THREAT,
            "2, 3, 4, 7",
            Message(
                "lesson-threat-1",
                "O's mark in the centre spoils your diagonal, but your other lines are free",
            ),
            Message(
                "lesson-threat-1-praise",
                "You have two in a line with a free cell, so O must block there",
            ),
        ),
        LessonExercise(
            Diagram("X O . / . . . / . X o"),
            Aim.THREAT,
            "4, 7",
            Message("lesson-threat-2", "A line with an O in it can never be yours"),
            Message(
                "lesson-threat-2-praise",
                "You have two marks in the left column, so O must block there",
            ),
        ),
        LessonExercise(
            Diagram("X O X / . O . / . x ."),
            Aim.THREAT,
            "4, 6",
            Message(
                "lesson-threat-3",
                "Now you are O. Most of your lines are spoiled, but one still works",
            ),
            Message(
                "lesson-threat-3-praise",
                "You have two marks in the middle row. If X does not block it, you win",
            ),
        ),
    ),
    Example("7 5", Aim.THREAT, "8"),
)

LESSONS = _LINE, _BLOCK, _WIN_FIRST, _THREAT
