"""The `noughts` command and its list of subcommands."""

import click

from noughts import __version__
from noughts.cli.play import play
from noughts.cli.solve import solve
from noughts.engine import COMPILED

_ENGINE = "compiled" if COMPILED else "interpreted: it was installed without a C compiler"


@click.group(
    invoke_without_command=True,
    commands=[play, solve],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, message=f"noughts %(version)s (engine {_ENGINE})")
@click.pass_context
def app(context: click.Context) -> None:
    """Tic-tac-toe that stays worth playing."""
    if context.invoked_subcommand is None:
        context.invoke(play)
