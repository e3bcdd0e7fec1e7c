"""The limits that keep one client from spoiling a server for the others."""

import time
from dataclasses import dataclass

from noughts.engine.budget import usable_cores
from noughts.i18n import Message
from noughts.protocol.own_data import DOWNLOAD_SECONDS

LOOPBACK = "127.0.0.1", "::1"
"""The server's own computer may open as many rooms and connections as the server holds."""
MANY_WRONG_CODES = Message("many-wrong-codes", "too many wrong codes: wait a minute, and try again")


@dataclass(frozen=True, slots=True)
class Limits:
    rooms: int = 2000
    connections: int = 4096
    connections_per_address: int = 256
    """A whole class may be behind one address, so the limits by address allow for 60 pupils."""
    connections_per_room: int = 80
    unsent_messages: int = 200
    """A reader that falls this far behind is dropped. It may reconnect."""
    greeting_seconds: float = 10
    empty_seconds: float = 30 * 60
    """Until a room that nobody is in closes, if no game is under way there."""
    idle_seconds: float = 24 * 60 * 60
    thinking_seconds: float = 0.9
    """The most that the computer spends on a move or a hint."""
    search_threads: int = 3
    workers: int = min(usable_cores(), 4)
    """The processes for reviews. As many again serve the analysis board and make puzzles."""
    idle_worker_seconds: float = 120
    analysis_turn_seconds: float = 1.5
    """An analysis may be cut short after this, if somebody is waiting or its tab is away."""
    reviews_per_profile: int = 3
    """Those that are running or waiting."""
    jobs_per_profile: int = 32
    """Likewise, in each of the other queues."""
    # Browser tabs and their profiles
    sessions: int = 1000
    sessions_per_profile: int = 8
    waiting_seconds: float = 10 * 60
    """How long a session waits for its tab to connect again."""
    token_check_seconds: float = 5
    """How soon a session ends, once its token has been revoked or its profile deleted."""
    visitors: int = 2000
    rooms_per_profile: int = 20
    """Those with an unfinished game."""
    games_per_visitor: int = 5000
    note_bytes_per_visitor: int = 4_000_000
    download_seconds: float = DOWNLOAD_SECONDS
    # Each of these rates allows so many at once, and then so many a second.
    messages: tuple[int, float] = 60, 20
    wrong_codes: tuple[int, float] = 180, 0.2
    wrong_link_codes: tuple[int, float] = 30, 0.1
    wrong_link_codes_in_all: tuple[int, float] = 300, 1
    new_rooms: tuple[int, float] = 120, 0.2
    new_profiles: tuple[int, float] = 180, 1 / 60
    session_packets: tuple[int, float] = 120, 40


class TokenBucket:
    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._level, self._at = float(burst), time.monotonic()

    @property
    def level(self) -> float:
        now = time.monotonic()
        self._level = min(self._burst, self._level + (now - self._at) * self._per_second)
        self._at = now
        return self._level

    @property
    def full(self) -> bool:
        return self.level >= self._burst

    def take(self) -> bool:
        if self.level < 1:
            return False
        self._level -= 1
        return True


def forget_full(buckets: dict[str, TokenBucket]) -> None:
    """Forget the addresses that have nothing held against them."""
    for address in [address for address, bucket in buckets.items() if bucket.full]:
        del buckets[address]
