"""Progress on standard error, for someone who is watching. Results stay apart from it."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_QUIET_SECONDS = 0.4


@contextmanager
def progress(describe: Callable[[float], str]) -> Iterator[None]:
    """Shows what `describe` says, given the seconds so far, once the work proves long."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield
        return
    done, began = threading.Event(), time.monotonic()

    def show() -> None:
        width = 0
        while not done.wait(_QUIET_SECONDS / 2 if width else _QUIET_SECONDS):
            line = describe(time.monotonic() - began).ljust(width)
            width = len(line)
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
        if width:
            print(f"\r{' ' * width}\r", end="", file=sys.stderr, flush=True)

    thread = threading.Thread(target=show, name="progress", daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def bar(what: str, done: int, total: int) -> str:
    return f"{what} [{'#' * (30 * done // max(1, total)):30}] {done} of {total}"
