import re
import time

import pytest

from noughts.gomocup.engine import GomocupEngine

QUICK = "START 20|INFO timeout_turn 50|"
RENJU = "START 15|INFO timeout_turn 50|INFO rule 4|"
FOUL_BLOCK = (
    "BOARD|7,5,{x}|7,6,{x}|5,7,{x}|6,7,{x}|12,12,{x}|8,8,{o}|9,9,{o}|10,10,{o}|11,11,{o}|0,0,{o}"
)
POINT = r"1?\d,1?\d"


@pytest.mark.parametrize(
    ("said", "answers"),
    [
        ("ABOUT|what", ['name="Noughts", version=".+"', "UNKNOWN .+"]),
        (QUICK + "INFO folder C:\\x y|BEGIN|turn 0,19|RESTART", ["OK", POINT, POINT, "OK"]),
        (QUICK + "BOARD|3,0,1|9,9,2|0,0,1|2,0,1|1,0,1|DONE", ["OK", "4,0"]),
        (
            QUICK + "BOARD|19,19,2|19,18,2|19,17,2|19,16,2|DONE|TAKEBACK 19,15",
            ["OK", "19,15", "OK"],
        ),
        (
            QUICK + "INFO rule 1|BOARD|0,0,1|1,0,1|2,0,1|3,0,1|5,0,1|0,9,2|1,9,2|2,9,2|3,9,2|DONE",
            ["OK", "4,9"],
        ),
        ("RECTSTART 7,5|INFO timeout_turn 0|INFO max_memory 1000|TURN 6,4", ["OK", "[0-6],[0-4]"]),
        ("START 15|INFO timeout_turn 900000|INFO time_left 500|TURN 7,7", ["OK", POINT]),
        ("START 15|INFO timeout_match 1000|INFO time_left -5|BEGIN", ["OK", POINT]),
        (QUICK + "INFO rule 8|BEGIN|INFO rule 0|BEGIN", ["OK", "ERROR .*caro", POINT]),
        # X's only block of O's four, at 7,7, would make two threes. As O, the engine wins there.
        (RENJU + FOUL_BLOCK.format(x=1, o=2) + "|DONE", ["OK", "(?!7,7$)" + POINT]),
        (RENJU + FOUL_BLOCK.format(x=2, o=1) + "|14,14,2|DONE", ["OK", "7,7"]),
        (QUICK + "SWAP2BOARD|DONE|TURN 0,0", ["OK", f"{POINT} {POINT} {POINT}", POINT]),
        (QUICK + "SWAP2BOARD|9,9|0,0|9,10|DONE|TAKEBACK 0,0", ["OK", "SWAP", "OK"]),
        (QUICK + "SWAP2BOARD|0,0,2|9,9,1|19,19,2|DONE", ["OK", POINT]),
        (RENJU + "SWAP2BOARD|7,7|0,0|7,8|14,14|8,7|DONE", ["OK", "SWAP"]),
        (QUICK + "SWAP2BOARD|0,0|7,7|0,19|7,8|19,0|DONE", ["OK", POINT]),
        (QUICK + "INFO timeout_turn 0|SWAP2BOARD|9,9|0,0|9,10|DONE", ["OK", "SWAP"]),
        (QUICK + "SWAP2BOARD|7,7|DONE|SWAP2BOARD|1,1|2,2|1,1|DONE", ["OK", *["ERROR .+"] * 2]),
        (QUICK + "INFO timeout_turn soon|BEGIN", ["OK", "ERROR timeout_turn.*"]),
        (
            "BEGIN|START 99|START x|START 4|START 20|TURN 20,0",
            ["ERROR .+"] * 4 + ["OK", "ERROR .+"],
        ),
        ("start 15 15|START 1_5", ["ERROR expected size .*'15 15'", "ERROR .+"]),
        (QUICK + "YXBOARD|7,7,1|8,7,2|DONE|BEGIN", ["OK", "UNKNOWN .*YXBOARD.*", POINT]),
        # A refused command leaves the board as it was.
        (QUICK + "INFO rule 4|TURN 7,7|INFO rule 0|TURN 7,7", ["OK", "ERROR .*15x15.*", POINT]),
        (
            QUICK + "TURN 0,0|BOARD|1,1,1|1,1,2|DONE|TAKEBACK 1,1,1|TAKEBACK 0,0",
            ["OK", POINT, "ERROR 1,1 is taken", "ERROR .+", "OK"],
        ),
    ],
)
def test_the_protocol(said, answers):
    engine = GomocupEngine("1.0", say=[].append)
    replies = [engine.answer(line, time.monotonic()) for line in said.split("|")]
    assert re.fullmatch("\n".join(answers), "\n".join(filter(None, replies)))


def test_a_search_reports_its_depth_score_and_line_before_its_move():
    messages = []
    engine = GomocupEngine("1.0", say=messages.append)
    for line in ("START 15", "INFO timeout_turn 2000", "INFO thread_num 2"):
        engine.answer(line, time.monotonic())
    move = engine.answer("TURN 7,7", time.monotonic())
    report = re.compile(rf"MESSAGE depth (\d+), score [-+]\d+ \(\d+%\), line ({POINT})( {POINT})*")
    reports = [report.fullmatch(message) for message in messages]
    assert all(reports), messages
    assert int(reports[-1][1]) > 0
    assert reports[-1][2] == move
