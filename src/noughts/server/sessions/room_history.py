"""Writes one of a room's games into its players' histories, on the controllers' thread."""

from typing import NamedTuple

from noughts.app.ladder.rewards import Rewards
from noughts.i18n import Message
from noughts.match import from_data
from noughts.protocol.ladder import Reward
from noughts.server.saved_room import UnrecordedGame
from noughts.store import Accounts, Database
from noughts.store.game_writer import GameWriter, Owners
from noughts.store.quota import QuotaError


class Recorded(NamedTuple):
    """Both are by account."""

    rewards: dict[int, Reward]
    refusals: dict[int, Message]


def record_game(database: Database, game: UnrecordedGame, host: int | None) -> Recorded:
    """It may be repeated. A `host` is left out, since their own client records their games."""
    record, writer = from_data(game.record), GameWriter(database, resumable=False)
    owners: Owners = {}
    refusals = {}
    with database.transaction():
        for seat, account_id in enumerate(game.accounts):
            account = None if account_id is None else Accounts(database).by_id(account_id)
            if account is None:
                continue
            record = record.with_name(seat, account.name)
            try:
                if database.quota:
                    database.quota.check_new_game(database, account.id)
            except QuotaError as error:
                refusals[account.id] = error.message
            else:
                if account.id != host and writer.find(account.id, record.uid) is None:
                    owners[account.id] = seat
        # The store rates a game that two accounts share, so otherwise each gets a copy.
        if game.rated and len(owners) == 2:
            writer.insert(record, owners)
        else:
            for owner, own_seat in owners.items():
                writer.insert(record, {owner: own_seat})
    rewards = {
        owner: reward for owner in owners if (reward := Rewards(database, owner).for_game(record))
    }
    return Recorded(rewards, refusals)
