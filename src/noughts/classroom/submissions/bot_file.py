"""A student's bot as it was found, and the making of an opponent from it."""

import os
import shutil
import stat
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from noughts.i18n import Message, NoughtsError, printable
from noughts.players.external import PROTOCOLS, ExternalBot, PythonBot
from noughts.players.external.bot_log import CappedOutput
from noughts.players.external.line_process import LineProcess

COMPILERS = {".c": "cc", ".cc": "c++", ".cpp": "c++", ".cxx": "c++"}
_COMPILING_SECONDS = 60
_COMPILER_MB = 2048
_BEING_COMPILED = ".compiling-"


class CompileError(NoughtsError):
    def __init__(self, message: Message, output: str = "") -> None:
        super().__init__(message)
        self.output = output
        """What the compiler said."""


@dataclass(frozen=True, slots=True)
class BotFile:
    path: Path
    protocol: str | None = None
    """None for a Python file with a function `choose`."""
    sources: tuple[Path, ...] = ()
    """For C or C++, the files to compile. The first is `path`."""

    def opponent(self) -> ExternalBot:
        """Raises CompileError. It may write in the bot's folder, so use it on a copy."""
        if self.protocol is None:
            return PythonBot(self.path)
        program = self._compiled() if self.sources else self.path
        program.chmod(program.stat().st_mode | stat.S_IXUSR)  # A download loses this.
        return PROTOCOLS[self.protocol](program)

    def copied(self, folder: Path, copy: Path) -> "BotFile":
        """The same bot in a new copy of its folder."""
        shutil.copytree(folder, copy, ignore=shutil.ignore_patterns(f"{_BEING_COMPILED}*"))
        path, *sources = (copy / each.relative_to(folder) for each in (self.path, *self.sources))
        return BotFile(path, self.protocol, tuple(sources))

    def _compiled(self) -> Path:
        """Several processes may compile it at once, so each moves a finished file into place."""
        program = self.path.with_name(".compiled.exe")
        if not program.exists():
            unfinished = self.path.with_name(f"{_BEING_COMPILED}{os.getpid()}.exe")
            self._run_compiler(unfinished)
            with suppress(PermissionError):  # On Windows, the other's file may be running.
                unfinished.replace(program)
        return program

    def _run_compiler(self, target: Path) -> None:
        folder, compiler = self.path.parent, COMPILERS[self.path.suffix.lower()]
        # With ./ before it, no file's name can be taken for an option.
        sources = [f"./{source.relative_to(folder)}" for source in self.sources]
        command = [compiler, "-O2", "-o", target.name, *sources, "-lm"]
        output = CappedOutput()
        process = LineProcess(command, folder, _COMPILER_MB, output.write)
        if process.close(_COMPILING_SECONDS) != 0:
            file = printable(self.path.name)
            fault = Message("not-compiled", "{file} does not compile", file=file)
            raise CompileError(fault, output.text)
