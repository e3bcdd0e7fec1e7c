"""The prompt for solving puzzles, one after another."""

from contextlib import suppress

from noughts.i18n import NoughtsError, sentence
from noughts.protocol.base import View
from noughts.protocol.board import HintView, Scene
from noughts.protocol.learn import (
    AnswerExercise,
    ExerciseView,
    MistakesFinished,
    NextExercise,
    PuzzleCommand,
    PuzzleScore,
    RevealAnswer,
)
from noughts.rules import game_for, normalise
from noughts.terminal.blocking_session import BlockingSession
from noughts.terminal.board_text import board_text
from noughts.terminal.common_words import HELP, QUIT
from noughts.terminal.console import Console

_HELP_TEXT = "Type a move, or: hint to be shown one, next to skip, quit."


class PuzzlePrompt:
    def __init__(self, console: Console, session: BlockingSession, *, terse: bool) -> None:
        """`terse` output has only the lines of the first release, which a script may rely on."""
        self._console, self._session, self._terse = console, session, terse
        self._game_key: str | None = None

    def run(self, request: PuzzleCommand) -> None:
        view = self._session.ask(request, View, _is_puzzle_or_end)
        with suppress(EOFError, KeyboardInterrupt):
            while isinstance(view, ExerciseView) and self._attempt(view):
                score = self._session.ask(NextExercise(), PuzzleScore)
                self._console.write_line(
                    f"Solved at the first go: {score.solved} of {score.tried}."
                )
                view = self._session.wait_for(View, _is_puzzle_or_end)
        if isinstance(view, MistakesFinished):
            self._console.write_line(sentence(view.announcement))

    def _attempt(self, puzzle: ExerciseView) -> bool:
        """Take moves until the puzzle is solved or skipped. Returns False if the player quits."""
        console = self._console
        self._introduce(puzzle)
        while not puzzle.solved and (line := console.ask("Your move", normalise)) != "next":
            if line in QUIT:
                return False
            if line in HELP:
                console.write_line(_HELP_TEXT)
                continue
            scene_before = puzzle.scene
            command = RevealAnswer() if line == "hint" else AnswerExercise(line)
            try:
                puzzle = self._session.ask(command, ExerciseView)
            except NoughtsError as error:
                if foul := puzzle.scene.board.forbidden.get(line):
                    console.write_line(f"\n{board_text(puzzle.scene, foul=foul)}\n")
                console.write_line(sentence(error.message))
                continue
            if puzzle.scene != scene_before:
                self._write_board(puzzle.scene)
            elif not self._terse and len(puzzle.advice.sequence) > 2:
                self._write_board(puzzle.scene, puzzle.advice)
            console.write_line(sentence(puzzle.advice.text))
            if puzzle.remark and not self._terse:
                console.write_line(sentence(puzzle.remark))
        return True

    def _introduce(self, puzzle: ExerciseView) -> None:
        console = self._console
        if puzzle.game != self._game_key:
            game = game_for(puzzle.game)
            console.write_line(f"{sentence(game.title)} {sentence(game.rule)}")
            if self._game_key is None:
                console.write_line(_HELP_TEXT)
            self._game_key = game.key
        if not self._terse:
            console.write_line(f"\n{sentence(puzzle.title)} {sentence(puzzle.subtitle)}")
        self._write_board(puzzle.scene)
        mark = puzzle.scene.sides[puzzle.scene.turn].mark
        console.write_line(f"{mark} to move. {sentence(puzzle.task)} (Grade {puzzle.grade})")

    def _write_board(self, scene: Scene, advice: HintView | None = None) -> None:
        self._console.write_line(f"\n{board_text(scene, advice=advice)}\n")
        if scene.board.forbidden or (scene.board.note and not self._terse):
            self._console.write_line(sentence(scene.board.note))


def _is_puzzle_or_end(view: View) -> bool:
    return isinstance(view, ExerciseView | MistakesFinished)
