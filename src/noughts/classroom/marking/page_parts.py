"""What the class's page and the students' pages share."""

from collections.abc import Sequence

from msgspec.structs import replace

from noughts.classroom.marking.marks import ClassMarks, StudentMarks
from noughts.classroom.marking.settings import Settings
from noughts.i18n import NO_MESSAGE, Message
from noughts.match import Ending, Record, Seat
from noughts.reports import Column
from noughts.rules import Game

STUDENTS_FOLDER = "students"
POINTS = Column(Message("column-points", "Points"), numeric=True)
RESULT_COLUMNS = (
    Column(Message("column-won", "Won"), numeric=True),
    Column(Message("column-drawn", "Drawn"), numeric=True),
    Column(Message("column-lost", "Lost"), numeric=True),
)


def page_of(student: StudentMarks) -> str:
    """Its path, from the class's page."""
    return f"{STUDENTS_FOLDER}/{student.submission.folder.name}.html"


def record_of(game: Game, moves: Sequence[str], x_name: str, o_name: str) -> Record:
    """A game that was forfeited has no ending."""
    seats = Seat("X", x_name), Seat("O", o_name)
    record = Record(game.start, seats, moves=tuple(game.cells_by_name[move] for move in moves))
    return replace(record, ending=Ending.of_position(record.state()))


def limits_of(settings: Settings) -> Message:
    return Message(
        "marking-limits",
        "{game}, with {seconds:g} s for a move and {memory:,} MB of memory",
        game=settings.rules.title,
        seconds=settings.seconds,
        memory=settings.memory,
    )


def provisional_warning(marks: ClassMarks) -> Message:
    if marks.has_all_games:
        return NO_MESSAGE
    return Message(
        "marks-provisional", "These results are provisional: some games are still to be played"
    )
