"""The labels that show what each move is worth. No two results differ by colour alone."""

from noughts.coach.assessment import own_moves
from noughts.coach.move_values import EstimatedValue, MoveValue
from noughts.i18n import Message, PluralMessage
from noughts.protocol.board import MoveLabel
from noughts.rules import Game


def value_labels(game: Game, values: dict[int, MoveValue]) -> dict[str, MoveLabel]:
    return {game.cell_names[cell]: _label(value) for cell, value in values.items()}


def _label(value: MoveValue) -> MoveLabel:
    if isinstance(value, EstimatedValue):
        percent = max(1, min(99, round(100 * value.chance)))
        words = Message("value-estimate", "not proven: about {percent}%", percent=percent)
        return MoveLabel("", f"{percent}?", f"{percent // 10}?", words, "guess")
    if value.result == "draw":
        return MoveLabel("=", "", "D", Message("value-draw", "draws"), "even")
    if not value.plies:
        if value.result == "win":
            return MoveLabel("▲", "", "W", Message("value-win", "wins"), "good")
        return MoveLabel("▼", "", "L", Message("value-loss", "loses"), "bad")
    moves = own_moves(value.plies)
    if value.result == "win":
        words = PluralMessage(
            "value-win-in", "wins in {count} move", "wins in {count} moves", moves
        )
        return MoveLabel("▲", str(moves), f"W{moves}", words, "good")
    words = PluralMessage("value-loss-in", "loses in {count} move", "loses in {count} moves", moves)
    return MoveLabel("▼", str(moves), f"L{moves}", words, "bad")
