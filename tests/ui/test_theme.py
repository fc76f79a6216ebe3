import pytest

from feltwise.ui.theme import colour

GROUNDS = ("room", "panel", "card", "plate", "plate_deep")
BUTTONS = [f"{tone}{shade}" for tone in ("fold", "call", "raise") for shade in ("", "_hover")]
READ_ON = {
    "text": (*GROUNDS, *BUTTONS, "raised", "raised_hover", "all_in", "check"),
    "muted": (*GROUNDS, "raised"),
    "disabled": GROUNDS,
    "gold": (*GROUNDS, "raised"),
    "link": GROUNDS,
    "bad": GROUNDS,
    "on_gold": ("gold",),
    **dict.fromkeys(("spades", "hearts", "diamonds", "clubs"), ("paper",)),
}


def luminance(name):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour(name).getRgbF()
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("ink", READ_ON)
def test_text_has_the_contrast_that_wcag_asks(ink):
    for ground in READ_ON[ink]:
        dark, light = sorted((luminance(ink), luminance(ground)))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, ground
