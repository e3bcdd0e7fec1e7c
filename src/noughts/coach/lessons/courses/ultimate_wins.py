"""The end of the Ultimate course: winning by force."""

from noughts.coach.lessons.course import Lesson, LessonExercise
from noughts.coach.lessons.goals import Win
from noughts.coach.lessons.positions import Diagram
from noughts.i18n import Message

_FORCE = Lesson(
    "ultimate-force",
    Message("lesson-ultimate-force", "Choosing where you are sent"),
    Message(
        "lesson-ultimate-force-idea",
        "Your opponent can only send you to the boards that match their free cells. Send them "
        "where every free cell is good for you",
    ),
    Message(
        "lesson-ultimate-force-tip",
        "Find the board that would win for you. Then find a board whose free cells all lead "
        "there, or to a closed board",
    ),
    (
        LessonExercise(
            Diagram("""
                . X .   . . .   . . .
                . O O   O O O   O O O
                O . .   . X .   . . .

                . . .   X X X   . X .
                . . .   . . .   . . X
                X X X   . . .   X X O

                o . X   X . .   O O X
                . O .   . X .   . . O
                . O X   O O O   X . X
            """),
            Win(2),
            "19 95 65",
            Message(
                "lesson-ultimate-force-1",
                "You are ready to take board 6, which would win. You only need to get there",
            ),
            Message(
                "lesson-ultimate-force-1-praise",
                "Every free cell of board 9 gave you a free move, so O could not keep you out",
            ),
            boards=(6,),
        ),
        LessonExercise(
            Diagram("""
                X . O   . O .   . . .
                X . .   . . .   X X X
                . . .   X X X   . . .

                . O .   . O X   . . .
                O X X   O O X   O O X
                X O .   . O .   O o X

                . . O   . X .   O O O
                X . O   . X O   . . .
                X . O   . . .   . . X
            """),
            Win(2),
            "84 43 17",
            Message(
                "lesson-ultimate-force-2",
                "You are ready to take board 1, which would win. Do not be tempted by another "
                "board",
            ),
            Message(
                "lesson-ultimate-force-2-praise",
                "Every free cell of board 4 led to board 1 or gave you a free move",
            ),
            boards=(1,),
        ),
        LessonExercise(
            Diagram("""
                O . .   . O .   . X .
                . O .   X . .   X X .
                X . X   X X X   . . O

                O . O   X . X   . O .
                O O X   X . O   X . .
                . . O   X . .   X . O

                . O O   . . .   X . O
                . O .   . O X   X . O
                . O .   . . .   . o X
            """),
            Win(2),
            "89 95 83",
            Message(
                "lesson-ultimate-force-3",
                "You have boards 2 and 5. Get ready to take the third, and make sure that you "
                "come back to it",
            ),
            Message(
                "lesson-ultimate-force-3-praise",
                "Your first move made a threat, and every free cell of board 9 gave you a free "
                "move",
            ),
            boards=(2, 5),
        ),
    ),
)

