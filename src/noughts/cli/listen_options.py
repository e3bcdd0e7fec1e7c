"""The options that say where `host` and `serve` listen."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from noughts.lan.links import DEFAULT_PORT
from noughts.server import ListenOptions
from noughts.server.server import EVERYWHERE

_PORT = click.IntRange(0, 65535)


def listen_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options. The command gets them as one `ListenOptions`, named `listen`."""

    @click.option("--bind", default=EVERYWHERE, metavar="ADDRESS", help="Listen only here.")
    @click.option("--port", type=_PORT, metavar="N", help=f"0 picks one. [default: {DEFAULT_PORT}]")
    @click.option("--no-announce", is_flag=True, help="Do not show up in noughts join's list.")
    @wraps(command)
    def with_options(
        *arguments: Any, bind: str, port: int | None, no_announce: bool, **others: Any
    ) -> None:
        command(*arguments, listen=ListenOptions(bind, port, not no_announce), **others)

    return with_options
