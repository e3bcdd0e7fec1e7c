"""Signing up, logging in and looking after the accounts on this machine."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from noughts.i18n import Message, NoughtsError, PluralMessage, all_of
from noughts.protocol.accounts import (
    AccountsCommand,
    AccountsView,
    AccountView,
    AdoptGuestGames,
    ChangePassword,
    DeleteAccount,
    HideRecoveryCode,
    LogIn,
    LogOut,
    RecoverAccount,
    SignUp,
)
from noughts.protocol.base import Notice, Publish
from noughts.store import GUEST, Account, Accounts, Database, Games, StoreError


def logged_in_user(database: Database) -> Account:
    """Who a front end on this machine starts with. If the store is unusable, it is the guest."""
    with suppress(StoreError):
        return Accounts(database).logged_in()
    return GUEST


def _adoption_report(games: int, name: str) -> Message:
    return PluralMessage(
        "games-adopted",
        "Moved {count:,} game to {name}'s history",
        "Moved {count:,} games to {name}'s history",
        games,
        name=name,
    )


def _password_report(password: str, name: str) -> Message:
    if password:
        return Message("password-changed", "The password is changed")
    return Message("password-removed", "{name} has no password now", name=name)


def _name_remains(files: list[Path]) -> Message:
    return Message(
        "name-may-remain",
        "The account is deleted, but its name may remain in {files}",
        files=all_of([str(file) for file in files]),
    )


class AccountsController:
    """This activity decides who the user is, so it stands outside any `UserSession`."""

    def __init__(
        self,
        database: Database,
        user: Account,
        publish: Publish,
        on_user_change: Callable[[Account], None] = lambda user: None,
    ) -> None:
        """`on_user_change` is called when the user, or which games are theirs, has changed."""
        self._database, self._accounts = database, Accounts(database)
        self._user, self._publish, self._on_user_change = user, publish, on_user_change
        self._recovery_code = ""

    def handle(self, command: AccountsCommand) -> None:
        accounts, new_code = self._accounts, None
        match command:
            case SignUp(name, password):
                new_code = accounts.sign_up(name, password)
            case LogIn(name, password):
                accounts.log_in(name, password)
            case LogOut():
                accounts.log_out()
            case RecoverAccount(name, code, password):
                new_code = accounts.recover(name, code, password)
            case ChangePassword(old, new):
                new_code = accounts.change_password(self._confirmed_user(), old, new)
                self._publish(Notice(_password_report(new, self._user.name)))
            case DeleteAccount(password):
                user = self._confirmed_user()
                accounts.check_password(user, password)
                if files := accounts.erase(user):
                    self._publish(Notice(_name_remains(files), lasting=True))
            case AdoptGuestGames():
                user = self._confirmed_user()
                adopted = Games(self._database, user.id).adopt_guest_games(user.name)
                self._on_user_change(user)
                self._publish(Notice(_adoption_report(adopted, user.name)))
            case HideRecoveryCode():
                new_code = ""
        self._refresh(new_code)

    def _confirmed_user(self) -> Account:
        """The user on screen, provided that no other program has changed the login."""
        if self._accounts.logged_in().id != self._user.id:
            self._refresh()
            raise NoughtsError(
                Message(
                    "login-changed", "someone else has logged in meanwhile, so nothing was changed"
                )
            )
        return self._user

    def _refresh(self, new_code: str | None = None) -> None:
        before, self._user = self._user, self._accounts.logged_in()
        if self._user.id != before.id:
            self._recovery_code = ""
            self._on_user_change(self._user)
        if new_code is not None:
            self._recovery_code = new_code
        others = [account for account in self._accounts.all() if account.id != self._user.id]
        self._publish(
            AccountsView(
                user=AccountView(self._user.name, self._user.has_password),
                others=[AccountView(account.name, account.has_password) for account in others],
                guest_games=Games(self._database, GUEST.id).count(),
                recovery_code=self._recovery_code,
            )
        )
