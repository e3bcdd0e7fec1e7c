"""A Swiss tournament of 200 scripted players on loopback, whose server is killed in the middle.

The players do what the page does. Every result that one of them has seen must be in the export.
"""

import asyncio
import csv
import json
import random
import re
import secrets
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import aiohttp
from measure import ENV, NOUGHTS, peak_megabytes, report

PLAYERS, IDLE_PLAYERS, ROUNDS, KILL_IN_ROUND = 200, 3, 7, 4
OPTIONS = "3x3", "--rounds", str(ROUNDS), "--bind", "127.0.0.1", "--port", "0", "--no-announce"
THINKING_SECONDS = 0.2, 1.0


class Tab:
    """It connects again whenever its socket closes, as the page does."""

    def __init__(self, http: aiohttp.ClientSession, link: str) -> None:
        self.http, self.address, self.code = http, link.partition("/t/")[0], link[-5:]
        self.tab, self.token, self.views = secrets.token_hex(16), "", {}

    async def run(self) -> None:
        while True:
            with suppress(aiohttp.ClientError, ConnectionError):
                async with self.http.ws_connect(f"{self.address}/session", compress=15) as socket:
                    self.socket, self.views = socket, {}
                    hello = {"type": "hello", "protocol": 1, "tab": self.tab, "token": self.token}
                    await socket.send_json(hello)
                    async for frame in socket:
                        await self.receive(json.loads(frame.data))
            await asyncio.sleep(1)

    async def receive(self, packet: dict) -> None:
        if packet["type"] == "welcome":
            self.last_id = packet["answered"]
            await self.on_welcome()
        elif packet["type"] == "view":
            view = self.views[packet["view"]["type"]] = packet["view"]
            if view["type"] == "TokenIssued":
                self.token = view["token"]
            await self.on_view(view)

    async def send(self, kind: str, **fields: object) -> None:
        self.last_id += 1
        packet = {"type": "command", "id": self.last_id, "command": {"type": kind, **fields}}
        with suppress(ConnectionError):  # The server may just have been killed.
            await self.socket.send_json(packet)

    async def on_welcome(self) -> None:
        pass

    async def on_view(self, view: dict) -> None:
        pass


class Player(Tab):
    def __init__(self, http: aiohttp.ClientSession, link: str, name: str, *, moves: bool) -> None:
        super().__init__(http, link)
        self.name, self.moves, self.rng = name, moves, random.Random(name)
        self.games_seen: dict[str, tuple[tuple[str, ...], bool]] = {}
        """The longest list of moves that each game has shown, and whether it had ended."""
        self.moves_taken_back = 0
        self.round_trips: list[float] = []
        self.board = self.answered = self.sent_at = self.move = None

    async def on_welcome(self) -> None:
        self.board = self.answered = self.sent_at = None
        await self.send("JoinTournament", code=self.code, name=self.name)

    async def on_view(self, view: dict) -> None:
        if view["type"] == "EntryView" and view["game"] != self.board:
            self.board = view["game"]
            if self.board:
                await self.send("UnfollowTournament")
                await self.send("OpenBoard", code=self.code, game=self.board)
            else:
                await self.send("LeaveBoard")
                await self.send("FollowTournament", code=self.code)
        elif view["type"] == "PlayView":
            self.note_game(view)
            game, turn = view["game"], (view["tournament"]["game"], view["game"]["revision"])
            if self.moves and "move" in game["can"] and turn != self.answered:
                self.answered = turn
                self.move = asyncio.create_task(self.think_and_move(view))

    def note_game(self, view: dict) -> None:
        game_id, game = view["tournament"]["game"], view["game"]
        earlier, had_ended = self.games_seen.get(game_id, ((), False))
        moves, has_ended = tuple(game["moves"]), game["turn"] is None
        if moves[: len(earlier)] != earlier or (had_ended and not has_ended):
            self.moves_taken_back += 1
        if self.sent_at and len(moves) > len(earlier):
            self.round_trips.append(time.perf_counter() - self.sent_at)
            self.sent_at = None
        self.games_seen[game_id] = moves, has_ended

    async def think_and_move(self, view: dict) -> None:
        await asyncio.sleep(self.rng.uniform(*THINKING_SECONDS))
        move = view["scene"]["layout"]["names"][self.rng.choice(view["game"]["board"]["playable"])]
        self.sent_at = time.perf_counter()
        await self.send("GameCommand", action="move", move=move, revision=view["game"]["revision"])


