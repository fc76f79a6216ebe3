"""A table's stakes, worded alike wherever they are shown."""

from collections.abc import Callable

from feltwise.base.language import _, capitalised
from feltwise.game.stakes import Stakes
from feltwise.words.numbers import NOTHING, numeral


def stakes_text(stakes: Stakes, chips: Callable[[int], str] = numeral) -> str:
    """`5 / 10, ante 1`, or `ante 10, button blind 10`. A straddle is a third figure, and a dead
    small blind a dash."""
    if stakes.big_blind_ante:
        text = _("{small} / {big}, big-blind ante {ante}")
    elif stakes.big_blind:
        text = _("{small} / {big}, ante {ante}") if stakes.ante else "{small} / {big}"
    elif stakes.button_blind and stakes.ante:
        text = _("ante {ante}, button blind {button}")
    elif stakes.button_blind:
        text = _("button blind {button}")
    else:
        text = _("ante {ante}") if stakes.ante else _("no blinds")
    return text.format(
        small=chips(stakes.small_blind) if stakes.small_blind else NOTHING,
        big=" / ".join(map(chips, (stakes.big_blind, *stakes.straddles))),
        button=chips(stakes.button_blind),
        ante=chips(stakes.big_blind_ante or stakes.ante),
    )


def stakes_label(stakes: Stakes, chips: Callable[[int], str] = numeral) -> str:
    """Where they stand alone."""
    return capitalised(stakes_text(stakes, chips))
