"""Describes stored tournaments, for the lists of the window and the terminal."""

from noughts.app.local_time import local_time
from noughts.app.tournament import words
from noughts.app.tournament.model import Tournament
from noughts.i18n import Message, PluralMessage
from noughts.protocol.tournament_hosting import PastTournament


def past_tournament(tournament: Tournament) -> PastTournament:
    return PastTournament(
        number=tournament.number,
        when=local_time(tournament.opened),
        title=words.title(tournament),
        state=_state(tournament),
        players=words.player_count(len(tournament.ranked_players)),
        may_carry_on=tournament.is_interrupted,
        delete_question=delete_question(tournament),
    )


def delete_question(tournament: Tournament) -> Message:
    return Message(
        "delete-tournament",
        "Delete the {title} of {when}, with its names and results, for good?",
        title=words.title(tournament),
        when=local_time(tournament.opened),
    )


def _state(tournament: Tournament) -> Message:
    number = len(tournament.rounds)
    match tournament.phase:
        case "lobby":
            return Message("state-not-begun", "not begun")
        case "finished":
            return PluralMessage(
                "state-finished",
                "finished, {count} round",
                "finished, {count} rounds",
                tournament.rounds_counted,
            )
        case _:
            total = tournament.rounds_planned
            return Message("state-at", "at round {number} of {total}", number=number, total=total)
