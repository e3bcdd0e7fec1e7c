"""The controller of the analysis board."""

from collections.abc import Sequence
from pathlib import Path

from noughts.app.advice import Adviser
from noughts.app.analysis import candidate_views as views
from noughts.app.analysis.board import AnalysisBoard
from noughts.app.analysis.board_views import analysis_view
from noughts.app.analysis.candidate_search import CandidateSearch
from noughts.app.analysis.position_editor import PositionEditor
from noughts.app.analysis.rated_games import PRACTICE_WOULD_UNRATE, WOULD_UNRATE, RatedGames
from noughts.app.context import Context
from noughts.app.new_game import NewGameController
from noughts.app.no_coach_rule import COACH_FORBIDDEN
from noughts.app.opponents import OpponentRegistry
from noughts.app.play.computer_seats import seat_name
from noughts.app.play.controller import PlayController
from noughts.i18n import NO_MESSAGE, Message, NoughtsError, PluralMessage, printable
from noughts.match import Record
from noughts.match.move_tree import ROOT, MoveTree
from noughts.match.practice import practice_record
from noughts.protocol import analysis as protocol
from noughts.protocol.base import Failure, Notice
from noughts.rules import Side, State, format_state, game_for


class AnalysisController:
    def __init__(self, context: Context, play: PlayController, new_game: NewGameController) -> None:
        self._context, self._play, self._new_game = context, play, new_game
        game = play.record.game if play.record else game_for("3x3")
        self._board = AnalysisBoard(MoveTree(game.start))
        self._editor: PositionEditor | None = None
        self._search = CandidateSearch(context, self._show_news)
        self._adviser = Adviser(
            context.loop,
            context.jobs,
            lambda news: self._show_news(),
            lambda cause: context.publish(Failure(cause)),
        )
        self._rated_games = RatedGames(context, play, new_game)
        self._would_unrate = False
        self._examined: State | None = None

    def handle(self, command: protocol.AnalysisCommand) -> None:
        if isinstance(command, protocol.LeaveAnalysis):
            self.close()
            return
        self._check_allowed()
        match command:
            case protocol.SetSearchLimits(top, seconds):
                self._search.set_limits(top, seconds)
            case protocol.CopyAnalysis(form, announced):
                copied = self._copied(form)
                self._context.publish(copied if announced else protocol.CopiedText(copied.text))
            case protocol.SaveAnalysis(path):
                self._save(Path(path))
            case protocol.PlayFromHere(level, side):
                record = self.practice_game(level, side)
                self.close()
                self._new_game.play_on(record)
            case _:
                self._change(command)
                self._show()

    def open_record(self, record: Record, moves: Sequence[int]) -> None:
        """Open a whole game after some moves, which may leave it for a variation."""
        tree = MoveTree.of_record(record)
        self.open_tree(tree, tree.add_line(ROOT, moves))

    def open_tree(self, tree: MoveTree, node: int) -> None:
        self._check_allowed()
        self._open(tree, node)
        self._show()

    def practice_game(self, level: str, side: Side | None) -> Record:
        """The game that `PlayFromHere` starts."""
        self._check_not_setting_up()
        board, state = self._board, self._board.shown_state
        if state.outcome:
            raise NoughtsError(
                Message("nothing-to-play-on", "this game is over: step back to play on from it")
            )
        if self._would_unrate:
            raise NoughtsError(PRACTICE_WOULD_UNRATE)
        context = self._context
        opponent = OpponentRegistry(context.database, context.user, context.own_bots).find(level)
        if refusal := opponent.why_unavailable(state.game):
            raise NoughtsError(refusal)
        start, moves = board.tree.start, board.shown_moves
        record = practice_record(start, moves, side or state.turn, opponent.key)
        return record.with_name(1, seat_name(opponent, state.game))

    def close(self) -> None:
        self._examine(None)

    # Commands

    def _change(self, command: protocol.AnalysisCommand) -> None:
        match command:
            case protocol.ShowAnalysis():
                pass
            case protocol.NewAnalysis(key):
                self._open(MoveTree(game_for(key).start), ROOT)
            case protocol.AnalyseText(text, key):
                self._read(text.encode(errors="replace"), key)
            case protocol.AnalyseFile(path, key):
                self._read(Path(path), key)
            case protocol.SearchDeeper():
                self._search.deepen()
            case protocol.StopSearch():
                self._search.stop()
            case protocol.ShowHeatMap(shown):
                self._adviser.show_values(shown)
            case protocol.AcceptUnrated():
                self._rated_games.mark_helped(self._line_so_far())
            case protocol.StartSetUp():
                self._editor = self._editor or PositionEditor(self._board.shown_state)
            case _ if self._editor:
                self._change_set_up(command, self._editor)
            case _:
                self._change_board(command)

    def _change_board(self, command: protocol.AnalysisCommand) -> None:
        board, game = self._board, self._board.tree.game
        match command:
            case protocol.AddMove(text):
                board.play(self._cells(text))
            case protocol.TakeStep(step):
                board.take_step(step)
            case protocol.GoToNode(node):
                board.go_to(node)
            case protocol.GoToMoveNumber(number):
                board.go_to_number(number)
            case protocol.PreviewLine(moves, played):
                board.show_preview([game.parse_move(move) for move in moves], played)
            case protocol.KeepLine():
                board.keep_preview()
            case protocol.PromoteVariation():
                board.promote()
            case protocol.DeleteMove():
                board.delete()
            case protocol.UndoChange():
                board.undo()
            case _:
                raise NoughtsError(Message("not-setting-up", "no position is being set up"))

    def _change_set_up(self, command: protocol.AnalysisCommand, editor: PositionEditor) -> None:
        match command:
            case protocol.EditCells(text, side, toggle):
                for cell in self._cells(text):
                    editor.edit(cell, side, toggle=toggle)
            case protocol.SetTurn(side):
                editor.set_turn(side)
            case protocol.SetOpenPanel(panel):
                editor.set_open_panel(panel)
            case protocol.ClearBoard():
                editor.clear()
            case protocol.FinishSetUp():
                self._open(MoveTree(editor.state()), ROOT)
            case protocol.CancelSetUp():
                self._editor = None
            case _:
                self._check_not_setting_up()

    def _cells(self, text: str) -> list[int]:
        """One name may have a space in it, as "2 b3" has in Qubic."""
        game = self._board.tree.game
        names = game.split_moves(text)
        if not names or " ".join(names) in game.cells_by_name:
            return [game.parse_move(" ".join(names))]
        return [game.parse_move(name) for name in names]

    def _open(self, tree: MoveTree, node: int) -> None:
        self._board.open(tree, node)
        self._editor = None

    def _read(self, origin: Path | bytes, key: str) -> None:
        from noughts.formats.move_trees import read_tree  # slow to load, and seldom needed

        tree, cut_count = read_tree(origin, game_for(key) if key else None, self._board.tree.game)
        self._open(tree, tree.line_through(ROOT)[-1])
        if cut_count:
            self._context.publish(Notice(variations_cut(cut_count)))

    def _copied(self, form: protocol.CopyForm) -> protocol.CopiedText:
        from noughts.formats.sgf.writer import format_tree

        board = self._board
        if form == "sgf":
            news = Message("sgf-copied", "the SGF is copied, with its variations")
            return protocol.CopiedText(format_tree(board.tree), announcement=news)
        text = format_state(self._editor.state() if self._editor else board.shown_state)
        return protocol.CopiedText(
            text, announcement=Message("position-copied", "the position is copied")
        )

    def _save(self, path: Path) -> None:
        from noughts.formats.move_trees import save_tree

        save_tree(path, self._board.tree)
        saved = Message("analysis-saved", "saved as {file}", file=printable(path.name))
        self._context.publish(Notice(saved))

    def _check_allowed(self) -> None:
        if self._play.coach_forbidden:
            self.close()
            raise NoughtsError(COACH_FORBIDDEN)

    def _check_not_setting_up(self) -> None:
        if self._editor:
            raise NoughtsError(Message("still-setting-up", "finish or cancel the set-up first"))

    # Views

    def _line_so_far(self) -> list[State]:
        tree = self._board.tree
        return [tree.state(node) for node in (ROOT, *tree.path_to(self._board.node))]

    def _examine(self, state: State | None) -> None:
        if state is not self._examined:
            self._examined = state
            self._search.examine(state)
            self._adviser.advise_on(state)

    def _show(self) -> None:
        state, examined_before = self._board.state, self._examined
        wanted = not (self._editor or state.outcome)
        self._would_unrate = wanted and self._rated_games.would_help(self._line_so_far())
        self._examine(state if wanted and not self._would_unrate else None)
        self._context.publish(analysis_view(self._board, self._editor))
        is_new = self._would_unrate or self._examined is not examined_before
        self._context.publish(self._candidates_view(is_news=is_new))

    def _show_news(self) -> None:
        if self._play.coach_forbidden:  # A network game has begun since the search did.
            self.close()
        self._context.publish(self._candidates_view(is_news=True))

    def _candidates_view(self, *, is_news: bool) -> protocol.CandidatesView:
        state, search, advice = self._board.state, self._search, self._adviser.advice
        ranking = search.ranking
        candidates = views.candidate_views(state.game, ranking) if ranking else []
        labels = views.candidate_labels(state.game, ranking) if ranking else {}
        status = views.search_status(state, ranking, searching=search.searching)
        spoken = WOULD_UNRATE if self._would_unrate else views.spoken_result(candidates)
        is_final = not (search.searching or advice.working)
        return protocol.CandidatesView(
            candidates=candidates,
            labels={} if self._board.preview else views.over_values(labels, advice.values or {}),
            heat_map_shown=advice.values is not None,
            status=WOULD_UNRATE if self._would_unrate else status,
            searching=search.searching,
            mapping=advice.working,
            can_deepen=search.can_deepen,
            would_unrate=self._would_unrate,
            announcement=spoken if is_news and is_final else NO_MESSAGE,
        )


def variations_cut(count: int) -> Message:
    return PluralMessage(
        "variations-cut",
        "{count} variation stops early, at a move that cannot be played",
        "{count} variations stop early, at moves that cannot be played",
        count,
    )
