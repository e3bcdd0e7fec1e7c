"""The commands and views of the profiles on this machine. An empty password stands for none.

Passwords never cross the network, so only a front end on this machine may send these commands.
"""

from msgspec import Struct

from noughts.i18n import Message
from noughts.protocol.base import Command, View
from noughts.protocol.profile import ProfileCard


class AccountsCommand(Command, frozen=True):
    """Any command of this activity. Each is answered by an `AccountsView`."""


class ShowAccounts(AccountsCommand, frozen=True):
    """This also finds out whether another program has changed who is logged in."""


class SignUp(AccountsCommand, frozen=True):
    name: str
    password: str
    picture: str = ""
    """If it is empty, one is chosen."""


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
    """Delete the user's profile. Unless that is for good, it can be restored for a week."""

    name: str
    """The profile's name, which the user types to show that they mean it."""
    password: str
    for_good: bool = False


class RestoreAccount(AccountsCommand, frozen=True):
    """Undo a deletion. Who is logged in does not change."""

    name: str


class EraseAccount(AccountsCommand, frozen=True):
    """Erase a deleted profile without waiting for its week to end."""

    name: str
    password: str


class AdoptGuestGames(AccountsCommand, frozen=True):
    """Move all the guest's games to the user's history."""


class AnswerGuestQuestion(AccountsCommand, frozen=True):
    """Whatever the answer, nobody is asked about those games again."""

    mine: bool


class HideRecoveryCode(AccountsCommand, frozen=True):
    """The user has written the code down."""


class DeletedProfile(Struct, frozen=True):
    profile: ProfileCard
    time_left: Message


class AccountsView(View, frozen=True):
    user: ProfileCard
    profiles: list[ProfileCard]
    """All of them, in the order of their names. The guest is not one."""
    deleted: list[DeletedProfile]
    spare_picture: str
    """The one to offer a new profile first."""
    guest_games: int
    guest_question: Message
    """It is put to a new profile, or one that takes over from the guest. Usually it is empty."""
    recovery_code: str
    """A new code, until the user has written it down."""
