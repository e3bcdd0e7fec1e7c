"""Stores preferences as the release's window does. It runs only in the release."""

from noughts.runner import Choices

from noughts.store.settings import Settings

form = {"game": "qubic", "players": 2, "first": "other", "marks": ["A", "B"], "clock": "5+3"}
settings = Settings()
settings.set("theme", "dark")
settings.set("motion", "reduced")
settings.set("choices", Choices.read(form).form())
