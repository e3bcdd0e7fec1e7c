"""Damage costs only the game or the note that it is in."""

import json

import pytest
from support.damage import alter, fuzz, overwrite, with_lobby
from support.messages import ids_in, refused
from support.programs import lines, run
from support.records import WON, record_of, recorder_for, store

from noughts.app.damage_warning import with_damage_warnings
from noughts.app.learn.progress import LearningProgress, PuzzleProgress
from noughts.app.stored_menace import StoredMenace
from noughts.engine import Budget
from noughts.match import HistoryEntry
from noughts.protocol.base import Notice, View
from noughts.protocol.new_game import GameForm
from noughts.rules import game_for
from noughts.store import Accounts, Games, Statistics, StoreError, import_games
from noughts.store.settings import SettingsFile, SettingValues

SECOND_GAME = "UPDATE games SET {} WHERE id = 2"
SECOND_ENTRY = "UPDATE entries SET {} WHERE game_id = 2"
DAMAGE = [
    SECOND_GAME.format("record = '{'"),
    SECOND_GAME.format("record = 7"),
    SECOND_GAME.format("record = CAST(record || x'ff' AS TEXT)"),
    SECOND_GAME.format("record = json_set(record, '$.moves[1]', '1')"),  # a cell is played twice
    SECOND_GAME.format("record = json_set(record, '$.winner', 'O')"),
    SECOND_GAME.format("saves = 'many'"),
    "DELETE FROM games WHERE id = 2",
    SECOND_ENTRY.format("uid = CAST(x'ff' AS TEXT)"),
    SECOND_ENTRY.format("game = '3x#'"),
    SECOND_ENTRY.format("started = 'noon'"),
    SECOND_ENTRY.format("seat = 7"),
    SECOND_ENTRY.format("opponent = CAST(x'6cff' AS TEXT)"),
    SECOND_ENTRY.format("opponent = char(27) || '[2J'"),
    SECOND_ENTRY.format("computer = x'01'"),
    SECOND_ENTRY.format("result = 'wOn'"),
    SECOND_ENTRY.format("elapsed_ms = 'long'"),
    SECOND_ENTRY.format("resumable = 'yes'"),
    SECOND_ENTRY.format("against_mu = 1e300, against_sigma = NULL"),
    SECOND_ENTRY.format("mu = 9e999"),
    SECOND_ENTRY.format("sigma = 'wide'"),
]


def store_three(db, moves=WON):
    for number in range(3):
        store(db, moves, started=number)


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_row_costs_one_game(db, damage):
    store_three(db)
    alter(db.path, damage)
    games = Games(db, 0)
    assert [entry.id for entry in games.history()] == [3, 1]
    assert ids_in(db.damage.take_warning()) == ["sentences", "games-damaged", "salvage-advice"]
    with pytest.raises(StoreError) as caught:
        games.get(2)
    assert ids_in(caught.value.message) == ["sentences", "game-damaged", "salvage-advice"]

    # Statistics read only the entries, so a game whose moves are damaged still counts.
    counted = 2 if "entries" in damage else 3
    store(db, WON, started=0)  # an earlier game has every later rating worked out again
    assert Statistics(db, 0).tallies().total.won == counted + 1
    assert len(Statistics(db, 0).ratings("3x3")) == counted + 1
    assert not db.damage.take_warning()

    accounts = Accounts(db)
    accounts.sign_up("Ann", "")
    assert Games(db, accounts.logged_in().id).adopt_guest_games("Ann") == 3


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_game_is_not_resumed_and_does_not_stop_a_deletion(db, damage):
    accounts = Accounts(db)
    accounts.sign_up("Bob", "")
    accounts.sign_up("Annabel", "")
    store(db, "1 5", accounts.named("Bob"), bot=None, started=0)
    store(db, "1 4", accounts.named("Bob"), bot=None, started=1)
    alter(db.path, damage.replace("$.winner", "$.ended"))
    assert recorder_for(db).resume().move_names == ["1", "5"]
    assert accounts.erase(accounts.logged_in()) == []
    assert b"Annabel" not in db.path.read_bytes()


