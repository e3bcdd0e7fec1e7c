import pytest
from support.tournaments import Classroom


@pytest.fixture
def classroom(home):
    """Opens a tournament. It takes what `Classroom` does."""
    rooms = []

    def open_room(*arguments, **form):
        rooms.append(Classroom(*arguments, **form))
        return rooms[-1]

    yield open_room
    for room in rooms:
        room.kill()
