"""`noughts review`."""

import json
from pathlib import Path

import click

from noughts.cli.game_input import GAME_OF_FILE, TEXT, text_instead_of
from noughts.cli.options import AS_JSON, MOVE_NUMBERS, SECONDS
from noughts.cli.sessions import blocking_session, game_prompt
from noughts.i18n import ENGLISH, sentence
from noughts.match import Record
from noughts.protocol.review import ReviewOptions, ReviewStoredGame, ReviewView
from noughts.rules import Game
from noughts.terminal.console import Console
from noughts.terminal.progress import progress_bar
from noughts.terminal.review_prompt import browse_review
from noughts.terminal.review_report import review_report

_MOST_ID_DIGITS = 19


def _is_id(argument: str) -> bool:
    return argument.isdecimal() and len(argument) <= _MOST_ID_DIGITS


def _only_game_in(file: str, is_text: bool, game: Game | None) -> Record:
    from noughts import formats

    text = text_instead_of(file, is_text)
    return formats.only_game(Path(file) if text is None else formats.pasted(text), game)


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
@click.argument("id_or_file", required=False, metavar="[ID|FILE]")
@GAME_OF_FILE
@TEXT
@click.option("--seconds", type=SECONDS, default="10", help="For the whole game. [default: 10]")
@MOVE_NUMBERS
@AS_JSON
def review(
    id_or_file: str | None,
    game: Game | None,
    is_text: bool,
    seconds: float,
    numbered: bool,
    as_json: bool,
) -> None:
    """Find the mistakes in a game: by default, your latest.

    A FILE may also be a link that holds moves, or - to paste or pipe the game in.
    """
    session, options = blocking_session(), ReviewOptions(seconds, show_first_mistake=False)
    if id_or_file and (is_text or not _is_id(id_or_file)):
        session.user_session.review.open(_only_game_in(id_or_file, is_text, game), options)
    else:
        game_id, key = int(id_or_file) if id_or_file else None, game.key if game else ""
        session.user_session.handle(ReviewStoredGame(game_id, key, ask_coach=True, options=options))
    view = session.wait_for(ReviewView)
    with progress_bar("Reviewing", len(view.game.moves) + 1, lambda: view.positions_done):
        while view.findings is None:
            view = session.wait_for(ReviewView)
    if as_json:
        if view.findings.skipped:
            click.echo(sentence(view.findings.summary), err=True)
        click.echo(_as_json(view))
        return
    console = Console()
    console.write_line(review_report(view, numbered=numbered))
    if console.interactive and browse_review(console, session, view, numbered=numbered):
        practice = session.user_session.review.practice_game()
        prompt = game_prompt(console)
        prompt.run(lambda: prompt.session.new_game.play_on(practice))
