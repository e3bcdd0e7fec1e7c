"""`noughts host`, `serve` and `join`."""

import asyncio
import gc
import signal
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import Random

import click

from noughts import terminal
from noughts.app import SimpleLoop
from noughts.app.play.search_job import new_thread
from noughts.cli.options import GAMES_HELP, PLAIN, GameOptions, Read, database, game_options
from noughts.i18n import NoughtsError
from noughts.net import HostedGame, Link, Listening, RemoteGame, Service
from noughts.net.links import DEFAULT_PORT, tidy_code
from noughts.net.lobby import Lobby
from noughts.net.service import EVERYWHERE
from noughts.store import GameRecorder


def _listening_options(command: Callable[..., None]) -> Callable[..., None]:
    ports = click.IntRange(0, 65535)
    for option in (
        click.option("--no-announce", is_flag=True, help="Do not show up in noughts join's list."),
        click.option(
            "--port", type=ports, metavar="N", help=f"0 picks one. [default: {DEFAULT_PORT}]"
        ),
        click.option("--bind", default=EVERYWHERE, metavar="ADDRESS", help="Listen only here."),
    ):
        command = option(command)
    return command


@click.command(epilog=GAMES_HELP)
@game_options
@_listening_options
@PLAIN
def host(options: GameOptions, bind: str, port: int | None, no_announce: bool, plain: bool) -> None:
    """Open a room on this network, and take a seat in it."""
    if options.players is None and not options.resume and replace(options, seed=None).given:
        options = replace(options, players=1 if options.level or options.bot else 2)
    choices = options.choices()
    console, loop = terminal.Console(plain), SimpleLoop()
    session = terminal.Session(loop, console)
    table = HostedGame(
        None if options.players is None else choices,
        Listening(bind, port, not no_announce),
        loop,
        database(),
        GameRecorder(database(), session.warn),
        rng=Random(options.seed),
        resume=bool(options.resume),
    )
    session.play(table, table.invitation)
    if table.left_unfinished:
        click.echo(f"To carry on: noughts host --resume --port {table.invitation.link.port}")


@click.command()
@_listening_options
def serve(bind: str, port: int | None, no_announce: bool) -> None:
    """Run many rooms for a family or a class, who play in their browsers."""
    from noughts.terminal.keeper import keep_watch

    def prepare(lobby: Lobby) -> None:
        lobby.open_to_all = True
        lobby.restore(lambda room: not room.hosting)

    console, reports = terminal.Console(), SimpleLoop()
    new_thread(reports.run)  # so that a terminal that is not being read cannot hold up the games
    service = Service(
        Listening(bind, port, not no_announce),
        lambda report: reports.call_soon_threadsafe(lambda: console.write(report + "\n")),
    )
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            service.with_lobby(prepare)
            service.start("Noughts server")
            # A move leaves no cycles behind, and a full collection stops every room.
            gc.freeze()
            gc.set_threshold(400, 1, 100_000)
            keep_watch(service, console)
    finally:
        service.stop()


@click.command()
@click.argument("link", type=Read("link", Link.read), required=False)
@click.option("--watch", is_flag=True, help="Only watch, even if a seat is free.")
@PLAIN
def join(link: Link | None, watch: bool, plain: bool) -> None:
    """Join a game by its LINK, or pick one from those on this network."""
    console, loop = terminal.Console(plain), SimpleLoop()
    try:
        link = link or _pick(console)
        while not link.code:
            link = replace(link, code=console.ask("Room code", "", tidy_code))
    except EOFError:
        raise NoughtsError(
            "the input ended before a room was chosen: give the whole link"
        ) from None
    session = terminal.Session(loop, console)
    session.play(
        RemoteGame(link, loop, database(), GameRecorder(database(), session.warn), watch=watch)
    )


def _pick(console: terminal.Console) -> Link:
    from noughts.net.discovery import look_around

    console.write("Looking for games on this network...\n")
    found = {str(number): seen for number, seen in enumerate(asyncio.run(look_around()), 1)}
    for number, seen in found.items():
        console.write(f"  {number}  {seen.title}, at {seen.link.place}\n")
    if not found:
        console.write("None was found. Some networks hide them, but the host's link still works.\n")

    def read(answer: str) -> Link:
        if answer.isdigit() and answer not in found:
            raise NoughtsError(f"there is no game {answer[:9]} in the list")
        return found[answer].link if answer in found else Link.read(answer)

    return console.ask("Number or link" if found else "Link", "1" if found else "", read)
