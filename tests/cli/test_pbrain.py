"""The engine as a program: how it reads its input, and how it ends."""

import re
import subprocess

import pytest
from support.programs import PBRAIN


@pytest.mark.parametrize("line_end", ["\r\n", "\n", "\r"])
@pytest.mark.parametrize("last", ["END", ""])
def test_piped_commands_are_answered(line_end, last):
    commands = "\ufeffSTART 20", "", "INFO timeout_turn 0", "x" * 200_000, "BEGIN", last
    typed = line_end.join(commands).encode()
    done = subprocess.run([PBRAIN], input=typed, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")
    assert re.fullmatch(r"OK\s+UNKNOWN .*\s+\d+,\d+\s+", done.stdout.decode())


@pytest.mark.parametrize("unfinished", ["TURN 7,7", "BOARD\n7,7,2", "SWAP2BOARD\n7,7"])
def test_end_is_obeyed_in_silence_in_a_search_or_a_command(unfinished):
    """The input stays open, and the search would outlast the test."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([PBRAIN], text=True, **pipes) as engine:
        try:
            print("START 15", file=engine.stdin, flush=True)
            assert engine.stdout.readline() == "OK\n"
            print(f"INFO timeout_turn 900000\n{unfinished}\nEND", file=engine.stdin, flush=True)
            assert engine.wait(60) == 0
            assert engine.stdout.read() == ""
        finally:
            engine.kill()
