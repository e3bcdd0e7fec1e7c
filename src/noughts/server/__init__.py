"""The game server: rooms over WebSockets, and the browser page over HTTP. It is transport only."""

from noughts.server.server import ListenOptions, Server

__all__ = ["ListenOptions", "Server"]
