"""`noughts salvage`."""

import click

from noughts.app.salvage import salvage_data_folder
from noughts.i18n import sentence


@click.command()
def salvage() -> None:
    """Recover what is readable in a damaged database.

    Profiles, games, ratings and progress are copied into a new database, which takes the old one's
    place. The old file is kept under another name. Close every other Noughts first.
    """
    for message in salvage_data_folder():
        click.echo(sentence(message))
