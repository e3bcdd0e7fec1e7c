"""The values of SGF properties that both the reader and the writer need."""

from string import ascii_lowercase

from noughts.protocol.record import EndReason

COORDINATES = ascii_lowercase
"""A point is its column and then its row. `aa` is the top left."""

END_REASONS: dict[str, EndReason] = {"R": "resigned", "T": "time", "F": "left"}
"""By the letter that follows the winner in a result, as in RE[B+R]."""

OWN_RULES_PREFIX = "noughts "
"""RU[noughts 4x4k3] names one of our games exactly."""
