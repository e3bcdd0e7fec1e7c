"""The game in a Qt Quick window.

Importing this package does not load Qt: ask `why_no_window` first, then import `desktop.main`.
"""

from noughts.desktop.display_check import why_no_window

__all__ = ["why_no_window"]
