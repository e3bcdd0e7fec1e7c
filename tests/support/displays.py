"""An X display of the test's own, and the installed command running on it."""

import os
import shutil
import subprocess
import time

import pytest


class Display:
    def __enter__(self):
        if not (shutil.which("Xvfb") and shutil.which("xdotool")):
            pytest.skip("needs Xvfb and xdotool")
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "2200x1500x24"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        number = self._server.stdout.readline().strip()
        self.env = os.environ | {"DISPLAY": f":{number}", "QT_QPA_PLATFORM": "xcb"}
        self.env["LC_ALL"] = "C.UTF-8"
        return self

    def __exit__(self, *error):
        self._server.terminate()
        self._server.communicate()

    def window(self, *command, cwd=None):
        return RunningWindow(self, command, cwd)


class RunningWindow:
    def __init__(self, display, command, cwd):
        self._env = display.env
        self.process = subprocess.Popen(
            [*map(str, command)], env=self._env, cwd=cwd, stderr=subprocess.PIPE, text=True
        )

    def __enter__(self):
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--name", "Noughts$").strip()
        self.xdotool("windowfocus", "--sync", self.id)
        return self

    def __exit__(self, *error):
        if self.process.returncode is None:
            self.process.kill()
            self.process.communicate()

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self._env, text=True, timeout=60)

    def until_titled(self, text, doing=()):
        """Does something again and again, since a window may show before it listens."""
        deadline = time.monotonic() + 30
        while text not in (title := self.xdotool("getwindowname", self.id)):
            assert time.monotonic() < deadline, title
            if doing:
                self.xdotool(*doing)
            time.sleep(0.3)

    def quit(self):
        """The exit status, and what it wrote to standard error."""
        for _ in range(30):
            self.xdotool("key", "ctrl+w")
            try:
                _, errors = self.process.communicate(timeout=1)
            except subprocess.TimeoutExpired:
                continue
            return self.process.returncode, errors
        raise AssertionError("Ctrl+W does not close the window")