def test_a_broken_reference_to_a_game_points_to_salvage(db):
    store(db, WON)
    with pytest.raises(StoreError) as caught:
        db.execute("UPDATE entries SET game_id = 9")
    assert "salvage-advice" in ids_in(caught.value.message)


def test_the_window_warns_of_a_damaged_game(db, visit):
    store(db, "1 4")
    alter(db.path, "UPDATE games SET record = '{'")
    visit().expect("noughts salvage")


def test_importing_a_damaged_game_again_mends_it(db):
    store_three(db)
    exported = list(Games(db, 0).history())
    alter(db.path, DAMAGE[0])
    assert import_games(db, 0, exported) == (1, 2)
    assert len(list(Games(db, 0).history())) == 3


@pytest.fixture
def three_hundred(db):
    records = (record_of(WON, uid=f"game{n:03}x", started=1000 + n) for n in range(300))
    import_games(db, 0, (HistoryEntry(record, 0, (25.0, 1.0)) for record in records))
    db.close()
    return db.path.read_bytes()


def test_one_flipped_bit_in_300_games_leaves_299_and_one_warning(db, three_hundred, tmp_path):
    at = three_hundred.index(b'"game150x"')
    overwrite(db.path, at, bytes([three_hundred[at] ^ 0x80]))
    exported = run("export", tmp_path / "games.jsonl")
    assert exported.returncode == 0
    assert len((tmp_path / "games.jsonl").read_text().splitlines()) == 299
    listed = run("history", "--json")
    assert len(json.loads(listed.stdout)) == 299
    for done in (exported, listed, run("history", "--limit", 300)):
        (warning,) = done.stderr.splitlines()
        assert warning.startswith("1 game in ")
        assert warning.endswith("noughts salvage.")


@pytest.mark.parametrize("oldest_first", [True, False])
def test_no_flip_in_the_header_of_an_entry_hides_the_rest(db, three_hundred, oldest_first):
    """The header gives each column's type. That of `account` can turn the guest into account 1."""
    header_size = 16
    key_size = 2 + 2  # the guest's 0 takes no room; `started` and `game_id` take two bytes each
    start = three_hundred.index(b"game150x3x3") - key_size - header_size
    assert three_hundred[start] == header_size
    for at in range(start, start + header_size):
        for bit in (0x01, 0x40):
            db.path.write_bytes(three_hundred)
            overwrite(db.path, at, bytes([three_hundred[at] ^ bit]))
            with db.for_another_thread() as reader:
                uids = [e.record.uid for e in Games(reader, 0).history(oldest_first=oldest_first)]
            assert uids == sorted(set(uids), reverse=not oldest_first)
            # SQLite finds the next row by comparing with this one, so only salvage can reach it.
            assert {f"game{n:03}x" for n in range(300)} - set(uids) <= {"game150x", "game151x"}


def test_a_damaged_page_of_games_costs_only_those(db, three_hundred):
    page = three_hundred.index(b'"game150x"') // 4096 * 4096
    on_page = three_hundred[page : page + 4096].count(b'{"uid"')
    overwrite(db.path, page, b"\xff" * 4096)
    assert len(list(Games(db, 0).history())) == 300 - on_page
    assert db.damage.take_warning().parts[0].count == on_page


@pytest.mark.parametrize("text", [b"CREATE TABLE games", b"elapsed_ms INTEGER", b"entries_rated"])
def test_with_bytes_that_are_not_utf8_in_the_schema_it_plays_and_warns_once(used_home, text):
    path = used_home / "noughts.db"
    overwrite(path, path.read_bytes().index(text) + 2, b"\xff")
    done = run("play", "--players", 2, typed=lines(f"{WON} y {WON}"))
    assert (done.returncode, done.stdout.count(" wins")) == (0, 2)
    (warning,) = done.stderr.splitlines()
    assert "noughts salvage" in warning
    assert "noughts salvage" in run("stats").stderr


def test_a_controllers_view_is_followed_by_one_notice(db):
    store_three(db)
    alter(db.path, DAMAGE[0])
    views = []
    publish = with_damage_warnings(views.append, db)
    for _ in range(2):
        list(Games(db, 0).history())
        publish(View())
    assert [type(view) for view in views] == [View, Notice, View]


