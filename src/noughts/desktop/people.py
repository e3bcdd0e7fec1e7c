"""The account page."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, Slot

from noughts.desktop.bridge import Bridge, answering
from noughts.desktop.setup import Setup
from noughts.i18n import NoughtsError
from noughts.rules import counted
from noughts.store import GUEST, Account, Accounts, Games


def _shown(account: Account) -> dict[str, object]:
    return {"name": account.name, "hasPassword": account.has_password}


class People(QObject):
    def __init__(self, bridge: Bridge, setup: Setup) -> None:
        super().__init__()
        self._bridge, self._setup = bridge, setup
        self._accounts = Accounts(bridge.database)
        self._shown_as = GUEST

    @Slot(result=str)
    @answering
    def refresh(self) -> None:
        self._shown_as = self._accounts.current()
        self._bridge.publish(
            me=_shown(self._shown_as),
            people=list(map(_shown, self._accounts.everyone())),
            guestGames=Games(self._bridge.database, GUEST.id).count(),
        )

    @Slot(str, str, result=str)
    @answering
    def sign_up(self, name: str, password: str) -> None:
        with self._changing_player():
            code = self._accounts.sign_up(name, password)
        self._bridge.publish(recoveryCode=code)

    @Slot(str, str, result=str)
    @answering
    def log_in(self, name: str, password: str) -> None:
        with self._changing_player():
            self._accounts.log_in(name, password)

    @Slot(result=str)
    @answering
    def log_out(self) -> None:
        with self._changing_player():
            self._accounts.log_out()

    @Slot(str, str, str, result=str)
    @answering
    def recover(self, name: str, code: str, password: str) -> None:
        with self._changing_player():
            code = self._accounts.recover(name, code, password)
        self._bridge.publish(recoveryCode=code)

    @Slot(str, str, result=str)
    @answering
    def change_password(self, old: str, new: str) -> None:
        code = self._accounts.change_password(self._me(), old, new)
        self._bridge.publish(recoveryCode=code)
        self._bridge.tell("the password is changed" if new else "there is no password now")
        self.refresh()

    @Slot(str, result=str)
    @answering
    def remove(self, password: str) -> None:
        with self._changing_player():
            self._accounts.delete(self._me(), password)

    @Slot(result=str)
    @answering
    def adopt(self) -> None:
        with self._changing_player(same_person=True):
            me = self._me()
            taken = Games(self._bridge.database, me.id).adopt(me.name)
        self._bridge.tell(f"moved {counted(taken, 'game')} to your history")

    def _me(self) -> Account:
        """The account on screen, provided that no other program has changed the login."""
        if self._accounts.current().id != self._shown_as.id:
            self.refresh()
            raise NoughtsError("someone else has logged in meanwhile, so nothing was changed")
        return self._shown_as

    @contextmanager
    def _changing_player(self, same_person: bool = False) -> Iterator[None]:
        """Afterwards, nothing of the last player's stays on any screen."""
        yield
        if not same_person:
            self._bridge.publish(recoveryCode="")
        self._bridge.stop_work()
        self._bridge.publish(history={"lines": [], "more": False}, progress=None, review=None)
        self._setup.begin_again()
        self.refresh()
