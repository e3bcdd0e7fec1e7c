"""Chooses the sound that a view of a game carries."""

from noughts.app.no_coach_rule import forbids_coach
from noughts.app.play.outcomes import outcome_of
from noughts.match import Record
from noughts.players.variant_tactics import tactics_for
from noughts.protocol.base import Sound
from noughts.protocol.play import GameView, ViewerOutcome

_ENDINGS: dict[ViewerOutcome, Sound] = {
    "won": "win",
    "lost": "loss",
    "drawn": "draw",
    "over": "move",
}


def sound_of_change(before: Record, record: Record, view: GameView, *, rated: bool) -> Sound:
    """The sound for a viewer who last saw `before`. Only a new move or a new result has one."""
    if before.uid != record.uid or before.ending:
        return ""
    if outcome := outcome_of(view):
        return _ENDINGS[outcome]
    if len(record.moves) <= len(before.moves):
        return ""
    if _may_tell_of_threat(view, rated=rated) and tactics_for(record.game).is_threatened(
        record.state()
    ):
        return "threat"
    return "move"


def _may_tell_of_threat(view: GameView, *, rated: bool) -> bool:
    """A warning is help, so a player whose game is rated hears only their own threats."""
    if forbids_coach(view):
        return False
    faces_the_threat = view.turn is not None and view.seats[view.turn].yours
    return not (rated and faces_the_threat)
