"""What a tab's profile has stored: how much, its downloads, and deleting some of it."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from typing import IO

from noughts.app.profile_archive import file_stem, write_archive, write_games
from noughts.app.review.kept_reviews import KeptReviews
from noughts.app.what_is_kept import KEPT_FOR_LINKED, KEPT_FOR_VISITOR
from noughts.i18n import Message, NoughtsError, PluralMessage
from noughts.protocol.base import Notice, Publish
from noughts.protocol.own_data import (
    DeleteGame,
    DeleteKeptReviews,
    DeleteOldestGames,
    DownloadGames,
    DownloadProfile,
    DownloadReady,
    OwnDataCommand,
    OwnDataView,
)
from noughts.server.limits import Limits
from noughts.server.sessions.downloads import Download
from noughts.server.sessions.services import Services
from noughts.server.sessions.tab_profile import TabProfile
from noughts.store import Account, Database, Games
from noughts.store.quota import note_bytes

_GAME_DELETED = Message("game-deleted", "this game has been deleted")


class TabData:
    """It runs on the network's event loop."""

    def __init__(self, services: Services, profile: TabProfile, publish: Publish) -> None:
        self._services, self._thread = services, services.thread
        self._profile, self._publish = profile, publish

    async def handle(self, command: OwnDataCommand) -> None:
        match command:
            case DownloadProfile():
                self._offer_archive(self._profile.stored_user())
                return
            case DownloadGames(game_id, suffix):
                await self._offer_games(self._profile.stored_user(), game_id, suffix)
                return
            case DeleteGame(game_id):
                await self._delete_games([game_id])
            case DeleteOldestGames(count):
                oldest = partial(_oldest_spare_ids, count, self._profile.stored_visitor())
                await self._delete_games(await self._services.bulk.call(oldest))
            case DeleteKeptReviews():
                await self._delete(_delete_kept_reviews)
        user = self._profile.user if self._profile.is_stored else None
        limits, database = self._services.lobby.limits, self._thread.database
        self._publish(await self._thread.call(partial(_own_data_view, database, user, limits)))

    def _offer_archive(self, user: Account) -> None:
        self._offer(f"{file_stem(user)}.zip", lambda db, file: write_archive(db, [user], file))

    async def _offer_games(self, user: Account, game_id: int | None, suffix: str) -> None:
        if game_id is None:
            self._offer(f"{file_stem(user)}-games{suffix}", partial(_write_history, user, suffix))
            return
        games = Games(self._thread.database, user.id)
        entry, written = await self._thread.call(partial(games.get, game_id)), BytesIO()
        if write_games([entry], written, suffix):
            raise NoughtsError(
                Message(
                    "format-cannot-hold", "a {suffix} file cannot hold this game", suffix=suffix
                )
            )
        self._offer(
            f"noughts-game-{game_id}{suffix}", lambda _, file: file.write(written.getvalue())
        )

    def _offer(self, file_name: str, write: Callable[[Database, IO[bytes]], object]) -> None:
        address = self._services.downloads.offer(Download(self._profile.token, file_name, write))
        self._publish(DownloadReady(address, file_name))

    async def _delete_games(self, game_ids: list[int]) -> None:
        account, all_controllers = self._profile.stored_visitor().id, self._services.all_controllers

        def take_off_boards() -> None:
            """A tab that played on would store its game again."""
            for controllers in all_controllers:
                controllers.give_up_game(account, game_ids, _GAME_DELETED)

        await self._thread.call(take_off_boards)
        await self._delete(partial(_delete_games, game_ids))

    async def _delete(self, work: Callable[[Account, Database], Message]) -> None:
        report = await self._services.bulk.call(partial(work, self._profile.stored_visitor()))
        self._publish(Notice(report))


def _write_history(user: Account, suffix: str, database: Database, file: IO[bytes]) -> None:
    write_games(Games(database, user.id).history(oldest_first=True), file, suffix)


def _own_data_view(database: Database, user: Account | None, limits: Limits) -> OwnDataView:
    games = Games(database, user.id).count() if user else 0
    if user and not user.visitor:
        return OwnDataView(games, None, None, may_delete=False, kept=KEPT_FOR_LINKED)
    used = note_bytes(database, user.id) if user else 0
    return OwnDataView(
        games,
        limits.games_per_visitor,
        min(100, round(100 * used / limits.note_bytes_per_visitor)),
        may_delete=user is not None,
        kept=KEPT_FOR_VISITOR,
    )


def _oldest_spare_ids(count: int, user: Account, database: Database) -> list[int]:
    if not (game_ids := Games(database, user.id).oldest_spare_ids(count)):
        raise NoughtsError(
            Message(
                "no-spare-games",
                "no game was deleted, since those that hold your stars and ratings stay",
            )
        )
    return game_ids


def _delete_games(game_ids: list[int], user: Account, database: Database) -> Message:
    for game_id in game_ids:
        with database.transaction():  # one each, so that others can write between them
            uid = Games(database, user.id).delete(game_id, user.name)
            KeptReviews(database, user.id).forget(uid)
    return PluralMessage(
        "games-deleted", "Deleted {count:,} game", "Deleted {count:,} games", len(game_ids)
    )


def _delete_kept_reviews(user: Account, database: Database) -> Message:
    KeptReviews(database, user.id).forget_all()
    return Message("reviews-deleted", "The reviews are deleted. Any game can be reviewed again")
