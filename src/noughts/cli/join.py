"""`noughts join`."""

import asyncio
from dataclasses import replace

import click

from noughts.cli.options import PLAIN, ParsedType
from noughts.cli.sessions import game_prompt
from noughts.client import RemoteGame
from noughts.i18n import Message, NoughtsError, phrase
from noughts.lan.links import Link, normalise_code
from noughts.terminal.console import Console

_MOST_DIGITS_SHOWN = 9


@click.command()
@click.argument("link", type=ParsedType("link", Link.parse), required=False)
@click.option("--watch", is_flag=True, help="Only watch, even if a seat is free.")
@PLAIN
def join(link: Link | None, watch: bool, plain: bool) -> None:
    """Join a game by its LINK, or pick one from those on this network."""
    console = Console(plain)
    try:
        link = link or _choose_nearby_game(console)
        while not link.code:
            link = replace(link, code=console.ask("Room code", normalise_code))
    except EOFError:
        raise NoughtsError(
            Message(
                "no-room-chosen", "the input ended before a room was chosen: give the whole link"
            )
        ) from None
    prompt = game_prompt(console)
    game = RemoteGame(link, prompt.session.context, watch=watch)
    prompt.run(lambda: prompt.session.play.connect(game))


def _choose_nearby_game(console: Console) -> Link:
    from noughts.lan.discovery import find_nearby_games

    console.write("Looking for games on this network...\n")
    found = {str(number): game for number, game in enumerate(asyncio.run(find_nearby_games()), 1)}
    for number, game in found.items():
        console.write_line(f"  {number}  {phrase(game.title)}, at {game.link.host_and_port}")
    if not found:
        console.write("None was found. Some networks hide them, but the host's link still works.\n")

    def parse(answer: str) -> Link:
        if answer.isdigit() and answer not in found:
            raise NoughtsError(
                Message(
                    "not-in-list",
                    "there is no game {number} in the list",
                    number=answer[:_MOST_DIGITS_SHOWN],
                )
            )
        return found[answer].link if answer in found else Link.parse(answer)

    return console.ask("Number or link", parse, "1") if found else console.ask("Link", parse)
