"""The Qubic course."""

from noughts.coach.lessons.course import Lesson, LessonExercise
from noughts.coach.lessons.goals import Aim, Win
from noughts.coach.lessons.positions import Diagram
from noughts.i18n import Message

_LINES = Lesson(
    "qubic-lines",
    Message("lesson-qubic-lines", "Lines in a cube"),
    Message(
        "lesson-qubic-lines-idea",
        "Four in a row wins. A line can lie on one layer, or it can go through all four layers, "
        "with one mark on each",
    ),
    Message(
        "lesson-qubic-lines-tip", "Go from layer to layer. A line takes the same step every time"
    ),
    (
        LessonExercise(
            Diagram("""
                . . . .   . . . .   . . . .   . . . X
                o . . .   . . . .   O . O .   . . X .
                . . . .   . . . .   . . . .   . . . .
                . . . .   . . . .   . . . .   X . . .
            """),
            Win(1),
            "4b2",
            Message("lesson-qubic-lines-1", "Three of your marks are in a line on one layer"),
            Message(
                "lesson-qubic-lines-1-praise",
                "That is a diagonal on one layer, just as on a flat board",
            ),
        ),
        LessonExercise(
            Diagram("""
                . . . .   . . . .   . . . .   . . . O
                . . . .   . . . .   . . . .   . . . .
                . . . .   . . . o   . . . .   . . . O
                X . . .   . . . .   X . . .   X . . .
            """),
            Win(1),
            "2a1",
            Message(
                "lesson-qubic-lines-2",
                "Three of your marks are in the same place on different layers",
            ),
            Message(
                "lesson-qubic-lines-2-praise", "That is a pillar. It goes straight through the cube"
            ),
        ),
        LessonExercise(
            Diagram("""
                . . . O   . . . .   . . . .   X . . .
                . . . .   . . . .   X . . .   . . . .
                . . . .   . . . .   . . . .   . . . .
                X . . .   . . . .   . . . .   . . O o
            """),
            Win(1),
            "2a2",
            Message(
                "lesson-qubic-lines-3",
                "Your line moves along by one cell from each layer to the next",
            ),
            Message(
                "lesson-qubic-lines-3-praise",
                "That is a staircase. It takes one step on every layer",
            ),
        ),
        LessonExercise(
            Diagram("""
                O . . .   . . . .   . . . O   O . . X
                . . . .   . . . .   . . X .   . . . .
                . . . .   . . . .   . . . .   . . X .
                X . . o   . . . .   . . . .   . . . .
            """),
            Win(1),
            "2b2",
            Message("lesson-qubic-lines-4", "Your line starts in a corner of the cube"),
            Message(
                "lesson-qubic-lines-4-praise",
                "That line goes from one corner of the cube, through the middle, to the opposite "
                "corner",
            ),
        ),
    ),
)

_BLOCK = Lesson(
    "qubic-block",
    Message("lesson-qubic-block", "Blocking through the layers"),
    Message(
        "lesson-qubic-block-idea",
        "Three marks in a line with a free cell are a threat. The ones that go through the layers "
        "are easy to miss, so look for them after every move",
    ),
    Message(
        "lesson-qubic-block-tip",
        "Start from your opponent's last move, and follow each of its lines through the layers",
    ),
    (
        LessonExercise(
            Diagram("""
                . . . .   . . . .   X . . O   . X . .
                . . . .   . O . .   . O X .   . o . X
                . . . .   . . . .   . . . .   . . . .
                . . . .   . . . .   . . . .   . . . .
            """),
            Aim.BLOCK,
            "1b3",
            Message("lesson-qubic-block-1", "O has a threat"),
            Message("lesson-qubic-block-1-praise", "You blocked a pillar"),
        ),
        LessonExercise(
            Diagram("""
                . . . .   . . . .   . . . .   . . . .
                . . . o   . . O X   X O . .   . . . .
                . . . .   . . X O   . . . .   . . . .
                . . . .   . . . .   . . . X   . . . .
            """),
            Aim.BLOCK,
            "4a3",
            Message(
                "lesson-qubic-block-2", "O has a threat, with one mark on each of three layers"
            ),
            Message("lesson-qubic-block-2-praise", "You blocked a staircase"),
        ),
        LessonExercise(
            Diagram("""
                X . . X   . . . .   . . . .   . . . O
                . . . .   . . . .   . . o .   . . . .
                . . . .   . . . X   . . . .   . . . .
                O . . .   . . . X   . . . .   . . . O
            """),
            Aim.BLOCK,
            "2b2",
            Message(
                "lesson-qubic-block-3",
                "O has a threat. The corners are on many lines, so check them first",
            ),
            Message(
                "lesson-qubic-block-3-praise",
                "You blocked a line from corner to corner. There are only four of those",
            ),
        ),
    ),
)

