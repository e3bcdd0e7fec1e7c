"""A thousand games at once on loopback, each moving once a second, against a bare aiohttp relay."""

import asyncio
import gc
import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time

import aiohttp
from aiohttp import web
from measure import ENV, NOUGHTS, peak_megabytes, report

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


async def load(url: str, ours: bool) -> list[float]:
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        pairs = [await seat(session, url, game, ours) for game in range(GAMES)]
        delays, start = [], time.perf_counter() + 0.5
        await asyncio.gather(
            *(play(p, start + n / GAMES, delays, ours) for n, p in enumerate(pairs))
        )
        return delays


def trial(ours: bool) -> tuple[float, int, float]:
    """The 99th-percentile delay, the moves lost, and the server's peak megabytes."""
    serve = [NOUGHTS, "serve", "--bind", "127.0.0.1", "--port", "0", "--no-announce"]
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(
            serve if ours else [sys.executable, __file__, "relay"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            env=ENV | {"NOUGHTS_HOME": home},
            text=True,
        ) as server,
    ):
        try:
            server.stdout.readline()
            delays = asyncio.run(load(server.stdout.readline().strip(), ours))
            size = peak_megabytes(server.pid)
        finally:
            server.kill()
    gc.collect()
    return statistics.quantiles(delays, n=100)[98], GAMES * SECONDS - len(delays), size


def main() -> None:
    gc.disable()  # the load's own pauses would be counted as the server's
    rounds = [(trial(False), trial(True)) for _ in range(ROUNDS)]
    print("Each round:", *(f"{b[0] * 1000:.2f} v {o[0] * 1000:.2f} ms;" for b, o in rounds))
    bare, ours = (statistics.median(pair[side][0] for pair in rounds) for side in (0, 1))
    lost, size = sum(pair[1][1] for pair in rounds), max(pair[1][2] for pair in rounds)
    figure = f"{ours * 1000:.2f} ms, {ours / bare:.1f} times {bare * 1000:.2f} ms"
    report("99th-percentile delay", figure, "5 times", ours <= 5 * bare)
    report("Moves lost", f"{lost} of {ROUNDS * GAMES * SECONDS:,}", "none", not lost)
    report("Memory", f"{size:.0f} MB", "300 MB", size < 300)


if __name__ == "__main__":
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    relay() if sys.argv[1:] == ["relay"] else main()
