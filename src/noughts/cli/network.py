"""`noughts host`, `serve` and `join`."""

import asyncio
import gc
import signal
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import click

from noughts import terminal
from noughts.app.event_loop import SimpleLoop
from noughts.app.jobs import new_thread
from noughts.cli.options import GAMES_HELP, PLAIN, GameOptions, Parsed, game_options
from noughts.cli.sessions import terminal_session
from noughts.client import HostedGame, RemoteGame
from noughts.i18n import Message, NoughtsError, phrase
from noughts.lan.links import DEFAULT_PORT, Link, normalise_code
from noughts.server import ListenOptions, Server
from noughts.server.server import EVERYWHERE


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
    settings = options.settings()
    prompt, session = terminal_session(terminal.Console(plain), options.seed)
    game = HostedGame(
        None if options.players is None else settings,
        ListenOptions(bind, port, not no_announce),
        session.context,
        resume=bool(options.resume),
    )
    prompt.play(session, lambda: session.play.connect(game), game.invitation)
    if game.left_unfinished:
        click.echo(f"To carry on: noughts host --resume --port {game.invitation.link.port}")


@click.command()
@_listening_options
def serve(bind: str, port: int | None, no_announce: bool) -> None:
    """Run many rooms for a family or a class, who play in their browsers."""
    from noughts.terminal.admin_console import run_admin_console

    console, reports = terminal.Console(), SimpleLoop()
    new_thread(reports.run)  # so that a terminal that is not being read cannot hold up the games
    server = Server(
        ListenOptions(bind, port, not no_announce),
        lambda report: reports.call_soon_threadsafe(lambda: console.write(phrase(report) + "\n")),
        public=True,
    )
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            server.with_lobby(lambda lobby: lobby.restore(lambda room: not room.host))
            server.start(Message("server-title", "Noughts server"))
            # A move leaves no cycles behind, and a full collection stops every room.
            gc.freeze()
            gc.set_threshold(400, 1, 100_000)
            run_admin_console(server, console)
    finally:
        server.stop()


@click.command()
@click.argument("link", type=Parsed("link", Link.parse), required=False)
@click.option("--watch", is_flag=True, help="Only watch, even if a seat is free.")
@PLAIN
def join(link: Link | None, watch: bool, plain: bool) -> None:
    """Join a game by its LINK, or pick one from those on this network."""
    console = terminal.Console(plain)
    try:
        link = link or _pick(console)
        while not link.code:
            link = replace(link, code=console.ask("Room code", "", normalise_code))
    except EOFError:
        raise NoughtsError(
            Message(
                "no-room-chosen", "the input ended before a room was chosen: give the whole link"
            )
        ) from None
    prompt, session = terminal_session(console)
    game = RemoteGame(link, session.context, watch=watch)
    prompt.play(session, lambda: session.play.connect(game))


def _pick(console: terminal.Console) -> Link:
    from noughts.lan.discovery import find_nearby_games

    console.write("Looking for games on this network...\n")
    found = {str(number): seen for number, seen in enumerate(asyncio.run(find_nearby_games()), 1)}
    for number, seen in found.items():
        console.write(f"  {number}  {phrase(seen.title)}, at {seen.link.host_and_port}\n")
    if not found:
        console.write("None was found. Some networks hide them, but the host's link still works.\n")

    def read(answer: str) -> Link:
        if answer.isdigit() and answer not in found:
            raise NoughtsError(
                Message("not-in-list", "there is no game {number} in the list", number=answer[:9])
            )
        return found[answer].link if answer in found else Link.parse(answer)

    return console.ask("Number or link" if found else "Link", "1" if found else "", read)
