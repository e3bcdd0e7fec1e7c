"""Reviews and puzzles, as a conversation in plain text."""

import textwrap
from collections.abc import Sequence
from contextlib import suppress

from noughts.app.trainer import Trainer
from noughts.coach.analysis_board import AnalysisBoard
from noughts.coach.move_values import VALUES_SECONDS, values_of
from noughts.coach.puzzle_attempt import PuzzleAttempt
from noughts.engine import Budget
from noughts.i18n import NoughtsError
from noughts.match import Record, SideView, scene_of, side_views
from noughts.rules import Game, State, normalise, sentence
from noughts.terminal.console import Console
from noughts.terminal.plain import board_text
from noughts.terminal.words import value_lines

_STUDY_HELP = (
    "Enter: the next mistake. next, back, go N: step. A move: try a side line.\n"
    "moves: every move's value. try: play on from here. quit.\n"
)
_PUZZLE_HELP = "Type a move, or: hint to be shown one, next to skip, quit."
_QUIT = "q", "quit", "exit"


def _board(state: State, looks: Sequence[SideView]) -> str:
    return board_text(scene_of(state, looks))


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


def report(study: AnalysisBoard) -> str:
    record, review, (first, second) = study.record, study.review, study.marks
    assert review
    rows = [(f"{first} wins", 1), ("", 0.75), ("even", 0.5), ("", 0.25), (f"{second} wins", 0.0)]
    step = -(-len(review.chances) // 68)
    chart = graph(rows, review.chances[::-step][::-1], max(1, min(3, 68 // len(review.chances))))
    players = " v ".join(seat.label for seat in record.seats)
    parts = [f"{record.game.title}: {players}. {record.result or 'Unfinished'}."]
    parts += [
        f"Who stood better, move by move:\n{chart}",
        textwrap.fill(" ".join(record.move_names), 79),
    ]
    for ply in study.mistakes:
        board = _board(study.states[ply + 1], side_views(record)) if record.game.size <= 25 else ""
        parts.append(f"{textwrap.fill(review.moves[ply].comment, 79)}\n{board}".rstrip())
    return "\n\n".join([*parts, f"{study.summary}."]) + "\n"


def browse(console: Console, study: AnalysisBoard) -> Record | None:
    """Returns a game to play, if the player wants to try again."""
    console.write("\n" + _STUDY_HELP)
    with suppress(EOFError, KeyboardInterrupt):
        while (line := console.ask("Review", "", normalise)) not in _QUIT:
            if line == "try":
                return study.retry()
            try:
                console.write(_obey(study, line))
            except NoughtsError as error:
                console.write(sentence(error) + "\n")
    return None


def _obey(study: AnalysisBoard, line: str) -> str:
    word, _, rest = line.partition(" ")
    if word in ("help", "?"):
        return _STUDY_HELP
    if word == "moves":
        *_, labels = {}, *values_of(study.state, Budget(VALUES_SECONDS))
        return "\n".join(value_lines(labels)) + "\n"
    if word == "go" and rest.isdecimal():
        study.side_line = []
        study.go(int(rest))
    elif word in ("next", "back"):
        study.go(study.plies + (1 if word == "next" else -1))
    elif word:
        study.explore(line)
    else:
        study.next_mistake()
    return (
        f"\n{_board(study.state, side_views(study.record))}\n{textwrap.fill(study.comment, 79)}\n"
    )


def solve_puzzles(
    console: Console, trainer: Trainer, game: Game, grade: int | None, seed: int | None
) -> None:
    console.write(f"{game.title}. {game.rule}.\n{_PUZZLE_HELP}\n")
    while True:
        exercise = trainer.next(game, grade, seed)
        attempt, seed = PuzzleAttempt(exercise.puzzle), None if seed is None else seed + 1
        mark = scene_of(attempt.state, exercise.looks)["sides"][attempt.state.turn]["mark"]
        console.write(f"\n{_board(attempt.state, exercise.looks)}\n\n")
        console.write(f"{mark} to move. {exercise.puzzle.task}. (Grade {exercise.puzzle.grade})\n")
        try:
            _solve(console, attempt, exercise.looks)
        except (EOFError, KeyboardInterrupt):
            return
        finally:
            if attempt.solved or not attempt.clean:
                trainer.note(exercise, attempt)
        progress = trainer.progress(game)
        console.write(f"Solved at the first go: {progress.solved} of {progress.tried}.\n")


def _solve(console: Console, attempt: PuzzleAttempt, looks: Sequence[SideView]) -> None:
    while not attempt.solved and (line := console.ask("Your move", "", normalise)) != "next":
        if line in _QUIT:
            raise EOFError
        try:
            if line in ("help", "?"):
                attempt.message = _PUZZLE_HELP
            elif line == "hint":
                attempt.reveal()
            elif attempt.play(line):
                console.write(f"\n{_board(attempt.state, looks)}\n\n")
            console.write(attempt.message + "\n")
        except NoughtsError as error:
            console.write(sentence(error) + "\n")
