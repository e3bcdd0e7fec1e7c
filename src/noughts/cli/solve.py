"""`noughts solve`."""

import json
import sys
from dataclasses import asdict

import click

from noughts import engine
from noughts.cli.options import GAME, GAMES_HELP, SECONDS
from noughts.i18n import phrase
from noughts.rules import Game, MoveError, Position, State
from noughts.terminal.progress import progress_line


@click.command(epilog=GAMES_HELP)
@click.argument("game", type=GAME)
@click.argument("moves", nargs=-1, metavar="[MOVE]...")
@click.option("--seconds", type=SECONDS, default="10", help="Give up after this. [default: 10]")
@click.option("--json", "as_json", is_flag=True, help="Print result, plies and best as JSON.")
@click.option(
    "--line",
    "with_line",
    is_flag=True,
    help="Give the main line of a win or loss in a pipe or in JSON, as on a terminal.",
)
def solve(
    game: Game, moves: tuple[str, ...], seconds: float, as_json: bool, with_line: bool
) -> None:
    """Say what perfect play brings, after some moves. X starts."""
    state = game.start
    for number, move in enumerate(game.split_moves(" ".join(moves)), 1):
        try:
            state = state.play(move)
        except MoveError as error:
            raise click.UsageError(f"move {number}: {phrase(error.message)}") from None
    with_line = with_line or (sys.stdout.isatty() and not as_json)
    budget = engine.Budget(seconds)
    with progress_line(lambda so_far: f"Solving: {budget.nodes:,} positions in {so_far:.0f} s"):
        verdict = engine.solve(state, budget, with_line=with_line)
    if as_json:
        line = {"line": verdict.line} if with_line else {}
        click.echo(json.dumps(asdict(verdict) | line))
        return
    click.echo(f"{Position(state)}\n\n{_describe_verdict(state, verdict, seconds)}")
    if verdict.line:
        click.echo(f"Line: {' '.join(verdict.line)}")


def _describe_verdict(state: State, verdict: engine.Verdict, seconds: float) -> str:
    if state.outcome:
        winner = state.outcome.winner
        return f"The game is over: {winner} has won." if winner else "The game is over: a draw."
    if verdict.result == "unknown":
        return f"{state.turn} to move: unknown. Nothing was proven, given {seconds:g} seconds."
    plies = verdict.plies
    distance = f" in {plies} {'ply' if plies == 1 else 'plies'}" if plies else ""
    return f"{state.turn} to move: a {verdict.result}{distance}.\nBest: {' '.join(verdict.best)}"
