"""Runs the bot file that is its one argument, in a process of its own.

It reads a `MoveRequest` a line, and answers each with a `BotReply`.
"""

import importlib.util
import io
import os
import queue
import random
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import TextIO

import msgspec

from noughts.i18n import printable, quoted
from noughts.players.external.python_messages import BotReply, MoveRequest
from noughts.rules import Position, parse_state


class _BotFault(BaseException):
    """Not an Exception, so that a bot's own `except` does not swallow it."""


class _NoPrinting(io.TextIOBase):
    def write(self, text: str) -> int:
        raise _BotFault(f"printed {quoted(text)}: return the move, and print only to sys.stderr")


def _load(path: Path) -> Callable[[object], object]:
    spec = importlib.util.spec_from_file_location("noughts_bot", path)
    assert spec
    assert spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    random.seed(0)
    spec.loader.exec_module(module)
    choose: Callable[[object], object] | None = getattr(module, "choose", None)
    if not callable(choose):
        raise _BotFault("has no function choose(position)")
    return choose


def _move(choose: Callable[[object], object], request: MoveRequest) -> str:
    random.seed(request.seed)
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(request.seed)
    move = choose(Position(parse_state(request.position)))
    if move is None:
        raise _BotFault("returned None: choose must return a move, such as position.legal_moves[0]")
    return printable(str(move)[:100])


def _describe_fault(error: BaseException, path: Path) -> str:
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == str(path)]
    line = frames[-1].lineno if frames else getattr(error, "lineno", None)
    place = f" (line {line})" if line else ""
    if isinstance(error, _BotFault):
        return f"{error}{place}"
    if isinstance(error, SystemExit):
        return f"called exit{place}: return a move instead"
    if isinstance(error, SyntaxError):
        return f"has a SyntaxError: {error.msg}{place}"
    return f"raised {type(error).__name__}: {str(error)[:200]}{place}"


def _read_requests(source: TextIO, requests: "queue.SimpleQueue[str]") -> None:
    """The end of input means that the parent has gone, so stop even a bot that hangs."""
    for line in source:
        requests.put(line)
    os._exit(0)


def main(path: Path) -> None:
    source, sink = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "wb")
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    sys.stdout, sys.argv, sys.dont_write_bytecode = _NoPrinting(), [str(path)], True
    sys.path.insert(0, str(path.parent))
    requests: queue.SimpleQueue[str] = queue.SimpleQueue()
    threading.Thread(target=_read_requests, args=(source, requests), daemon=True).start()

    def answer(reply: BotReply) -> None:
        sink.write(msgspec.json.encode(reply) + b"\n")
        sink.flush()

    try:
        choose = _load(path)
        answer(BotReply())
        while True:
            request = msgspec.json.decode(requests.get(), type=MoveRequest)
            answer(BotReply(move=_move(choose, request)))
    except BaseException as error:
        answer(BotReply(fault=printable(_describe_fault(error, path))))
    os._exit(1)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
