"""What is kept between runs: accounts, games and ratings, in SQLite in the data folder."""

from noughts.store.account_rows import GUEST, Account, AccountError
from noughts.store.accounts import Accounts
from noughts.store.database import Database
from noughts.store.errors import StoreError
from noughts.store.games import RESULTS, Games, HistoryFilter
from noughts.store.importing import ImportStoppedError, import_games
from noughts.store.key_value_store import KeyValueStore
from noughts.store.recorder import GameRecorder
from noughts.store.statistics import Statistics

__all__ = [
    "GUEST",
    "RESULTS",
    "Account",
    "AccountError",
    "Accounts",
    "Database",
    "GameRecorder",
    "Games",
    "HistoryFilter",
    "ImportStoppedError",
    "KeyValueStore",
    "Statistics",
    "StoreError",
    "import_games",
]
