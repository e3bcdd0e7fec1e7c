"""The settings that change how the window looks."""

from PySide6.QtCore import QObject, Slot

from noughts import theme
from noughts.desktop.bridge import Bridge


class Preferences(QObject):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        bridge.publish(look={"light": theme.LIGHT, "dark": theme.DARK, "glyphs": theme.GLYPHS})
        self._publish()

    @Slot(str, str)
    def choose(self, name: str, value: str) -> None:
        self._bridge.settings.set(name, value)
        self._publish()

    def _publish(self) -> None:
        settings = self._bridge.settings
        self._bridge.publish(
            theme=settings.get("theme", "system"), motion=settings.get("motion", "full")
        )
