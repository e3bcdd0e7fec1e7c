"""Reaches a game on a server: another machine's, or one that this process hosts."""

from noughts.client.hosted_game import HostedGame
from noughts.client.remote_game import RemoteGame

__all__ = ["HostedGame", "RemoteGame"]
