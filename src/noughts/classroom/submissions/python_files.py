"""Tells bots from the modules that they import, by their text. Nothing is run.

Patterns are used and not a parser, because a file with a syntax error is still someone's bot.
"""

import re
from collections.abc import Mapping

BOT_STEMS = "bot", "main", "agent", "player"
"""What a whole class may call its files, in order of preference."""

_CHOOSE = re.compile(
    r"^(?:def\s+choose\b|choose\s*[=:]|from\s+\S+\s+import\s*(?:\([^)]*|.*)\bchoose\b)",
    re.MULTILINE,
)
_STAR_IMPORT = re.compile(r"^from\s+\.?(\w+)\s+import\s*\*", re.MULTILINE)
_READS_INPUT = re.compile(r"\binput\(\s*\)|\bstdin\b")
_IMPORT = re.compile(r"^[ \t]*(?:from[ \t]+\.?(\w+)|import[ \t]+([\w \t,.]+))", re.MULTILINE)


def has_choose(source: str) -> bool:
    return bool(_CHOOSE.search(source))


def star_imports(source: str) -> set[str]:
    """The modules from which it imports every name."""
    return set(_STAR_IMPORT.findall(source))


def reads_input(source: str) -> bool:
    return bool(_READS_INPUT.search(source))


def imported_names(source: str) -> set[str]:
    lists = (module or modules for module, modules in _IMPORT.findall(source))
    return {name for text in lists for name in re.findall(r"\w+", text)}


def without_helpers(sources: Mapping[str, str]) -> list[str]:
    """Of Python files that lie together, by name, all but those that are only there to import."""
    imported = {
        f"{module}.py"
        for name, source in sources.items()
        for module in imported_names(source)
        if f"{module}.py" != name
    }
    return [
        name
        for name, source in sources.items()
        if not name.startswith("_") and (name not in imported or has_choose(source))
    ]
