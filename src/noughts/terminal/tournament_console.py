"""The prompt of whoever runs `noughts tournament`. The tournament itself is run from a browser."""

import textwrap

from noughts.app.what_is_kept import kept_for_host
from noughts.i18n import phrase, sentence
from noughts.server import Server
from noughts.server.sessions.hosted_tournament import TournamentLinks
from noughts.terminal.admin_console import read_command
from noughts.terminal.console import Console
from noughts.terminal.invitation import draw_link_alone
from noughts.terminal.text_width import PAGE_WIDTH

_HELP = """Type one of:
  phone    show the organiser's link as a QR code, to run the tournament from a phone
  address  give the links with another of this computer's addresses
  quit     stop; an unfinished tournament carries on with the same command"""


def run_tournament_console(server: Server, links: TournamentLinks, console: Console) -> None:
    """Returns at `quit`."""
    _write_links(links, console)
    if links.port_warning:
        console.write_line(sentence(links.port_warning))
    console.write_line(f"\n{_HELP}")
    if console.watched:
        console.write_line(f"\n{textwrap.fill(sentence(kept_for_host()), PAGE_WIDTH)}")
    while (word := read_command(console).strip().lower()) != "quit":
        if word == "phone":
            console.write_canvas(
                draw_link_alone("Keep this off the projector:", links.organiser, console)
            )
        elif word == "address":
            server.offer_next_tournament_address()
            _write_links(links, console)
        else:
            console.write_line(_HELP)


def _write_links(links: TournamentLinks, console: Console) -> None:
    console.write_line(f"Players:    {links.players.link}")
    console.write_line(f"Organiser:  {links.organiser.link}")
    console.write_line(f"Projector:  {links.projector}")
    console.write_line("Open the organiser's link in a browser, and keep it to yourself.")
    if warning := links.players.warning:
        console.write_line(phrase(warning))
