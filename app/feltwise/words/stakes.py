"""A table's stakes, worded alike wherever they are shown."""

from collections.abc import Callable

from feltwise.base.language import _, capitalised
from feltwise.game.stakes import Stakes
from feltwise.words.numbers import NOTHING, numeral


def stakes_text(stakes: Stakes, chips: Callable[[int], str] = numeral) -> str:
    """`5 / 10, ante 1`, or `ante 10, button blind 10`. A straddle is a third figure, and a dead
    small blind a dash. A fixed limit goes by its bets, as in card rooms: `10 / 20 limit`."""
    small, big = stakes.small_blind, " / ".join(map(chips, (stakes.big_blind, *stakes.straddles)))
    if stakes.fixed_bets:
        small, big = stakes.fixed_bets[0], _fixed_limit(stakes.fixed_bets[1], stakes, chips)
    if stakes.big_blind_ante:
        text = _("{small} / {big}, big-blind ante {ante}")
    elif stakes.big_blind or stakes.fixed_bets:
        text = _("{small} / {big}, ante {ante}") if stakes.ante else "{small} / {big}"
    elif stakes.button_blind and stakes.ante:
        text = _("ante {ante}, button blind {button}")
    elif stakes.button_blind:
        text = _("button blind {button}")
    else:
        text = _("ante {ante}") if stakes.ante else _("no blinds")
    return text.format(
        small=chips(small) if small else NOTHING,
        big=big,
        button=chips(stakes.button_blind),
        ante=chips(stakes.big_blind_ante or stakes.ante),
    )


def _fixed_limit(big_bet: int, stakes: Stakes, chips: Callable[[int], str]) -> str:
    text = _("{bet} limit, straddle {straddle}") if stakes.straddles else _("{bet} limit")
    return text.format(bet=chips(big_bet), straddle=" / ".join(map(chips, stakes.straddles)))


def stakes_label(stakes: Stakes, chips: Callable[[int], str] = numeral) -> str:
    """Where they stand alone."""
    return capitalised(stakes_text(stakes, chips))
