"""`noughts visitors`."""

import click

from noughts.cli.options import YES, require_terminal
from noughts.cli.sessions import database
from noughts.terminal.console import Console
from noughts.terminal.visitors_prompt import VisitorsPrompt


@click.group(invoke_without_command=True)
@click.pass_context
def visitors(context: click.Context) -> None:
    """List, export or remove the profiles that phones have made here."""
    if context.invoked_subcommand is None:
        VisitorsPrompt(Console(), database()).show()


@visitors.command()
@click.argument("who", metavar="NUMBER|all")
@click.argument("file", default="")
def export(who: str, file: str) -> None:
    """Write their games and progress to a zip file."""
    VisitorsPrompt(Console(), database()).export(who, file)


@visitors.command()
@click.argument("who", metavar="NUMBER...|all", nargs=-1, required=True)
@YES
def remove(who: tuple[str, ...], yes: bool) -> None:
    """Erase them, with their games and progress, for good."""
    console = Console()
    if not yes:
        require_terminal(console)
    VisitorsPrompt(console, database()).remove(who, ask_first=not yes)
