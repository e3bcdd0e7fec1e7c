"""The misère course."""

from noughts.coach.lessons.course import Lesson, LessonExercise
from noughts.coach.lessons.goals import Aim, Win
from noughts.coach.lessons.positions import Diagram, Moves
from noughts.i18n import Message

_AVOID = Lesson(
    "misere-avoid",
    Message("lesson-misere-avoid", "Do not make a line"),
    Message(
        "lesson-misere-avoid-idea",
        "In misère, whoever makes three in a row loses. A cell is safe for you if it does not "
        "finish one of your lines",
    ),
    Message(
        "lesson-misere-avoid-tip",
        "Find each line that has two of your marks, and keep out of its free cell",
    ),
    (
        LessonExercise(
            Diagram("X O X / x O . / . . ."),
            Aim.MAKE_NO_LINE,
            "6, 7, 9",
            Message("lesson-misere-avoid-1", "You have two marks in the middle column"),
            Message(
                "lesson-misere-avoid-1-praise",
                "That cell was safe. You kept out of the middle column",
            ),
        ),
        LessonExercise(
            Diagram("X . O / X X . / . O o"),
            Aim.MAKE_NO_LINE,
            "2",
            Message("lesson-misere-avoid-2", "Only one cell is safe for you"),
            Message(
                "lesson-misere-avoid-2-praise",
                "The other two cells would each have finished a line",
            ),
        ),
        LessonExercise(
            Diagram("X O . / . O o / X . X"),
            Aim.MAKE_NO_LINE,
            "3",
            Message(
                "lesson-misere-avoid-3",
                "Only one cell is safe for you. Watch out for the gaps between your marks",
            ),
            Message(
                "lesson-misere-avoid-3-praise",
                "You found it. A line with an O in it can never hurt you",
            ),
        ),
    ),
)

_MIRROR = Lesson(
    "misere-mirror",
    Message("lesson-misere-mirror", "The mirror"),
    Message(
        "lesson-misere-mirror-idea",
        "If you go first, take the centre. Then answer each move straight across the centre from "
        "it, and you cannot be the first to make a line",
    ),
    Message(
        "lesson-misere-mirror-tip",
        "Start in the centre. After that, go from your opponent's last mark through the centre to "
        "the other side",
    ),
    (
        LessonExercise(
            Moves(""),
            Aim.DEFEND,
            "5",
            Message("lesson-misere-mirror-1", "Only one first move is safe"),
            Message(
                "lesson-misere-mirror-1-praise",
                "The centre is the only safe start. From here you can mirror every move",
            ),
        ),
        LessonExercise(
            Diagram(". o . / . X . / . . ."),
            Aim.MIRROR,
            "8",
            Message("lesson-misere-mirror-2", "You have the centre, and O has taken a side"),
            Message(
                "lesson-misere-mirror-2-praise",
                "You have two marks in the middle column, but it is safe, because O has the third "
                "cell",
            ),
        ),
        LessonExercise(
            Diagram("o . . / . X . / . . ."),
            Aim.MIRROR,
            "9 2 8 6 4 7 3",
            Message("lesson-misere-mirror-3", "Now mirror O for a whole game"),
            Message(
                "lesson-misere-mirror-3-praise",
                "Your marks copy O's, so you could only make a line if O had made one first",
            ),
        ),
    ),
)

_COUNT = Lesson(
    "misere-count",
    Message("lesson-misere-count", "Counting safe cells"),
    Message(
        "lesson-misere-count-idea",
        "You win when your opponent has no safe cell left. So take the cells that are safe for "
        "both of you first, and save your own for later",
    ),
    Message(
        "lesson-misere-count-tip",
        "Find the cells that are safe for your opponent. Can you take one of them safely?",
    ),
    (
        LessonExercise(
            Diagram("X X O / . O . / . X o"),
            Win(1),
            "4 6",
            Message("lesson-misere-count-1", "O has just one safe cell left"),
            Message(
                "lesson-misere-count-1-praise",
                "You took the last safe cell, so O had to make a line",
            ),
        ),
        LessonExercise(
            Diagram("X O . / . . O / X . x"),
            Win(1),
            "3 4",
            Message("lesson-misere-count-2", "X has just one safe cell left. Which is it?"),
            Message(
                "lesson-misere-count-2-praise",
                "You took the last safe cell, so X had to make a line",
            ),
        ),
        LessonExercise(
            Diagram("X X O / . . . / o . ."),
            Win(2),
            "4 6 8 5",
            Message(
                "lesson-misere-count-3",
                "Every cell is safe for you now. Think about which ones O will need",
            ),
            Message(
                "lesson-misere-count-3-praise",
                "You used up the cells that O needed, and O ran out first",
            ),
        ),
    ),
)

LESSONS = _AVOID, _MIRROR, _COUNT
