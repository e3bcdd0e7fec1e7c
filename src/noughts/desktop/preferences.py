"""Gives QML the colours and glyphs, and keeps the settings that change how the window looks."""

from PySide6.QtCore import QObject, Slot

from noughts import theme
from noughts.store.settings import Settings

_DEFAULTS = {"theme": "system", "motion": "full"}


class Preferences(QObject):
    def __init__(self, app: QObject, settings: Settings) -> None:
        super().__init__()
        self._app, self._settings = app, settings
        app.setProperty("preferences", self)
        app.setProperty("palettes", {"light": theme.LIGHT, "dark": theme.DARK})
        app.setProperty("glyphs", theme.GLYPHS)
        for name, default in _DEFAULTS.items():
            app.setProperty(name, settings.get(name, default))

    @Slot(str, str)
    def choose(self, name: str, value: str) -> None:
        self._settings.set(name, value)
        self._app.setProperty(name, value)