@pytest.mark.parametrize(
    "damage", ["name = CAST(x'ff' AS TEXT)", "key = 5.5", "failures = 'few'", "failed_at = 'now'"]
)
def test_a_damaged_column_does_not_cost_an_account(db, damage):
    accounts = Accounts(db)
    accounts.sign_up("ann", "secret")
    alter(db.path, f"UPDATE accounts SET {damage}")
    assert accounts.log_in("Ann", "secret").name == "ann"
    assert "data-damaged" in ids_in(db.damage.take_warning())


@pytest.mark.parametrize("password", ["nonsense", "é", b"\xff", 7])
def test_a_damaged_hash_lets_nobody_in_but_can_be_recovered_from(db, password):
    accounts = Accounts(db)
    code = accounts.sign_up("Ann", "right")
    alter(db.path, "UPDATE accounts SET password = ?", password)
    with refused("wrong-password"):
        accounts.log_in("Ann", "right")
    accounts.recover("Ann", code, "new")
    assert accounts.verify("Ann", "new").name == "Ann"


@pytest.mark.parametrize("beads", [[1], [0] * 9, [-4, 4, 0, 0, 4, 0, 0, 0, 0], [0] * 8 + [5]])
def test_an_impossible_matchbox_starts_afresh_and_the_others_stay(db, beads):
    other = {"....X....": [7, 2, 0, 0, 0, 0, 0, 0, 0]}
    note = json.dumps({"boxes": {".........": beads} | other, "results": "w"})
    db.execute("INSERT INTO notes VALUES (0, 'menace', 'learnt', ?)", [note])
    menace = StoredMenace(db)
    assert menace.boxes == other
    chances = menace.move_probabilities(game_for("3x3").start, Budget())
    assert list(chances.values()) == pytest.approx([1 / 3] * 3)


@pytest.mark.parametrize("note", ['{"grade": 9}', '{"tried": -1}', "[]", '{"run": "x"}', "{"])
def test_impossible_progress_in_puzzles_starts_afresh(db, note):
    db.execute("INSERT INTO notes VALUES (0, 'puzzles', '3x3', ?)", [note])
    progress = LearningProgress(db, 0)
    progress.record_puzzle(game_for("3x3"), faultless=True)
    assert progress.in_puzzles(game_for("3x3")) == PuzzleProgress(1, 1, 1, 1)


def test_a_damaged_room_costs_no_other(used_home):
    alter(used_home / "rooms.db", "UPDATE notes SET value = CAST(x'ff' AS TEXT) WHERE rowid = 3")
    reports = []
    assert with_lobby(lambda lobby: len(lobby.rooms), reports.append) == 11
    assert list(map(ids_in, reports)) == [["sentences", "data-damaged", "salvage-advice"]]


def test_a_wrong_setting_stands_for_its_default_and_unknown_keys_are_kept(home):
    home.mkdir()
    stored = {"version": 1, "theme": "dark", "motion": 3, "choices": {"players": 9}, "later": [1]}
    (home / "settings.json").write_text(json.dumps(stored))
    settings = SettingsFile()
    assert settings.values == SettingValues(theme="dark")
    settings.change(last_game=GameForm("qubic"))
    assert SettingsFile().values == SettingValues(theme="dark", last_game=GameForm("qubic"))
    assert json.loads((home / "settings.json").read_text())["later"] == [1]


@pytest.mark.parametrize("data", [b'{"version": 2, "theme": "dark"}', b'{"theme": "d\xff', b"[]"])
def test_damaged_or_newer_settings_are_neither_used_nor_overwritten(home, data):
    home.mkdir()
    (home / "settings.json").write_bytes(data)
    settings = SettingsFile()
    assert (settings.problem.id, settings.values) == ("settings-not-kept", SettingValues())
    settings.change(theme="light")
    assert (home / "settings.json").read_bytes() == data


@pytest.mark.parametrize("seed", range(25))
def test_flipped_bits_give_no_traceback_and_salvage_cures_them(original_home, home, seed):
    fuzz(original_home, home, seed)
