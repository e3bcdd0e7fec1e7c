"""`noughts review` and `puzzle`."""

import json
from dataclasses import asdict
from pathlib import Path
from random import Random

import click

from noughts import terminal
from noughts.app import MatchRunner, SimpleLoop
from noughts.app.trainer import Trainer
from noughts.cli.options import AS_JSON, GAME, GAMES_HELP, SECONDS, database, my_games
from noughts.coach.analysis_board import AnalysisBoard
from noughts.coach.puzzles import GRADES
from noughts.coach.review import review as review_game
from noughts.engine import Budget
from noughts.i18n import NoughtsError, printable
from noughts.match import Record
from noughts.rules import Game, game_for
from noughts.store import Filter, GameRecorder
from noughts.terminal import coaching
from noughts.terminal.progress import bar, progress


def _record(which: str | None, game: Game | None) -> Record:
    if which and not (which.isdecimal() and len(which) < 20):
        from noughts import formats

        entries = formats.read(Path(which), game)
        first, second = next(entries, None), next(entries, None)
        if first is None or second:
            cause = "several games: import it, and review one by its ID" if first else "no game"
            raise NoughtsError(f"{printable(which)} holds {cause}")
        return first.record
    games = my_games()
    if which:
        entry = games.get(int(which))
    elif latest := next(
        (e for e in games.history(Filter(game.key if game else "")) if e.record.moves), None
    ):
        entry = latest
    else:
        raise NoughtsError("there is no game to review yet: play one, or give a file")
    games.allow_coach(entry)
    return entry.record


@click.command()
@click.argument("which", required=False, metavar="[ID|FILE]")
@click.option("--game", type=GAME, help="The game of a bare list of moves.")
@click.option("--seconds", type=SECONDS, default="10", help="For the whole game. [default: 10]")
@AS_JSON
def review(which: str | None, game: Game | None, seconds: float, as_json: bool) -> None:
    """Find the mistakes in a game: by default, your latest."""
    study, done = AnalysisBoard(record := _record(which, game)), [0]
    with progress(lambda _: bar("Reviewing", done[-1], len(study.states))):
        study.review = found = review_game(study.states, Budget(seconds), study.marks, done.append)
    if as_json:
        if found.skipped:
            click.echo(f"{study.summary}.", err=True)
        moves = list(map(asdict, found.moves))
        click.echo(
            json.dumps({"game": record.game.key, "winner": record.winning_side, "moves": moves})
        )
        return
    console = terminal.Console()
    console.write(coaching.report(study))
    if console.interactive and (retry := coaching.browse(console, study)):
        session = terminal.Session(loop := SimpleLoop(), console)
        recorder = GameRecorder(database(), session.warn)
        session.play(MatchRunner(recorder.begin(retry), loop, Random(), keep=recorder.keep))


@click.command(epilog=GAMES_HELP)
@click.argument("game", type=GAME, required=False)
@click.option("--game", "named", type=GAME, hidden=True)
@click.option("--grade", type=click.Choice(GRADES), help="How many moves ahead. [default: yours]")
@click.option("--seed", type=int, metavar="N", help="Make the puzzles repeat.")
@click.option("--seconds", type=SECONDS, default="10", help="To find each one. [default: 10]")
def puzzle(
    game: Game | None, named: Game | None, grade: int | None, seed: int | None, seconds: float
) -> None:
    """Solve puzzles: wins, defences, and your own mistakes."""
    game, trainer = game or named or game_for("3x3"), Trainer(database(), seconds)
    coaching.solve_puzzles(terminal.Console(), trainer, game, grade, seed)
