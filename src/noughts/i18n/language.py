"""Turns a message into words. Nothing else in the program capitalises or punctuates one."""

import os
from collections.abc import Callable
from functools import partial
from gettext import NullTranslations
from operator import methodcaller

from noughts.i18n.message import Heading, Message, PluralMessage, Sentences, SideName


class Language:
    """A message is looked up in a gettext catalogue by its text, with its id as the context."""

    def __init__(
        self, catalogue: NullTranslations, *, stones: bool = False, remote: bool = False
    ) -> None:
        """For a viewer who sees `stones`, the sides are Black and White.

        A `remote` viewer is told a file's name, but not its folder on this machine.
        """
        self._catalogue, self._stones, self._remote = catalogue, stones, remote
        self.phrase: Callable[[Message], str] = methodcaller(
            "phrased_by", partial(self._words, capital=False)
        )
        """The message as it is written: for a label or a cell of a table."""

    def sentence(self, message: Message) -> str:
        """The message with a capital and a full stop. A user's own text is never re-cased."""
        words = self._words(message, capital=True)
        if not words or words.endswith((".", "!", "?")):
            return words
        return words + "."

    def _words(self, message: Message, capital: bool) -> str:
        if isinstance(message, Sentences):
            return " ".join(map(self.sentence, message.parts))
        if self._stones and isinstance(message, SideName):
            message = message.colour
        template, capital = self._template(message), capital or isinstance(message, Heading)
        if capital and template.partition(" ")[0].isalpha():
            template = template[0].upper() + template[1:]
        values = dict(message.values)
        for name, value in values.items():
            if isinstance(value, Message):
                opens_sentence = capital and template.startswith(f"{{{name}}}")
                values[name] = self._words(value, True) if opens_sentence else self.phrase(value)
            elif self._remote and isinstance(value, os.PathLike):
                values[name] = os.path.basename(value)  # noqa: PTH119 - pathlib is slow to load
        return template.format_map(values)

    def _template(self, message: Message) -> str:
        if isinstance(message, PluralMessage):
            forms = message.text, message.plural
            return self._catalogue.npgettext(message.id, *forms, message.count)
        return self._catalogue.pgettext(message.id, message.text)


ENGLISH = Language(NullTranslations())
_ENGLISH_WITH_STONES = Language(NullTranslations(), stones=True)


def viewers_language(*, stones: bool) -> Language:
    return _ENGLISH_WITH_STONES if stones else ENGLISH
