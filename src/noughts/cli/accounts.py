"""`noughts signup`, `login`, `logout` and `account`."""

import click

from noughts.app.accounts import AccountsController
from noughts.cli.options import PASSWORD_STDIN
from noughts.cli.sessions import database
from noughts.i18n import Message, NoughtsError, PluralMessage, sentence
from noughts.protocol.accounts import (
    AccountsCommand,
    AccountsView,
    AdoptGuestGames,
    ChangePassword,
    DeleteAccount,
    LogIn,
    LogOut,
    RecoverAccount,
    ShowAccounts,
    SignUp,
)
from noughts.protocol.base import Notice, View
from noughts.store import GUEST, Account, Accounts
from noughts.terminal.console import Console
from noughts.terminal.passwords import PasswordPrompt

_NO_PASSWORD = click.option("--no-password", is_flag=True, help="For a small child's account.")


def _logged_in() -> Account:
    account = Accounts(database()).logged_in()
    if account == GUEST:
        raise NoughtsError(Message("log-in-first", "nobody is logged in: use noughts login NAME"))
    return account


def _send(command: AccountsCommand, user: Account = GUEST) -> AccountsView:
    """Carry out a command for this user, and print any notice."""
    views: list[View] = []
    AccountsController(database(), user, views.append).handle(command)
    for view in views:
        if isinstance(view, Notice):
            click.echo(sentence(view.message))
    return next(view for view in views if isinstance(view, AccountsView))


def _show_recovery_code(code: str) -> None:
    if code:
        click.echo(f"Recovery code: {code}")
        click.echo("Write it down. It is shown only now, and replaces a forgotten password once.")


@click.command()
@click.argument("name")
@PASSWORD_STDIN
@_NO_PASSWORD
def signup(name: str, password_stdin: bool, no_password: bool) -> None:
    """Make an account on this computer, and log in."""
    accounts, console = Accounts(database()), Console()
    name = accounts.check_free(name)
    password = "" if no_password else PasswordPrompt(console, password_stdin).ask_new()
    view = _send(SignUp(name, password))
    click.echo(f"Welcome, {name}. You are logged in.")
    _show_recovery_code(view.recovery_code)
    if view.guest_games:
        offer = sentence(
            PluralMessage(
                "guest-games",
                "The guest has {count:,} game",
                "The guest has {count:,} games",
                view.guest_games,
            )
        )
        if not console.interactive:
            click.echo(f"{offer} To make them yours: noughts account adopt")
        elif console.confirm(f"{offer} Make them yours?"):
            _send(AdoptGuestGames(), _logged_in())


@click.command()
@click.argument("name")
@PASSWORD_STDIN
def login(name: str, password_stdin: bool) -> None:
    """Log in, until you log out."""
    accounts = Accounts(database())
    password = PasswordPrompt(Console(), password_stdin).ask_for(accounts.named(name))
    click.echo(f"Logged in as {_send(LogIn(name, password)).user.name}.")


@click.command()
def logout() -> None:
    """Go back to playing as the guest."""
    _send(LogOut())
    click.echo("Logged out.")


@click.group(invoke_without_command=True)
@click.pass_context
def account(context: click.Context) -> None:
    """See who is logged in; change a password, recover or delete an account."""
    if context.invoked_subcommand is None:
        name = _send(ShowAccounts()).user.name
        click.echo(f"Logged in as {name}." if name else "Playing as the guest.")


@account.command()
@PASSWORD_STDIN
@_NO_PASSWORD
def password(password_stdin: bool, no_password: bool) -> None:
    """Change your password. It asks for the old one, then the new."""
    me, passwords = _logged_in(), PasswordPrompt(Console(), password_stdin)
    old = passwords.ask_for(me)
    new = "" if no_password else passwords.ask_new()
    _show_recovery_code(_send(ChangePassword(old, new), me).recovery_code)


@account.command()
@click.argument("name")
@PASSWORD_STDIN
def recover(name: str, password_stdin: bool) -> None:
    """Replace a forgotten password. It asks for the recovery code, then the new password."""
    accounts, passwords = Accounts(database()), PasswordPrompt(Console(), password_stdin)
    name = accounts.named(name).name
    view = _send(RecoverAccount(name, passwords.ask("Recovery code"), passwords.ask_new()))
    click.echo(f"The password is changed. Logged in as {name}.")
    _show_recovery_code(view.recovery_code)


@account.command()
def adopt() -> None:
    """Move the guest's games to your history."""
    _send(AdoptGuestGames(), _logged_in())


@account.command()
@PASSWORD_STDIN
@click.option("--yes", is_flag=True, help="Do not ask whether you are sure.")
def delete(password_stdin: bool, yes: bool) -> None:
    """Delete your account and its games, for good."""
    me, console = _logged_in(), Console()
    if not yes:
        if not console.interactive:
            raise click.UsageError("there is no terminal to ask whether you are sure: add --yes")
        if not console.confirm(f"Delete {me.name} and all their games, for good?"):
            raise click.Abort
    _send(DeleteAccount(PasswordPrompt(console, password_stdin).ask_for(me)), me)
    click.echo(f"Deleted {me.name}.")
