"""Builds HTML elements. This is the one place where text is escaped."""

from dataclasses import dataclass
from html import escape

from noughts.i18n import Message, phrase, printable
from noughts.rules import Game


@dataclass(frozen=True, slots=True)
class Html:
    """Markup that is safe to put in a page. Never make one from a user's text."""

    markup: str
    games: frozenset[Game] = frozenset()
    """The games of the replays in it. A page holds one empty board for each."""


Content = Html | Message | str | int | float | None
"""None stands for nothing."""


def joined(*contents: Content) -> Html:
    """One after another, with no element round them."""
    parts = [_as_html(content) for content in contents]
    games = frozenset(game for part in parts for game in part.games)
    return Html("".join(part.markup for part in parts), games)


def element(tag: str, /, *contents: Content, **attributes: Message | str | float | None) -> Html:
    """Write `class_` for `class`, and `aria_label` for `aria-label`. None leaves one out."""
    written = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{_escaped(value)}"'
        for name, value in attributes.items()
        if value is not None
    )
    inside = joined(*contents)
    return Html(f"<{tag}{written}>{inside.markup}</{tag}>", inside.games)


def _as_html(content: Content) -> Html:
    if isinstance(content, Html):
        return content
    return Html("" if content is None else _escaped(content))


def _escaped(value: Message | str | float) -> str:
    if isinstance(value, float):
        return f"{value:g}"
    text = phrase(value) if isinstance(value, Message) else str(value)
    if not text.isprintable():
        text = "".join(c if c.isspace() else printable(c) for c in text)
    return escape(text)
