"""Copies of one hand, as different people saved it: telling them from other hands, and merging."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

from feltwise.records.identity import IDENTITIES
from feltwise.records.record import POKERSTARS, Record, TournamentFacts
from feltwise.records.units import SIGNS
from feltwise.rules import actions as act
from feltwise.rules.betting import with_seat
from feltwise.rules.cards import UNKNOWN, Card, Cards, cards_text
from feltwise.rules.dealer import after, deal, start
from feltwise.rules.errors import Refused
from feltwise.rules.hand import Hand
from feltwise.rules.retelling import awards_of, holes_dealt

_FURTHEST_ZONE = timedelta(hours=15)


def merged(stored: Record, copy: Record) -> Record | None:
    """All that the two know, whichever came first. None if they are different hands."""
    if not (_same_occasion(stored, copy) and _same_play(stored, copy)):
        return None
    base, other = _fuller_first(stored, copy)
    hand = _with_holes(base, holes_dealt(other.hand))
    if hand is None or stored.dealt_here:
        return None if hand is None else stored
    if _tells_currency(other, base):
        base = replace(base, units=replace(base.units, currency=other.units.currency))
    if copy.zone_abbreviated:
        base = replace(base, played_at=copy.played_at)
    if base.units.places == other.units.places and not _renumbered(other):
        base = replace(
            base,
            played_at=base.played_at or other.played_at,
            levels=base.levels or other.levels,
            payouts=base.payouts or (other.payouts if other.hand.stacks == hand.stacks else None),
            outside_pot=base.outside_pot or other.outside_pot,
            tournament=max(base.tournament, other.tournament, key=_detail),
        )
    automatic = stored.automatic | copy.automatic
    whole = replace(
        base, source=stored.source, hand=hand, known_as=stored.identity, automatic=automatic
    )
    return whole.seen_from(stored.hero, {*stored.heroes, *copy.heroes})


def with_saver(stored: Record, seat: act.Seat, cards: Cards) -> Record | None:
    """As if that player's own copy had come. None if the cards cannot be theirs."""
    hand = _with_holes(stored, with_seat(holes_dealt(stored.hand), seat, cards))
    if hand is None:
        return None
    whole = replace(stored, hand=hand, known_as=stored.identity)
    return whole.seen_from(stored.hero, {*stored.heroes, seat})


def _same_occasion(one: Record, other: Record) -> bool:
    numbers = {each.hand_id for each in (one, other) if each.hand_id and not _renumbered(each)}
    times = {each.played_at.replace(microsecond=0) for each in (one, other) if each.played_at}
    # The site's number is enough, and some of its clients give only a local time.
    if len(times) < 2 or one.site == other.site == POKERSTARS:
        return len(numbers) < 2
    apart = max(times) - min(times)  # as when one was stored, or exported, without its zone
    by_a_zone = apart < _FURTHEST_ZONE and not apart.seconds % 60
    return len(numbers) < 2 and by_a_zone and one.identity == other.identity


def _same_play(one: Record, other: Record) -> bool:
    """One copy may not know the rake, may have given an odd chip elsewhere, and may not know
    which unseen hand won."""
    (play, paid, awarded), (their_play, their_paid, their_awarded) = _play(one), _play(other)
    return play == their_play and (
        paid == their_paid or awarded == their_awarded or _restates(one, other)
    )


def _restates(one: Record, other: Record) -> bool:
    """Whether they stake the same, and the referee shares it out otherwise for want of a fact."""
    if one.identity != other.identity or one.hand.stacks == other.hand.stacks:
        return False
    unseen = any(
        UNKNOWN in each.hand.holes[seat] for each in (one, other) for seat in each.hand.shown
    )
    differ = _play(one) != _play(other)
    return (
        differ and (unseen or one.units.places != other.units.places) and _left(one) == _left(other)
    )


def _left(record: Record) -> list[object]:
    """The stacks before any pot is awarded."""
    by_seat = zip(record.hand.stacks, awards_of(record.hand), strict=True)
    return [record.units.written(stack - award) for stack, award in by_seat]


