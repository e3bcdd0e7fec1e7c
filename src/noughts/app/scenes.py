"""Builds the views of a position, for every activity."""

from collections.abc import Iterable, Mapping

from noughts.i18n import NO_MESSAGE, Message
from noughts.match import Record, Seat, are_reversed
from noughts.protocol.board import BoardView, FoulView, Scene, SideView
from noughts.rules import SIDES, Side, State, cells_in

_DIGIT_TO_CHARACTER = str.maketrans("012", ".XO")


def board_view(state: State, *, over: bool = False) -> BoardView:
    """A game can be `over` with moves left to play, by resignation or on time."""
    game = state.game
    targets = {} if over else game.target_panels(state)
    fading = [] if over else [game.fading_mark(state, side) for side in SIDES]
    return BoardView(
        cells=_cell_characters(state),
        playable=[] if over else state.legal_moves,
        last=state.last_move,
        lines=game.final_lines(state),
        final_cells=game.final_cells(state),
        panels=game.panel_states(state),
        target_panels={game.cell_names[cell]: panels for cell, panels in targets.items()},
        note=game.note(state),
        fading=[cell for cell in fading if cell is not None],
        forbidden={} if over else _foul_views(state),
    )


def _foul_views(state: State) -> dict[str, FoulView]:
    game = state.game
    return {
        game.cell_names[cell]: FoulView(foul.name, [list(line) for line in foul.lines])
        for cell in cells_in(game.forbidden_mask(state, state.turn))
        if (foul := game.foul(state, state.turn, cell))
    }


def _cell_characters(state: State) -> str:
    """Each mask is written in binary and read as hexadecimal, which gives every cell a digit."""
    digits = int(f"{state.x:b}", 16) + 2 * int(f"{state.o:b}", 16)
    return f"{digits:0{state.game.size}x}"[::-1].translate(_DIGIT_TO_CHARACTER)


def side_views(record: Record) -> tuple[SideView, SideView]:
    """Player 1's, then player 2's. X is red and O is blue. Other marks take what is left."""
    first, second = record.seats
    first_is_blue = are_reversed(first.mark, second.mark)
    if record.opening:  # the stones keep their colours when the seats change sides
        first_is_blue = record.side_of(0) == "O"
    return (
        SideView(
            record.side_of(0), first.mark, record.label_with_side(0), 1 if first_is_blue else 0
        ),
        SideView(
            record.side_of(1), second.mark, record.label_with_side(1), 0 if first_is_blue else 1
        ),
    )


def scene_of(
    state: State,
    sides: Iterable[SideView] = (),
    board: BoardView | None = None,
    moves: Iterable[int] = (),
    side_line: Iterable[int] = (),
) -> Scene:
    """With no `sides`, it is nobody's game, and the marks are X and O.

    `moves` led here, and the last of them may be a `side_line`.
    """
    sides = sides or side_views(Record(state, (Seat("X"), Seat("O"))))
    return Scene(
        layout=state.game.layout,
        board=board or board_view(state),
        sides={side.side: side for side in sides},
        turn=state.turn,
        move_numbers=_numbered(state, moves),
        line_numbers=_numbered(state, side_line),
    )


def _numbered(state: State, moves: Iterable[int]) -> dict[str, int]:
    """By a cell's name, the number of each move whose mark is still on the board."""
    names = state.game.cell_names
    return {names[cell]: number for number, cell in enumerate(moves, 1) if state.owner(cell)}


def describe_outcome(state: State, marks: Mapping[Side, Message]) -> Message:
    """It is empty while the game goes on."""
    if state.outcome is None:
        return NO_MESSAGE
    if state.drawn_by_repetition:
        return Message("result-repetition", "Draw by repetition")
    if state.outcome.winner is None:
        return Message("result-draw", "Draw")
    return Message("result-win", "{player} wins", player=marks[state.outcome.winner])
