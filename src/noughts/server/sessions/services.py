"""What all of a server's sessions share."""

from typing import NamedTuple

from noughts.server.lobby import Lobby
from noughts.server.sessions.bulk_thread import BulkThread
from noughts.server.sessions.controller_thread import ControllerThread
from noughts.server.sessions.downloads import Downloads
from noughts.server.sessions.hosted_tournament import HostedTournament
from noughts.server.sessions.room_directory import RoomDirectory
from noughts.server.sessions.room_recorder import RoomRecorder
from noughts.server.sessions.tab_controllers import TabControllers
from noughts.server.sessions.visitors import Visitors


class Services(NamedTuple):
    lobby: Lobby
    directory: RoomDirectory
    recorder: RoomRecorder
    thread: ControllerThread
    bulk: BulkThread
    downloads: Downloads
    tournament: HostedTournament
    # These two are used only on that thread.
    visitors: Visitors
    all_controllers: set[TabControllers]
