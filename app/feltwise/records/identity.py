"""Telling that two records are of one hand.

Databases and exported files hold these numbers, so the way they are made can never change.
"""

from collections.abc import Sequence
from datetime import datetime
from hashlib import blake2b

from feltwise.rules.cards import cards_text
from feltwise.rules.events import Acted, Move
from feltwise.rules.hand import Hand

Identity = int

IDENTITIES = range(8 * 10**18, 9 * 10**18)
"""They fit a signed 64-bit column, and lie far above any site's hand numbers, so that one can
stand as the hand's number in PokerStars text."""


def identity_by_number(number: str, players: Sequence[str]) -> Identity:
    """The names count too, as converters of other sites' hands use the same numbers again."""
    return _digest(number, *sorted(players))


def identity_by_play(
    number: str, played_at: datetime | None, players: Sequence[str], hand: Hand
) -> Identity:
    """Checks do not count, as a file may have an idle one that the table never asked for."""
    second = int(played_at.replace(microsecond=0).timestamp()) if played_at else ""
    wagers = [
        f"{event.seat:d} {event.move.value} {event.to}"
        for event in hand.events_of(Acted)
        if event.move is not Move.CHECK
    ]
    cards = [cards_text(sorted(hole)) for hole in hand.holes] + [cards_text(hand.board)]
    setup, names = hand.setup, map(str.strip, players)
    return _digest(
        number, second, setup.variant.key, *names, *setup.stacks, *cards, *wagers, *hand.stacks
    )


def identity_after(taken: Identity) -> Identity:
    return _digest(taken)


def _digest(*facts: object) -> Identity:
    text = "\0".join(map(str, facts)).encode(errors="replace")
    return IDENTITIES[int.from_bytes(blake2b(text, digest_size=16).digest()) % len(IDENTITIES)]