_SACRIFICE = Lesson(
    "ultimate-sacrifice",
    Message("lesson-ultimate-sacrifice", "The sacrifice"),
    Message(
        "lesson-ultimate-sacrifice-idea",
        "A small board matters only if it helps to win the big one. Giving one away to gain "
        "something better is called a sacrifice",
    ),
    Message(
        "lesson-ultimate-sacrifice-tip",
        "Do not be afraid of the boards that your opponent can take. Look at where each reply "
        "would send you",
    ),
    (
        LessonExercise(
            Diagram("""
                . O .   . . X   O . O
                . O .   . . X   O . .
                . O .   . . .   O X X

                X . O   . . .   X . X
                X . .   X X X   O . O
                O . .   . O .   . O O

                . . X   . O X   X . .
                . . X   . . X   o O .
                O . X   X . X   . O .
            """),
            Win(2),
            "46 65 29",
            Message(
                "lesson-ultimate-sacrifice-1",
                "You are ready to take board 2, which would win. O is ready to take board 6, but "
                "does that matter?",
            ),
            Message(
                "lesson-ultimate-sacrifice-1-praise",
                "O took board 6, but that gave you a free move, and you took the game",
            ),
            boards=(2, 6),
        ),
        LessonExercise(
            Diagram("""
                O . O   o X .   X X X
                X . O   O . .   O . .
                O . .   . O O   . . .

                X O X   . . O   X X .
                X X O   O O X   X . O
                O . .   O . .   X X .

                . . .   . . .   X X .
                . . O   O . O   . . .
                X X X   X . .   O . .
            """),
            Win(2),
            "12 25 93",
            Message(
                "lesson-ultimate-sacrifice-2",
                "You are ready to take board 9, which would win. What can you give away to get "
                "there?",
            ),
            Message(
                "lesson-ultimate-sacrifice-2-praise",
                "O took board 2, but every cell there gave you a free move",
            ),
            boards=(9,),
        ),
        LessonExercise(
            Diagram("""
                O O O   X . .   X O .
                . . X   . X X   X . .
                . X X   X . X   X . .

                . . .   . O .   O . .
                X X o   O X .   O . .
                O X O   O . O   . X .

                . . X   O O O   X O O
                X O .   . . .   . X O
                . . O   . . .   . . X
            """),
            Win(2),
            "65 51 62",
            Message(
                "lesson-ultimate-sacrifice-3",
                "You have boards 3 and 9. Make a threat, even if it costs you the middle board",
            ),
            Message(
                "lesson-ultimate-sacrifice-3-praise",
                "O took board 5, but that gave you a free move, and you won",
            ),
            boards=(3, 9),
        ),
    ),
)

_COMBINATION = Lesson(
    "ultimate-combination",
    Message("lesson-ultimate-combination", "Winning combinations"),
    Message(
        "lesson-ultimate-combination-idea",
        "A combination is a few moves that work together. Take a board, make a threat, and leave "
        "your opponent nowhere safe to send you",
    ),
    Message(
        "lesson-ultimate-combination-tip",
        "Decide which boards you need. For each move, check where every reply would send you",
    ),
    (
        LessonExercise(
            Diagram("""
                X O .   . . O   X . O
                . . o   X . .   . X .
                O X X   X O .   . . X

                O O O   X X X   . . .
                X . X   O . .   X O O
                O . .   . . .   X . .

                . . O   O . .   O X .
                X . X   . O .   O . .
                . . O   . X O   . X .
            """),
            Win(2),
            "61 15 75, 61 15 95",
            Message(
                "lesson-ultimate-combination-1",
                "You can take a board here. Where would that send O, and where could O send you?",
            ),
            Message(
                "lesson-ultimate-combination-1-praise",
                "You took board 6, and every free cell of board 1 gave you a free move",
            ),
        ),
        LessonExercise(
            Diagram("""
                O O O   X . .   X . O
                O X .   X X .   . O X
                . . O   O O O   X . .

                X . .   . . X   X O O
                . . X   O O X   . . .
                O X .   . . .   O . O

                X X X   . . .   . X .
                . . .   O . O   . . X
                . . .   . X o   . X .
            """),
            Win(3),
            "95 59 85 51 82",
            Message(
                "lesson-ultimate-combination-2", "You have board 7, and you need two more beside it"
            ),
            Message(
                "lesson-ultimate-combination-2-praise",
                "You took board 9, made a threat in the next one, and O could not keep you away "
                "from it",
            ),
            boards=(7,),
        ),
        LessonExercise(
            Diagram("""
                . O X   X O O   . O .
                X . .   X . .   X . .
                . . O   X . .   X O .

                X . O   . . .   . X .
                . O X   . . .   O . O
                O X .   X X X   . . .

                O . .   . X X   O . .
                O . X   O . .   . . o
                O . .   . O .   . . X
            """),
            Win(3),
            "69 93 39 92 81",
            Message(
                "lesson-ultimate-combination-3",
                "You are ready to take board 8, which would win. Keep sending O to one board "
                "until its safe cells run out",
            ),
            Message(
                "lesson-ultimate-combination-3-praise",
                "O had just one safe cell in board 9. The second time, there was none left",
            ),
            boards=(8,),
        ),
    ),
)

LESSONS = _FORCE, _SACRIFICE, _COMBINATION
