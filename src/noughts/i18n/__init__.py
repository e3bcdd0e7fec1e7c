"""Text for players, held as data until a front end shows it.

Code below the front ends returns a `Message`. A front end turns it into words once, with `phrase`
or `sentence`. The library, JSON output and stored data use `ENGLISH`, whatever the viewer reads.
"""

from noughts.i18n.error import NoughtsError
from noughts.i18n.language import ENGLISH, Language, viewers_language
from noughts.i18n.message import (
    NO_MESSAGE,
    Heading,
    Message,
    PluralMessage,
    Sentences,
    SideName,
    Verbatim,
    all_of,
)
from noughts.i18n.quoting import printable, quoted

phrase = ENGLISH.phrase
sentence = ENGLISH.sentence

__all__ = [
    "ENGLISH",
    "NO_MESSAGE",
    "Heading",
    "Language",
    "Message",
    "NoughtsError",
    "PluralMessage",
    "Sentences",
    "SideName",
    "Verbatim",
    "all_of",
    "phrase",
    "printable",
    "quoted",
    "sentence",
    "viewers_language",
]
