"""A child process that we exchange lines of text with. It may hang, crash or flood its output."""

import os
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress

from noughts.engine import Budget
from noughts.i18n import Message
from noughts.players.opponent import ForfeitError

_LONGEST_LINE = 65536


class LineProcess:
    def __init__(self, command: Sequence[str], folder: str | None = None) -> None:
        try:
            self._process = subprocess.Popen(
                command,
                cwd=folder,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL if folder else None,
                start_new_session=True,
            )
        except OSError as error:
            raise ForfeitError(
                Message("bot-not-started", "could not be started: {cause}", cause=error.strerror)
            ) from None
        self._lines: queue.Queue[bytes] = queue.Queue(1000)
        self._closed = False
        threading.Thread(target=self._read, name="bot", daemon=True).start()

    def send_lines(self, *lines: str) -> None:
        assert self._process.stdin
        with suppress(OSError, ValueError):  # if it has gone, `read_line` says so
            self._process.stdin.write("".join(line + "\n" for line in lines).encode())
            self._process.stdin.flush()

    def read_line(self, budget: Budget, late: Message) -> str:
        """Its next line. If the budget runs out first, it forfeits with the message `late`."""
        while not budget.spent:
            with suppress(queue.Empty):
                if line := self._lines.get(timeout=min(0.05, budget.seconds_left)):
                    return line.decode(errors="replace").strip()
                with suppress(subprocess.TimeoutExpired):
                    self._process.wait(1)
                raise ForfeitError(
                    Message(
                        "bot-exited",
                        "exited with status {status}, and gave no move",
                        status=self._process.poll(),
                    )
                )
        raise ForfeitError(late)

    def close(self) -> None:
        """Ends it, with any processes that it has started."""
        self._closed = True
        with suppress(OSError):
            if sys.platform != "win32" and self._process.returncode is None:
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            assert self._process.stdin
            self._process.stdin.close()

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            while not self._closed:
                line = output.readline(_LONGEST_LINE)
                while self._lines.full() and not self._closed:
                    time.sleep(0.01)
                with suppress(queue.Full):
                    self._lines.put_nowait(line)
                if not line:
                    return
