"""Fits the clock and the number of rounds to the time available."""

import math

from noughts.app.tournament.model import games_per_pairing
from noughts.i18n import Message, NoughtsError
from noughts.match import TimeControl, check_swap2_suits
from noughts.protocol.tournament import TournamentForm
from noughts.rules import game_for

SECONDS_BETWEEN_GAMES = 6
SECONDS_BETWEEN_ROUNDS = 15
OVERTIME_SECONDS = 60
"""Games may go on for this long after the round's clock, which is enough for two slow starts."""
MOST_MINUTES = 600
MOST_ROUNDS = 250
MOST_FITTED_SWISS_ROUNDS = 12
_SECONDS_TO_START_A_GAME = 10
"""A round allows this for each game's first move, before which no clock runs."""
_MOST_MOVES_ALLOWED_FOR = 25
_CLOCK_STEP_SECONDS = 15


def check_form(form: TournamentForm) -> None:
    """Raises NoughtsError for a wrong value."""
    game = game_for(form.game)
    if form.opening == "swap2":
        check_swap2_suits(game)
    if form.clock:
        TimeControl.parse(form.clock)
    if not 1 <= form.minutes <= MOST_MINUTES:
        raise NoughtsError(
            Message("bad-minutes", "a tournament takes 1 to {most} minutes", most=MOST_MINUTES)
        )
    if form.rounds is not None and not 1 <= form.rounds <= MOST_ROUNDS:
        raise NoughtsError(
            Message("bad-rounds", "a tournament has 1 to {most} rounds", most=MOST_ROUNDS)
        )


def fitted_clock(form: TournamentForm, players: int) -> TimeControl:
    """The longest clock, within reason, that leaves time for enough rounds to find a winner."""
    if form.clock:
        return TimeControl.parse(form.clock)
    shortest = 15 + 3 * _moves_each(form)
    steps = range(
        math.ceil(shortest / _CLOCK_STEP_SECONDS), 2 * shortest // _CLOCK_STEP_SECONDS + 1
    )
    clocks = [TimeControl(step * _CLOCK_STEP_SECONDS * 1000) for step in steps]
    wanted = form.rounds or rounds_needed(form, players)
    fitting = (each for each in clocks if rounds_in(60 * form.minutes, form, each) >= wanted)
    return max(fitting, key=lambda clock: clock.start_ms, default=clocks[0])


def round_seconds(form: TournamentForm, clock: TimeControl) -> int:
    """How long a round may last. It allows for both players using up their clocks."""
    games = games_per_pairing(form)
    each_ms = clock.start_ms + _moves_each(form) * clock.increment_ms
    game_seconds = math.ceil(2 * each_ms / 1000) + _SECONDS_TO_START_A_GAME
    return games * game_seconds + (games - 1) * SECONDS_BETWEEN_GAMES


def rounds_in(seconds: float, form: TournamentForm, clock: TimeControl) -> int:
    """How many rounds fit, even if every one runs to the end of its clock."""
    with_break = round_seconds(form, clock) + SECONDS_BETWEEN_ROUNDS
    return int((seconds + SECONDS_BETWEEN_ROUNDS) // with_break)


def most_minutes(form: TournamentForm, clock: TimeControl, rounds: int) -> int:
    breaks = (rounds - 1) * SECONDS_BETWEEN_ROUNDS
    return math.ceil((rounds * round_seconds(form, clock) + breaks) / 60)


def rounds_planned(
    form: TournamentForm, clock: TimeControl, *, played: int, seconds_played: float, possible: int
) -> int:
    """The number of the last round, as it is known when the next round begins.

    Rounds mostly end early, so the number may grow. `possible` is how many more could be paired.
    """
    wanted = form.rounds
    if wanted is None:
        wanted = played + rounds_in(60 * form.minutes - seconds_played, form, clock)
        if form.system == "swiss":
            wanted = min(wanted, MOST_FITTED_SWISS_ROUNDS)
    return max(played + 1, min(wanted, played + possible))


def rounds_for_everyone_to_meet(players: int) -> int:
    return players if players % 2 else players - 1


def rounds_needed(form: TournamentForm, players: int) -> int:
    """A Swiss needs as many as a knock-out, and one more to make up for draws."""
    everyone = rounds_for_everyone_to_meet(players)
    if form.system == "round-robin":
        return everyone
    return min(everyone, math.ceil(math.log2(players)) + 1)


def _moves_each(form: TournamentForm) -> int:
    """About how many moves a player makes in a long game."""
    game = game_for(form.game)
    cells = 2 * game.size if game.most_marks else game.size  # Marks that leave free their cells.
    return min(math.ceil(cells / 2), _MOST_MOVES_ALLOWED_FOR)
