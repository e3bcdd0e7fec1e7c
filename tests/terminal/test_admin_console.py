from support.network import LOCAL
from support.programs import ENTER, UP, Terminal


def test_the_admin_console_recalls_a_line():
    with Terminal("serve", *LOCAL, "--port", 0, size=(40, 80)) as terminal:
        terminal.expect("No rooms.\n>")
        terminal.type("close zz", "no room 'zz'")
        terminal.press(UP)
        terminal.until(lambda: terminal.text.count("> close zz") == 2)
        terminal.press("z", ENTER, expect="no room 'zzz'")
        terminal.type("quit")
        assert terminal.exit_status() == 0
