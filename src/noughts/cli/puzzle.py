"""`noughts puzzle`."""

from typing import Literal

import click

from noughts.cli.options import GAME, GAMES_HELP, SECONDS
from noughts.cli.sessions import blocking_session
from noughts.coach.puzzles.generator import GRADES
from noughts.protocol.learn import StartPuzzle
from noughts.rules import Game, game_for
from noughts.terminal.console import Console
from noughts.terminal.puzzle_prompt import solve_puzzles


@click.command(epilog=GAMES_HELP)
@click.argument("game", type=GAME, required=False)
@click.option("--game", "game_option", type=GAME, hidden=True)
@click.option("--grade", type=click.Choice(GRADES), help="How many moves ahead. [default: yours]")
@click.option("--seed", type=int, metavar="N", help="Make the puzzles repeat.")
@click.option("--seconds", type=SECONDS, default="10", help="To find each one. [default: 10]")
def puzzle(
    game: Game | None,
    game_option: Game | None,
    grade: Literal[1, 2, 3] | None,
    seed: int | None,
    seconds: float,
) -> None:
    """Solve puzzles: wins, defences, and your own mistakes."""
    request = StartPuzzle((game or game_option or game_for("3x3")).key, grade, seed, seconds)
    solve_puzzles(Console(), blocking_session(), request)
