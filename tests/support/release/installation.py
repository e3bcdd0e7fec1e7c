"""Installs the release from git history, and runs either it or today's code as a program."""

import io
import json
import os
import queue
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import zipfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import pytest

COMMIT = "b068173"
REPOSITORY = Path(__file__).resolve().parents[3]
CACHE = REPOSITORY / ".release_cache"
PROBES = REPOSITORY / "tests" / "release" / "probes"
PATIENCE_SECONDS = 60


@dataclass(frozen=True)
class Installation:
    """A Python that can import Noughts. `hidden` names the variables that it must not inherit."""

    python: Path
    hidden: tuple[str, ...] = ()

    def environment(self):
        inherited = {name: value for name, value in os.environ.items() if name not in self.hidden}
        return inherited | {
            "PYTHONIOENCODING": "utf-8",
            "PYTHONSAFEPATH": "1",  # keeps the current folder out of sys.path
            # These tests start hundreds of programs, and cached bytecode makes each start faster.
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(CACHE / "bytecode"),
        }

    def package_folder(self):
        printed = self.run_python("-c", "import noughts; print(noughts.__file__)")
        return Path(printed.strip()).resolve().parent

    def run_python(self, *arguments):
        done = subprocess.run(
            [self.python, *map(str, arguments)],
            capture_output=True,
            encoding="utf-8",
            env=self.environment(),
            timeout=PATIENCE_SECONDS,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def probe(self, name, *arguments):
        """Run a script from tests/release/probes, and return the JSON that it prints."""
        return json.loads(self.run_python(PROBES / f"{name}.py", *arguments))

    def user(self, folder):
        folder.mkdir(parents=True, exist_ok=True)
        return User(self, folder)


@dataclass(frozen=True)
class User:
    """Runs `noughts` in a folder, with `home` inside it as the data folder."""

    installation: Installation
    folder: Path

    def start(self, command):
        process = subprocess.Popen(
            [self.installation.python, "-m", "noughts", *command.split()],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            cwd=self.folder,
            env=self.installation.environment() | {"NOUGHTS_HOME": str(self.folder / "home")},
        )
        return RunningCommand(process)

    def run(self, command, typed="", status=0):
        """Return the standard output. Each word of `typed` is one line of input."""
        with self.start(command) as running:
            running.type(typed)
            exit_status = running.finish()
        assert exit_status == status, f"noughts {command}\n{running.output}\n{running.errors}"
        return running.output

    def json(self, command, status=0):
        return json.loads(self.run(f"{command} --json", status=status))


class RunningCommand:
    """A command behind pipes. Leaving the `with` block kills it, as a crash would."""

    def __init__(self, process):
        self._process = process
        self._unread = queue.SimpleQueue()
        self.output = ""
        self.errors = ""
        self._readers = [
            threading.Thread(target=self._read_output),
            threading.Thread(target=self._read_errors),
        ]
        for reader in self._readers:
            reader.start()

    def _read_output(self):
        for line in self._process.stdout:
            self.output += line
            self._unread.put(line)
        self._unread.put(None)

    def _read_errors(self):
        for line in self._process.stderr:
            self.errors += line
            if "Traceback" in self.errors and re.match(r"[\w.]+(Error|Exception)\b", line):
                self._process.kill()  # after a crash in one thread, the others would wait for ever

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._process.kill()
        for reader in self._readers:
            reader.join()
        with suppress(BrokenPipeError), self._process:  # closes the pipes
            pass
        assert "Traceback" not in self.errors, self.errors

    def type(self, words):
        """Send each word as one line of input."""
        with suppress(BrokenPipeError):  # the exit status shows why it ended early
            self._process.stdin.write("".join(f"{word}\n" for word in words.split()))
            self._process.stdin.flush()

    def expect(self, pattern):
        """Wait for a line of output that matches, and return the matching text."""
        with suppress(queue.Empty):
            while (line := self._unread.get(timeout=PATIENCE_SECONDS)) is not None:
                if found := re.search(pattern, line):
                    return found[0]
        pytest.fail(f"{pattern!r} was never printed:\n{self.output}\n{self.errors}")

    def finish(self):
        """End the input, and return the exit status."""
        with suppress(BrokenPipeError):
            self._process.stdin.close()
        return self._process.wait(PATIENCE_SECONDS)


def installed_release():
    """The release in a virtual environment of its own, which is kept for later runs."""
    folder = CACHE / f"{COMMIT}-{sys.implementation.cache_tag}"
    if not folder.exists():
        _install(folder)
    release = Installation(_python_in(folder), hidden=("PYTHONPATH", "PYTHONHOME"))
    assert release.package_folder().is_relative_to(folder.resolve())
    return release


def _install(folder):
    """Build in a draft and rename it, so that no process ever sees half an installation."""
    archive = _archive()
    uv = shutil.which("uv") or shutil.which("uv", path=REPOSITORY / ".tools" / "bin")
    if uv is None:
        pytest.skip("needs uv, to install the release")
    CACHE.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as temporary:
        draft = Path(temporary, "release")
        archive.extractall(draft)
        options = ["--frozen", "--no-dev", "--extra", "rl", "--no-install-project"]
        subprocess.run(
            [uv, "sync", *options, "--python", sys.executable],
            cwd=draft,
            env=os.environ | {"UV_PROJECT_ENVIRONMENT": str(draft / ".venv")},
            check=True,
        )
        # Building the package would compile the engine, which also runs as plain Python.
        find_packages = "import sysconfig; print(sysconfig.get_path('purelib'))"
        packages = Installation(_python_in(draft)).run_python("-c", find_packages).strip()
        shutil.move(draft / "src" / "noughts", packages)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.exists():  # otherwise another worker finished first
                raise


def _archive():
    if shutil.which("git") is None:
        pytest.skip("needs git, to read the release from history")
    done = subprocess.run(
        ["git", "archive", "--format=zip", COMMIT], cwd=REPOSITORY, capture_output=True
    )
    if done.returncode != 0:
        pytest.skip(f"needs commit {COMMIT} in git history: try git fetch --unshallow")
    return zipfile.ZipFile(io.BytesIO(done.stdout))


def _python_in(folder):
    if os.name == "nt":
        return folder / ".venv" / "Scripts" / "python.exe"
    return folder / ".venv" / "bin" / "python"
