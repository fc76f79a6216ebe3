"""A showdown with real cards: who gets what, and why. The dealer decides it, as at any table."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import chain
from typing import NamedTuple

from feltwise.base.language import _
from feltwise.odds.checks import RIVER
from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.best_hand import BestHand
from feltwise.rules.cards import Cards
from feltwise.rules.dealer import show_down
from feltwise.rules.errors import InvalidAmount, InvalidSetup, Refused
from feltwise.rules.hand import Hand
from feltwise.rules.referee import require_fresh
from feltwise.rules.setup import Setup
from feltwise.rules.variants import Variant
from feltwise.teach.explanations.explanation import Explanation, Fives, Subject
from feltwise.teach.explanations.showdown import result
from feltwise.words.cards import cards_symbols
from feltwise.words.numbers import numeral
from feltwise.words.voice import Voice

_CENTS = 2  # places


class Entry(NamedTuple):
    name: str
    hole: Cards  # none for a player who has folded
    put_in: Decimal | None = None  # over the whole hand


@dataclass(frozen=True)
class Ruling:
    hand: Hand
    voice: Voice
    counted: bool  # whether it is known what each put in

    @property
    def bests(self) -> dict[Seat, BestHand]:
        return {seat: best for seat in self.hand.claimants if (best := self.hand.best(seat))}

    @property
    def winners(self) -> list[Seat]:
        """Of any pot."""
        awards = self.hand.events_of(ev.Awarded)
        return sorted({share.seat for each in awards for share in each.shares})

    @property
    def headline(self) -> str:
        winners, awards = self.winners, self.hand.events_of(ev.Awarded)
        if len(winners) == 1:
            return _("{name} wins").format(name=self.voice.name(winners[0]))
        text = _("{names} split the pot") if len(awards) == 1 else _("{names} share the pots")
        return text.format(names=self.voice.all_of(winners))

    def takes(self, seat: Seat) -> str:
        """With any bet that goes back."""
        chips = self.hand.stacks[seat]
        return self.voice.chips(chips) if self.counted and chips else ""

    @property
    def explanations(self) -> list[Explanation]:
        """With no pictures of the hands, which whoever asks will show once for all the pots."""
        told = [
            replace(each, figure=None) if isinstance(each.figure, Fives) else each
            for each in result(self.hand, self.voice)
            if each.topic is not Subject.SHOW_ORDER
        ]
        if self.counted:
            return told
        pot, *others = told
        return [replace(pot, title=_("Why")), *(e for e in others if e.topic is Subject.SURPRISE)]

    @property
    def why(self) -> str:
        return self.explanations[0].text


def rule_on(variant: Variant, board: Cards, entries: Sequence[Entry]) -> Ruling:
    """The entries run from the button's left. Unless all have an amount, the chips are not
    counted. Raises `Refused`."""
    _check_cards(variant, board, entries)
    amounts = [entry.put_in for entry in entries if entry.put_in is not None]
    if counted := len(amounts) == len(entries):
        _check_amounts(entries, amounts)
    places = _CENTS * (counted and any(amount % 1 for amount in amounts))
    stacks = [int(amount.scaleb(places)) for amount in amounts] if counted else [1] * len(entries)
    setup = Setup(variant=variant, stacks=tuple(stacks), min_bet=1)
    hand = show_down(setup, [entry.hole for entry in entries], board)
    names = [entry.name for entry in entries]
    voice = Voice(names, lambda chips: numeral(Decimal(chips).scaleb(-places), places))
    return Ruling(hand, voice, counted)


def on_the_river(variant: Variant, players: Sequence[object], board: Cards) -> Ruling | None:
    """For a question of odds that leaves nothing to chance, and whose cards can be dealt."""
    from feltwise.odds.discard import best_discard  # it brings NumPy

    holes = [player for player in players if isinstance(player, tuple)]
    if len(board) != RIVER or len(holes) < len(players):
        return None
    entries = []
    for number, hole in enumerate(holes, 1):
        discard = best_discard(hole, board[:3]) if len(hole) > variant.cards_kept else None
        entries.append(Entry(player_name(number), tuple(c for c in hole if c != discard)))
    with suppress(Refused):  # whoever works out the odds will say why
        return rule_on(variant, board, entries)
    return None


def player_name(number: int) -> str:
    return _("Player {number}").format(number=number)


def _check_cards(variant: Variant, board: Cards, entries: Sequence[Entry]) -> None:
    require_fresh(variant, (*board, *chain(*(each.hole for each in entries))), (), cards_symbols)
    if len(board) != RIVER:
        raise InvalidSetup(_("Enter the five cards of the board."))
    for name, hole, _put_in in entries:
        if hole and len(hole) != variant.cards_kept:
            text = _("{name} has {count} of {needed} cards.")
            raise InvalidSetup(text.format(name=name, count=len(hole), needed=variant.cards_kept))
    if sum(bool(entry.hole) for entry in entries) < 2:
        raise InvalidSetup(_("Enter at least two hands."))


def _check_amounts(entries: Sequence[Entry], amounts: Sequence[Decimal]) -> None:
    most = max(amount for entry, amount in zip(entries, amounts, strict=True) if entry.hole)
    for entry, amount in zip(entries, amounts, strict=True):
        if not amount:
            text = _("{name} must have put something in.")
        elif amount.scaleb(_CENTS) % 1:
            text = _("{name}'s amount has more than two decimal places.")
        elif amount > most:
            text = _("{name} has no cards, and so has folded, yet put in more than anyone left.")
        else:
            continue
        raise InvalidAmount(text.format(name=entry.name))
