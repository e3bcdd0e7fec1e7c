from xml.etree import ElementTree

import pytest

from noughts import theme
from noughts.match import check_marks
from noughts.players import BOTS, LEVELS, RUNGS, opponent_for

PICTURES = sorted(theme.PICTURE_FOLDER.iterdir())


def test_every_opponent_and_profile_has_its_drawing():
    opponents = [*RUNGS, *LEVELS, *BOTS, opponent_for("adaptive")]
    wanted = {"guest", *theme.PROFILE_PICTURES, *(opponent.picture for opponent in opponents)}
    assert wanted - {path.stem for path in PICTURES} == set()


@pytest.mark.parametrize("path", PICTURES, ids=lambda path: path.stem)
def test_a_picture_has_only_what_both_qt_and_a_browser_draw(path):
    root = ElementTree.parse(path).getroot()
    assert root.get("viewBox") == "0 0 64 64"
    for element in root.iter():
        assert element.tag.split("}")[1] in {"svg", "g", "path", "circle", "ellipse", "rect"}
        assert not {"style", "class", "clip-path", "mask", "filter"} & set(element.attrib)


def test_any_two_marks_of_the_palette_can_play_each_other():
    for index, mark in enumerate(theme.MARK_PALETTE):
        for other in theme.MARK_PALETTE[:index]:
            assert check_marks([mark, other]) == (mark, other)
