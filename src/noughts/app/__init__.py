"""The application: one controller for each activity, shared by every front end.

A controller takes the typed commands of `noughts.protocol` and publishes views. Its event loop,
background jobs, store and user are handed in, as a `Context`. `UserSession` holds one user's
controllers, and routes each command to the right one. Nothing here knows Qt, sockets or a terminal.
"""
