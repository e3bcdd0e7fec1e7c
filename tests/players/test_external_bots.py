"""Our side of the Gomocup protocol, against an engine that follows a script; and bots' clocks."""

import os
import re
import sys
from contextlib import closing
from random import Random

import pytest
from support.games import after
from support.messages import ids_in

from noughts.engine import Budget
from noughts.players import ForfeitError
from noughts.players.external import GomocupBot, PythonBot

SCRIPTED_ENGINE = """
import sys
for line in sys.stdin.buffer:
    with open("heard.txt", "ab") as file:
        file.write(line)
    command = line.split()[0].decode()
    if command == "END":
        break
    sys.stdout.buffer.write(REPLIES.get(command, "").encode())
    sys.stdout.flush()
"""


@pytest.fixture
def play(tmp_path):
    """Asks an engine with these replies for a first move. Returns it, and what the engine heard."""

    def play_first_move(game="gomoku", clock_ms=None, **replies):
        script = tmp_path / "engine.script"
        replies = {"START": "OK\n"} | replies
        script.write_text(f"REPLIES = {replies!a}{SCRIPTED_ENGINE}")
        if os.name == "nt":
            (program := tmp_path / "pbrain.bat").write_text(f'@"{sys.executable}" "{script}"')
        else:
            program = tmp_path / "pbrain"
            program.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{script}"')
            program.chmod(0o700)
        state = after(game)
        with closing(GomocupBot(program)) as bot:
            bot.observe_clock(clock_ms)
            move = state.game.cell_names[bot.choose(state, Random(1), Budget())]
        return move, (tmp_path / "heard.txt").read_bytes().decode()

    return play_first_move


def test_lines_end_in_crlf_and_the_last_is_end(play):
    assert play(BEGIN="7,7\n")[1].split("\r\n") == [
        "START 15",
        "INFO timeout_match 0",
        "INFO rule 0",
        "INFO timeout_turn 10000",
        "INFO time_left 2147483647",
        "BEGIN",
        "END",
        "",
    ]


@pytest.mark.parametrize(
    "replies",
    [
        {"START": "ok\r", "BEGIN": "MESSAGE 1,1\r7,7\r"},
        {"START": "\ufeffOK - ready\r\n", "BEGIN": "\r\nDEBUG 2,2\r\n 7, 7 \r\n"},
        {"BEGIN": "MESSAGE".ljust(65536) + "1,1\n7,7\n"},
    ],
    ids=["CR alone", "CRLF", "overlong line"],
)
def test_replies_as_engines_write_them(play, replies):
    assert play(**replies)[0] == "h8"


def test_a_suggestion_is_answered_with_play(play):
    move, heard = play(BEGIN="SUGGEST 7,7\n", PLAY="7,7\n")
    assert move == "h8"
    assert "PLAY 7,7\r\n" in heard


@pytest.mark.parametrize(
    ("game", "replies", "cause"),
    [
        ("9x8", {"RECTSTART": "UNKNOWN command\n"}, "engine-square-only"),
        ("gomoku", {"START": "error too large\n"}, "engine-error"),
        ("gomoku", {"BEGIN": "ERROR no memory\n"}, "engine-error"),
        ("gomoku", {"BEGIN": "-1,-1\n"}, "engine-off-board"),
    ],
)
def test_a_refusal_is_not_waited_out(play, game, replies, cause):
    with pytest.raises(ForfeitError) as caught:
        play(game, **replies)
    assert cause in ids_in(caught.value.message)


def test_an_engine_is_offered_no_more_than_its_clock(play):
    _, heard = play(clock_ms=9000, BEGIN="7,7\n")
    offers = {key: int(ms) for key, ms in re.findall(r"INFO (time\w+) (\d+)", heard)}
    assert 0 < offers["timeout_turn"] <= offers["time_left"] <= offers["timeout_match"] <= 9000


def test_a_python_bot_is_offered_no_more_than_its_clock(tmp_path):
    (path := tmp_path / "slow.py").write_text("def choose(position):\n    while True: pass")
    with closing(PythonBot(path)) as bot:
        bot.observe_clock(300)
        with pytest.raises(ForfeitError) as caught:
            bot.choose(after("3x3"), Random(1), Budget())
    assert caught.value.message.values["fault"].values["seconds"] <= 0.3
