"""A position that is being set up. Until it is finished, it may be an impossible one."""

from contextlib import suppress

from noughts.i18n import NO_MESSAGE, Message
from noughts.rules import SIDES, SetupError, Side, State, mask_of, other_side
from noughts.rules.set_up import set_up_in_order


class PositionEditor:
    def __init__(self, state: State) -> None:
        self.game = state.game
        self.marks = {side: list(state.marks_in_order(side)) for side in SIDES}
        """Each side's cells, from its oldest mark to its newest."""
        self._chosen_turn = None if state.turn == self._implied_turn() else state.turn
        self.open_panel = _only_open_panel(state) if state.last_move is not None else None
        """The panel that the side to move has been sent to. None for any."""

    @property
    def turn(self) -> Side:
        """Until the user has chosen, it follows the numbers of marks."""
        return self._chosen_turn or self._implied_turn()

    @property
    def problem(self) -> Message:
        try:
            self.state()
        except SetupError as error:
            return error.message
        return NO_MESSAGE

    def edit(self, cell: int, side: Side | None, *, toggle: bool) -> None:
        """A mark that is placed becomes its side's newest."""
        erase = side is None or (toggle and cell in self.marks[side])
        for cells in self.marks.values():
            if cell in cells:
                cells.remove(cell)
        if side and not erase:
            self.marks[side].append(cell)

    def clear(self) -> None:
        self.marks = {side: [] for side in SIDES}
        self._chosen_turn = self.open_panel = None

    def set_turn(self, side: Side) -> None:
        self._chosen_turn = side

    def set_open_panel(self, panel: int | None) -> None:
        if not self.game.last_move_matters:
            raise SetupError(Message("no-open-panel", "this game has no open board to choose"))
        count = len(self.game.layout.panels)
        if panel is not None and not 0 <= panel < count:
            raise SetupError(Message("no-such-panel", "the boards are 1 to {count}", count=count))
        self.open_panel = panel

    def state(self) -> State:
        """Raises SetupError, with the cause, if the position is impossible."""
        state = self._with_last_move(None)
        if self.open_panel is None or state.outcome or _only_open_panel(state) == self.open_panel:
            return state
        panel = self.game.layout.panels[self.open_panel]
        if self.game.panel_states(state)[self.open_panel] != "open":
            raise SetupError(
                Message("panel-finished", "{panel} is finished, so it cannot be open", panel=panel)
            )
        for cell in reversed(self.marks[other_side(self.turn)]):
            with suppress(SetupError):
                if _only_open_panel(sent := self._with_last_move(cell)) == self.open_panel:
                    return sent
        raise SetupError(
            Message(
                "panel-not-sent-to",
                "{panel} cannot be the open one: no mark of {mover}'s could have sent {side} there",
                panel=panel,
                mover=other_side(self.turn),
                side=self.turn,
            )
        )

    def state_to_draw(self) -> State:
        """It has the marks and the turn, even if they are impossible."""
        with suppress(SetupError):
            return self.state()
        return self.game.open_state(mask_of(self.marks["X"]), mask_of(self.marks["O"]), self.turn)

    def _with_last_move(self, cell: int | None) -> State:
        return set_up_in_order(self.game, self.marks["X"], self.marks["O"], self.turn, cell)

    def _implied_turn(self) -> Side:
        return "O" if len(self.marks["X"]) > len(self.marks["O"]) else "X"


def _only_open_panel(state: State) -> int | None:
    if not state.game.last_move_matters:
        return None
    panels = [n for n, panel in enumerate(state.game.panel_states(state)) if panel == "open"]
    return panels[0] if len(panels) == 1 else None