class Organiser(Tab):
    def __init__(self, http: aiohttp.ClientSession, link: str, secret: str) -> None:
        super().__init__(http, link)
        self.secret = secret

    async def on_welcome(self) -> None:
        await self.send("OpenOrganiserPage", code=self.code, secret=self.secret)

    async def until(self, condition) -> dict:
        while not ((view := self.views.get("OrganiserView")) and condition(view)):
            await asyncio.sleep(0.05)
        return view


class Projector(Tab):
    async def on_welcome(self) -> None:
        await self.send("FollowTournament", code=self.code, projector=True)


def start_server(env: dict[str, str]) -> tuple[subprocess.Popen, str, str]:
    """Also returns the players' link and the organiser's secret."""
    command = [NOUGHTS, "tournament", *OPTIONS]
    server = subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, env=env, text=True
    )
    for line in server.stdout:
        if found := re.search(r"(http\S+)/organiser#(\S+)", line):
            return server, found[1], found[2]
    raise SystemExit("The server did not start.")


def results_in_round(view: dict) -> int:
    pairings = view["overview"]["pairings"]
    return sum(game["result"] is not None for each in pairings for game in each["games"])


async def play(env: dict[str, str]) -> list[Player]:
    server, link, secret = start_server(env)
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        players = [
            Player(http, link, f"Player {number}", moves=number >= IDLE_PLAYERS)
            for number in range(PLAYERS)
        ]
        organiser = Organiser(http, link, secret)
        tasks = [
            asyncio.create_task(tab.run()) for tab in [*players, organiser, Projector(http, link)]
        ]
        try:
            await organiser.until(lambda view: len(view["players"]) == PLAYERS)
            began = time.perf_counter()
            await organiser.send("StartRound", number=1)
            await organiser.until(
                lambda view: view["round"] == KILL_IN_ROUND and results_in_round(view) >= 50
            )
            server.kill()
            server.communicate()
            killed, organiser.views = time.perf_counter(), {}
            server, _, _ = await asyncio.to_thread(start_server, env)
            await organiser.until(lambda view: all(each["connected"] for each in view["players"]))
            print(f"Everyone was back {time.perf_counter() - killed:.1f} s after the kill.")
            await organiser.until(lambda view: view["overview"]["phase"] == "finished")
            print(f"{ROUNDS} rounds took {time.perf_counter() - began:.0f} s.")
            print(f"The second server's peak memory was {peak_megabytes(server.pid):.0f} MB.")
        finally:
            for task in tasks:
                task.cancel()
            server.kill()
            server.communicate()
    return players


def check(players: list[Player], folder: Path) -> None:
    games = [json.loads(line) for line in next(folder.glob("*.jsonl")).read_text().splitlines()]
    names = [[seat["name"] for seat in game["seats"]] for game in games]
    stored = {
        (name, tuple(game["moves"]))
        for game, pair in zip(games, names, strict=True)
        for name in pair
    }
    seen = [
        (player.name, moves)
        for player in players
        for moves, has_ended in player.games_seen.values()
        if moves and has_ended
    ]
    lost = sum(each not in stored for each in seen) + sum(each.moves_taken_back for each in players)
    report("Results or moves lost", f"{lost}, in {len(games):,} games", "0", lost == 0)
    repeats = sum(count > 2 for count in Counter(map(frozenset, names)).values())
    report("Pairs who met twice", str(repeats), "0", repeats == 0)
    with next(folder.glob("*.csv")).open(encoding="utf-8-sig") as sheet:
        rows = list(csv.DictReader(sheet))
    pairings = Counter(
        (int(row["wins"]) + int(row["draws"]) + int(row["losses"])) // 2 + int(row["byes"])
        for row in rows
    )
    whole = PLAYERS - IDLE_PLAYERS
    report(
        "Players who had every round", str(pairings[ROUNDS]), str(whole), pairings[ROUNDS] == whole
    )
    trips = [1000 * seconds for player in players for seconds in player.round_trips]
    median, slow = statistics.median(trips), statistics.quantiles(trips, n=100)[-1]
    print(f"A move's round trip: median {median:.1f} ms, 99th percentile {slow:.0f} ms.")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        env = ENV | {"NOUGHTS_HOME": home}
        players = asyncio.run(play(env))
        export = [NOUGHTS, "tournaments", "export", "1", f"{home}/results"]
        subprocess.run(export, env=env, check=True, stdout=subprocess.DEVNULL)
        check(players, Path(home, "results"))


if __name__ == "__main__":
    main()
