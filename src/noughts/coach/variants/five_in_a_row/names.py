"""What the patterns of five in a row are called."""

from noughts.coach.explanation import Lines
from noughts.coach.patterns.five_in_a_row import Pattern, PatternKind, Row, pattern_made
from noughts.coach.patterns.forcing_runs import ForcingRun
from noughts.coach.patterns.marks import Marks
from noughts.coach.variants.forcing_wins import ForcingWins, NamedThreat, run_called, threat_at
from noughts.i18n import Message, PluralMessage, all_of
from noughts.rules import Game

KINDS: dict[PatternKind, Message] = {
    "five": Message("kind-five", "five in a row"),
    "open-four": Message("kind-open-four", "an open four"),
    "double-four": Message("kind-double-four", "a double four"),
    "unblockable-four": Message("kind-unblockable-four", "an unblockable four"),
    "four-three": Message("kind-four-three", "a four-three"),
    "double-three": Message("kind-double-three", "a double three"),
    "four": Message("kind-four", "a four"),
    "open-three": Message("kind-open-three", "an open three"),
}


def list_marks(game: Game, row: Row) -> str:
    """As in "h8-i8-k8"."""
    return "-".join(game.cell_names[cell] for cell in row.marks)


def spans(pattern: Pattern) -> Lines:
    return tuple(row.span for row in pattern.rows)


def describe(game: Game, pattern: Pattern) -> Message:
    """As in "a double three (h8-i8-j8 and h8-h9-h10)"."""
    rows = all_of([list_marks(game, row) for row in pattern.rows])
    return Message("pattern-with-rows", "{kind} ({rows})", kind=KINDS[pattern.kind], rows=rows)


def name_three(game: Game, three: Row) -> Message:
    marks = list_marks(game, three)
    if three.is_broken:
        return Message("the-broken-three", "the broken three {marks}", marks=marks)
    return Message("the-open-three", "the open three {marks}", marks=marks)


def name_twos(game: Game, twos: list[Row]) -> Message:
    rows = all_of([list_marks(game, two) for two in twos])
    return PluralMessage(
        "open-twos", "one open two ({rows})", "{count} open twos ({rows})", len(twos), rows=rows
    )


def name_win_by_threats(game: Game, first: Pattern) -> NamedThreat:
    kind = Message("kind-win-by-threats", "a win by continuous threats")
    located = Message(
        "threat-from", "{kind} from {cell}", kind=kind, cell=game.cell_names[first.cell]
    )
    return NamedThreat(kind, located, spans(first), (first.cell,))


def name_pattern(game: Game, pattern: Pattern) -> NamedThreat:
    """For a pattern that is yet to be made."""
    return threat_at(game, KINDS[pattern.kind], pattern.cell, spans(pattern))


def name_run(marks: Marks, run: ForcingRun) -> NamedThreat:
    """A run that is no more than one double threat is called by that threat's name."""
    first = pattern_made(marks, run.moves[0])
    if first and len(run.attacks) == 1:
        named = name_pattern(marks.game, first)
    elif first and is_winning_four_three(first, run):
        kind = Message("kind-winning-four-three", "a winning four-three")
        named = threat_at(marks.game, kind, first.cell, spans(first))
    else:
        named = run_called(Message("kind-run-of-fours", "a run of fours"), marks, run)
    return _with_forbidden_block(named, run.marks_at_end(marks))


def is_winning_four_three(first: Pattern, run: ForcingRun) -> bool:
    """Whether a run is a four-three, and then the open four that its three becomes."""
    if first.kind != "four-three" or len(run.attacks) != 2:
        return False
    return run.attacks[1] in first.rows[1].next_cells


def _with_forbidden_block(named: NamedThreat, at_end: Marks) -> NamedThreat:
    block, *others = at_end.winning_cells
    if others or not (foul := at_end.opponent.foul(block)):
        return named
    located = Message(
        "threat-with-forbidden-block",
        "{threat}, where the block at {cell} is forbidden as {foul}",
        threat=named.located,
        cell=at_end.game.cell_names[block],
        foul=foul.name,
    )
    lines, cells = named.lines + foul.lines, (*named.cells, block)
    return named._replace(located=located, lines=lines, cells=cells)


FORCING_WINS = ForcingWins(name_run)
