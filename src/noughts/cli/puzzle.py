"""`noughts puzzle`."""

import click

from noughts.cli.options import GAME, GAMES_HELP, SECONDS
from noughts.cli.sessions import blocking_session
from noughts.coach.puzzles.puzzle import GRADES
from noughts.protocol.learn import PuzzleCommand, StartDailyPuzzle, StartMistakes, StartPuzzle
from noughts.rules import Game, normalise
from noughts.terminal.console import Console
from noughts.terminal.puzzle_prompt import PuzzlePrompt

_OWN_MISTAKES = "mistakes"


@click.command(epilog=GAMES_HELP)
@click.argument("game", type=GAME, required=False)
@click.option("--game", "game_option", type=GAME, hidden=True)
@click.option("--theme", metavar="NAME", help=f"Such as defence, or {_OWN_MISTAKES} for your own.")
@click.option("--daily", is_flag=True, help="Start with today's puzzle.")
@click.option("--grade", type=click.Choice(GRADES), help="How many moves ahead. [default: yours]")
@click.option("--seed", type=int, metavar="N", help="Make the puzzles repeat.")
@click.option("--seconds", type=SECONDS, default="10", help="To find each one. [default: 10]")
def puzzle(
    game: Game | None,
    game_option: Game | None,
    theme: str | None,
    daily: bool,
    grade: int | None,
    seed: int | None,
    seconds: float,
) -> None:
    """Solve puzzles: wins, defences, and your own mistakes."""
    game, theme = game or game_option, theme and normalise(theme).replace(" ", "-")
    picks_puzzles = grade is not None or seed is not None
    request: PuzzleCommand = StartPuzzle(game.key if game else "3x3", grade, seed, seconds, theme)
    if daily:
        if game or theme is not None or picks_puzzles:
            raise click.UsageError(
                "--daily is the same for everyone, so it takes no game, --theme, --grade or --seed"
            )
        request = StartDailyPuzzle()
    elif theme == _OWN_MISTAKES:
        if picks_puzzles:
            raise click.UsageError(f"--theme {_OWN_MISTAKES} takes no --grade or --seed")
        request = StartMistakes(game.key if game else None)
    console = Console()
    PuzzlePrompt(console, blocking_session(), terse=seed is not None and not console.watched).run(
        request
    )