_FORK = Lesson(
    "qubic-fork",
    Message("lesson-qubic-fork", "Forks in a cube"),
    Message(
        "lesson-qubic-fork-idea",
        "A fork makes two threats with one move. Look for a free cell where two lines cross, each "
        "with two of your marks",
    ),
    Message(
        "lesson-qubic-fork-tip",
        "Find your lines that have two marks and no O. Do two of them share a free cell?",
    ),
    (
        LessonExercise(
            Diagram("""
                O . . X   . . . .   . . . .   O . . .
                . X o .   . . . .   . . . .   . . . .
                . X . .   . O . .   . . . .   . . . .
                X . . X   . . . .   . . . .   O . . .
            """),
            Aim.FORK,
            "1b1",
            Message("lesson-qubic-fork-1", "All the marks that you need are on one layer"),
            Message(
                "lesson-qubic-fork-1-praise", "That makes two threats, and O can block only one"
            ),
        ),
        LessonExercise(
            Diagram("""
                . . . X   . . . .   . . . .   . . . O
                . . . .   . . . o   . . . .   . . . .
                . . . .   . . . .   O O O X   . . . X
                . . . X   . . . .   . . . .   . . . X
            """),
            Aim.FORK,
            "1d2",
            Message("lesson-qubic-fork-2", "One of your lines is a pillar"),
            Message(
                "lesson-qubic-fork-2-praise",
                "That makes two threats: one on the layer, and one through the cube",
            ),
        ),
        LessonExercise(
            Diagram("""
                O . . .   . . . .   . . . .   . . . .
                . X . X   . X . .   . O X .   . . . .
                . . O .   . . . .   . . . .   . . . .
                . . . O   . . . .   . . X .   o . . .
            """),
            Win(2),
            "1a3 1c3 4d3",
            Message("lesson-qubic-fork-3", "One of your lines is a staircase"),
            Message(
                "lesson-qubic-fork-3-praise",
                "O blocked one line of your fork, and you won with the other",
            ),
        ),
    ),
)

_RUN = Lesson(
    "qubic-run",
    Message("lesson-qubic-run", "Forcing runs"),
    Message(
        "lesson-qubic-run-idea",
        "Each threat forces a block, and gives you a new mark for nothing. Use a threat to put a "
        "mark just where your fork needs it",
    ),
    Message(
        "lesson-qubic-run-tip",
        "Imagine a threat and its block. Does your new mark give you a second line with two marks?",
    ),
    (
        LessonExercise(
            Diagram("""
                . . . O   . . . .   . . . .   . . . .
                . . . O   . o X X   . . . .   . . . X
                . . . O   . . . .   . . . O   . . . .
                . . . X   . X . X   . . . .   . . . O
            """),
            Win(3),
            "2a1 2c1 2d4 2b2 2d2",
            Message(
                "lesson-qubic-run-1",
                "You have four marks on one layer. That is often enough to win",
            ),
            Message(
                "lesson-qubic-run-1-praise",
                "Your threat added the mark that your fork needed, all on one layer",
            ),
        ),
        LessonExercise(
            Diagram("""
                . . . .   . . . .   . . . .   . . . o
                . . . .   . . . .   . . . .   . . . .
                . . . .   . . . .   O O O X   . . . X
                . . . X   . . . .   . . . .   . . . X
            """),
            Win(3),
            "1d4 2d3 1d2 1d3 2d2, 1d2 2d2 1d4 1d3 2d3",
            Message(
                "lesson-qubic-run-2",
                "Your four marks all lie in one upright slice of the cube, which is called a plane",
            ),
            Message(
                "lesson-qubic-run-2-praise",
                "An upright plane works just like a layer. You made a threat in it, and then a "
                "fork",
            ),
        ),
        LessonExercise(
            Diagram("""
                . . . O   . . . .   . . . .   O . . X
                . . . .   . X . X   . X o .   . . . .
                . . . .   . . X .   . . . O   . . . .
                . . . X   . . . .   . . . O   . . . O
            """),
            Win(3),
            "2d1 2a4 2d2 2d4 3d3",
            Message(
                "lesson-qubic-run-3",
                "Start on the layer where you have most marks, and finish through the cube",
            ),
            Message(
                "lesson-qubic-run-3-praise",
                "Your threat on one layer prepared a fork with a staircase",
            ),
        ),
    ),
)

LESSONS = _LINES, _BLOCK, _FORK, _RUN
