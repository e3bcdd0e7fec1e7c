"""Asks for secrets without showing them."""

import sys

from noughts.i18n import Message, NoughtsError
from noughts.store import Account
from noughts.terminal.console import Console


class PasswordPrompt:
    """Reads from the keyboard or, if `piped`, a line each from standard input."""

    def __init__(self, console: Console, piped: bool) -> None:
        self._console, self._piped = console, piped

    def ask(self, question: str) -> str:
        try:
            if self._piped:
                return self._console.line_reader.read_line()
            if self._console.live:
                return self._console.line_editor.read_secret(f"{question}: ")
            if sys.stdin is None or not sys.stdin.isatty():
                raise NoughtsError(
                    Message(
                        "no-terminal-for-password",
                        "there is no terminal to ask for a password: use --password-stdin",
                    )
                )
            import getpass

            return getpass.getpass(f"{question}: ")
        except EOFError:
            raise NoughtsError(
                Message(
                    "input-ended",
                    "the input ended before this was given: {question}",
                    question=question,
                )
            ) from None

    def ask_for(self, account: Account) -> str:
        return self.ask(f"Password for {account.name}") if account.has_password else ""

    def ask_new(self) -> str:
        """Empty for no password. In a pipe that is more likely a slip, and is refused."""
        if self._piped:
            if password := self.ask("New password"):
                return password
            raise NoughtsError(
                Message(
                    "empty-password", "the password is empty: use --no-password if you mean that"
                )
            )
        while True:
            password = self.ask("New password (or just Enter for none)")
            if not password or password == self.ask("The same again"):
                return password
            self._console.write_line("Those two differ. Try again.")
