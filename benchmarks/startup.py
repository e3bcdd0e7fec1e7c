"""Time and memory until the terminal game's first prompt, against a bare Python."""

import subprocess
import sys
import tempfile
import time

from measure import ENV, NOUGHTS, medians, report, until_it_says


def bare_python() -> tuple[float]:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", "pass"], env=ENV, check=True)
    return (time.perf_counter() - began,)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        env = {"XDG_DATA_HOME": home, "TERM": "xterm", "COLUMNS": "80", "LINES": "24"}
        game = [NOUGHTS, "play", "--first", "me"]
        (bare,), (seconds, megabytes) = medians(
            30, bare_python, lambda: until_it_says(game, b" > ", env, terminal=True)
        )
    figure = f"{seconds * 1000:.0f} ms, {seconds / bare:.1f} times {bare * 1000:.0f} ms"
    report("First prompt", figure, "10 times", seconds <= 10 * bare)
    report("Memory", f"{megabytes:.0f} MB", "40 MB", megabytes < 40)


if __name__ == "__main__":
    main()
