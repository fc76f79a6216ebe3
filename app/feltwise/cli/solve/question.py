"""A spot as it is typed."""

import argparse
import re
from contextlib import suppress
from dataclasses import dataclass, replace

from feltwise.base.language import _
from feltwise.base.plain_text import plain
from feltwise.odds.errors import InvalidRange, InvalidSpot
from feltwise.odds.range_text import parse_range
from feltwise.odds.ranges import Range
from feltwise.rules.cards import Cards, cards_text, parse_cards
from feltwise.rules.chips import parse_amount
from feltwise.rules.errors import InvalidAmount, Rule
from feltwise.rules.variants import VARIANTS, Variant
from feltwise.solver.menus import ALL_IN, Menu
from feltwise.solver.room import MOST_BYTES, TooLarge, bytes_needed, make_sure_of_room
from feltwise.solver.spot import Spot
from feltwise.teach.study.typed import sizes_of
from feltwise.words.numbers import numeral

USUAL_BETS, USUAL_RAISES = "33,75", "100"
_ONE_BET = 0.66  # where the usual two will not fit
_POT = 1_000_000  # the solver's chips: so small that no size is rounded by much
_DEEPEST = 1_000  # pots
_MOST_SIZES = 10
_PERCENT = re.compile(r"(\d{1,9}\.?\d*|\.\d+) ?%?")


@dataclass(frozen=True)
class Question:
    spot: Spot
    menu: Menu
    pot: float  # in the person's own unit, as is the stack
    stack: float
    target: float
    trimmed: bool = False  # whether the usual bets gave way to one

    @classmethod
    def of(cls, options: argparse.Namespace) -> "Question":
        variant = VARIANTS[options.game]
        board = _board(options.board, variant)
        ranges = [_range(name, vars(options)[name], variant, board) for name in ("first", "second")]
        pot, stack = (float(parse_amount(text)) for text in (options.pot, options.stack))
        if not (pot and stack):
            raise InvalidAmount(_("The pot and the stack must be above 0."))
        if not 1 / _DEEPEST <= stack / pot <= _DEEPEST:
            raise InvalidAmount(
                _("The stack must be from {least} to {most} pots.").format(
                    least=numeral(1 / _DEEPEST, 6, trim=True), most=numeral(_DEEPEST)
                )
            )
        bets = USUAL_BETS if options.bets is None else options.bets
        menu = Menu(_sizes(bets), _sizes(options.raises))
        spot = Spot.of(ranges, board, _POT, round(_POT * stack / pot), menu)
        return cls(spot, menu, pot, stack, _target(options.within))._fitted(options.bets is None)

    def chips(self, solved: float) -> float:
        """In the person's own unit."""
        return solved * self.pot / _POT

    def _fitted(self, may_trim: bool) -> "Question":
        try:
            make_sure_of_room(self.spot, MOST_BYTES)
        except TooLarge as refusal:
            if may_trim:
                return self._with(replace(self.menu, bets=(_ONE_BET,)))._fitted(False)
            raise TooLarge(f"{refusal}{self._what_fits()}") from None
        return self

    def _with(self, menu: Menu) -> "Question":
        return replace(self, spot=self.spot.with_menus(menu, menu, menu), menu=menu, trimmed=True)

    def _what_fits(self) -> str:
        bet, raises = self.menu.bets[-1:], self.menu.raises[-1:]
        for menu in Menu(bet, raises), Menu(bet, (ALL_IN,)), Menu((1,), (ALL_IN,)):
            with suppress(TooLarge):
                if (needed := bytes_needed(self._with(menu).spot)) <= MOST_BYTES:
                    flags = f"--bets {_typed(menu.bets)} --raises {_typed(menu.raises)}"
                    return " " + _("With {flags} it needs {needed} MB.").format(
                        flags=flags, needed=numeral(needed / 1e6)
                    )
        return ""


def _board(text: str, variant: Variant) -> Cards:
    board = parse_cards(text)
    for card in board:
        if card not in variant.deck:
            raise InvalidSpot(Rule.NOT_IN_DECK.tell(cards=cards_text([card]), game=variant.name))
        if board.count(card) > 1:
            raise InvalidSpot(Rule.CARD_TWICE.tell(cards=str(card)))
    return board


def _range(name: str, text: str, variant: Variant, board: Cards) -> Range:
    hands = parse_range(text, variant)
    if not any(map(set(board).isdisjoint, hands.weights)):
        first = _("The first range has no hand that can be held on this board.")
        second = _("The second range has no hand that can be held on this board.")
        raise InvalidRange(first if name == "first" else second)
    return hands


def _sizes(text: str) -> tuple[float, ...]:
    return () if text.strip() == "0" else sizes_of(text, 1, _MOST_SIZES, ALL_IN)


def _typed(sizes: tuple[float, ...]) -> str:
    return ",".join("allin" if size == ALL_IN else f"{100 * size:g}" for size in sizes) or "none"


def _target(text: str) -> float:
    found = _PERCENT.fullmatch(plain(text).strip())
    if not found or not 0 < float(found[1]) <= 100:
        raise InvalidAmount(
            _("{text} is no target: write percent of the pot, such as 0.5.").format(
                text=repr(text[:20])
            )
        )
    return float(found[1]) / 100
