"""Choosing, starting and resuming a game on this machine."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from noughts.app import menu
from noughts.app.context import Context
from noughts.app.history.rows import history_row
from noughts.app.last_game import LastGame
from noughts.app.new_game_settings import GameSettings
from noughts.app.opponents import OpponentRegistry
from noughts.app.partners import Partners, with_partners_mark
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
    ShowSettings,
    StartGame,
    SuggestionView,
)
from noughts.protocol.profile import EditProfile
from noughts.rules import game_for
from noughts.store import Account, Games, NextChallenge, StoreError


class NewGameController:
    def __init__(self, context: Context, play: PlayController, settings: GameSettings) -> None:
        """`settings` are for a user who has no last game of their own."""
        self._context, self._play = context, play
        self._last_game, self._partners = LastGame(context, settings), Partners(context)
        self._games = Games(context.database, context.user.id)
        self._opponents = OpponentRegistry(context.database, context.user, context.own_bots)
        self._recorder = context.new_recorder(self._suggest_challenge)
        self._on_answer: Callable[[bool], object] | None = None
        self._runner: MatchRunner | None = None

    @property
    def _settings(self) -> GameSettings:
        return self._last_game.settings

    def handle(self, command: NewGameCommand) -> None:
        match command:
            case ShowMenu():
                self._context.publish(MenuView(menu.game_cards()))
            case ShowSettings():
                self._publish_settings()
            case DescribeGame(key):
                self._context.publish(menu.describe_game(game_for(key)))
            case StartGame(form, partner_name, password):
                settings, partner = GameSettings.from_form(form), None
                if settings.players == 2 and partner_name:
                    partner = self._partners.verify(partner_name, password)
                self.start(settings, partner)
            case ResumeGame(game_id):
                self._resume_or_start(game_id)
            case AnswerSuggestion(accept):
                on_answer = self._on_answer
                self.withdraw_suggestion()
                if on_answer:
                    on_answer(accept)

    def start(self, settings: GameSettings, partner: Account | None = None) -> None:
        """Start a game, and remember its choices for the next."""
        self.start_once(with_partners_mark(settings, partner), partner)
        partner_id = self._last_game.partner_id
        if settings.players == 2:
            partner_id = partner.id if partner else None
        self._last_game.remember(settings, partner_id)
        self._publish_settings()

    def start_once(self, settings: GameSettings, partner: Account | None = None) -> None:
        """`partner` is the second player's account, whose password has been checked."""
        if partner and partner.id == self._context.user.id:
            raise NoughtsError(
                Message(
                    "partner-is-user",
                    "{name} is player 1 already: the second player is someone else",
                    name=partner.name,
                )
            )
        self._play.disconnect()
        record = self._recorder.begin(settings.new_record(self._context.rng), partner)
        self._run(record)

    def start_default(self, settings: GameSettings | None = None) -> None:
        """Show a fresh board, and offer the game that the user last left unfinished."""
        self._play.disconnect()
        unfinished = None
        with suppress(StoreError):  # the recorder warns
            unfinished = self._games.latest_resumable()
        if settings:
            self.start(settings)
        else:
            self._start_as_last_time()
        if unfinished and not unfinished.record.awaits_first_move:
            self._suggest_resuming(unfinished)

    def resume(self, game_id: int | None = None) -> None:
        """Raises NoughtsError if there is no such game, or if its opponent is not at hand."""
        self._play.disconnect()
        if game_id is None and (latest := self._games.latest_resumable()):
            game_id = latest.id
        if game_id is not None:
            self._context.claim_game(game_id)
        self._run(self._recorder.resume(game_id))

    def play_on(self, record: Record) -> None:
        """Start a game that has some moves already."""
        self._play.disconnect()
        self._run(self._recorder.begin(record))

    def mark_helped(self, record: Record) -> None:
        """If this is the game on the board, it is unrated from now on."""
        shown = self._play.local_record
        if self._runner and shown and self._runner.match.record.uid == shown.uid == record.uid:
            self._runner.mark_helped()

    def follow_profile(self, changes: EditProfile) -> None:
        """Show a change to the user's profile in the game. A mark waits for a fresh board."""
        if changes.mark is not None:
            self._last_game.use_own_mark(changes.mark)
            self._publish_settings()
        runner, shown = self._runner, self._play.local_record
        if not (runner and shown and runner.match.record.uid == shown.uid):
            return
        if changes.mark is not None and shown.awaits_first_move and not shown.ending:
            self.start_default()
            return
        for seat in (0, 1):
            account = self._recorder.account_at(shown, seat)
            if account.id == self._context.user.id:
                runner.rename(seat, account.name)

    def withdraw_suggestion(self) -> None:
        self._on_answer = None
        self._context.publish(SuggestionView(NO_MESSAGE, NO_MESSAGE))

    def _start_as_last_time(self) -> None:
        """A partner whose password has not been given stays out, but is offered by New game."""
        partner = self._partners.by_id(self._last_game.partner_id)
        if self._settings.players != 2 or (partner and self._partners.needs_password(partner)):
            partner = None
        self.start_once(with_partners_mark(self._settings, partner), partner)
        self._publish_settings()

    def _publish_settings(self) -> None:
        partner = self._partners.by_id(self._last_game.partner_id)
        form, choices = self._settings.to_form(), self._partners.choices()
        self._context.publish(SettingsView(form, partner.name if partner else "", choices))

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
            self._start_as_last_time()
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
