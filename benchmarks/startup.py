"""Time and memory until the terminal game's first prompt, against a bare Python."""

import subprocess
import sys
import tempfile
import time

from measure import ENV, NOUGHTS, medians, report, until_it_says

GAME = [NOUGHTS, "play", "--first", "me"]
MOST_MEGABYTES = 40


def bare_python() -> tuple[float]:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", "pass"], env=ENV, check=True)
    return (time.perf_counter() - began,)


def report_start(what: str, figures: list[float], bare_seconds: float, most_times: int) -> None:
    seconds, megabytes = figures
    times = seconds / bare_seconds
    figure = f"{seconds * 1000:.0f} ms, {times:.1f} times {bare_seconds * 1000:.0f} ms"
    report(f"First prompt, {what}", figure, f"{most_times} times", times <= most_times)
    enough = megabytes < MOST_MEGABYTES
    report(f"Memory, {what}", f"{megabytes:.0f} MB", f"{MOST_MEGABYTES} MB", enough)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        env = {"XDG_DATA_HOME": home, "TERM": "xterm"}
        (bare,), piped, live = medians(
            30,
            bare_python,
            lambda: until_it_says(GAME, b"X to move:", env),
            lambda: until_it_says(GAME, b"Type a move", env, terminal=True),
        )
    report_start("piped", piped, bare, most_times=10)
    report_start("live screen", live, bare, most_times=20)


if __name__ == "__main__":
    main()
