"""The prompt for solving puzzles, one after another."""

from contextlib import suppress

from noughts.i18n import NoughtsError, sentence
from noughts.protocol.board import Scene
from noughts.protocol.learn import (
    AnswerExercise,
    ExerciseView,
    NextExercise,
    PuzzleScore,
    RevealAnswer,
    StartPuzzle,
)
from noughts.rules import game_for, normalise
from noughts.terminal.blocking_session import BlockingSession
from noughts.terminal.board_text import board_text
from noughts.terminal.common_words import HELP, QUIT
from noughts.terminal.console import Console

_HELP_TEXT = "Type a move, or: hint to be shown one, next to skip, quit."


def solve_puzzles(console: Console, session: BlockingSession, request: StartPuzzle) -> None:
    game = game_for(request.game)
    console.write_line(f"{sentence(game.title)} {sentence(game.rule)}\n{_HELP_TEXT}")
    puzzle = session.ask(request, ExerciseView)
    with suppress(EOFError, KeyboardInterrupt):
        while _attempt(console, session, puzzle):
            score = session.ask(NextExercise(), PuzzleScore)
            console.write_line(f"Solved at the first go: {score.solved} of {score.tried}.")
            puzzle = session.wait_for(ExerciseView)


def _attempt(console: Console, session: BlockingSession, puzzle: ExerciseView) -> bool:
    """Take moves until the puzzle is solved or skipped. Returns False if the player quits."""
    mark = puzzle.scene.sides[puzzle.scene.turn].mark
    _write_board(console, puzzle.scene)
    console.write_line(f"{mark} to move. {sentence(puzzle.task)} (Grade {puzzle.grade})")
    while not puzzle.solved and (line := console.ask("Your move", normalise)) != "next":
        if line in QUIT:
            return False
        if line in HELP:
            console.write_line(_HELP_TEXT)
            continue
        scene_before = puzzle.scene
        command = RevealAnswer() if line == "hint" else AnswerExercise(line)
        try:
            puzzle = session.ask(command, ExerciseView)
        except NoughtsError as error:
            if foul := puzzle.scene.board.forbidden.get(line):
                console.write_line(f"\n{board_text(puzzle.scene, foul=foul)}\n")
            console.write_line(sentence(error.message))
            continue
        if puzzle.scene != scene_before:
            _write_board(console, puzzle.scene)
        console.write_line(sentence(puzzle.advice.text))
    return True


def _write_board(console: Console, scene: Scene) -> None:
    console.write_line(f"\n{board_text(scene)}\n")
    if scene.board.forbidden:
        console.write_line(sentence(scene.board.note))
