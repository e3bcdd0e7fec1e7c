import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.programs import run
from support.records import WON, printed_json, record_of

from noughts import formats
from noughts.match import Ending, HistoryEntry, from_data, to_data
from noughts.rules import game_for

MOVES = ["h8", "i9", "j10"]
CLEAN = {
    ".psq": "Piskvorky 15x15, 11:11, 0\n8,8,5\n9,7,0\n10,6,12\nZoë.zip\nRené\n-1\n",
    ".sgf": "(;GM[4]SZ[15]PB[Zoë]PW[René]\n;B[hh]C[a \\] (note)]\n(;W[ig];B[jf])(;W[aa]))\n",
    ".txt": "h8 i9\nj10\n",
}
SAVED = {
    "clean": str.encode,
    "mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-be"),
    "windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "upper case": lambda text: text.upper().encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", " \n\n")).encode(),
    "title": lambda text: f"Club night, round 2\n{text}".encode(),
}


def read(folder, suffix, data, game=None):
    path = folder / f"game{suffix}"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return [entry.record for entry in formats.read(path, game and game_for(game))]


@pytest.mark.parametrize("how", SAVED)
@pytest.mark.parametrize("suffix", CLEAN)
def test_files_as_people_save_them(tmp_path, suffix, how):
    (record,) = read(
        tmp_path, suffix, SAVED[how](CLEAN[suffix]), (suffix == ".txt" and "gomoku") or None
    )
    assert (record.game.key, record.move_names) == ("gomoku", MOVES)
    if suffix != ".txt":
        assert [seat.name.lower() for seat in record.seats] == ["zoë", "rené"]


@pytest.mark.parametrize(
    ("game", "text", "moves"),
    [
        ("gomoku", "h8i9j10", MOVES),
        ("gomoku", "1. h8 i9 2. j10 1-0", MOVES),
        ("gomoku", "1 h8\n2 i9\n3) j10 # good", MOVES),
        ("gomoku", "1.h8; 2.i9; 3.j10.", MOVES),
        ("3x3", "Game 1\n1. 5\n2. 1\n3. 9", ["5", "1", "9"]),
        ("3x3", "5-1-9.", ["5", "1", "9"]),
        ("qubic", "1. 2b3 2. 1a1", ["2b3", "1a1"]),
        ("ultimate", "1. 55 51 2. 19", ["55", "51", "19"]),
    ],
)
def test_move_lists(tmp_path, game, text, moves):
    assert read(tmp_path, ".txt", text, game)[0].move_names == moves


def test_sgf_sizes_encodings_results_and_collections(tmp_path):
    data = "(;GM[1]CA[Shift_JIS]SZ[7:6]PW[表]RE[W+Resign];W[af])(;GM[5]RE[0];B[aa];W[])"
    first, second = read(tmp_path, ".sgf", data.encode("shift_jis"))
    assert (first.game.key, first.move_names, first.winning_side) == ("7x6", ["a1"], "X")
    assert first.seats[0].name == "表"
    assert (second.move_names, second.ending) == (["a15"], Ending("stated", None))


@pytest.mark.parametrize(
    ("suffix", "data", "game", "message"),
    [
        (".txt", "1 5 9", None, "does not say its game"),
        (".txt", "1 5\n\n5", "3x3", "line 3, move 3: 5 is taken"),
        (".txt", "h8 oops i9\nj10", "gomoku", "line 1, move 2: there is no cell 'oops'"),
        (".txt", "1. h8 3. i9", "gomoku", "'3' is not the number of move 2"),
        (".txt", WON + " 6", "3x3", "move 6: the game is over"),
        pytest.param(".txt", " " * 10_000_001, "3x3", "limit of 10 MB", id="large"),
        (".psq", "Piskvorky 15x15\n1,1,0\n16,1,0", None, "line 3, move 2: that is off the 15x15"),
        (".psq", "Piskvorky 15x15\n1,1,0\nx\n2,2,0", None, "line 3: 'x' is not x,y,time"),
        (".psq", "Piskvorky 15x15\n1,1,0\n2,z,0", None, "line 3"),
        (".psq", "Piskvorky 99x99", None, "sides are 3 to 26"),
        (".sgf", "(;B[aa])(;B[aa];B[bb])", None, "game 2, node 2: B moves twice"),
        (".sgf", "(;AB[aa])", None, "stones are set up"),
        (".sgf", "(;B[aa]", None, "game 1: unexpected end"),
        (".jsonl", '{"noughts": 99}', None, "line 1: it is from a newer Noughts"),
        pytest.param(".jsonl", "{" * 1_000_001, None, "limit of 1 MB", id="long"),
    ],
)
def test_a_refusal_names_the_file_the_place_and_the_cause(tmp_path, suffix, data, game, message):
    with pytest.raises(formats.FormatError, match=f"game{suffix}: .*{message}"):
        read(tmp_path, suffix, data, game)


def test_the_real_samples(samples):
    assert run("import", *samples).returncode == 0
    assert "1 was here already" in run("import", samples[0]).stdout
    assert [len(game["moves"]) for game in printed_json("history")] == [16, 49, 23]
    assert printed_json("stats")["played"] == 0


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuzz")
    formats.write(
        folder / "clean.jsonl", [HistoryEntry(record_of(WON, uid="a", started=1), 0, (25, 1))]
    )
    return folder


EDIT = st.tuples(
    st.integers(0, 400),
    st.integers(0, 6),
    st.binary(max_size=4) | st.text('[](){};:,."-019eBWnul\n\\', max_size=5).map(str.encode),
)


@pytest.mark.parametrize("suffix", [*CLEAN, ".jsonl"])
@settings(max_examples=400)
@given(noise=st.none() | st.binary(), edits=st.lists(EDIT, max_size=3))
def test_any_input_gives_true_games_or_a_clear_error(folder, suffix, noise, edits):
    clean = CLEAN[suffix].encode() if suffix in CLEAN else (folder / "clean.jsonl").read_bytes()
    data = bytearray(clean if noise is None else noise)
    for place, length, patch in edits:
        place %= len(data) + 1
        data[place : place + length] = patch
    try:
        records = read(folder, suffix, bytes(data), "gomoku" if suffix == ".txt" else None)
    except formats.FormatError as error:
        assert str(error).isprintable()  # noqa: PT017
    else:
        assert [from_data(to_data(record)) for record in records] == records
