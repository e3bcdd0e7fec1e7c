"""A thousand games at once on loopback, each moving once a second, against a bare aiohttp relay.

Given the path of another release's `noughts`, it measures that too, in the same rounds.
"""

import asyncio
import gc
import json
import resource
import statistics
import sys
import time
from typing import NamedTuple

import aiohttp
import psutil
from aiohttp import web
from measure import NOUGHTS, SERVE, peak_megabytes, report, running_server

GAMES, SECONDS, ROUNDS = 1000, 16, 5
MOVES = 1, 2, 3, 4, 5, 6, 7, 8, 10, 9, 12, 11, 14, 13, 16, 15  # a draw on 4x4


def relay() -> None:
    """Passes each message to the other socket of its pair, and back to its sender as we do."""
    pairs: dict[str, list[web.WebSocketResponse]] = {}

    async def handle(request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        pair = pairs.setdefault(request.query["game"], [])
        pair.append(socket)
        async for message in socket:
            for end in pair:
                await end.send_str(message.data)
        return socket

    async def main() -> None:
        app = web.Application()
        app.router.add_get("/ws", handle)
        runner = web.AppRunner(app, access_log=None)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
        print(f"\nhttp://127.0.0.1:{runner.addresses[0][1]}/", flush=True)
        await asyncio.Future()

    asyncio.run(main())


async def seat(session: aiohttp.ClientSession, url: str, game: int, ours: bool) -> list:
    pair = [await session.ws_connect(f"{url}ws?game={game}") for _ in "XO"]
    if ours:
        form = {"game": "4x4", "players": 2, "first": "me"}
        await pair[0].send_json({"type": "create", "protocol": 1, "form": form})
        code = (await pair[0].receive_json())["code"]
        await pair[1].send_json({"type": "join", "protocol": 1, "code": code})
        for socket in pair * 2:
            await socket.receive()
    return pair


async def play(pair: list, start: float, delays: list[float], ours: bool) -> None:
    for ply, move in enumerate(MOVES[:SECONDS]):
        await asyncio.sleep(start + ply - time.perf_counter())
        command = {"type": "command", "action": "move", "move": str(move), "revision": ply}
        text, began = json.dumps(command), time.perf_counter()
        await pair[ply % 2].send_str(text)
        answer = await pair[1 - ply % 2].receive_str(timeout=30)
        if f"plays {move}" in answer if ours else answer == text:
            delays.append(time.perf_counter() - began)
        await pair[ply % 2].receive()


class Trial(NamedTuple):
    delay: float
    """The 99th percentile, in seconds."""
    cpu: float
    """The server's CPU seconds for one move, in user and kernel mode."""
    lost: int
    megabytes: float


async def load(url: str, server: psutil.Process, ours: bool) -> tuple[list[float], float]:
    """The delay of each move, and the server's CPU seconds while the games were played."""
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        pairs = [await seat(session, url, game, ours) for game in range(GAMES)]
        delays, start, cpu_before = [], time.perf_counter() + 0.5, sum(server.cpu_times()[:2])
        await asyncio.gather(
            *(play(p, start + n / GAMES, delays, ours) for n, p in enumerate(pairs))
        )
        return delays, sum(server.cpu_times()[:2]) - cpu_before


def trial(program: str | None) -> Trial:
    """Of a `noughts` program, or else of the relay."""
    command = [program, *SERVE] if program else [sys.executable, __file__, "relay"]
    with running_server(command) as (url, pid):
        delays, cpu = asyncio.run(load(url, psutil.Process(pid), bool(program)))
        size = peak_megabytes(pid)
    gc.collect()
    moves = GAMES * SECONDS
    return Trial(statistics.quantiles(delays, n=100)[98], cpu / moves, moves - len(delays), size)


def ratios(trials: list[Trial], peers: list[Trial], field: str) -> tuple[float, str]:
    """The median of the rounds' ratios, and that with their range in words."""
    each = [
        getattr(own, field) / getattr(peer, field) for own, peer in zip(trials, peers, strict=True)
    ]
    median = statistics.median(each)
    return median, f"{median:.2f} times ({min(each):.2f} to {max(each):.2f})"


def main(earlier_program: str | None = None) -> None:
    gc.disable()  # the load's own pauses would be counted as the server's
    programs = {"relay": None, "ours": NOUGHTS} | (
        {"earlier": earlier_program} if earlier_program else {}
    )
    trials: dict[str, list[Trial]] = {name: [] for name in programs}
    for _ in range(ROUNDS):
        for name, program in programs.items():
            trials[name].append(found := trial(program))
            print(f"{name:8}{found.delay * 1000:8.2f} ms, {found.cpu * 1e6:4.0f} µs of CPU a move")
    ours, bare = trials["ours"], trials["relay"]
    ratio, words = ratios(ours, bare, "delay")
    report("99th-percentile delay", f"{words} the relay's", "5 times", ratio <= 5)
    print(f"CPU time a move: {ratios(ours, bare, 'cpu')[1]} the relay's")
    if earlier_program:
        print(f"The earlier program's: {ratios(trials['earlier'], bare, 'cpu')[1]} the relay's")
        ratio, words = ratios(ours, trials["earlier"], "cpu")
        report("CPU, against the earlier", words, "0.5 times", ratio <= 0.5)
    lost, size = sum(each.lost for each in ours), max(each.megabytes for each in ours)
    report("Moves lost", f"{lost} of {ROUNDS * GAMES * SECONDS:,}", "none", not lost)
    report("Memory", f"{size:.0f} MB", "300 MB", size < 300)


if __name__ == "__main__":
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    relay() if sys.argv[1:] == ["relay"] else main(*sys.argv[1:])
