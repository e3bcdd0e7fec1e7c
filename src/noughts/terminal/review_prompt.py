"""Reviews and puzzles, as a conversation in plain text."""

import textwrap
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from noughts.i18n import NoughtsError, phrase, sentence
from noughts.protocol.base import Command
from noughts.protocol.learn import (
    AnswerExercise,
    ExerciseView,
    NextExercise,
    PuzzleScore,
    RevealAnswer,
    StartPuzzle,
)
from noughts.protocol.review import GoToNextMistake, GoToPly, ReviewView, ShowValues, TryMove
from noughts.rules import game_for, normalise
from noughts.terminal.blocking_session import BlockingSession
from noughts.terminal.console import Console
from noughts.terminal.play.help_text import value_lines
from noughts.terminal.play.plain_screen import board_text

_STUDY_HELP = (
    "Enter: the next mistake. next, back, go N: step. A move: try a side line.\n"
    "moves: every move's value. try: play on from here. quit.\n"
)
_PUZZLE_HELP = "Type a move, or: hint to be shown one, next to skip, quit."
_QUIT = "q", "quit", "exit"


def graph(rows: Sequence[tuple[str, float]], values: Sequence[float], width: int = 1) -> str:
    """Each row is a label and the value that it stands for. A star marks the nearest row."""
    nearest = [min(rows, key=lambda row: abs(row[1] - value)) for value in values]
    margin = max(len(label) for label, _ in rows)
    lines = (
        f"{row[0]:>{margin}} |"
        + "".join(("*" if near is row else " ").center(width) for near in nearest)
        for row in rows
    )
    return "\n".join(line.rstrip() for line in lines)


def report(review: ReviewView) -> str:
    game, found, sides = review.game, review.findings, review.scene.sides
    assert found
    first, second = sides["X"].mark, sides["O"].mark
    rows = [(f"{first} wins", 1), ("", 0.75), ("even", 0.5), ("", 0.25), (f"{second} wins", 0.0)]
    step = -(-len(found.chances) // 68)
    chart = graph(rows, found.chances[::-step][::-1], max(1, min(3, 68 // len(found.chances))))
    parts = [f"{phrase(game.title)}: {phrase(game.players)}. {sentence(game.result)}"]
    parts += [f"Who stood better, move by move:\n{chart}", textwrap.fill(" ".join(game.moves), 79)]
    for mistake in found.mistakes:
        small = len(mistake.board.cells) <= 25
        board = board_text(replace(review.scene, board=mistake.board)) if small else ""
        parts.append(f"{textwrap.fill(sentence(mistake.comment), 79)}\n{board}".rstrip())
    return "\n\n".join([*parts, sentence(found.summary)]) + "\n"


def browse(console: Console, session: BlockingSession, review: ReviewView) -> bool:
    """Returns whether the player wants to try again."""
    console.write("\n" + _STUDY_HELP)
    with suppress(EOFError, KeyboardInterrupt):
        while (line := console.ask("Review", "", normalise)) not in _QUIT:
            if line == "try":
                return True
            if line in ("help", "?"):
                console.write(_STUDY_HELP)
            elif line == "moves":
                valued = session.ask(ShowValues(True), ReviewView, lambda view: not view.coaching)
                session.ask(ShowValues(False), ReviewView)
                console.write("\n".join(value_lines(valued.values or {})) + "\n")
            else:
                try:
                    review = session.ask(_review_command(line, review), ReviewView)
                except NoughtsError as error:
                    console.write(sentence(error.message) + "\n")
                else:
                    comment = textwrap.fill(sentence(review.comment), 79)
                    console.write(f"\n{board_text(review.scene)}\n{comment}\n")
    return False


def _review_command(line: str, review: ReviewView) -> Command:
    word, _, rest = line.partition(" ")
    if word == "go" and rest.isdecimal():
        return GoToPly(int(rest), leave_side_line=True)
    if word in ("next", "back"):
        return GoToPly(review.ply + (1 if word == "next" else -1))
    return TryMove(line) if word else GoToNextMistake()


def solve_puzzles(console: Console, session: BlockingSession, request: StartPuzzle) -> None:
    game = game_for(request.game)
    console.write(f"{sentence(game.title)} {sentence(game.rule)}\n{_PUZZLE_HELP}\n")
    puzzle = session.ask(request, ExerciseView)
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            mark = puzzle.scene.sides[puzzle.scene.turn].mark
            console.write(f"\n{board_text(puzzle.scene)}\n\n")
            console.write(f"{mark} to move. {sentence(puzzle.task)} (Grade {puzzle.grade})\n")
            _solve(console, session, puzzle)
            score = session.ask(NextExercise(), PuzzleScore)
            console.write(f"Solved at the first go: {score.solved} of {score.tried}.\n")
            puzzle = session.wait_for(ExerciseView)


def _solve(console: Console, session: BlockingSession, puzzle: ExerciseView) -> None:
    while not puzzle.solved and (line := console.ask("Your move", "", normalise)) != "next":
        if line in _QUIT:
            raise EOFError
        if line in ("help", "?"):
            console.write(_PUZZLE_HELP + "\n")
            continue
        before, command = puzzle, RevealAnswer() if line == "hint" else AnswerExercise(line)
        try:
            puzzle = session.ask(command, ExerciseView)
        except NoughtsError as error:
            console.write(sentence(error.message) + "\n")
            continue
        if puzzle.scene != before.scene:
            console.write(f"\n{board_text(puzzle.scene)}\n\n")
        console.write(sentence(puzzle.advice.text) + "\n")
