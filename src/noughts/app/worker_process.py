"""A process that runs computations for a server, one at a time.

Pickles go in both directions, on its standard input and output. Only the server that started it
holds those pipes, so it ends when its input does, even if that server was killed.
"""

import io
import os
import pickle
import queue
import sys
import threading
from typing import IO, Any

from noughts.app.internal_errors import log_failure
from noughts.app.jobs import Computation
from noughts.engine import Budget, OutOfBudgetError
from noughts.i18n import NO_MESSAGE, NoughtsError
from noughts.rules import Game, game_for

STOP = "stop"
"""The server sends either this, which cancels the latest computation's budget, or a computation."""
PROGRESS, RESULT, FAILURE = "progress", "result", "failure"
"""A reply is one of these with its value. A failure's is a Message."""

_SECONDS_BETWEEN_REPORTS = 0.5
"""Each report costs the server a view, while other people's moves wait."""


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        """A game's tables are much larger than its key, and the other process has its own."""
        return (game_for, (value.key,)) if isinstance(value, Game) else NotImplemented


def send(pipe: IO[bytes], value: object) -> None:
    whole = io.BytesIO()
    _Pickler(whole).dump(value)
    pipe.write(whole.getvalue())
    pipe.flush()


class _Replies:
    """The first report and the outcome are sent at once. Other reports replace one another."""

    def __init__(self) -> None:
        self._latest: tuple[str, object] = PROGRESS, None
        self._changed, self._finished = threading.Event(), threading.Event()

    def report(self, progress: object) -> None:
        self._latest = PROGRESS, progress
        self._changed.set()

    def finish(self, kind: str, value: object) -> None:
        self._latest = kind, value
        self._changed.set()
        self._finished.set()

    def send_all(self, pipe: IO[bytes]) -> None:
        while True:
            self._changed.wait()
            self._changed.clear()
            kind, value = self._latest
            send(pipe, (kind, value))
            if kind != PROGRESS:
                return
            self._finished.wait(_SECONDS_BETWEEN_REPORTS)


def _compute(computation: Computation[object, object], budget: Budget, replies: _Replies) -> None:
    try:
        replies.finish(RESULT, computation(budget, replies.report))
    except NoughtsError as error:
        replies.finish(FAILURE, error.message)
    except Exception as error:
        was_stopped = budget.cancelled and isinstance(error, OutOfBudgetError)
        replies.finish(FAILURE, NO_MESSAGE if was_stopped else log_failure(error).message)


def _read_requests(pipe: IO[bytes], started: queue.SimpleQueue[_Replies]) -> None:
    budget = Budget()
    while True:
        request = pickle.load(pipe)
        if request == STOP:
            budget.cancel()
        else:
            budget, replies = Budget(), _Replies()
            started.put(replies)
            threading.Thread(target=_compute, args=(request, budget, replies)).start()


def _send_replies(pipe: IO[bytes], started: queue.SimpleQueue[_Replies]) -> None:
    while True:
        started.get().send_all(pipe)


def _exit_after(error: BaseException | None) -> None:
    """It does not wait for a computation. The server notices the end of the output."""
    try:
        if error and not isinstance(error, EOFError | OSError):
            log_failure(error)
    finally:
        os._exit(1)


def main() -> None:
    started = queue.SimpleQueue[_Replies]()
    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr  # so that nothing printed is taken for a reply
    threading.excepthook = lambda failure: _exit_after(failure.exc_value)
    threading.Thread(target=_send_replies, args=(replies, started)).start()
    try:
        _read_requests(requests, started)
    except Exception as error:
        _exit_after(error)


if __name__ == "__main__":
    main()
