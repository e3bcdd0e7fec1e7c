"""Commands, options, arguments and JSON keys remain. More may be added."""

from support.release.comparison import assert_kept, with_each

# Each command, and its exit status.
JSON_COMMANDS = {
    "history": 0,
    "history 1": 0,
    "stats": 0,
    "review 1": 0,
    "solve 3x3 1 2": 0,
    "solve 3x3 1 5": 0,
    "check classic --seed 1": 1,
    "arena level0 level4 --games 2 --seconds 30 --seed 1": 0,
    "learn --games 60 --bot random --seed 1": 0,
}


def test_every_command_option_and_argument_remains(release, today):
    released = release.probe("commands")
    assert "--yes" in released["commands"]["account"]["commands"]["delete"]["options"]
    assert_kept(released, today.probe("commands"))


def test_json_output_keeps_its_keys_and_values(release_user, today_user):
    def printed_by(user):
        user.run("play --level 4 --first me --seed 1", "1 2 4")
        user.run("play --players 2 --first me", "5 hint")
        return {command: user.json(command, status) for command, status in JSON_COMMANDS.items()}

    released, current = with_each(printed_by, release_user, today_user)
    assert released["stats"]["lost"] == 1
    # A rating differs because the levels' ratings were assumed, and are now measured.
    assert current["stats"]["ratings"].keys() == released["stats"]["ratings"].keys()
    varying = "started", "elapsed_ms", "comment", "reason", "ratings"
    assert_kept(released, current, varying)


def test_the_check_of_a_larger_game_keeps_its_keys(release_user, today_user):
    """The levels think against the clock here, so the results themselves vary."""
    command = "check random --game 4x3 --seconds 0.01 --seed 1"
    released = release_user.json(command)
    assert "shares" in released
    assert released.keys() <= today_user.json(command).keys()
