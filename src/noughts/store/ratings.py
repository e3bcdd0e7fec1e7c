"""Skill by openskill's Plackett-Luce model, anchored on the levels.

Each rated entry holds its opponent's skill at the time. So an account's rating follows from its
own history alone, and can be worked out again after an undo or an import.
"""

from functools import cache
from typing import Any

from noughts.match import Skill
from noughts.store.database import Database

NEWCOMER: Skill = (25.0, 25 / 3)
LEVEL_SKILLS: dict[str, Skill] = {f"level{n}": (15.0 + 5 * n, 1.0) for n in range(5)}
_DRIFT = 0.5  # how much a skill may change between games: learners improve quickly
_RANKS = {"won": [0, 1], "drawn": [0, 0], "lost": [1, 0]}
_BATCH = 500
_RATED = "FROM entries INDEXED BY entries_rated WHERE account = ? AND game = ?"
_RATED += " AND against_mu IS NOT NULL"

HistoryKey = tuple[float, int]
"""A place in a history: an entry's `started` and `game_id`."""
BEGINNING: HistoryKey = (float("-inf"), 0)
END: HistoryKey = (float("inf"), 0)


def points(mu: float) -> int:
    """Levels 0 to 4 stand at 600, 800, 1000, 1200 and 1400."""
    return round(40 * mu)


@cache
def _model() -> Any:
    from openskill.models import PlackettLuce

    return PlackettLuce(tau=_DRIFT)


def _after(own: Skill, against: Skill, result: str) -> Skill:
    teams = [[_model().rating(mu, sigma)] for mu, sigma in (own, against)]
    (rating,), _ = _model().rate(teams, ranks=_RANKS[result])
    return rating.mu, rating.sigma


def skill_before(db: Database, account: int, game: str, moment: HistoryKey = END) -> Skill:
    row = db.query_one(
        f"SELECT mu, sigma {_RATED} AND (started, game_id) < (?, ?) AND mu IS NOT NULL"
        " ORDER BY started DESC, game_id DESC",
        [account, game, *moment],
    )
    return (row["mu"], row["sigma"]) if row else NEWCOMER


def recompute_from(db: Database, account: int, game: str, moment: HistoryKey) -> None:
    """Work out the skill after each rated game from this one on, holding the lock only briefly."""
    skill = skill_before(db, account, game, moment)
    select = f"SELECT * {_RATED} AND (started, game_id) >= (?, ?) ORDER BY started, game_id LIMIT ?"
    update = (
        "UPDATE entries SET mu = ?, sigma = ? WHERE account = ? AND started = ? AND game_id = ?"
    )
    while rows := list(db.query(select, [account, game, *moment, _BATCH])):
        changes = []
        for row in rows:
            skill = _after(skill, (row["against_mu"], row["against_sigma"]), row["result"])
            changes.append([*skill, account, row["started"], row["game_id"]])
        with db.transaction():
            for change in changes:
                db.execute(update, change)
        moment = rows[-1]["started"], rows[-1]["game_id"] + 1


def recent_ratings(db: Database, account: int, game: str, most: int = 100) -> list[int]:
    """The rating after each of the latest rated games, oldest first."""
    sql = f"SELECT mu {_RATED} AND mu IS NOT NULL ORDER BY started DESC, game_id DESC LIMIT ?"
    return [points(mu) for (mu,) in db.query(sql, [account, game, most])][::-1]
