"""Reading what the person types into Study. Each raises `Refused`, with what to write."""

import re

from feltwise.base.language import _, current
from feltwise.base.plain_text import plain
from feltwise.odds.errors import InvalidPrizes
from feltwise.odds.icm import icm
from feltwise.odds.prize_text import parse_payouts, parse_stacks
from feltwise.odds.range_text import parse_range
from feltwise.rules.cards import Cards
from feltwise.rules.errors import IllegalAction, Refused
from feltwise.rules.events import Acted
from feltwise.rules.hand import Hand
from feltwise.rules.variants import Variant
from feltwise.teach.study.study import LARGEST_SIZE
from feltwise.words.numbers import big_blinds, numeral, plain_figure
from feltwise.words.typed import plain_list, typed_amount

MOST_BLINDS, MOST_SIZES = 10_000, 5
_SMALLEST_SIZE = 5  # per cent
_ALL_IN = ("a", "all-in", "allin", "max")
_NUMBER = re.compile(r"\d{1,9}\.?\d*|\.\d+")


def chips_of(text: str, blind: int, least: float = 0, most: int = MOST_BLINDS) -> int:
    """From big blinds."""
    count = float(typed_amount(plain(text).strip().lower().removesuffix("bb")))
    if not least <= count <= most:
        refusal = _("Write {least} to {most} big blinds.")
        raise Refused(refusal.format(least=numeral(least, 2, trim=True), most=numeral(most)))
    return round(count * blind)


def blinds_text(chips: int, blind: int) -> str:
    """As `chips_of` reads it."""
    return plain_figure(round(chips / blind, 2)).replace(".", current().notation.point)


def sizes_of(
    text: str, least: int = _SMALLEST_SIZE, most: int = MOST_SIZES, all_in: float = LARGEST_SIZE
) -> tuple[float, ...]:
    """From `33, 75`, `33% / all in` or `none`, as shares of the pot. `least` is in per cent."""

    def size(word: str) -> float:
        if word in _ALL_IN:
            return all_in
        if not _NUMBER.fullmatch(word) or float(word) < least:
            refusal = _(
                "'{word}' is not a size: write percent of the pot, from {least} up, or all-in."
            )
            raise Refused(refusal.format(word=word[:20], least=least))
        return min(float(word) / 100, all_in)

    words = re.findall(r"[^\s,;%/]+", plain(text).lower().replace("all in", "all-in"))
    sizes = set() if words == ["none"] else set(map(size, words))
    if len(sizes) > most:
        raise Refused(_("Give at most {count} sizes.").format(count=most))
    return tuple(sorted(sizes))


def sizes_text(sizes: tuple[float, ...]) -> str:
    """For a field. Where a comma is the decimal mark, semicolons part the sizes."""
    words = ["all-in" if each == LARGEST_SIZE else f"{round(100 * each, 2):g}" for each in sizes]
    if (point := current().notation.point) == "." or len(words) == 1:  # `37,5` could be two
        return ", ".join(words)
    return "; ".join(words).replace(".", point)


def prizes_of(text: str, seats: int) -> tuple[int, ...]:
    """Whole numbers, in the same proportions, for the places that are left."""
    icm([1], payouts := parse_payouts(plain_list(text)))  # refuses what is no list of prizes
    payouts = payouts[:seats]
    scales = (s for s in (1, 100) if all(round(each * s, 6).is_integer() for each in payouts))
    scale = next(scales, 10**6 / payouts[0])
    whole = tuple(round(each * scale) for each in payouts)
    if whole.count(whole[0]) == seats:
        raise InvalidPrizes(_("Every place that is left pays the same, so nothing is at stake."))
    return whole


def stacks_of(text: str, blind: int) -> list[int]:
    """From a list in big blinds."""
    return [max(1, round(each * blind)) for each in parse_stacks(plain_list(text)) if each]


def share_of_hands(text: str) -> float:
    """Omaha's ranges are the best so many per cent."""
    found = re.fullmatch(
        r"(?:top ?)?(\d{1,3}(?:\.\d{1,3})?) ?%?", plain(text).strip().lower().replace(",", ".")
    )
    if not (found and 0 < float(found[1]) <= 100):
        raise Refused(_("In Omaha, give a share of the best hands, such as 25%."))
    return float(found[1]) / 100


def checked_range(text: str, variant: Variant, board: Cards) -> str:
    if variant.must_use:
        share_of_hands(text)
    elif all(set(hole) & set(board) for hole in parse_range(text, variant).weights):
        raise Refused(_("It has no hand that can be held on this board."))
    return text


def wager_of_size(text: str, hand: Hand) -> Acted:
    """For the seat to act: big blinds in all, `60%` of the pot, `3x` the bet, or `all-in`."""
    betting, blind, seat = hand.betting, hand.setup.min_bet, hand.betting.to_act
    assert seat is not None and hand.legal and hand.legal.raise_to
    (least, most), word = hand.legal.raise_to, plain(text).strip().lower().replace(" ", "")
    if word in _ALL_IN:
        to = max(least, min(most, betting.effective_stack(seat)))
    elif word.endswith("%"):
        pot = betting.pot_after_call(seat, hand.pot)
        to = betting.bet + round(typed_amount(word[:-1]) * pot / 100)
    elif word.endswith("x"):
        to = round(typed_amount(word[:-1]) * (betting.bet or hand.pot))
    else:
        to = chips_of(word, blind)
    try:
        return betting.judge(hand.bet_or_raise(seat, to), hand.pot_for_limit)
    except IllegalAction:
        limits = {"least": big_blinds(least / blind), "most": big_blinds(most / blind)}
        raise Refused(_("It must come to between {least} and {most}.").format(**limits)) from None