def _tells_currency(other: Record, base: Record) -> bool:
    """A sign says more than nothing, and a code more than its sign."""
    currency = other.units.currency
    vaguer = base.units.currency in (None, SIGNS.get(currency or ""))
    return bool(currency) and vaguer and not (base.tournament or _renumbered(other))


def _play(record: Record) -> tuple[object, object, object]:
    """In the file's amounts."""
    hand, written = record.hand, record.units.written
    began, paid, awarded = (
        list(map(written, stacks)) for stacks in (hand.setup.stacks, record.stacks, hand.stacks)
    )
    return (hand.setup.variant.key, began, hand.boards, record.wagers), paid, awarded


def _renumbered(record: Record) -> bool:
    """Our own PokerStars text of a hand from elsewhere, which has lost its site and its number."""
    number = record.hand_id
    return number.isascii() and number.isdigit() and int(number) in IDENTITIES


def _fuller_first(stored: Record, copy: Record) -> tuple[Record, Record]:
    """The stored one stays unless the copy adds to it."""
    ours, theirs = _knowledge(stored), _knowledge(copy)
    if stored.dealt_here or _renumbered(stored) != _renumbered(copy):
        stays = stored.dealt_here or _renumbered(copy)
    elif stored.players != copy.players and _is_original(copy, stored):
        stays = False  # a stored name is damaged
    elif ours == theirs and _restates(stored, copy):
        stays = _result_known(stored) >= _result_known(copy)
    elif theirs <= ours or ours <= theirs:
        stays = theirs <= ours
    else:
        stays = _precedence(stored) >= _precedence(copy)
    return (stored, copy) if stays else (copy, stored)


def _is_original(copy: Record, stored: Record) -> bool:
    """And not an export, which carries the identity whatever its names are."""
    own = copy if copy.zone_abbreviated else replace(copy, known_as=None)
    return own.identity == stored.identity


def _result_known(record: Record) -> tuple[bool, int, int]:
    return bool(record.payouts), len(record.hand.mucked), record.units.places


def _knowledge(record: Record) -> set[Card | int]:
    return {card for hole in holes_dealt(record.hand) for card in hole if card != UNKNOWN} | {
        *record.heroes
    }


def _precedence(record: Record) -> tuple[int, list[str], tuple[int, ...]]:
    return len(record.hand.events), list(map(cards_text, record.hand.holes)), record.heroes


def _detail(tournament: TournamentFacts | None) -> tuple[int, Decimal]:
    """The prizes count too, as a copy may have missed a ticket or a bounty."""
    if not tournament:
        return -1, Decimal(0)
    prizes = [each.prize for each in tournament.finishes]
    prizes += [each.prize for each in tournament.knockouts]
    stated = [each for each in prizes if each is not None]
    return len(prizes) + len(stated) + (tournament.buy_in is not None), sum(stated, Decimal(0))


def _with_holes(base: Record, more: Sequence[Cards]) -> Hand | None:
    """None if their cards cannot both be right."""
    own = holes_dealt(base.hand)
    holes = list(map(_both, own, more))
    if tuple(holes) == own:
        return base.hand
    with suppress(Refused):
        hand = deal(start(base.hand.setup), holes)
        for action in base.actions:
            if isinstance(action, act.Show):
                hand = after(hand, act.Show(action.seat))
            elif isinstance(action, act.Discard) and action.card == UNKNOWN:
                hand = after(hand, act.Discard(action.seat, holes[action.seat][-1]))
            elif not isinstance(action, act.DealHole):
                hand = after(hand, action)
        if hand.stacks == base.hand.stacks:
            return hand
    return None


def _both(one: Cards, other: Cards) -> Cards:
    """Too many cards for a hand, if the two disagree."""
    known = tuple(dict.fromkeys(card for card in one + other if card != UNKNOWN))
    for hole in (one, other):
        if set(known) <= set(hole):
            return hole
    return known + (UNKNOWN,) * (len(one) - len(known))
