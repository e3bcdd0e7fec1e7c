"""The Vanishing course."""

from noughts.coach.lessons.course import Lesson, LessonExercise
from noughts.coach.lessons.goals import Aim, Win
from noughts.coach.lessons.positions import Moves
from noughts.i18n import Message

_FADING = Lesson(
    "vanishing-fading",
    Message("lesson-vanishing-fading", "The fading mark"),
    Message(
        "lesson-vanishing-fading-idea",
        "You keep only three marks. Your oldest one fades, and it vanishes as you play, so it "
        "cannot help you to make a line",
    ),
    Message(
        "lesson-vanishing-fading-tip",
        "Leave out your fading mark, and find a line with the other two",
    ),
    (
        LessonExercise(
            Moves("1 2 3 4 5 6"),
            Win(1),
            "7",
            Message("lesson-vanishing-fading-1", "Your mark on 1 is fading"),
            Message(
                "lesson-vanishing-fading-1-praise", "You made the line with your two newest marks"
            ),
        ),
        LessonExercise(
            Moves("2 7 6 3 5 1"),
            Win(1),
            "4",
            Message(
                "lesson-vanishing-fading-2",
                "Two lines look ready, but one of them needs your fading mark",
            ),
            Message(
                "lesson-vanishing-fading-2-praise",
                "You filled the middle row. The other line would have lost a mark as you played",
            ),
        ),
        LessonExercise(
            Moves("5 1 6 2 3 8"),
            Win(1),
            "9",
            Message("lesson-vanishing-fading-3", "Three lines look ready, and only one of them is"),
            Message(
                "lesson-vanishing-fading-3-praise",
                "You filled the right column, which did not need your fading mark",
            ),
        ),
    ),
)

_THREATS = Lesson(
    "vanishing-threats",
    Message("lesson-vanishing-threats", "Real and false threats"),
    Message(
        "lesson-vanishing-threats-idea",
        "Your opponent's fading mark cannot help them either. Only their two newest marks can "
        "make a real threat",
    ),
    Message(
        "lesson-vanishing-threats-tip",
        "Leave out your opponent's fading mark, and block the line of the other two",
    ),
    (
        LessonExercise(
            Moves("2 1 4 9 3 7"),
            Aim.BLOCK,
            "8",
            Message("lesson-vanishing-threats-1", "O's mark on 1 is fading"),
            Message(
                "lesson-vanishing-threats-1-praise",
                "You blocked the bottom row. The diagonal needed the fading mark",
            ),
        ),
        LessonExercise(
            Moves("1 6 4 3 8 7"),
            Aim.BLOCK,
            "5",
            Message(
                "lesson-vanishing-threats-2",
                "O seems to have a fork, but only one of its threats is real",
            ),
            Message(
                "lesson-vanishing-threats-2-praise",
                "You blocked a diagonal. The other line needed the fading mark",
            ),
        ),
        LessonExercise(
            Moves("1 2 9 4 3 8 5"),
            Aim.BLOCK,
            "7",
            Message(
                "lesson-vanishing-threats-3", "X seems to have three threats. Which one is real?"
            ),
            Message(
                "lesson-vanishing-threats-3-praise",
                "You blocked a diagonal, the one line that did not need the fading mark",
            ),
        ),
    ),
)

_UNBLOCKABLE = Lesson(
    "vanishing-unblockable",
    Message("lesson-vanishing-unblockable", "The threat that cannot be blocked"),
    Message(
        "lesson-vanishing-unblockable-idea",
        "Your opponent cannot play on their own fading mark, and it vanishes when they move. So a "
        "threat to win on that cell cannot be blocked",
    ),
    Message(
        "lesson-vanishing-unblockable-tip",
        "Find a line through your opponent's fading mark and your own newest mark",
    ),
    (
        LessonExercise(
            Moves("1 5 6 4 2 3"),
            Win(2),
            "8 1 5",
            Message("lesson-vanishing-unblockable-1", "O's mark on 5 is fading"),
            Message(
                "lesson-vanishing-unblockable-1-praise",
                "O had to move, so its mark vanished from the very cell that you needed",
            ),
        ),
        LessonExercise(
            Moves("2 4 8 5 1 9"),
            Win(2),
            "7 2 4",
            Message("lesson-vanishing-unblockable-2", "Which of O's marks will vanish next?"),
            Message(
                "lesson-vanishing-unblockable-2-praise",
                "You aimed at the fading mark, and O could not block its own cell",
            ),
        ),
        LessonExercise(
            Moves("2 4 7 8 9 3"),
            Win(3),
            "5 1 2 4 8",
            Message(
                "lesson-vanishing-unblockable-3",
                "Start with an ordinary threat, and look at which mark will fade after the block",
            ),
            Message(
                "lesson-vanishing-unblockable-3-praise",
                "Your first threat forced a block. Your second was aimed at a fading mark",
            ),
        ),
    ),
)

LESSONS = _FADING, _THREATS, _UNBLOCKABLE
