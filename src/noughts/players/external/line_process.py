"""A child process that we exchange lines of text with. It may hang, crash or flood its output."""

import os
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress

from noughts.engine import Budget
from noughts.i18n import Message
from noughts.players.base_opponent import ForfeitError
from noughts.players.external.line_reader import read_lines

_MOST_WAITING_LINES = 1000
_POLL_SECONDS = 0.05
_EXIT_STATUS_SECONDS = 1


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
        self._lines: queue.Queue[str | None] = queue.Queue(_MOST_WAITING_LINES)
        """None marks the end of its output."""
        self._closing = False
        self._reader = threading.Thread(target=self._read_output, name="bot", daemon=True)
        self._reader.start()

    def send_lines(self, *lines: str) -> None:
        """Each ends in CRLF, as the Gomocup protocol requires."""
        assert self._process.stdin
        with suppress(OSError, ValueError):  # If it has gone, `read_line` says so.
            self._process.stdin.write("".join(f"{line}\r\n" for line in lines).encode())
            self._process.stdin.flush()

    def read_line(self, budget: Budget, late: Message) -> str:
        """Its next line. If the budget runs out first, it forfeits with the message `late`."""
        while not budget.spent:
            with suppress(queue.Empty):
                line = self._lines.get(timeout=min(_POLL_SECONDS, budget.seconds_left))
                if line is None:
                    raise self._exit_error()
                return line
        raise ForfeitError(late)

    def close(self, grace_seconds: float = 0) -> None:
        """Kills it and any processes that it has started, once it has had the time to exit."""
        self._closing = True
        self._reader.join(grace_seconds)
        with suppress(OSError):
            if sys.platform != "win32" and self._process.returncode is None:
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            assert self._process.stdin
            self._process.stdin.close()

    def _exit_error(self) -> ForfeitError:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_EXIT_STATUS_SECONDS)
        status = self._process.poll()
        return ForfeitError(
            Message("bot-exited", "exited with status {status}, and gave no move", status=status)
        )

    def _read_output(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            for line in read_lines(output.fileno()):
                self._queue_line(line)
        self._queue_line(None)

    def _queue_line(self, line: str | None) -> None:
        """Waits for room, which holds up a flood. While the process is closing, lines are lost."""
        while not self._closing:
            with suppress(queue.Full):
                self._lines.put(line, timeout=_POLL_SECONDS)
                return
