"""The middle of the Ultimate course: where to send the opponent, and which board to take."""

from noughts.coach.lessons.course import Lesson, LessonExercise
from noughts.coach.lessons.goals import Aim
from noughts.coach.lessons.positions import Diagram
from noughts.i18n import Message

_SAFE = Lesson(
    "ultimate-safe",
    Message("lesson-ultimate-safe", "Sending safely"),
    Message(
        "lesson-ultimate-safe-idea",
        "Before you move, look at the board that your cell sends your opponent to. If they have "
        "two in a row there, they can take it",
    ),
    Message(
        "lesson-ultimate-safe-tip",
        "For each free cell, look at the board that it sends to. Could your opponent make three "
        "in a row there?",
    ),
    (
        LessonExercise(
            Diagram("""
                . . .   . O O   . . .
                . . .   X . .   X . .
                . . .   . . .   X . .

                . . O   . . .   . X .
                . O .   . . .   . . O
                . X .   X X .   . . .

                . . .   . X .   . . .
                O . X   o . .   . . .
                O . .   . O .   . . .
            """),
            Aim.GIVE_NO_BOARD,
            "41, 46, 49",
            Message("lesson-ultimate-safe-1", "O is ready to take boards 2, 4 and 7"),
            Message(
                "lesson-ultimate-safe-1-praise",
                "O cannot make three in a row in the board that you chose",
            ),
            boards=(2, 4, 7),
        ),
        LessonExercise(
            Diagram("""
                . . .   . . o   O . .
                . . .   . . O   O . O
                . . X   . . .   . X .

                . X X   . . X   . X X
                . . .   . . .   . X .
                . . .   . O .   . . .

                . . .   . . .   . . O
                . . .   O . .   . O .
                . . .   . . X   . . .
            """),
            Aim.GIVE_NO_BOARD,
            "35, 37",
            Message("lesson-ultimate-safe-2", "First find the boards where O has two in a row"),
            Message(
                "lesson-ultimate-safe-2-praise",
                "O cannot make three in a row in that board. Check this before every move",
            ),
        ),
        LessonExercise(
            Diagram("""
                . . .   . X O   O . X
                . . O   . . .   . . .
                . X X   O . .   O . .

                . O .   . . .   . . .
                . . .   . X .   . . .
                O . .   . . o   . . X

                X X X   . . .   O . .
                X . .   . . .   X O .
                . X X   O . O   O . .
            """),
            Aim.GIVE_NO_BOARD,
            "96",
            Message(
                "lesson-ultimate-safe-3",
                "Only one cell is safe. Remember that a free move would let O choose any board",
            ),
            Message(
                "lesson-ultimate-safe-3-praise",
                "You sent O to board 6, where there is nothing to take",
            ),
        ),
    ),
)

