"""The commands and views of the accounts on this machine. An empty password stands for none.

Passwords never cross the network, so only a front end on this machine may send these commands.
"""

from msgspec import Struct

from noughts.protocol.base import Command, View


class AccountsCommand(Command, frozen=True):
    """Any command of this activity. Each is answered by an `AccountsView`."""


class ShowAccounts(AccountsCommand, frozen=True):
    """This also finds out whether another program has changed who is logged in."""


class SignUp(AccountsCommand, frozen=True):
    name: str
    password: str


class LogIn(AccountsCommand, frozen=True):
    name: str
    password: str


class LogOut(AccountsCommand, frozen=True):
    """Go back to playing as the guest."""


class RecoverAccount(AccountsCommand, frozen=True):
    name: str
    recovery_code: str
    new_password: str


class ChangePassword(AccountsCommand, frozen=True):
    old_password: str
    new_password: str


class DeleteAccount(AccountsCommand, frozen=True):
    password: str


class AdoptGuestGames(AccountsCommand, frozen=True):
    """Move the guest's games to the user's history."""


class HideRecoveryCode(AccountsCommand, frozen=True):
    """The user has written the code down."""


class AccountView(Struct, frozen=True):
    name: str
    """Empty for the guest."""
    has_password: bool


class AccountsView(View, frozen=True):
    user: AccountView
    others: list[AccountView]
    guest_games: int
    recovery_code: str
    """A new code, until the user has written it down."""
