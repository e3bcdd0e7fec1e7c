"""Gives QML the colours and pictures, and keeps the settings that change the window's look."""

from PySide6.QtCore import QObject, Signal, Slot

from noughts import theme
from noughts.store.settings import SettingsFile

_APP_PROPERTIES = {
    "theme": "theme",
    "motion": "motion",
    "board_style": "boardStyle",
    "move_numbers": "moveNumbers",
    "sound": "sound",
}
"""By a setting's name, the property of App.qml that holds it."""


class Preferences(QObject):
    board_style_changed = Signal()

    def __init__(self, app: QObject, settings: SettingsFile) -> None:
        super().__init__()
        self._app, self._settings = app, settings
        app.setProperty("preferences", self)
        app.setProperty("palettes", {"light": theme.LIGHT, "dark": theme.DARK})
        app.setProperty("glyphs", theme.GLYPHS)
        app.setProperty("pictureFolder", theme.PICTURE_FOLDER.as_uri())
        app.setProperty("profilePictures", list(theme.PROFILE_PICTURES))
        app.setProperty("markPalette", list(theme.MARK_PALETTE))
        for name, app_property in _APP_PROPERTIES.items():
            app.setProperty(app_property, getattr(settings.values, name))

    @property
    def shows_stones(self) -> bool:
        return bool(self._app.property("boardStyle") == "stones")

    @property
    def is_muted(self) -> bool:
        return bool(self._app.property("sound") == "off")

    @Slot(str, str)
    def choose(self, name: str, value: str) -> None:
        self._settings.change(**{name: value})
        self._app.setProperty(_APP_PROPERTIES[name], value)
        if name == "board_style":
            self.board_style_changed.emit()
