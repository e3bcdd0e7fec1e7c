"""`noughts visitors`, and `noughts account link`, `devices` and `unlink`, beside a server."""

import re
import zipfile

import pytest
from click.testing import CliRunner
from support.network import LOCAL, Program
from support.records import WON, record_of

from noughts import formats
from noughts.app.linked_devices import LinkedDevicesController
from noughts.cli.commands import root_command
from noughts.i18n import ENGLISH, NoughtsError
from noughts.lan.running_servers import note_server, running_servers
from noughts.match import HistoryEntry
from noughts.protocol.linked_devices import MakeLinkCode
from noughts.store import Accounts, import_games
from noughts.store.devices import Devices


def noughts(*arguments):
    """What the command prints, or why it was refused."""
    result = CliRunner().invoke(root_command, list(map(str, arguments)))
    if isinstance(result.exception, NoughtsError):
        return ENGLISH.sentence(result.exception.message)
    assert result.exception is None or isinstance(result.exception, SystemExit), result.exception
    return result.output


@pytest.fixture
def namesakes(db, ann, tmp_path, monkeypatch):
    """Two visitors with one name. The first has a game, and so has the host's Ann."""
    monkeypatch.chdir(tmp_path)
    visitors = [Accounts(db).add_visitor("../[red]A:B", "sun") for _ in range(2)]
    for visitor in visitors:
        Devices(db).issue(visitor)
    for account in (ann, visitors[0]):
        import_games(db, account.id, [HistoryEntry(record_of(WON), 0)])
    return visitors


def test_the_list_has_each_visitor_and_says_what_is_kept(namesakes, db, home):
    Accounts(db).delete(namesakes[1])
    listed = noughts("visitors")
    rows = re.findall(r"(\d) +(\S+) +(\d) +\d{4}-\S+ \S+ *(\w*)\n", listed)
    assert rows == [("2", "../[red]A:B", "1", ""), ("3", "../[red]A:B", "0", "deleted")]
    assert "Ann" not in listed
    assert str(home) in listed.replace("\n", "")


def test_exports_have_safe_distinct_names_and_replace_no_file(namesakes, tmp_path):
    assert "noughts-2-red-A-B.zip" in noughts("visitors", "export", 2)
    assert len(list(formats.read(tmp_path / "noughts-2-red-A-B.zip"))) == 1
    assert "there already" in noughts("visitors", "export", 3, "noughts-2-red-A-B.zip")
    assert "must end in .zip" in noughts("visitors", "export", 3, "games.csv")
    assert "Exported 2 visitors" in noughts("visitors", "export", "all")
    with zipfile.ZipFile(tmp_path / "noughts-visitors.zip") as archive:
        assert archive.namelist() == [
            f"noughts-{number}-red-A-B/{file}"
            for number in (2, 3)
            for file in ("games.jsonl", "profile.json")
        ]
    assert len(list(formats.read(tmp_path / "noughts-visitors.zip"))) == 1


def test_removal_needs_a_yes_and_never_reaches_the_hosts_accounts(namesakes, db, ann):
    assert "add --yes" in noughts("visitors", "remove", "all")
    assert "no visitor 1" in noughts("visitors", "remove", 2, ann.id, "--yes")
    assert "not a visitor's number" in noughts("visitors", "remove", "Ann", "--yes")
    assert Accounts(db).visitors() == namesakes
    assert noughts("visitors", "remove", "all", "--yes") == "Removed 2 visitors.\n"
    assert Accounts(db).stored_visitors() == []
    assert [row["account"] for row in db.query("SELECT account FROM entries")] == [ann.id]


def test_beside_a_running_serve_and_at_its_prompt(namesakes, clients, db):
    with Program("serve", *LOCAL, "--port", 0) as server:
        url = server.expect(r"http://\S+")
        code = re.search(re.escape(url) + r"link#(\S+)", noughts("account", "link"))[1]
        issued = clients.tab(url, user_agent="iPad").ask("LinkDevice", "TokenIssued", code=code)
        assert re.search(r"1 +iPad +\d{4}-", noughts("account", "devices"))
        assert "no device '2'" in noughts("account", "unlink", 2)
        assert noughts("account", "unlink", 1) == "Unlinked: iPad.\n"
        assert clients.tab(url, issued["token"]).welcome["reason"] == "unknown-token"

        server.type("visitors remove 2", "n", "visitors remove 3", "y")
        server.expect("Nobody was removed")
        server.expect("Removed 1 visitor")
        assert Accounts(db).visitors() == namesakes[:1]
    # It was killed, so its note is still in the data folder.
    assert "No server is running" in noughts("account", "link")
    assert not db.value("SELECT count(*) FROM notes WHERE kind = 'link-code'")


def test_a_damaged_note_of_a_server_is_passed_over(home):
    note_server("127.0.0.1", 1).write_text("{")
    assert running_servers() is None


def test_only_whoever_is_logged_in_can_make_a_code(db, ann):
    controller = LinkedDevicesController(db, ann, [].append, str)
    Accounts(db).log_out()
    with pytest.raises(NoughtsError) as refusal:
        controller.handle(MakeLinkCode())
    assert refusal.value.message.id == "login-changed"
    assert "Nobody is logged in" in noughts("account", "link")
