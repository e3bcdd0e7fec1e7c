"""The analysis board's controller."""

import pytest
from support.games import vanishing_cycle
from support.messages import ids_in, refused
from support.records import LOST, record_of, store
from support.sessions import GameElsewhere

from noughts.protocol import analysis as commands
from noughts.protocol.analysis import AnalysisView, CandidatesView, CopiedText
from noughts.protocol.play import PlayView
from noughts.protocol.review import AnalyseFromHere, GoToPly, ReviewStoredGame, TryMove
from noughts.store import Games


class Analyst:
    def __init__(self, front_end, game="3x3"):
        self.front_end, self.handle = front_end, front_end.handle
        self.handle(commands.SetSearchLimits(3, 0), commands.NewAnalysis(game))

    @property
    def view(self):
        return self.front_end.last(AnalysisView)

    @property
    def found(self):
        return self.front_end.last(CandidatesView)

    @property
    def rows(self):
        return [(row.depth, " ".join(move.name for move in row.moves)) for row in self.view.rows]

    @property
    def position(self):
        self.handle(commands.CopyAnalysis("position"))
        return self.front_end.last(CopiedText).text

    def do(self, script):
        """Each word is a step or a move."""
        for word in script.split():
            self.handle(
                commands.TakeStep(word)
                if len(word) > 1 and word[-1].isalpha()
                else commands.AddMove(word)
            )


@pytest.fixture
def analyst(front_end):
    return lambda game="3x3", **options: Analyst(front_end(**options), game)


def test_variations_are_kept_switched_promoted_deleted_and_brought_back(analyst):
    board = analyst()
    board.do("5 1 9 back back 2 3 back 7")
    assert board.rows == [(0, "5 1"), (1, "2 3"), (2, "7"), (0, "9")]
    board.do("next-variation")
    assert board.position == "3x3 x=3,5 o=2 turn=O last=3"
    board.do("back previous-variation end")
    assert board.position == "3x3 x=5,9 o=1 turn=O last=9"
    board.do("start 5 2 7")
    board.handle(commands.PromoteVariation())
    assert board.rows == [(0, "5 1"), (1, "2 7"), (2, "3"), (0, "9")]
    board.handle(commands.PromoteVariation())
    assert board.rows == [(0, "5 2"), (1, "1 9"), (0, "7"), (1, "3")]
    assert not board.view.can_promote
    board.do("back")
    board.handle(commands.DeleteMove())
    assert board.rows == [(0, "5 1 9")]
    board.handle(commands.NewAnalysis("qubic"), commands.UndoChange(), commands.UndoChange())
    assert board.rows == [(0, "5 2"), (1, "1 9"), (0, "7"), (1, "3")]


def test_a_refused_command_changes_nothing(analyst):
    board = analyst()
    board.do("5")
    for command, cause in [
        (commands.AddMove("1 2 5"), "cell-taken"),
        (commands.AddMove(""), "no-move-given"),
        (commands.AnalyseText("3x3 x=1 o=1"), "cell-given-twice"),
        (commands.PreviewLine(["1", "5"]), "cell-taken"),
        (commands.GoToNode(99), "no-such-node"),
        (commands.PromoteVariation(), "on-main-line"),
        (commands.KeepLine(), "no-line-to-keep"),
        (commands.FinishSetUp(), "not-setting-up"),
        (commands.PlayFromHere("level9"), "no-such-opponent"),
    ]:
        with refused(cause):
            board.handle(command)
    board.handle(commands.ShowAnalysis())
    assert board.rows == [(0, "5")]
    assert board.view.steps == ["start", "back"]


def test_a_candidates_line_is_numbered_and_stepped_through_without_joining_the_tree(analyst):
    board = analyst()
    board.do("1 2 5")
    line = board.found.candidates[0].line
    assert line == ["9", "4", "6", "7"]
    board.handle(commands.PreviewLine(line))
    assert board.view.preview.numbering.sequence == [8, 3, 5, 6]
    board.do("on on")
    assert board.view.scene.line_numbers == {"9": 1, "4": 2}
    assert board.found.labels == {}
    board.do("back back back")
    assert board.view.preview is None
    assert board.rows == [(0, "1 2 5")]
    board.handle(commands.PreviewLine(line, 1), commands.KeepLine())
    assert board.rows == [(0, "1 2 5 9 4 6 7")]
    assert board.position.endswith("last=9")
    board.handle(commands.PreviewLine(["7", "3"], 1), commands.AddMove("4"))
    assert board.rows == [(0, "1 2 5 9 4"), (1, "7 4"), (0, "6 7")]


def test_the_third_repetition_ends_a_line_as_it_ends_a_game(analyst):
    board = analyst("vanishing")
    board.handle(commands.AddMove(" ".join(vanishing_cycle(22))))
    assert board.view.finished
    assert board.found.candidates == []
    with refused("nothing-to-play-on"):
        board.handle(commands.PlayFromHere("level1"))


def test_an_impossible_set_up_says_why_and_loses_nothing(analyst):
    board = analyst()
    board.do("5")
    board.handle(commands.StartSetUp(), commands.EditCells("1 2 3", "X"))
    board.handle(commands.EditCells("7 8 9", "O"))
    assert "both-have-lines" in ids_in(board.view.set_up.problem)
    with refused("both-have-lines"):
        board.handle(commands.FinishSetUp())
    with refused("still-setting-up"):
        board.do("4")
    board.handle(commands.EditCells("3", "X", toggle=True), commands.EditCells("9", None))
    board.handle(commands.SetTurn("X"), commands.FinishSetUp())
    assert board.position == "3x3 x=1,2,5 o=7,8 turn=X"
    board.handle(commands.UndoChange(), commands.StartSetUp(), commands.ClearBoard())
    board.handle(commands.CancelSetUp())
    assert board.rows == [(0, "5")]


