"""The delay of moves between people on a real server, alone and while 30 devices review Gomoku.

The moves are timed before the reviews, from the first request until the last review is done, and
afterwards. The usual delay is that of the two quiet spells together.

    review_load.py [SECONDS]

Reviews that are not done after SECONDS are closed. The default keeps a run under three minutes.
"""

import asyncio
import gc
import json
import math
import secrets
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import NamedTuple

import aiohttp
import psutil
from measure import NOUGHTS, SERVE, report, running_server

from noughts.engine import Budget
from noughts.players import LEVELS
from noughts.protocol import session
from noughts.rules import game_for

DEVICES = 30
GAME_LENGTHS = range(40, 61)
PAIRS = 10
"""For each protocol."""
SECONDS_PER_MOVE = 0.5
QUIET_SECONDS = 15
REVIEW_SECONDS = 120
MOVES = 1, 2, 3, 4, 5, 6, 7, 8, 10, 9, 12, 11, 14, 13, 16, 15  # a draw on 4x4
FORM = {"game": "4x4", "players": 2, "first": "me"}


def gomoku_games() -> list[str]:
    """Finished games of level 3 against level 2, which are the same in every run."""
    game, games, seeds = game_for("gomoku"), [], count()
    while len(games) < DEVICES:
        state, moves, rng = game.start, [], Random(next(seeds))
        while not state.outcome and len(moves) < GAME_LENGTHS[-1]:
            cell = LEVELS[2 + len(moves) % 2].choose(state, rng, Budget())
            state = state.after(cell)
            moves.append(game.cell_names[cell])
        if state.outcome and len(moves) in GAME_LENGTHS:
            games.append(" ".join(moves))
    return games


