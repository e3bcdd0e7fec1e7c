"""The game in a Qt Quick window.

Importing this package does not load Qt: ask `missing` first, then import `desktop.main`.
"""

from noughts.desktop.probe import missing

__all__ = ["missing"]
