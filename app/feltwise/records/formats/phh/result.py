"""What a PHH hand says was won, in `finishing_stacks` and `winnings`.

Converters fill these loosely, so one that cannot be true costs a doubt and not the hand.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from itertools import accumulate, pairwise

from feltwise.base.language import _
from feltwise.records.formats.phh.setup import Fields, by_seat, read_payouts, read_third_board
from feltwise.records.formats.winnings import Settlement, check_rake, checked, checked_payouts
from feltwise.records.record import Record, Unreadable
from feltwise.records.units import Units
from feltwise.rules.actions import DealHole, Muck, Show
from feltwise.rules.dealer import after, deal, start
from feltwise.rules.errors import Refused
from feltwise.rules.events import Returned
from feltwise.rules.hand import Hand
from feltwise.rules.retelling import actions_of, awards_of, holes_dealt

Amounts = Sequence[int | Decimal]


def as_paid(record: Record, in_cents: Callable[[], tuple[Units, Hand]]) -> Record:
    """The finished hand with the file's own result. `in_cents` plays it with a chip of 0.01."""
    fields, units = record.fields, record.units
    if "_rake" in fields:  # our own, which is exact
        outside = by_seat(fields, "_outside_pot") if "_outside_pot" in fields else ()
        paid, rake = read_payouts(fields, units)
        told = Settlement(paid, tuple(map(units.chips, outside)), read_third_board(fields))
        return replace(record, **checked(told, rake, record.hand, units, record.players)._asdict())
    result, doubts = record, record.doubts
    for name in ("winnings", "finishing_stacks"):  # the second is the surer, and has the last word
        try:
            if collected := _collected(record, fields, name):
                result = _paying(record, collected, in_cents, name == "winnings")
        except Refused as cause:
            doubt = _("'{field}' is passed over, as it cannot be true. {cause}")
            doubts += (doubt.format(field=name, cause=cause),)
    return replace(result, doubts=doubts) if doubts else result


def _collected(record: Record, fields: Fields, name: str) -> Amounts | None:
    """In the file's amounts. None if the field adds nothing to the play."""
    if name not in fields:
        return None
    stated, hand, written = by_seat(fields, name), record.hand, record.units.written
    ended = list(map(written, hand.stacks))
    if not any(stated) or (name == "finishing_stacks" and stated == ended):  # zeros mean unknown
        return None
    awards = list(map(written, awards_of(hand)))
    if name == "finishing_stacks":
        stated = [
            award + said - stack if Decimal(stack).is_finite() else award
            for award, said, stack in zip(awards, stated, ended, strict=True)
        ]
    if not all(Decimal(amount).is_finite() for amount in stated):
        raise Unreadable(_("It holds an amount that is not a number."))
    nets = [written(record.net(seat)) for seat in hand.setup.seats]
    if name == "winnings" and stated in (nets, [max(net, 0) for net in nets]):
        return None  # profits, and not pots
    # Programs share a pot in thirds of a cent. Rounding the running total loses none of it.
    totals = [round(Decimal(total) * 100) for total in accumulate(stated, initial=0)]
    collected = [Decimal(upto - below).scaleb(-2) for below, upto in pairwise(totals)]
    shared_odd_chip = sum(collected) == sum(awards) and all(
        abs(paid - award) < 1 and (paid % 1 or paid == award)
        for paid, award in zip(collected, awards, strict=True)
    )
    whole_chips = record.units == Units()  # which cannot be halved, as money can
    return None if collected == awards or (whole_chips and shared_odd_chip) else collected


def _paying(
    record: Record, collected: Amounts, in_cents: Callable[[], tuple[Units, Hand]], gross: bool
) -> Record:
    """With `gross`, an uncalled bet may have been counted as won, as some sites do."""
    units, hand = record.units, record.hand
    if not units.places and any(amount != int(amount) for amount in collected):
        units, hand = in_cents()
    paid, pot = list(map(units.chips, collected)), sum(awards_of(hand))

    def check(hand: Hand) -> tuple[int, ...] | None:
        rake = max(pot - sum(paid), 0)
        payouts = checked_payouts(hand, tuple(paid), rake, units, record.players)
        check_rake(rake, pot, units)
        return payouts

    try:
        payouts = check(hand)
    except Unreadable as as_written:
        for returned in hand.events_of(Returned) if gross else ():
            paid[returned.seat] -= returned.chips
        try:
            payouts = check(hand)
        except Unreadable:
            raise as_written from None
    if any(award and not chips for award, chips in zip(awards_of(hand), paid, strict=True)):
        with suppress(Refused):
            conceded = _conceded(hand, [seat for seat in hand.claimants if not paid[seat]])
            hand, payouts = conceded, check(conceded)
    return replace(record, units=units, hand=hand, payouts=payouts)


def _conceded(hand: Hand, losers: list[int]) -> Hand:
    """Only a muck lets the referee award a pot to cards that it cannot see."""
    again = deal(start(hand.setup), holes_dealt(hand))
    for action in (*actions_of(hand), *map(Muck, losers)):
        withdrawn = isinstance(action, Show) and action.seat in losers
        if not (withdrawn or isinstance(action, DealHole)):
            again = after(again, action)
    return again