class Client:
    """A socket that is read all the time, as a browser's is."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.socket, self._last_id = socket, 0
        self._packets = asyncio.Queue[tuple[float, str]]()
        self._reader = asyncio.create_task(self._read())

    async def until(self, condition: Callable[[dict], object]) -> tuple[float, dict]:
        """The next view or other packet that meets the condition, and when it came."""
        while True:
            came, text = await self._packets.get()
            packet = json.loads(text)
            news = packet.get("view", packet)
            if news.get("refusal") or news.get("type") in ("Failure", "error", "end"):
                raise RuntimeError(text)
            if condition(news):
                return came, news

    async def _read(self) -> None:
        async for message in self.socket:
            self._packets.put_nowait((time.perf_counter(), message.data))


class Tab(Client):
    """It speaks the protocol of `/session`."""

    @classmethod
    async def open(cls, http: aiohttp.ClientSession, url: str) -> "Tab":
        tab = cls(await http.ws_connect(url + session.PATH[1:], compress=15))
        hello = {"type": "hello", "protocol": session.VERSION, "tab": secrets.token_hex(16)}
        await tab.socket.send_json(hello)
        return tab

    @classmethod
    async def pair(cls, http: aiohttp.ClientSession, url: str) -> list["Tab"]:
        first, second = await cls.open(http, url), await cls.open(http, url)
        await first.send("OpenRoom", form=FORM)
        _, view = await first.until(lambda news: news.get("room"))
        await second.send("JoinRoom", code=view["room"]["code"])
        await second.until(lambda news: news.get("room"))
        return [first, second]

    async def send(self, name: str, **fields: object) -> None:
        self._last_id += 1
        command = {"type": name, **fields}
        await self.socket.send_json({"type": "command", "id": self._last_id, "command": command})

    async def act(self, action: str, revision: int, move: str = "") -> None:
        await self.send("GameCommand", action=action, move=move, revision=revision)

    async def until_game(self, condition: Callable[[dict], bool]) -> tuple[float, dict]:
        came, view = await self.until(
            lambda news: news["type"] == "PlayView" and condition(news["game"])
        )
        return came, view["game"]


class Guest(Client):
    """It speaks protocol 1."""

    @classmethod
    async def pair(cls, http: aiohttp.ClientSession, url: str) -> list["Guest"]:
        first, second = [cls(await http.ws_connect(url + "ws")) for _ in range(2)]
        await first.socket.send_json({"type": "create", "protocol": 1, "form": FORM})
        _, welcome = await first.until(lambda news: "code" in news)
        await second.socket.send_json({"type": "join", "protocol": 1, "code": welcome["code"]})
        await second.until(lambda news: "code" in news)
        return [first, second]

    async def act(self, action: str, revision: int, move: str = "") -> None:
        await self.socket.send_json(
            {"type": "command", "action": action, "move": move, "revision": revision}
        )

    async def until_game(self, condition: Callable[[dict], bool]) -> tuple[float, dict]:
        return await self.until(lambda news: "revision" in news and condition(news))


class Move(NamedTuple):
    sent: float
    delay: float
    """Until the other player had it."""


async def play(pair: list[Tab] | list[Guest], due: float, timed: list[Move]) -> None:
    """Game after game, until it is cancelled."""
    revision = 0
    while True:
        for ply, move in enumerate(MOVES):
            due += SECONDS_PER_MOVE
            await asyncio.sleep(due - time.perf_counter())
            sent = time.perf_counter()
            await pair[ply % 2].act("move", revision, str(move))
            came, game = await pair[1 - ply % 2].until_game(
                lambda game, ply=ply: len(game["moves"]) == ply + 1
            )
            timed.append(Move(sent, came - sent))
            revision = game["revision"]
        await pair[0].act("new", revision)
        _, game = await pair[1].until_game(lambda game: "accept" in game["can"])
        await pair[1].act("accept", game["revision"])
        for player in pair:
            _, game = await player.until_game(lambda game: not game["moves"])
        revision = game["revision"]
        if "move" in game["can"]:
            pair = pair[::-1]


@dataclass
class Review:
    """What one device sees. The times are in seconds from its request."""

    tab: Tab
    first_news: float = math.inf
    """When it first showed progress or a place in the queue."""
    done: float | None = None
    places: list[int] = field(default_factory=list)

    async def watch(self, most_seconds: float) -> None:
        began = time.perf_counter()
        await self.tab.send("ReviewStoredGame")
        try:
            async with asyncio.timeout(most_seconds):
                while self.done is None:
                    came, view = await self.tab.until(lambda news: news["type"] == "ReviewView")
                    self._note(view, came - began)
        except TimeoutError:
            await self.tab.send("CloseReview")

    def _note(self, view: dict, seconds: float) -> None:
        if view["progress"] or view["queue_place"]:
            self.first_news = min(self.first_news, seconds)
        if view["queue_place"]:
            self.places.append(view["queue_place"])
        if view["findings"]:
            self.done = seconds


async def device_with_game(http: aiohttp.ClientSession, url: str, moves: str) -> Tab:
    tab = await Tab.open(http, url)
    await tab.send("ImportGames", text=moves, game="gomoku")
    await tab.until(lambda news: news["type"] == "ImportReport")
    return tab


async def measure(url: str, server: psutil.Process, games: list[str], seconds: float) -> None:
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        reviews = [Review(await device_with_game(http, url, moves)) for moves in games]
        timed: dict[type, list[Move]] = {Tab: [], Guest: []}
        pairs = [await kind.pair(http, url) for _ in range(PAIRS) for kind in timed]
        async with asyncio.TaskGroup() as group:
            # The pairs start one after another, so that they neither move nor finish together.
            now, apart = time.perf_counter(), SECONDS_PER_MOVE * (1 + 1 / len(pairs))
            players = [
                group.create_task(play(pair, now + index * apart, timed[type(pair[0])]))
                for index, pair in enumerate(pairs)
            ]
            await asyncio.sleep(len(pairs) * apart)
            quiet_from, cpu_at_start = time.perf_counter(), cpu_seconds(server)
            await asyncio.sleep(QUIET_SECONDS)
            began, cpu_before = time.perf_counter(), cpu_seconds(server)
            await asyncio.gather(*(review.watch(seconds) for review in reviews))
            ended, cpu_after = time.perf_counter(), cpu_seconds(server)
            sizes = [each.memory_info().rss / 2**20 for each in (server, *server.children())]
            await asyncio.sleep(QUIET_SECONDS)
            for player in players:
                player.cancel()
    for name, kind in ("/session", Tab), ("protocol 1", Guest):
        moves = [move for move in timed[kind] if move.sent >= quiet_from]
        report_delays(
            name,
            [move.delay for move in moves if not began <= move.sent < ended],
            [move.delay for move in moves if began <= move.sent < ended],
        )
    report_reviews(reviews)
    print(
        f"The server's own process used {(cpu_before - cpu_at_start) / QUIET_SECONDS:.1%} of a "
        f"core alone, and {(cpu_after - cpu_before) / (ended - began):.1%} beside the reviews.\n"
        f"Memory, with the server's first: {', '.join(f'{size:.0f}' for size in sizes)} MB"
    )


def cpu_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


def report_delays(name: str, usual: list[float], loaded: list[float]) -> None:
    for what, percentile in ("median", 50), ("99th percentile", 99):
        alone, beside = (
            1000 * statistics.quantiles(delays, n=100)[percentile - 1] for delays in (usual, loaded)
        )
        figure = f"{beside / alone:.2f} times ({beside:.2f} ms, from {alone:.2f})"
        report(f"{name}, {what}", figure, "2 times", beside <= 2 * alone)
    print(
        f"  Of {len(loaded):,} moves beside the reviews and {len(usual):,} alone, "
        f"the slowest took {1000 * max(loaded):.0f} and {1000 * max(usual):.0f} ms."
    )


def report_reviews(reviews: list[Review]) -> None:
    news = [each.first_news for each in reviews]
    done = [each.done for each in reviews if each.done]
    queued = [each.places for each in reviews if each.places]
    falling = [places for places in queued if places == sorted(places, reverse=True)]
    report(
        "Places that only counted down",
        f"{len(falling)} of {len(queued)}",
        "all",
        falling == queued,
    )
    print(
        f"Progress or a place first showed after {statistics.median(news):.2f} s (the median), "
        f"and {max(news):.2f} s at most."
    )
    print(f"{len(done)} of {len(reviews)} reviews were done.")
    if done:
        print(f"The first took {min(done):.1f} s, and the last {max(done):.1f} s.")


def main(seconds: float = REVIEW_SECONDS) -> None:
    games = gomoku_games()
    gc.disable()  # the load's own pauses would be counted as the server's
    with running_server([NOUGHTS, *SERVE]) as (url, pid):
        asyncio.run(measure(url, psutil.Process(pid), games, seconds))


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
