import pytest

from noughts.i18n import NoughtsError
from noughts.match import check_marks, split_characters


@pytest.mark.parametrize("mark", ["x", "[", "é", "猫", "🐱", "👍🏽", "❤️", "🇫🇷", "👨‍👩‍👧", "कि"])
def test_any_visible_character_is_a_mark(mark):
    assert check_marks(split_characters(mark + "O")) == (mark, "O")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("X ", "blank"),
        ("X\x1b", "blank"),
        ("\u200bX", "blank"),
        ("X\u3164", "blank"),
        ("X\u2800", "blank"),
        ("X7", "digit"),
        ("X\u0663", "digit"),
        ("X1\ufe0f\u20e3", "digit"),
        ("XX", "same mark"),
        ("ée\u0301", "same mark"),
        ("❤❤️", "same mark"),
        ("X", "two marks"),
        ("XOZ", "two marks"),
    ],
)
def test_a_refusal_says_why(text, cause):
    with pytest.raises(NoughtsError, match=cause):
        check_marks(split_characters(text))
