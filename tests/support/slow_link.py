"""A TCP proxy on loopback that delays everything, and can lose it too."""

import asyncio
from contextlib import contextmanager, suppress

from noughts.lan.asyncio_thread import AsyncioThread

ROUND_TRIP_SECONDS = 0.2


class SlowLink:
    """Whatever connects to `port` reaches `server_port`, half a round trip later each way."""

    def __init__(self, server_port, round_trip_seconds=ROUND_TRIP_SECONDS):
        self.server_port = server_port
        self._round_trip_seconds = round_trip_seconds
        self.bytes_received = 0  # from the server, headers included
        self._transports = set()
        self._is_cut = False
        self._lost = set()  # the directions in which WebSocket frames vanish
        self._flowing = asyncio.Event()
        self._flowing.set()
        self._thread = AsyncioThread()
        self._listener = self._thread.run(asyncio.start_server(self._relay, "127.0.0.1", 0))
        self.port = self._listener.sockets[0].getsockname()[1]

    def lose_frames(self, direction):
        """WebSockets still open, but nothing goes "up" to the server, or "down" from it."""
        self._thread.call(lambda: self._lost.add(direction))

    @contextmanager
    def held(self):
        """Nothing arrives until the block ends, and nothing is lost."""
        self._thread.call(self._flowing.clear)
        try:
            yield
        finally:
            self._thread.call(self._flowing.set)

    def cut(self):
        """Breaks every connection, and each new one until `restore`."""

        def break_all():
            self._is_cut = True
            for transport in self._transports:
                transport.abort()

        self._thread.call(break_all)

    def restore(self):
        def mend():
            self._is_cut = False
            self._lost.clear()

        self._thread.call(mend)

    def close(self):
        self._thread.call(self._listener.close)
        self.cut()
        self._thread.close()

    async def _relay(self, client_reader, client_writer):
        transports = {client_writer.transport}
        # Python 3.11 logs an error for a handler that ends by being cancelled.
        with suppress(OSError, asyncio.CancelledError):
            server_reader, server_writer = await asyncio.open_connection(
                "127.0.0.1", self.server_port
            )
            transports.add(server_writer.transport)
            self._transports |= transports
            if not self._is_cut:
                await asyncio.gather(
                    self._forward(client_reader, server_writer, "up"),
                    self._forward(server_reader, client_writer, "down"),
                )
        self._transports -= transports
        for transport in transports:
            transport.abort()

    async def _forward(self, reader, writer, direction):
        loop, in_transit = asyncio.get_running_loop(), asyncio.Queue()

        async def read():
            is_websocket = False
            with suppress(OSError):
                while data := await reader.read(65536):
                    if direction == "down":
                        self.bytes_received += len(data)
                    head, gap, frames = data.partition(b"\r\n\r\n")
                    if is_websocket:
                        head, gap, frames = b"", b"", data
                    is_websocket |= b"upgrade: websocket" in head.lower()
                    if is_websocket and direction in self._lost:
                        frames = b""
                    in_transit.put_nowait((arrival_time(), head + gap + frames))
            in_transit.put_nowait((arrival_time(), None))

        def arrival_time():
            return loop.time() + self._round_trip_seconds / 2

        async def write():
            while not writer.is_closing():
                due, data = await in_transit.get()
                await asyncio.sleep(due - loop.time())
                await self._flowing.wait()
                if data is None:
                    writer.close()
                elif not writer.is_closing():
                    writer.write(data)

        await asyncio.gather(read(), write())
