"""One tab's `UserSession`. Its methods run on the controllers' thread."""

from noughts.app.context import Context
from noughts.app.jobs import Jobs
from noughts.app.session import UserSession
from noughts.i18n import Message
from noughts.match import Record
from noughts.protocol.base import Command, Publish
from noughts.protocol.review import ReviewOptions
from noughts.server.sessions.command_checks import LONGEST_SEARCH_SECONDS
from noughts.server.sessions.controller_thread import ControllerThread
from noughts.server.sessions.visitors import unstored_visitor
from noughts.store import Account

_TAKEN_OVER = Message("game-taken-over", "this game has carried on in another tab")


class TabControllers:
    def __init__(
        self,
        thread: ControllerThread,
        jobs: Jobs,
        publish: Publish,
        all_controllers: "set[TabControllers]",
        user: Account | None,
    ) -> None:
        """It is among `all_controllers` from its first command until it is closed."""
        self._thread, self._jobs, self._publish = thread, jobs, publish
        self._all, self._user = all_controllers, user or unstored_visitor()
        self._session: UserSession | None = None
        self._present = True
        self._playing_elsewhere = False

    def handle(self, command: Command) -> None:
        session = self._opened()
        session.handle(command)
        if not self._present:  # the command may have started a game
            session.play.set_paused(True)

    def review(self, record: Record | None, own_seat: int | None, options: ReviewOptions) -> None:
        """Review the game of a room."""
        self._opened().review.open_played(record, own_seat, options)

    def set_user(self, user: Account) -> None:
        """A newcomer has got a profile, or the profile has changed."""
        is_other, self._user = user.id != self._user.id, user
        if is_other:
            self.close()

    def set_present(self, present: bool) -> None:
        self._present = present
        if self._session:
            self._session.play.set_paused(not present)

    def set_playing_elsewhere(self, playing: bool) -> None:
        if playing != self._playing_elsewhere:
            self._playing_elsewhere = playing
            if self._session:
                self._session.play.set_playing_elsewhere(playing)

    def show_game_again(self) -> None:
        if self._session:
            self._session.play.show_again()

    def leave_game(self) -> None:
        if self._session:
            self._session.play.disconnect()

    def give_up_game(self, account: int, game_ids: list[int], cause: Message) -> None:
        """Any of those games that this tab is in the middle of is saved and taken off the board."""
        if self._session and self._user.id == account:
            play = self._session.play
            if play.game_id in game_ids and play.record and not play.record.ending:
                play.on_end(cause)

    def close(self) -> None:
        session, self._session = self._session, None
        self._all.discard(self)
        if session:
            session.close()

    def _opened(self) -> UserSession:
        if self._session is None:
            database = self._thread.database
            context = Context(
                self._user,
                self._publish,
                self._thread.loop,
                self._jobs,
                database,
                longest_search_seconds=LONGEST_SEARCH_SECONDS,
                claim_game=self._claim_game,
            )
            self._session = UserSession(context)
            self._session.play.set_playing_elsewhere(self._playing_elsewhere)
            self._all.add(self)
        return self._session

    def _claim_game(self, game_id: int) -> None:
        for other in self._all - {self}:
            other.give_up_game(self._user.id, [game_id], _TAKEN_OVER)
