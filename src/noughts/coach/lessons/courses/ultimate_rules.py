"""The start of the Ultimate course: sending, taking boards and the free move."""

from noughts.coach.lessons.course import Lesson, LessonExercise
from noughts.coach.lessons.goals import Aim, SendTo, Win
from noughts.coach.lessons.positions import Diagram
from noughts.i18n import Message

_SEND = Lesson(
    "send",
    Message("lesson-send", "Sending"),
    Message(
        "lesson-send-idea",
        "The nine boards are numbered like the cells of one board. The cell that you take sends "
        "your opponent to the board in the same place",
    ),
    Message(
        "lesson-send-tip",
        "Look at where that board is among the nine. Play in the same place inside your own board",
    ),
    (
        LessonExercise(
            Diagram("""
                . . .   . . .   . . .
                . . .   . . .   . . .
                . . .   . . .   . . .

                . . .   o . .   . . .
                . . .   . X .   . . .
                . . .   . . .   . . .

                . . .   . . .   . . .
                . . .   . . .   . . .
                . . .   . . .   . . .
            """),
            SendTo(3),
            "13",
            Message("lesson-send-1", "You must play in board 1. Board 3 is at the top right"),
            Message(
                "lesson-send-1-praise",
                "You took a top right cell, so O must play in the top right board",
            ),
            boards=(3,),
        ),
        LessonExercise(
            Diagram("""
                . . X   . . .   . . .
                . . .   . . .   . . .
                . . .   . . .   o . .

                . . .   O . .   . . .
                . . .   . X .   . . .
                . . .   . . .   . . .

                . . .   . . .   . . .
                . . .   . . .   . . .
                . . .   . . .   . . .
            """),
            SendTo(8),
            "78",
            Message(
                "lesson-send-2",
                "O's move sent you to board 7. Board 8 is at the bottom, in the middle",
            ),
            Message(
                "lesson-send-2-praise",
                "A bottom middle cell always sends your opponent to the bottom middle board",
            ),
            boards=(8,),
        ),
        LessonExercise(
            Diagram("""
                . . X   . . .   . . .
                . . .   . . .   . . .
                . . .   . . .   O . .

                . . .   O . .   . . .
                . . .   . X .   . . .
                . . .   . . .   . . .

                . . .   . . .   . . .
                . . .   o . .   . . .
                . X .   . . .   . . .
            """),
            SendTo(4),
            "44",
            Message(
                "lesson-send-3",
                "You must play in board 4. You can even send O to the board that you are in",
            ),
            Message(
                "lesson-send-3-praise", "That cell matches its own board, so you sent O to board 4"
            ),
        ),
    ),
)

_TAKE = Lesson(
    "ultimate-take",
    Message("lesson-ultimate-take", "Taking a board"),
    Message(
        "lesson-ultimate-take-idea",
        "Three in a row inside a small board takes that board. It is then yours for the rest of "
        "the game",
    ),
    Message(
        "lesson-ultimate-take-tip",
        "Look only at the board that you must play in, and find two of your marks in a line",
    ),
    (
        LessonExercise(
            Diagram("""
                . . .   . . .   . . .
                . . .   X . X   . . .
                . . .   . . .   . . .

                . O .   . . .   . o .
                . . .   . . .   . . .
                . . .   . . .   . O .

                . . .   . . .   . O .
                . . .   . . X   . . .
                . . .   . . X   . . .
            """),
            Aim.TAKE_BOARD,
            "25",
            Message(
                "lesson-ultimate-take-1",
                "You must play in board 2, where you have two marks in one row",
            ),
            Message(
                "lesson-ultimate-take-1-praise",
                "Three in a row takes board 2. Your big mark shows that it is yours",
            ),
        ),
        LessonExercise(
            Diagram("""
                O . .   . . .   X . .
                . . .   . . .   . X .
                X O .   . . .   . . .

                . . .   . . O   . . .
                . . .   . . .   . . .
                . . .   . . O   . . .

                . . o   . . .   X . .
                . . .   . X .   . . .
                . . .   . . .   . . .
            """),
            Aim.TAKE_BOARD,
            "39",
            Message("lesson-ultimate-take-2", "You must play in board 3. Diagonals count here too"),
            Message(
                "lesson-ultimate-take-2-praise",
                "Your diagonal takes board 3. Nobody can play there any more",
            ),
        ),
        LessonExercise(
            Diagram("""
                . . O   X o X   . . .
                . X .   . . X   . O .
                . . .   . . .   . . X

                O O .   . X .   . . .
                . . .   . . O   X . .
                . . .   . . .   . . O

                . O .   . . .   . O .
                . . .   . . .   X . .
                . O .   X . .   X . .
            """),
            Aim.TAKE_BOARD,
            "29",
            Message(
                "lesson-ultimate-take-3",
                "O has spoiled one of your lines here, but not all of them",
            ),
            Message("lesson-ultimate-take-3-praise", "Your column takes board 2"),
        ),
    ),
)

