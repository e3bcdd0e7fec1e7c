"""Choosing, starting and resuming a game on this machine."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from noughts.app import menu
from noughts.app.context import Context
from noughts.app.history.rows import history_row
from noughts.app.new_game_settings import GameSettings
from noughts.app.opponents import OpponentRegistry
from noughts.app.play.controller import PlayController
from noughts.app.play.local_game import LocalGame
from noughts.app.play.runner import MatchRunner
from noughts.i18n import NO_MESSAGE, Message, NoughtsError
from noughts.match import HistoryEntry, Match, Record, why_no_swap2
from noughts.players import opponent_for
from noughts.protocol.base import Notice
from noughts.protocol.new_game import (
    AnswerSuggestion,
    DescribeGame,
    MenuView,
    NewGameCommand,
    ResumeGame,
    SettingsView,
    ShowMenu,
    StartGame,
    SuggestionView,
)
from noughts.rules import game_for
from noughts.store import Account, Accounts, Games, NextChallenge, StoreError


class NewGameController:
    def __init__(self, context: Context, play: PlayController, settings: GameSettings) -> None:
        """`settings` are those of the user's latest game."""
        self._context, self._play, self._settings = context, play, settings
        self._games = Games(context.database, context.user.id)
        self._opponents = OpponentRegistry(context.database, context.own_bots)
        self._recorder = context.new_recorder(self._suggest_challenge)
        self._on_answer: Callable[[bool], object] | None = None
        self._runner: MatchRunner | None = None

    def handle(self, command: NewGameCommand) -> None:
        match command:
            case ShowMenu():
                self._context.publish(MenuView(menu.game_cards()))
            case DescribeGame(key):
                self._context.publish(menu.describe_game(game_for(key)))
            case StartGame(form, partner_name, password):
                settings, partner = GameSettings.from_form(form), None
                if settings.players == 2 and partner_name:
                    partner = Accounts(self._context.database).verify(partner_name, password)
                self.start(settings, partner)
            case ResumeGame(game_id):
                self._resume_or_start(game_id)
            case AnswerSuggestion(accept):
                on_answer = self._on_answer
                self.withdraw_suggestion()
                if on_answer:
                    on_answer(accept)

    def start(self, settings: GameSettings, partner: Account | None = None) -> None:
        """`partner` is the second player's account, whose password has been checked."""
        if partner == self._context.user:
            raise NoughtsError(
                Message(
                    "partner-is-user",
                    "{name} is player 1 already: the second player is someone else",
                    name=self._context.user.name,
                )
            )
        self._play.disconnect()
        record = self._recorder.begin(settings.new_record(self._context.rng), partner)
        self._run(record)
        self._settings = settings
        self._context.publish(SettingsView(settings.to_form()))

    def start_default(self, settings: GameSettings | None = None) -> None:
        """Show a fresh board, and offer the game that the user last left unfinished."""
        self._play.disconnect()
        unfinished = None
        with suppress(StoreError):  # the recorder warns
            unfinished = self._games.latest_resumable()
        self.start(settings or self._settings)
        if unfinished and not unfinished.record.awaits_first_move:
            self._suggest_resuming(unfinished)

    def resume(self, game_id: int | None = None) -> None:
        """Raises NoughtsError if there is no such game, or if its opponent is not at hand."""
        self._play.disconnect()
        self._run(self._recorder.resume(game_id))

    def play_on(self, record: Record) -> None:
        """Start a game that has some moves already."""
        self._play.disconnect()
        self._run(self._recorder.begin(record))

    def mark_helped(self, record: Record) -> None:
        """If this is the game on the board, it is unrated from now on."""
        shown = self._play.record
        if self._runner and shown and self._runner.match.record.uid == shown.uid == record.uid:
            self._runner.mark_helped()

    def withdraw_suggestion(self) -> None:
        self._on_answer = None
        self._context.publish(SuggestionView(NO_MESSAGE, NO_MESSAGE))

    def _run(self, record: Record) -> None:
        context = self._context
        runner = self._runner = MatchRunner(
            Match(record),
            context.loop,
            context.jobs,
            context.rng,
            pace=context.pace,
            save=self._recorder.save,
            find_opponent=self._opponents.find,
        )
        self.withdraw_suggestion()
        self._play.connect(LocalGame(runner, self._recorder))

    def _resume_or_start(self, game_id: int | None) -> None:
        """A front end that always shows a board gets a fresh one if the game cannot be resumed."""
        try:
            self.resume(game_id)
        except NoughtsError as error:
            self.start(self._settings)
            self._context.publish(Notice(error.message))

    def _suggest_resuming(self, entry: HistoryEntry) -> None:
        def answer(accept: bool) -> None:
            if accept:
                self._resume_or_start(entry.id)
            else:
                self._games.abandon(entry.id)

        row = history_row(entry)
        question = Message(
            "suggest-resume",
            "Carry on with {game} against {opponent}?",
            game=row.title,
            opponent=row.players,
        )
        self._suggest(question, Message("resume", "Resume"), answer)

    def _suggest_challenge(self, challenge: NextChallenge) -> None:
        def answer(accept: bool) -> None:
            if accept:
                game, opponents = game_for(challenge.game), (opponent_for(challenge.opponent),)
                settings = replace(self._settings, game=game, players=1, opponents=opponents)
                self.start(replace(settings, opening="free") if why_no_swap2(game) else settings)

        self._suggest(challenge.question, Message("try-it", "Try it"), answer)

    def _suggest(self, text: Message, action: Message, on_answer: Callable[[bool], object]) -> None:
        self._on_answer = on_answer
        self._context.publish(SuggestionView(text, action, announcement=text))
