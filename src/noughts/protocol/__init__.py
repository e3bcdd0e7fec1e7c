"""Every command and view, as typed structs, with one module for each activity.

A front end sends a `Command` to a controller, and the controller publishes a `View`. Both are plain
data, so they cross to QML or a WebSocket as JSON. `network` has the messages of the network
protocol, and `record` the form in which a game is stored.
"""
