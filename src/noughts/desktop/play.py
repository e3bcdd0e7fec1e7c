"""The game on screen: passes clicks to a table, and the table's views to QML."""

from collections.abc import Callable
from typing import cast

from PySide6.QtCore import QObject, Slot

from noughts.app import GameConnection
from noughts.desktop.bridge import Bridge
from noughts.match import Action, GameCommand, GameView, scene_of, scene_of_view
from noughts.rules import game_for, sentence


class Play(QObject):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._table: GameConnection | None = None
        self._view: GameView | None = None

    def sit_at(
        self,
        table: GameConnection,
        on_end: Callable[[str, bool], None] = lambda reason, seen: None,
        on_first_view: Callable[[], None] = lambda: None,
    ) -> None:
        self.leave()
        self._table, self._on_end, self._on_first_view = table, on_end, on_first_view
        table.open(self)

    def leave(self) -> None:
        if self._table:
            self._table.close()
        self._table = self._view = None
        self._bridge.publish(remote=False, invitation=None, joining={})

    @property
    def view(self) -> GameView | None:
        return self._view

    # From QML

    @Slot(str)
    def move(self, name: str) -> None:
        if self._table and self._view:
            self._table.send(GameCommand("move", name, self._view["revision"]))

    @Slot(str)
    def send(self, action: str) -> None:
        if self._table:
            self._table.send(GameCommand(cast(Action, action)))

    @Slot(int)
    def step(self, plies: int) -> None:
        """Show the position after some of the moves. The game goes on as it was."""
        if view := self._view:
            plies = max(0, min(plies, len(view["moves"])))
            self._draw(view, plies)
            self._bridge.announce(f"Move {plies}: {view['moves'][plies - 1]}" if plies else "Start")

    # The Listener

    def show(self, view: GameView) -> None:
        before, self._view = self._view, view
        self._bridge.publish(view=view)
        if not before or before["revision"] != view["revision"] or view["news"]:
            self._draw(view, len(view["moves"]))
        if before is None:
            self._on_first_view()
        said = [view["news"]] if before else [view["title"], view["rule"], view["status"]]
        if view["news"] and view["turn"] is None and not (before and before["turn"] is None):
            said.append(view["status"])
        elif before and view["revision"] != before["revision"] and view["turn"] is not None:
            said.append(view["detail"])
        if any(said):
            self._bridge.announce(" ".join(map(sentence, filter(None, said))))

    def refuse(self, reason: str) -> None:
        self._bridge.tell(reason)

    def tell(self, message: str) -> None:
        self._bridge.tell(message)

    def end(self, reason: str) -> None:
        view = self._view
        self.leave()
        if view:
            self._view = view | {
                "can": [],
                "offer": "",
                "running": False,
                "detail": sentence(reason),
            }
            self._bridge.publish(view=self._view)
        self._on_end(reason, view is not None)

    def _draw(self, view: GameView, plies: int) -> None:
        scene = scene_of_view(view)
        if plies < len(view["moves"]):
            state = game_for(view["game"]).start.play(*view["moves"][:plies])
            scene = scene_of(state, view["seats"])
        self._bridge.publish(scene=scene, plies=plies)