_DANGER = Lesson(
    "ultimate-danger",
    Message("lesson-ultimate-danger", "The board that loses"),
    Message(
        "lesson-ultimate-danger-idea",
        "When your opponent needs just one more board and can take it, never send them there. A "
        "free move lets them go there too",
    ),
    Message(
        "lesson-ultimate-danger-tip",
        "Find the board that would win the game for your opponent. Avoid its cell, and the cells "
        "of closed boards",
    ),
    (
        LessonExercise(
            Diagram("""
                O . X   . X .   X . O
                . X X   . X X   X . .
                X . O   X O .   X . .

                . . X   O . .   O O .
                . . X   O X .   O O .
                . . X   O . .   . . X

                . O O   X O .   . . .
                . . O   O . o   . . X
                X X O   . . X   O O O
            """),
            Aim.BLOCK,
            "66",
            Message(
                "lesson-ultimate-danger-1", "O has boards 7 and 9, and O is ready to take board 8"
            ),
            Message(
                "lesson-ultimate-danger-1-praise",
                "You sent O to board 6. Every other cell would have let O into board 8",
            ),
            boards=(7, 8, 9),
        ),
        LessonExercise(
            Diagram("""
                . o .   O O .   . X O
                . O X   . . O   . O .
                . O .   . X X   . . X

                X . O   X O .   . X X
                X . O   X . .   . . .
                . . O   X . .   X O O

                . . .   . . X   . X .
                X X .   O . X   O X O
                O . O   O . .   . X .
            """),
            Aim.BLOCK,
            "23",
            Message(
                "lesson-ultimate-danger-2",
                "O has boards 1 and 4. You can take a board, but where would that send O?",
            ),
            Message(
                "lesson-ultimate-danger-2-praise",
                "You sent O to board 3. Taking your board would have lost the game",
            ),
            boards=(1, 4),
        ),
        LessonExercise(
            Diagram("""
                . . .   . . .   . . .
                . O O   . . .   . . .
                . . X   O O O   O O O

                X . .   . X X   . . X
                O . .   o O O   . X .
                . . X   . O .   X O .

                O X .   . . X   X X .
                . X .   X X O   O X X
                . X .   O X O   . X O
            """),
            Aim.BLOCK,
            "48",
            Message(
                "lesson-ultimate-danger-3",
                "Which board does O need? Watch out for the closed boards, too",
            ),
            Message(
                "lesson-ultimate-danger-3-praise",
                "You sent O to board 8. A free move would have let O into board 1",
            ),
        ),
    ),
)

_TWO_LINES = Lesson(
    "ultimate-two-lines",
    Message("lesson-ultimate-two-lines", "One board, two lines"),
    Message(
        "lesson-ultimate-two-lines-idea",
        "Some boards are worth more than others. A board where two of your lines cross is a fork "
        "on the big board",
    ),
    Message(
        "lesson-ultimate-two-lines-tip",
        "Look at the big board as a game of tic-tac-toe, and find where you would fork",
    ),
    (
        LessonExercise(
            Diagram("""
                . . O   . . X   X O X
                . X .   . . X   . X O
                . X .   . X X   O X .

                . . .   . . O   O O .
                . . .   . O .   . . .
                . X .   O X .   . X X

                . . X   . O O   O O O
                . . X   O X O   . . .
                . . X   . O o   . . .
            """),
            Aim.TAKE_DOUBLE_BOARD,
            "12",
            Message(
                "lesson-ultimate-two-lines-1", "You have boards 2 and 7, and you have a free move"
            ),
            Message(
                "lesson-ultimate-two-lines-1-praise",
                "That takes board 1. Now board 3 or 4 would win you the game",
            ),
            boards=(2, 7),
        ),
        LessonExercise(
            Diagram("""
                O . .   . O X   X . O
                O X .   X . X   X . O
                O . .   . O .   X O .

                . O o   . O .   . X O
                X X .   . O X   X . O
                O O X   . . X   . . O

                X . X   X X X   . . .
                . . X   . . .   O O O
                O . O   . . .   X . X
            """),
            Aim.TAKE_DOUBLE_BOARD,
            "53",
            Message(
                "lesson-ultimate-two-lines-2", "You have a free move, and can take several boards"
            ),
            Message(
                "lesson-ultimate-two-lines-2-praise",
                "That takes board 5, in the middle. Now board 2 or 7 would win you the game",
            ),
        ),
        LessonExercise(
            Diagram("""
                . O X   X O O   . . .
                . O .   X X X   O O .
                . O .   O X .   . X X

                O O O   X . .   . X .
                X . .   X O X   . . .
                O . .   o . O   O X O

                . X X   X O .   O X .
                . X .   X . O   . X O
                X O .   O . X   . O X
            """),
            Aim.TAKE_DOUBLE_BOARD,
            "85",
            Message(
                "lesson-ultimate-two-lines-3",
                "You have a free move. A line of boards is no use if O has a board in it",
            ),
            Message(
                "lesson-ultimate-two-lines-3-praise",
                "That takes board 8. Now board 5 or 9 would win you the game",
            ),
        ),
    ),
)

LESSONS = _SAFE, _DANGER, _TWO_LINES
