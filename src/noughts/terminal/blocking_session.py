"""Lets a command that runs from top to bottom use the controllers: it asks, and waits."""

from collections import deque
from collections.abc import Callable
from typing import TypeVar

from noughts.app.context import Context
from noughts.app.event_loop import SimpleLoop
from noughts.app.jobs import Jobs, Spawn, new_thread
from noughts.app.session import UserSession
from noughts.engine import threads_for_one_player
from noughts.i18n import NoughtsError
from noughts.protocol.base import Command, Failure, View
from noughts.store import Account, Database

V = TypeVar("V", bound=View)


class BlockingSession:
    def __init__(self, database: Database, user: Account, spawn: Spawn = new_thread) -> None:
        self._loop = SimpleLoop()
        self._views = deque[View]()
        jobs = Jobs(self._loop, spawn, threads=threads_for_one_player())
        context = Context(
            user, self._views.append, self._loop, jobs, database, pace=0, at_this_computer=True
        )
        self.user_session = UserSession(context)

    def __enter__(self) -> "BlockingSession":
        return self

    def __exit__(self, *error: object) -> None:
        self.user_session.close()

    def ask(self, command: Command, kind: type[V], is_final: Callable[[V], object] = bool) -> V:
        """Send a command, and wait for its answer. Raises NoughtsError if it fails."""
        self._views.clear()
        self.user_session.handle(command)
        return self.wait_for(kind, is_final)

    def wait_for(self, kind: type[V], is_final: Callable[[V], object] = bool) -> V:
        """The next view of this kind that `is_final` accepts. Those before it are dropped."""
        while True:
            self._loop.run_until(lambda: self._views)
            view = self._views.popleft()
            if isinstance(view, Failure):
                raise NoughtsError(view.message)
            if isinstance(view, kind) and is_final(view):
                return view