_FREE_MOVE = Lesson(
    "ultimate-free-move",
    Message("lesson-ultimate-free-move", "The free move"),
    Message(
        "lesson-ultimate-free-move-idea",
        "A board that is won or full is closed. A player who is sent there gets a free move, and "
        "may play in any open board",
    ),
    Message(
        "lesson-ultimate-free-move-tip",
        "See which boards are closed. The cells in those same places give a free move",
    ),
    (
        LessonExercise(
            Diagram("""
                . X X   . O X   O O o
                . . .   . . .   . . .
                . . .   . X .   . . .

                . . .   . . .   . . .
                . . .   . . O   . . X
                . X .   X . .   O X .

                O . X   . . .   . . .
                . . .   O O O   . X .
                . . .   . . .   . . .
            """),
            Aim.TAKE_BOARD,
            "11",
            Message(
                "lesson-ultimate-free-move-1",
                "O sent you to board 3, which is closed, so you have a free move",
            ),
            Message(
                "lesson-ultimate-free-move-1-praise",
                "Your free move takes board 1. That is why free moves are so useful",
            ),
        ),
        LessonExercise(
            Diagram("""
                . . .   . . .   O X .
                X . .   X . .   . . .
                . . .   O O O   . . .

                . X O   . X .   . . X
                . . O   . O .   O . X
                . . O   . O .   . . X

                . . .   . . .   . O .
                X X O   . X O   . . .
                . . .   . . X   X X o
            """),
            Aim.GIVE_NO_FREE_MOVE,
            "91, 93, 95",
            Message("lesson-ultimate-free-move-2", "Boards 2, 4 and 6 are closed"),
            Message(
                "lesson-ultimate-free-move-2-praise",
                "You sent O to an open board, so O has to play there",
            ),
            boards=(2, 4, 6),
        ),
        LessonExercise(
            Diagram("""
                . . .   . . o   . X .
                O O O   . . O   X O .
                . . .   . . O   . O .

                X . O   X . O   . X X
                X . X   . X X   O O O
                O . O   O . .   X O .

                . X .   . . X   X . .
                . . X   X . X   O X O
                . O .   . . X   . . X
            """),
            Aim.GIVE_NO_FREE_MOVE,
            "33, 37",
            Message("lesson-ultimate-free-move-3", "Five boards are closed now, so look carefully"),
            Message(
                "lesson-ultimate-free-move-3-praise",
                "You sent O to an open board. With a free move, O could have taken board 4",
            ),
        ),
    ),
)

_WIN = Lesson(
    "ultimate-win",
    Message("lesson-ultimate-win", "Three boards in a row"),
    Message(
        "lesson-ultimate-win-idea",
        "You win the game by taking three boards in a straight line: across, down or on a diagonal",
    ),
    Message(
        "lesson-ultimate-win-tip",
        "Find two of your boards in a line, and look for three in a row in the third board",
    ),
    (
        LessonExercise(
            Diagram("""
                X . O   . O .   . . .
                X . .   . . .   X X X
                . . .   X X X   . . .

                o O .   . O X   . . .
                O X X   O O X   O O X
                X O .   . O .   O O X

                . . O   . X .   O O O
                X . O   X X O   . . .
                X . O   . . .   . . X
            """),
            Win(1),
            "17",
            Message(
                "lesson-ultimate-win-1", "You have boards 2 and 3, and you must play in board 1"
            ),
            Message(
                "lesson-ultimate-win-1-praise",
                "That takes board 1 and fills a row of boards. You win the game!",
            ),
            boards=(2, 3),
        ),
        LessonExercise(
            Diagram("""
                X . O   . . X   O . .
                O . X   . . X   X O .
                . o O   . . X   X . .

                X O .   . . .   . . .
                . . X   . . .   X O .
                . O .   X X X   O O O

                O O .   X . O   X O .
                . . O   O . X   . O .
                X X X   O X X   O O X
            """),
            Win(1),
            "85",
            Message(
                "lesson-ultimate-win-2", "You have boards 2 and 5. Which board do you still need?"
            ),
            Message(
                "lesson-ultimate-win-2-praise", "That takes board 8 and fills a column of boards"
            ),
            boards=(2, 5),
        ),
        LessonExercise(
            Diagram("""
                O . .   X O O   O X X
                O . .   . . X   O O X
                X X X   . . O   . O .

                . . .   . . X   . X O
                . . .   . X .   O O .
                X X X   X . O   . X .

                . . O   O X X   X O X
                O O O   . O X   . o O
                X . .   O O .   . X X
            """),
            Win(1),
            "97",
            Message(
                "lesson-ultimate-win-3",
                "You have a free move, and can take several boards. Only one of them wins",
            ),
            Message(
                "lesson-ultimate-win-3-praise",
                "That takes board 9 and fills a diagonal of boards. The other boards were not in "
                "your line",
            ),
        ),
    ),
)

LESSONS = _SEND, _TAKE, _FREE_MOVE, _WIN
