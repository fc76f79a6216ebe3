"""Copies of one hand, as different people saved it: telling them from other hands, and merging."""

from contextlib import suppress
from dataclasses import replace

from feltwise.records.identity import IDENTITIES
from feltwise.records.record import POKERSTARS, Record, TournamentFacts
from feltwise.rules import actions as act
from feltwise.rules.cards import UNKNOWN, Card, Cards, cards_text
from feltwise.rules.dealer import after, deal, start
from feltwise.rules.errors import Refused
from feltwise.rules.events import Acted, Move
from feltwise.rules.hand import Hand
from feltwise.rules.retelling import holes_dealt


def merged(stored: Record, copy: Record) -> Record | None:
    """All that the two know, whichever came first. None if they are different hands."""
    if not (_same_occasion(stored, copy) and _same_play(stored, copy)):
        return None
    base, other = _fuller_first(stored, copy)
    hand = _with_cards_of(base, other)
    if hand is None or stored.deck:
        return None if hand is None else stored
    if base.units == other.units and not _renumbered(other):
        base = replace(
            base,
            played_at=base.played_at or other.played_at,
            levels=base.levels or other.levels,
            payouts=base.payouts or (other.payouts if other.hand.stacks == hand.stacks else None),
            tournament=max(base.tournament, other.tournament, key=_detail),
        )
    whole = replace(base, source=stored.source, hand=hand, known_as=stored.identity)
    return whole.seen_from(stored.hero, {*stored.heroes, *copy.heroes})


def _same_occasion(one: Record, other: Record) -> bool:
    numbers = {each.hand_id for each in (one, other) if each.hand_id and not _renumbered(each)}
    times = {each.played_at.replace(microsecond=0) for each in (one, other) if each.played_at}
    # The site's number is enough, and some of its clients give only a local time.
    return len(numbers) < 2 and (len(times) < 2 or one.site == other.site == POKERSTARS)


def _same_play(one: Record, other: Record) -> bool:
    """One copy may not know the rake, and may have given an odd chip elsewhere."""
    (play, paid, awarded), (their_play, their_paid, their_awarded) = _play(one), _play(other)
    return play == their_play and (paid == their_paid or awarded == their_awarded)


def _play(record: Record) -> tuple[object, object, object]:
    """In the file's amounts. Checks and calls follow from the rest."""
    hand, written = record.hand, record.units.written
    wagers = [
        (event.seat, event.move is Move.FOLD or written(event.to))
        for event in hand.events
        if isinstance(event, Acted) and (event.move.aggressive or event.move is Move.FOLD)
    ]
    began, paid, awarded = (
        list(map(written, stacks)) for stacks in (hand.setup.stacks, record.stacks, hand.stacks)
    )
    return (hand.setup.variant.key, began, hand.board, wagers), paid, awarded


def _renumbered(record: Record) -> bool:
    """Our own PokerStars text of a hand from elsewhere, which has lost its site and its number."""
    number = record.hand_id
    return number.isascii() and number.isdigit() and int(number) in IDENTITIES


def _fuller_first(stored: Record, copy: Record) -> tuple[Record, Record]:
    """The stored one stays unless the copy adds to it."""
    ours, theirs = _knowledge(stored), _knowledge(copy)
    if stored.deck or _renumbered(stored) != _renumbered(copy):
        stays = bool(stored.deck) or _renumbered(copy)
    elif (
        stored.players != copy.players and replace(copy, known_as=None).identity == stored.identity
    ):
        stays = False  # a stored name is damaged
    elif theirs <= ours or ours <= theirs:
        stays = theirs <= ours
    else:
        stays = _precedence(stored) >= _precedence(copy)
    return (stored, copy) if stays else (copy, stored)


def _knowledge(record: Record) -> set[Card | int]:
    return {card for hole in holes_dealt(record.hand) for card in hole if card != UNKNOWN} | {
        *record.heroes
    }


def _precedence(record: Record) -> tuple[int, list[str], tuple[int, ...]]:
    return len(record.hand.events), list(map(cards_text, record.hand.holes)), record.heroes


def _detail(tournament: TournamentFacts | None) -> int:
    if not tournament:
        return -1
    return len(tournament.finishes) + len(tournament.knockouts) + (tournament.buy_in is not None)


def _with_cards_of(base: Record, other: Record) -> Hand | None:
    """None if their cards cannot both be right."""
    own = holes_dealt(base.hand)
    holes = list(map(_both, own, holes_dealt(other.hand)))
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
