"""A finished hand's result, with the luck of the cards dealt after an all-in taken out."""

from itertools import chain

from feltwise.odds.checks import FLOP, MAX_PLAYERS, RIVER
from feltwise.odds.equity import equity
from feltwise.rules import events as ev
from feltwise.rules.cards import UNKNOWN, Cards
from feltwise.rules.hand import Hand


def expected_stacks(hand: Hand) -> tuple[float, ...]:
    """Each seat's average final stack over the boards that might have come, where an all-in
    ended the betting and the live hands are known. Otherwise the real stacks.

    Every board is counted, in at most a millisecond or so for each pot. Folded and discarded
    cards that the hand knows are out of the deck. Running it twice does not change the average.
    """
    board = all_in_board(hand)
    if board is None:
        return hand.stacks
    before = zip(hand.setup.stacks, hand.paid, hand.dead, strict=True)
    stacks: list[float] = [stack - paid - dead for stack, paid, dead in before]
    discards = [event.card for event in hand.events_of(ev.Discarded)]
    known = [card for card in chain(*hand.holes, discards) if card != UNKNOWN]
    for pot in hand.all_pots:
        holes = [hand.holes[seat] for seat in pot.eligible]
        shares: tuple[float, ...] = (1,)
        if len(holes) > 1:
            held = set(chain(*holes))
            dead = tuple(card for card in known if card not in held)
            shares = equity(hand.setup.variant, holes, board, dead, exact=True, threads=1).equity
        for seat, share in zip(pot.eligible, shares, strict=True):
            stacks[seat] += share * pot.chips
    return tuple(stacks)


def all_in_board(hand: Hand) -> Cards | None:
    """The board from which `expected_stacks` works, or None if it gives the real stacks.

    In Pineapple that is never less than the flop: the discard is a decision still to be made,
    and the two cards kept say something of the flop that came.
    """
    live = hand.betting.live
    if not (hand.over and hand.all_in_ended_betting) or len(live) > MAX_PLAYERS:
        return None
    dealt = decided = 0
    for event in hand.events:
        if isinstance(event, ev.BoardDealt):
            dealt = event.street.value
        elif isinstance(event, ev.Acted) and event.move is not ev.Move.CHECK:
            decided = dealt  # a record may go on with idle checks
    board = hand.boards[0][: max(decided, FLOP) if hand.setup.variant.discards else decided]
    unknown = UNKNOWN in board or any(UNKNOWN in hand.holes[seat] for seat in live)
    cut_short = len(hand.board) < RIVER  # by a muck
    return None if unknown or cut_short or len(board) == RIVER else board
