"""`noughts review` and `puzzle`."""

import json
from pathlib import Path
from typing import Literal

import click

from noughts import terminal
from noughts.cli.options import AS_JSON, GAME, GAMES_HELP, SECONDS
from noughts.cli.sessions import blocking_session, terminal_session
from noughts.coach.puzzles import GRADES
from noughts.i18n import ENGLISH, Message, NoughtsError, printable, sentence
from noughts.match import Record
from noughts.protocol.learn import StartPuzzle
from noughts.protocol.review import ReviewOptions, ReviewStoredGame, ReviewView
from noughts.rules import Game, game_for
from noughts.terminal import review_prompt
from noughts.terminal.progress import bar, progress

_LONGEST_ID = 19  # digits


def _only_game_in(file: str, game: Game | None) -> Record:
    from noughts import formats

    entries = formats.read(Path(file), game)
    first, second = next(entries, None), next(entries, None)
    if first is None:
        raise NoughtsError(
            Message("file-has-no-game", "{file} holds no game", file=printable(file))
        )
    if second:
        raise NoughtsError(
            Message(
                "file-has-several-games",
                "{file} holds several games: import it, and review one by its ID",
                file=printable(file),
            )
        )
    return first.record


def _as_json(review: ReviewView) -> str:
    assert review.findings
    moves = [
        {"move": move, "mistake": False, "better": None, "comment": ""}
        for move in review.game.moves
    ]
    for mistake in review.findings.mistakes:
        comment = ENGLISH.sentence(mistake.comment)
        moves[mistake.ply] |= {"mistake": True, "better": mistake.better, "comment": comment}
    return json.dumps({"game": review.game.key, "winner": review.game.winner, "moves": moves})


@click.command()
@click.argument("which", required=False, metavar="[ID|FILE]")
@click.option("--game", type=GAME, help="The game of a bare list of moves.")
@click.option("--seconds", type=SECONDS, default="10", help="For the whole game. [default: 10]")
@AS_JSON
def review(which: str | None, game: Game | None, seconds: float, as_json: bool) -> None:
    """Find the mistakes in a game: by default, your latest."""
    session, options = blocking_session(), ReviewOptions(seconds, show_first_mistake=False)
    if which and not (which.isdecimal() and len(which) <= _LONGEST_ID):
        session.user_session.review.open(_only_game_in(which, game), options)
    else:
        game_id, key = int(which) if which else None, game.key if game else ""
        session.user_session.handle(ReviewStoredGame(game_id, key, ask_coach=True, options=options))
    view = session.wait_for(ReviewView)
    with progress(lambda _: bar("Reviewing", view.positions_done, len(view.game.moves) + 1)):
        while view.findings is None:
            view = session.wait_for(ReviewView)
    if as_json:
        if view.findings.skipped:
            click.echo(sentence(view.findings.summary), err=True)
        click.echo(_as_json(view))
        return
    console = terminal.Console()
    console.write(review_prompt.report(view))
    if console.interactive and review_prompt.browse(console, session, view):
        practice = session.user_session.review.practice_game()
        prompt, user_session = terminal_session(console)
        prompt.play(user_session, lambda: user_session.new_game.play_on(practice))


@click.command(epilog=GAMES_HELP)
@click.argument("game", type=GAME, required=False)
@click.option("--game", "named", type=GAME, hidden=True)
@click.option("--grade", type=click.Choice(GRADES), help="How many moves ahead. [default: yours]")
@click.option("--seed", type=int, metavar="N", help="Make the puzzles repeat.")
@click.option("--seconds", type=SECONDS, default="10", help="To find each one. [default: 10]")
def puzzle(
    game: Game | None,
    named: Game | None,
    grade: Literal[1, 2, 3] | None,
    seed: int | None,
    seconds: float,
) -> None:
    """Solve puzzles: wins, defences, and your own mistakes."""
    request = StartPuzzle((game or named or game_for("3x3")).key, grade, seed, seconds)
    review_prompt.solve_puzzles(terminal.Console(), blocking_session(), request)
