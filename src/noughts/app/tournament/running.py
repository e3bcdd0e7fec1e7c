"""An open tournament, as all of its viewers share it. It tells them of changes in batches."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Literal, Protocol

from noughts.app.event_loop import EventLoop, Timer
from noughts.app.tournament.archive import TournamentSaver
from noughts.app.tournament.director import Director
from noughts.app.tournament.views import TournamentViews
from noughts.protocol.lan import InvitationView

News = Literal["move", "change", "standings"]
"""A change is anything but a move. Players' devices hear of it again as "standings", less often."""

_SECONDS_BETWEEN_NEWS = 0.2
_STANDING_ROWS_A_SECOND = 10_000
"""Every player may be sent every player's row, so a large tournament sends its standings seldom."""


class Links(Protocol):
    def for_players(self) -> InvitationView: ...

    def for_organiser(self) -> InvitationView: ...

    def next_address(self) -> None: ...


class RunningTournament:
    def __init__(
        self,
        saver: TournamentSaver,
        loop: EventLoop,
        rng: Random,
        links: Links,
        *,
        on_news: Callable[[News], None],
        on_result: Callable[[str], None],
    ) -> None:
        """`on_result` is given the id of each game that ends."""
        self.links, self._loop, self._on_news = links, loop, on_news
        self.tournament = saver.tournament
        self._timers: dict[News, Timer] = {}
        self._is_closed = False
        self._views: TournamentViews | None = None
        self.director = Director(
            saver,
            loop,
            rng,
            on_change=self.note_change,
            on_move=partial(self._tell_soon, "move", _SECONDS_BETWEEN_NEWS),
            on_result=on_result,
        )

    @property
    def views(self) -> TournamentViews:
        self._views = self._views or TournamentViews(self.director)
        return self._views

    def note_change(self) -> None:
        self._views = None
        self._tell_soon("change", _SECONDS_BETWEEN_NEWS)
        rows = len(self.tournament.players) ** 2
        self._tell_soon("standings", max(_SECONDS_BETWEEN_NEWS, rows / _STANDING_ROWS_A_SECOND))

    def offer_next_address(self) -> None:
        self.links.next_address()
        self.note_change()

    def close(self) -> None:
        """Nothing more is told or saved."""
        self.director.close()
        self._is_closed = True
        while self._timers:
            self._timers.popitem()[1].cancel()

    def _tell_soon(self, news: News, seconds: float) -> None:
        if news not in self._timers and not self._is_closed:
            self._timers[news] = self._loop.call_later(seconds, partial(self._tell, news))

    def _tell(self, news: News) -> None:
        del self._timers[news]
        self._on_news(news)
