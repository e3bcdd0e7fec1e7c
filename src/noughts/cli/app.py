"""The `noughts` command and its list of subcommands."""

import click

from noughts import __version__
from noughts.cli.gui import gui, window_or_terminal
from noughts.cli.play import play
from noughts.cli.solve import solve
from noughts.engine import COMPILED

_ENGINE = "compiled" if COMPILED else "interpreted: it was installed without a C compiler"


@click.group(
    invoke_without_command=True,
    commands=[play, gui, solve],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, message=f"noughts %(version)s (engine {_ENGINE})")
@click.pass_context
def app(context: click.Context) -> None:
    """Tic-tac-toe that stays worth playing.

    With no command it opens the window, or plays in the terminal where no window can open.
    """
    if context.invoked_subcommand is None:
        window_or_terminal(context)
