"""The order in which a hand dealt here was shuffled, and what went where."""

from collections.abc import Iterator, Sequence

from feltwise.base.language import N_, _
from feltwise.rules.cards import Cards
from feltwise.rules.hand import Hand
from feltwise.rules.stacking import dealt_from
from feltwise.words.cards import cards_symbols

_HOLE, _BURN = N_("{place}. {card} to {name}"), N_("{place}. {card} burn")
_BOARD = (
    *[N_("{place}. {card} flop")] * 3,
    N_("{place}. {card} turn"),
    N_("{place}. {card} river"),
)
_SECOND_BOARD = (
    *[N_("{place}. {card} second flop")] * 3,
    N_("{place}. {card} second turn"),
    N_("{place}. {card} second river"),
)


def deck_order(hand: Hand, deck: Cards, names: Sequence[str]) -> Iterator[tuple[str, bool]]:
    """A line for each card from the top, or each run of them, and whether it was dealt."""
    holes, board = dealt_from(hand.setup, deck)
    owners = {card: names[seat] for seat, hole in enumerate(holes) for card in hole}
    lines = dict.fromkeys(owners, _HOLE) | dict(zip(board, _BOARD, strict=True))
    lines |= zip(hand.second_run, _SECOND_BOARD[hand.shared :], strict=False)
    dealt = max(map(deck.index, hand.first_run + hand.board), default=len(owners) - 1) + 1
    needed = max(dealt, deck.index(board[-1]) + 1)
    for place, card in enumerate(deck[:needed], 1):
        line, face = _(lines.get(card, _BURN)), cards_symbols([card])
        yield line.format(place=place, card=face, name=owners.get(card)), place <= dealt
    if needed < len(deck):
        yield _("{first} to {last}, never needed:").format(first=needed + 1, last=len(deck)), False
        yield cards_symbols(deck[needed:]), False
