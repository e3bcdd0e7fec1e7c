"""A session for each browser tab, through which a phone reaches the window's controllers.

Sockets and rooms run on the network's event loop, which never opens noughts.db. Whatever reads or
writes that file runs on the `ControllerThread`. So a move between people waits for no write, and
for no other process's lock.
"""
