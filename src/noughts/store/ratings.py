"""Skill by openskill's Plackett-Luce model, in which each computer's skill is fixed.

Each rated entry holds its opponent's skill at the time. So an account's rating follows from its
own history alone, and can be worked out again after an import. Measuring the computers again
changes no stored rating.
"""

from collections.abc import Iterator
from contextlib import closing
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from noughts.match import Skill
from noughts.players import rating_of
from noughts.rules import Game
from noughts.store.database import Database
from noughts.store.entries import HistoryKey, valid_entries
from noughts.store.errors import DamageError
from noughts.store.rows import EntryRow

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

NEWCOMER: Skill = (25.0, 25 / 3)
"""openskill's own default."""
_MEASURED_DEVIATION = 0.5
"""It tells a measured computer from any other opponent, so stored data depends on it.

The first release stored 1.0 with its levels, whose ratings it assumed.
"""
BEGINNING: HistoryKey = (float("-inf"), 0)
END: HistoryKey = (float("inf"), 0)

_POINTS_PER_UNIT_OF_SKILL = 40
_TAU = 0.5  # how much a skill may change between games: learners improve quickly
_DEVIATION_PER_UNIT_OF_UPSET = 0.5
_RANKS = {"won": [0.0, 1.0], "drawn": [0.0, 0.0], "lost": [1.0, 0.0]}
_GAMES_PER_TRANSACTION = 500
_RATED_ENTRIES = (
    "SELECT * FROM entries INDEXED BY entries_rated"
    " WHERE account = ? AND game = ? AND against_mu IS NOT NULL"
)


class RatingChange(NamedTuple):
    before: int | None
    """None if there is no other rated game."""
    after: int

    @property
    def points(self) -> int:
        return 0 if self.before is None else self.after - self.before


def computers_skill(key: str, game: Game) -> Skill | None:
    """None unless games against that computer are rated."""
    if (rating := rating_of(key, game)) is None:
        return None
    return rating / _POINTS_PER_UNIT_OF_SKILL, _MEASURED_DEVIATION


def shown_rating(skill: Skill) -> int:
    mu, _ = skill
    return max(0, round(_POINTS_PER_UNIT_OF_SKILL * mu))


def skill_before(db: Database, account: int, game: str, key: HistoryKey = END) -> Skill:
    return next(_skills_before(db, account, game, key), NEWCOMER)


def recent_ratings(db: Database, account: int, game: str, most: int = 100) -> list[int]:
    """The rating after each of the latest rated games, oldest first."""
    skills = list(islice(_skills_before(db, account, game, END), most))
    return [shown_rating(skill) for skill in reversed(skills)]


def rating_change(db: Database, account: int, game: str, key: HistoryKey) -> RatingChange:
    """The latest rating without and with one rated game. A resumed game may precede others."""
    without = skill_before(db, account, game, key)
    later = f"{_RATED_ENTRIES} AND (started, game_id) > (?, ?) ORDER BY started, game_id"
    for entry in valid_entries(db, db.query(later, [account, game, *key])):
        without = _skill_after_entry(without, entry)
    before = None if without == NEWCOMER else shown_rating(without)
    return RatingChange(before, shown_rating(skill_before(db, account, game)))


def recompute_from(db: Database, account: int, game: str, key: HistoryKey) -> None:
    """Work out the skill after each rated game from this one on, holding the lock only briefly."""
    skill = skill_before(db, account, game, key)
    select = f"{_RATED_ENTRIES} AND (started, game_id) >= (?, ?) ORDER BY started, game_id"
    update = (
        "UPDATE entries SET mu = ?, sigma = ? WHERE account = ? AND started = ? AND game_id = ?"
    )
    while True:
        with closing(db.query(select, [account, game, *key])) as rows:
            batch = list(islice(valid_entries(db, rows), _GAMES_PER_TRANSACTION))
        updates = []
        for entry in batch:
            skill = _skill_after_entry(skill, entry)
            updates.append([*skill, account, entry.started, entry.game_id])
        with db.transaction():
            for parameters in updates:
                db.execute(update, parameters)
        if len(batch) < _GAMES_PER_TRANSACTION:
            return
        key = max((entry.started, entry.game_id + 1) for entry in batch)


def _skills_before(db: Database, account: int, game: str, key: HistoryKey) -> Iterator[Skill]:
    """The skill after each earlier rated game, newest first."""
    rows = db.query(
        f"{_RATED_ENTRIES} AND (started, game_id) < (?, ?) ORDER BY started DESC, game_id DESC",
        [account, game, *key],
    )
    try:
        yield from (entry.skill_after for entry in valid_entries(db, rows) if entry.skill_after)
    except DamageError:
        db.damage.record_other()


@cache
def _model() -> "PlackettLuce":
    from openskill.models import PlackettLuce  # slow to load

    return PlackettLuce(tau=_TAU)


def _skill_after_entry(own: Skill, entry: EntryRow) -> Skill:
    return skill_after(own, entry.against, entry.result) if entry.against and entry.result else own


def skill_after(own: Skill, against: Skill, result: str) -> Skill:
    if against[1] != _MEASURED_DEVIATION:
        return _rate(own, against, result)
    mu, sigma = _rate(_skill_facing(own, against[0], result), against, result)
    return max(0.0, mu), sigma


def _skill_facing(own: Skill, opponents_mu: float, result: str) -> Skill:
    """The skill to rate a game against a measured computer from.

    Those span thousands of points, which the model alone takes many dozens of games to cross. So a
    newcomer starts level with their first opponent, though a loss never lifts them. And an upset
    casts doubt on a settled skill: the wider the gap, the more the result counts.
    """
    mu, sigma = own
    if own == NEWCOMER:
        return min(mu, opponents_mu) if result == "lost" else opponents_mu, sigma
    upset = {"won": opponents_mu - mu, "drawn": 0.0, "lost": mu - opponents_mu}[result]
    return mu, max(sigma, min(NEWCOMER[1], _DEVIATION_PER_UNIT_OF_UPSET * upset))


def _rate(own: Skill, against: Skill, result: str) -> Skill:
    teams = [[_model().rating(mu, sigma)] for mu, sigma in (own, against)]
    (rating,), _ = _model().rate(teams, ranks=_RANKS[result])
    return rating.mu, rating.sigma
