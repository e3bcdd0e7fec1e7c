"""The same piped commands print the same text, and exit with the same status, in both versions."""

from functools import partial

import pytest
from support.release.comparison import masked, with_each

TWO = "play --players 2 --first me"
ULTIMATE_MOVES = "55 51 15 53 35 52 25 5 99 1"
GOMOKU_MOVES = "h8 a1 i8 a2 j8 a3 k8 a4 l8"

FILES = {
    "moves.txt": "1 5 9 3 7 4 8\n",
    "illegal.txt": "1 5 5\n",
    "game.sgf": "(;GM[4]SZ[15]PB[Black]PW[White]DT[2020-03-04]RE[B+R];B[hh];W[ii];B[hi])",
    "first_free.py": "def choose(position):\n    return position.legal_moves[0]\n",
}

# A session is a list of steps. A step is a command, then optionally its input and exit status.
SESSIONS = {
    "bad input and help": [(TWO, "help 5 5 0 banana z9 ? a1 lines redo review quit")],
    "hints and values": [(TWO, "1 hint hint 5 9 moves 2 moves 8 hint hint")],
    "undo and redo": [
        (TWO, "undo 1 2 3 undo undo redo 9 redo new 5 resign n"),
        ("play --level 4 --first me --seed 3", "1 undo redo undo 5 lines"),
    ],
    "rematch": [(TWO, "1 5 9 3 7 4 8 y 1 2 3 5 4 6 8 7 9 rematch 5 resign no")],
    "the computer's seeded choices": [
        ("play --level easy --seed 7", "1 2 3 y 5 1 9 3 n"),
        ("play --players 0 --level 3 --bot random --seed 2", "y n"),
        ("play --bot classic --first other --seed 1 --plain", "2 4 6 8"),
    ],
    "other games": [
        (f"{TWO} misere --marks AB", "1 5 2 lines 9 3"),
        (f"{TWO} 4x4k3 --marks ❌🐱", "a1 b2 e9 a2 lines c3 a3"),
        (f"{TWO} ultimate", f"help {ULTIMATE_MOVES} lines resign"),
        (f"{TWO} qubic", "help 1a1 2b2 1a2 lines undo resign"),
        (f"{TWO} gomoku", f"h8 lines {GOMOKU_MOVES}"),
    ],
    "resume": [("play --resume", "", 1), (TWO, "1 5 quit"), ("play --resume", "2 9 3")],
    "puzzles": [
        ("puzzle --seed 1 --grade 1", "help banana 1 2 3 4 5 6 7 8 9 hint next quit"),
        ("puzzle --seed 5 --grade 2", "hint 9 8 7 6 5 4 3 2 1 next"),
    ],
    "history and statistics": [
        ("history",),
        ("review", "", 1),
        ("play --level 4 --first me --seed 1", "2 4 6 9 7"),
        (TWO, "1 5 9 3 7 4 8"),
        (f"{TWO} 4x4", "a1 b2 undo"),
        ("history",),
        ("history --result drawn --game 3x3 --limit 1",),
        ("history 2",),
        ("history 99", "", 1),
        ("stats",),
    ],
    "solve": [
        ("solve 3x3 1 5 9",),
        ("solve 3x3 1 2",),
        ("solve 3x3 1 4 2 5 3",),
        ("solve misere",),
        ("solve 3x3 1 1", "", 2),
    ],
    "check": [("check classic --seed 1", "", 1), ("check first_free.py --seed 1", "", 1)],
    "arena": [("arena level0 level4 first_free.py --games 2 --seconds 30 --seed 4",)],
    "learn": [("learn --games 120 --bot random --seed 1",), ("learn --games 0 --reset",)],
    "accounts": [
        (TWO, "1 4 2 5 3"),
        ("signup Ann --password-stdin", "first-secret"),
        ("account adopt",),
        ("account password --password-stdin", "first-secret second-secret"),
        ("logout",),
        ("account",),
        ("login ann --password-stdin", "first-secret", 1),
        ("signup ANN --no-password", "", 1),
        ("signup Bob --no-password",),
        (f"{TWO} --with Ann --password-stdin", "second-secret 1 4 2 5 3"),
        ("account delete --yes",),
        ("login ann --password-stdin", "second-secret"),
        ("account",),
        ("stats",),
    ],
    "import and export": [
        ("import moves.txt --game 3x3",),
        (TWO, "1 4 2 5 3"),
        ("import game.sgf",),
        ("import illegal.txt --game 3x3", "", 1),
        ("export all.jsonl",),
        ("export all.sgf",),
        ("export all.csv",),
        ("import all.jsonl",),
        ("history",),
    ],
    "wrong calls": [("play 2x2", "", 2), ("play --level 9", "", 2), ("export all.doc", "", 2)],
}


def transcript(session, user):
    """`User.run` checks each exit status."""
    for name, text in FILES.items():
        (user.folder / name).write_text(text, encoding="utf-8")
    return "".join(f"$ noughts {step[0]}\n{masked(user.run(*step))}" for step in session)


@pytest.mark.parametrize("name", SESSIONS)
def test_a_piped_session_prints_what_it_did_in_the_release(name, release_user, today_user):
    released, current = with_each(partial(transcript, SESSIONS[name]), release_user, today_user)
    assert current == released
