"""Stacking a deck, so that the dealer deals chosen cards. UNKNOWN is a card left to chance."""

from collections.abc import Sequence
from random import Random

from feltwise.rules.cards import UNKNOWN, Cards
from feltwise.rules.setup import Setup

_BOARD_PLACES = (1, 2, 3, 5, 7)  # after the hole cards; a burn comes before each street
_SECOND_RUN_PLACES = {0: (9, 10, 11, 13, 15), 3: (9, 11), 4: (9,)}  # by the cards in common


def stacked(setup: Setup, holes: Sequence[Cards], board: Cards) -> Cards:
    """A whole deck. Hands are by seat, and they and the board may stop short."""
    hole_places, board_places = _places(setup)
    chosen = dict(zip(board_places, board, strict=False))
    for places, hole in zip(hole_places, holes, strict=True):
        chosen.update(zip(places, hole, strict=False))
    return tuple(chosen.get(place, UNKNOWN) for place in range(len(setup.variant.deck)))


def with_second_run(setup: Setup, deck: Cards, cards: Cards, shared: int) -> Cards:
    """The stacked deck, with `cards` to follow the `shared` ones on a second board."""
    in_hands = len(setup.stacks) * setup.variant.hole_cards
    chosen = dict(zip(_SECOND_RUN_PLACES.get(shared, ()), cards, strict=False))
    return tuple(chosen.get(place - in_hands, card) for place, card in enumerate(deck))


def shuffled_in(setup: Setup, deck: Cards, luck: Random) -> Cards:
    """The deck, with the cards that it lacks in place of its unknown ones."""
    spare = [card for card in setup.variant.deck if card not in deck]
    luck.shuffle(spare)
    return tuple(spare.pop() if card == UNKNOWN else card for card in deck)


def dealt_from(setup: Setup, deck: Cards) -> tuple[tuple[Cards, ...], Cards]:
    """The hands and the board that a deck will give."""
    hole_places, board_places = _places(setup)
    holes = tuple(tuple(deck[place] for place in places) for places in hole_places)
    return holes, tuple(deck[place] for place in board_places)


def _places(setup: Setup) -> tuple[list[range], list[int]]:
    seats = len(setup.stacks)
    in_hands = seats * setup.variant.hole_cards
    holes = [range(seat, in_hands, seats) for seat in setup.seats]
    return holes, [in_hands + place for place in _BOARD_PLACES]