def test_ultimates_open_board_must_be_one_that_a_move_could_have_sent_to(analyst):
    board = analyst("ultimate")
    board.handle(commands.StartSetUp(), commands.EditCells("11 12 13 57", "X"))
    for panel, cause in [(0, "panel-finished"), (4, "panel-not-sent-to")]:
        board.handle(commands.SetOpenPanel(panel))
        assert cause in ids_in(board.view.set_up.problem)
    board.handle(commands.SetOpenPanel(6), commands.FinishSetUp())
    assert board.position == "ultimate x=11,12,13,57 turn=O last=57"
    board.handle(commands.StartSetUp())
    assert board.view.set_up.open_panel == 6


def test_vanishing_marks_are_as_old_as_the_order_in_which_they_are_placed(analyst):
    board = analyst("vanishing")
    board.handle(commands.StartSetUp(), commands.EditCells("9 2 4 3", "X"))
    assert "too-many-marks" in ids_in(board.view.set_up.problem)
    board.handle(commands.EditCells("3", "O"), commands.EditCells("2", "X"))
    assert board.view.scene.line_numbers == {"9": 1, "4": 2, "2": 3, "3": 1}
    board.handle(commands.FinishSetUp())
    assert board.position == "vanishing x=9,4,2 o=3 turn=O"


def test_a_search_ends_by_itself_is_remembered_and_is_dropped_when_the_board_is_left(analyst):
    jobs = []
    board = analyst("gomoku", spawn=jobs.append)
    assert board.found.searching
    jobs.pop()()
    board.front_end.loop.advance(0)
    first = board.found
    assert not first.searching
    assert first.can_deepen
    assert set(first.labels) == {candidate.line[0] for candidate in first.candidates}
    board.do("h8 back")
    assert board.found.candidates == first.candidates
    assert not board.found.searching
    board.handle(commands.SearchDeeper(), commands.LeaveAnalysis())
    seen = len(board.front_end.views)
    for job in jobs:
        job()
    board.front_end.loop.advance(0)
    assert len(board.front_end.views) == seen


def test_playing_on_is_unrated_at_any_level_for_either_side(analyst):
    board = analyst()
    board.handle(commands.AnalyseText("3x3 x=1 o=5 turn=X"), commands.AddMove("9"))
    board.handle(commands.PlayFromHere("easy", "X"))
    board.front_end.loop.advance(5)
    record = board.front_end.record
    assert record.seats[record.seat_of("O")].bot == "level1"
    assert record.move_names[0] == "9"
    assert len(record.moves) == 2
    assert not board.front_end.last(PlayView).rated


def test_a_review_opens_its_whole_game_with_the_side_line_on_its_board(analyst, db):
    store(db, LOST)
    board = analyst()
    board.handle(ReviewStoredGame(1), GoToPly(2), TryMove("2"), AnalyseFromHere())
    assert board.rows == [(0, "1 5 9"), (1, "2"), (0, "3 7 4 2 6")]
    assert board.position.endswith("last=2")


def test_a_game_that_is_only_being_replayed_does_not_open(analyst, db):
    store(db, "1 5")
    with refused("analyse-needs-review"):
        analyst().handle(ReviewStoredGame(1), AnalyseFromHere())


def test_it_is_closed_during_a_game_against_a_person_elsewhere(analyst):
    jobs = []
    board = analyst(spawn=jobs.append)
    board.front_end.session.play.connect(GameElsewhere())
    jobs.pop()()
    board.front_end.loop.advance(0)
    assert board.found.candidates == []
    with refused("coach-forbidden"):
        board.handle(commands.ShowAnalysis())
    with refused("coach-forbidden"):
        board.front_end.session.analysis.open_record(record_of(LOST), [])
    board.handle(commands.LeaveAnalysis())


def test_the_rated_game_in_play_is_analysed_only_at_the_cost_of_its_rating(analyst):
    board = analyst()
    player = board.front_end.start()
    player.play("1")
    player.loop.advance(5)
    for moves, held in [("1", True), ("5", True), ("9", True), ("start", False), ("2", False)]:
        board.do(moves)
        assert board.found.would_unrate == held
        assert bool(board.found.candidates) != held
    assert player.last(PlayView).rated
    board.handle(commands.AnalyseText("x=1 o=5"), commands.AcceptUnrated())
    assert board.found.candidates
    assert not player.last(PlayView).rated


def test_so_is_a_rated_game_that_waits_to_be_resumed(analyst, db):
    store(db, "1 5")
    board = analyst()
    board.do("1 5")
    assert board.found.would_unrate
    board.handle(commands.AcceptUnrated())
    assert board.found.candidates
    assert Games(db, 0).get(1).record.helped


def test_practice_with_its_hints_starts_from_a_rated_game_only_at_the_same_cost(analyst, db):
    store(db, "1 5")
    board, play_on = analyst(), commands.PlayFromHere("level4", "X")
    board.do("1 5")
    with refused("practice-would-unrate"):
        board.handle(play_on)
    board.handle(commands.AcceptUnrated(), play_on)
    assert board.front_end.record.move_names == ["1", "5"]
