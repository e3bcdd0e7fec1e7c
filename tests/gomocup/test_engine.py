import re
import time

import pytest

from noughts.gomocup.engine import GomocupEngine

QUICK = "START 20|INFO timeout_turn 50|"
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
        (QUICK + "INFO rule 4|BEGIN|INFO rule 0|BEGIN", ["OK", "ERROR .*renju", POINT]),
        (QUICK + "INFO timeout_turn soon|BEGIN", ["OK", "ERROR timeout_turn.*"]),
        (
            "BEGIN|START 99|START x|START 4|START 20|TURN 20,0",
            ["ERROR .+"] * 4 + ["OK", "ERROR .+"],
        ),
        ("start 15 15|START 1_5", ["ERROR expected size .*'15 15'", "ERROR .+"]),
        (QUICK + "SWAP2BOARD|7,7|8,7|9,9|DONE|BEGIN", ["OK", "UNKNOWN .*SWAP2BOARD.*", POINT]),
        # A refused command leaves the board as it was.
        (QUICK + "INFO rule 4|TURN 7,7|INFO rule 0|TURN 7,7", ["OK", "ERROR .*renju", POINT]),
        (
            QUICK + "TURN 0,0|BOARD|1,1,1|1,1,2|DONE|TAKEBACK 1,1,1|TAKEBACK 0,0",
            ["OK", POINT, "ERROR 1,1 is taken", "ERROR .+", "OK"],
        ),
    ],
)
def test_the_protocol(said, answers):
    engine = GomocupEngine("1.0")
    replies = [engine.answer(line, time.monotonic()) for line in said.split("|")]
    assert re.fullmatch("\n".join(answers), "\n".join(filter(None, replies)))
