"""Skill by openskill's Plackett-Luce model, in which each level's skill is fixed.

Each rated entry holds its opponent's skill at the time. So an account's rating follows from its
own history alone, and can be worked out again after an import.
"""

from collections.abc import Iterator
from contextlib import closing
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING

from noughts.match import Skill
from noughts.store.database import Database
from noughts.store.entries import HistoryKey, valid_entries
from noughts.store.errors import DamageError

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

NEWCOMER: Skill = (25.0, 25 / 3)
"""openskill's own default."""
LEVEL_SKILLS: dict[str, Skill] = {
    "level0": (15.0, 1.0),
    "level1": (20.0, 1.0),
    "level2": (25.0, 1.0),
    "level3": (30.0, 1.0),
    "level4": (35.0, 1.0),
}
BEGINNING: HistoryKey = (float("-inf"), 0)
END: HistoryKey = (float("inf"), 0)

_POINTS_PER_UNIT_OF_SKILL = 40  # which puts levels 0 to 4 at 600, 800, 1000, 1200 and 1400
_TAU = 0.5  # how much a skill may change between games: learners improve quickly
_RANKS = {"won": [0.0, 1.0], "drawn": [0.0, 0.0], "lost": [1.0, 0.0]}
_GAMES_PER_TRANSACTION = 500
_RATED_ENTRIES = (
    "SELECT * FROM entries INDEXED BY entries_rated"
    " WHERE account = ? AND game = ? AND against_mu IS NOT NULL"
)


def skill_before(db: Database, account: int, game: str, key: HistoryKey = END) -> Skill:
    return next(_skills_before(db, account, game, key), NEWCOMER)


def recent_ratings(db: Database, account: int, game: str, most: int = 100) -> list[int]:
    """The rating after each of the latest rated games, oldest first."""
    skills = list(islice(_skills_before(db, account, game, END), most))
    return [round(_POINTS_PER_UNIT_OF_SKILL * mu) for mu, _ in reversed(skills)]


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
            if entry.against and entry.result:
                skill = _skill_after(skill, entry.against, entry.result)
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


def _skill_after(own: Skill, against: Skill, result: str) -> Skill:
    teams = [[_model().rating(mu, sigma)] for mu, sigma in (own, against)]
    (rating,), _ = _model().rate(teams, ranks=_RANKS[result])
    return rating.mu, rating.sigma
