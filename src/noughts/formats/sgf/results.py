"""Between a game's ending and SGF's RE, such as B+R."""

from noughts.formats.sgf.syntax import Node
from noughts.match import Ending
from noughts.protocol.record import EndReason

_REASONS: dict[str, EndReason] = {"R": "resigned", "T": "time", "F": "left"}
_LETTERS: dict[EndReason, str] = {
    **{reason: letter for letter, reason in _REASONS.items()},
    "forbidden": "F",
}
_DRAWS = "0", "DRAW", "JIGO"
# The match runner c-gomoku-cli writes every win as B+1 or W+1, and gives the cause in TE.
_REASONS_IN_WORDS: dict[str, EndReason] = {"time forfeit": "time", "forbidden move": "forbidden"}

FORBIDDEN_IN_WORDS = "forbidden move"
"""RE has no letter for this cause, so it goes in GC, the comment on the game."""


def stated_ending(info: Node, x_colour: str) -> Ending | None:
    result = info.text("RE").upper()
    if result in _DRAWS:
        return Ending("stated", None)
    if result[:2] not in ("B+", "W+"):
        return None
    reason = _REASONS.get(result[2:3], "stated")
    for words, meaning in _REASONS_IN_WORDS.items():
        if words in info.text("TE").lower() or words == info.text("GC"):
            reason = meaning
    return Ending(reason, "X" if result[0] == x_colour else "O")


def result_text(ending: Ending) -> str:
    if ending.winner is None:
        return "0"
    colour = "B" if ending.winner == "X" else "W"
    return f"{colour}+{_LETTERS.get(ending.reason, '')}"
