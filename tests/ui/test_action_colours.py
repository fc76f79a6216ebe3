"""One colour for each action, which anyone can tell from the others and from "right"."""

from itertools import combinations, product

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from feltwise.rules.events import Acted, Move
from feltwise.ui.art.canvas import Density, canvas
from feltwise.ui.art.moves import draw_shares, tones
from feltwise.ui.theme import Look
from tests.support.seat import rigged

ACTIONS = "fold", "check", "call", "raise", "raise_large", "raise_largest", "all_in"
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "usual": np.eye(3),
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]])


def lab(paint, vision):
    rgb = np.array(QColor(paint).getRgbF()[:3])
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    xyz = TO_XYZ @ np.clip(VISIONS[vision] @ linear, 0, 1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize(("look", "least"), [(Look(), 15), (Look(high_contrast=True), 12)])
@pytest.mark.parametrize("vision", VISIONS)
def test_they_are_far_apart_to_every_eye(look, least, vision):
    """By CIE76, in which 2.3 is just noticeable."""
    for pair in (*combinations(ACTIONS, 2), *product(ACTIONS, ("good", "sound"))):
        one, other = (lab(look.colours[name], vision) for name in pair)
        assert np.linalg.norm(one - other) >= least, pair


@pytest.mark.parametrize("look", [Look(), Look(high_contrast=True)])
def test_green_is_for_what_is_right_and_for_no_action(look):
    def green(name):
        return 70 < QColor(look.colours[name]).hue() < 185

    assert all(map(green, ("good", "sound", "primary"))) and not any(map(green, ACTIONS))


def test_each_has_a_pattern_of_its_own(qapp):
    def pattern(name):
        with canvas(24, 24, Density(2, 1)) as (art, painter):
            draw_shares(painter, QRectF(0, 0, 24, 24), [name], [1])
        image, ground = art.toImage(), QColor(Look().colours[name])
        return tuple(image.pixelColor(x, y) == ground for x in range(12, 24) for y in range(12, 24))

    assert len(set(map(pattern, ACTIONS))) == len(ACTIONS)


def test_sizes_run_along_the_ramp():
    bets = [Acted(0, Move.BET, to, to, all_in=to == 900) for to in (100, 200, 300, 900)]
    assert tones([Acted(0, Move.CHECK, 0, 0), *bets]) == ["check", *ACTIONS[3:]]


def test_the_table_s_buttons_wear_them(sit):
    def worn():
        return [each.property("tone") for each in person.table.bar.buttons if each.isVisible()]

    person = sit(rigged(stacks=[1_000] * 2))
    person.turn()
    first = worn()
    person.play("c")
    person.turn()
    person.press("a")
    assert (first, worn()) == (["fold", "call", "raise"], ["fold", "check", "all_in"])
    person.play_on(lambda: person.hand.over)
    person.hand_end()
    assert not set(worn()) & set(ACTIONS)
