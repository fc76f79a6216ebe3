"""Checking what a house paid against what the referee awards."""

from collections.abc import Sequence

from feltwise.records.record import Unreadable
from feltwise.records.units import Units
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.events import Awarded
from feltwise.rules.hand import Hand
from feltwise.rules.retelling import awards_of


def checked_payouts(
    hand: Hand, paid: tuple[int, ...], rake: int, units: Units, players: Sequence[str]
) -> tuple[int, ...] | None:
    """`paid`, if it differs from the awards by no more than rake and odd chips. None if not at all.

    Houses take rake from pots and winners in ways of their own, so any way is accepted. A hand
    that was shown, but whose cards the file does not name, may have won any pot that it was in.
    """
    awards = awards_of(hand)
    if sum(paid) + rake != sum(awards):
        raise Unreadable(
            f"The bets make a pot of {units.text(sum(awards))}, but {units.text(sum(paid))} "
            f"is collected and the rake is {units.text(rake)}."
        )
    if paid == awards:
        return None
    chip = 1 if any(chips % 10**units.places for chips in paid) else 10**units.places
    ways = [(e.shares, len(e.shares) + bool(e.pot.run)) for e in hand.events_of(Awarded)]
    for seat, name in enumerate(players):
        odd_chips = sum(parts - 1 for shares, parts in ways if seat in (s.seat for s in shares))
        most = awards[seat] + odd_chips * chip
        if seat in hand.shown and UNKNOWN in hand.holes[seat]:
            most = sum(e.pot.chips for e in hand.events_of(Awarded) if seat in e.pot.eligible)
        if not 0 <= paid[seat] <= most:
            raise Unreadable(
                f"{name} collects {units.text(paid[seat])}, "
                f"but by the rules wins {units.text(awards[seat])}."
            )
    return paid
