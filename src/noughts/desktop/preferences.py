"""Gives QML the colours and glyphs, and keeps the settings that change how the window looks."""

from PySide6.QtCore import QObject, Slot

from noughts import theme
from noughts.store.settings import SettingsFile


class Preferences(QObject):
    def __init__(self, app: QObject, settings: SettingsFile) -> None:
        super().__init__()
        self._app, self._settings = app, settings
        app.setProperty("preferences", self)
        app.setProperty("palettes", {"light": theme.LIGHT, "dark": theme.DARK})
        app.setProperty("glyphs", theme.GLYPHS)
        app.setProperty("theme", settings.values.theme)
        app.setProperty("motion", settings.values.motion)

    @Slot(str, str)
    def choose(self, name: str, value: str) -> None:
        self._settings.change(**{name: value})
        self._app.setProperty(name, value)
