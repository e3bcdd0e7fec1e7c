"""`noughts signup`, `login`, `logout` and `account`."""

import click

from noughts.cli.options import PASSWORD_STDIN, database
from noughts.i18n import NoughtsError
from noughts.rules import counted
from noughts.store import GUEST, Account, Accounts, Games
from noughts.terminal import Console, Passwords

_NO_PASSWORD = click.option("--no-password", is_flag=True, help="For a small child's account.")


def _logged_in() -> Account:
    account = Accounts(database()).current()
    if account == GUEST:
        raise NoughtsError("nobody is logged in: use noughts login NAME")
    return account


def _show_code(code: str) -> None:
    if code:
        click.echo(f"Recovery code: {code}")
        click.echo("Write it down. It is shown only now, and replaces a forgotten password once.")


def _adopt(account: Account) -> None:
    taken = Games(database(), account.id).adopt(account.name)
    click.echo(f"Moved {counted(taken, 'game')} to {account.name}'s history.")


@click.command()
@click.argument("name")
@PASSWORD_STDIN
@_NO_PASSWORD
def signup(name: str, password_stdin: bool, no_password: bool) -> None:
    """Make an account on this computer, and log in."""
    accounts, console = Accounts(database()), Console()
    name = accounts.check_free(name)
    password = "" if no_password else Passwords(console, password_stdin).ask_new()
    code = accounts.sign_up(name, password)
    click.echo(f"Welcome, {name}. You are logged in.")
    _show_code(code)
    if waiting := Games(database(), GUEST.id).count():
        offer = f"The guest has {counted(waiting, 'game')}."
        if not console.interactive:
            click.echo(f"{offer} To make them yours: noughts account adopt")
        elif click.confirm(f"{offer} Make them yours?"):
            _adopt(accounts.current())


@click.command()
@click.argument("name")
@PASSWORD_STDIN
def login(name: str, password_stdin: bool) -> None:
    """Log in, until you log out."""
    accounts = Accounts(database())
    password = Passwords(Console(), password_stdin).of(accounts.named(name))
    click.echo(f"Logged in as {accounts.log_in(name, password).name}.")


@click.command()
def logout() -> None:
    """Go back to playing as the guest."""
    Accounts(database()).log_out()
    click.echo("Logged out.")


@click.group(invoke_without_command=True)
@click.pass_context
def account(context: click.Context) -> None:
    """See who is logged in; change a password, recover or delete an account."""
    if context.invoked_subcommand is None:
        name = Accounts(database()).current().name
        click.echo(f"Logged in as {name}." if name else "Playing as the guest.")


@account.command()
@PASSWORD_STDIN
@_NO_PASSWORD
def password(password_stdin: bool, no_password: bool) -> None:
    """Change your password. It asks for the old one, then the new."""
    me, passwords = _logged_in(), Passwords(Console(), password_stdin)
    old = passwords.of(me)
    code = Accounts(database()).change_password(me, old, "" if no_password else passwords.ask_new())
    click.echo("The password is changed." if code else f"{me.name} has no password now.")
    _show_code(code)


@account.command()
@click.argument("name")
@PASSWORD_STDIN
def recover(name: str, password_stdin: bool) -> None:
    """Replace a forgotten password. It asks for the recovery code, then the new password."""
    accounts, passwords = Accounts(database()), Passwords(Console(), password_stdin)
    name = accounts.named(name).name
    code = accounts.recover(name, passwords.ask("Recovery code"), passwords.ask_new())
    click.echo(f"The password is changed. Logged in as {name}.")
    _show_code(code)


@account.command()
def adopt() -> None:
    """Move the guest's games to your history."""
    _adopt(_logged_in())


@account.command()
@PASSWORD_STDIN
@click.option("--yes", is_flag=True, help="Do not ask whether you are sure.")
def delete(password_stdin: bool, yes: bool) -> None:
    """Delete your account and its games, for good."""
    me, console = _logged_in(), Console()
    if not yes:
        if not console.interactive:
            raise click.UsageError("there is no terminal to ask whether you are sure: add --yes")
        click.confirm(f"Delete {me.name} and all their games, for good?", abort=True)
    Accounts(database()).delete(me, Passwords(console, password_stdin).of(me))
    click.echo(f"Deleted {me.name}.")
