"""One hand's equity against opponents who each hold one of the best hands of the moment.

The hands that they may hold are lined up, best first: all of them in the two-card games, and a
random pool in the others. Each opponent then picks from the head of the line.
"""

import cython
from cython.cimports.feltwise.odds.kernels.dealing import (
    Deck,
    deal,
    deal_hand,
    open_deck,
    random_below,
)
from cython.cimports.feltwise.odds.kernels.evaluator import Evaluator
from cython.cimports.feltwise.odds.kernels.hands import (
    Hand,
    Tables,
    count_cards,
    hold,
    key_of,
    sort_suits,
    value_of,
)
from cython.cimports.feltwise.odds.kernels.spot import winners_of
from cython.cimports.feltwise.odds.kernels.standing import discard, standing
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.stdlib import qsort

POOL = cython.declare(cython.int, 1326)
Candidate = cython.struct(worth=cython.double, hand=Hand)
Rollout = cython.struct(
    tables=cython.pointer[Tables],
    deck=Deck,
    hole_cards=cython.int,
    pool=Candidate[1326],
    size=cython.int,
    players=cython.int,
    reach=cython.int[9],  # how far down the line each opponent picks
)


def roll_out(
    evaluator: Evaluator,
    hole: uint64_t,
    flop: uint64_t,
    board: uint64_t,
    cards: uint64_t,
    hole_cards: cython.int,
    patterns: cython.ulonglong[::1],
    percentiles: cython.double[::1],
    fractions,
    trials: cython.int,
    seed: uint64_t,
):
    """`cards` are those unseen. Before the flop, sorted suit `patterns` have `percentiles`."""
    work = cython.declare(Rollout)
    state: cython.pointer[Rollout] = cython.address(work)
    state.tables, state.hole_cards, state.players = evaluator.tables, hole_cards, len(fractions) + 1
    place: cython.int
    with cython.nogil:
        open_deck(state.tables, cython.address(state.deck), cards, seed)
        _fill_pool(state)
        for place in range(state.size):
            hand: cython.pointer[Hand] = cython.address(state.pool[place].hand)
            if board:
                discard(state.tables, hand, flop)
                state.pool[place].worth = standing(state.tables, hand, board)
            else:
                state.pool[place].worth = -percentiles[_find(patterns, sort_suits(hand.cards))]
        qsort(state.pool, state.size, cython.sizeof(Candidate), _best_first)
    for place, fraction in enumerate(sorted(fractions), 1):
        state.reach[place] = _with_equals(state, max(1, round(fraction * state.size)))
    total: cython.double = 0
    _: cython.int
    with cython.nogil:
        for _ in range(trials):
            total += _trial(state, hole, flop, board)
    return total / trials


@cython.cfunc
@cython.nogil
def _fill_pool(state: cython.pointer[Rollout]) -> cython.void:
    deck: cython.pointer[Deck] = cython.address(state.deck)
    place: cython.int
    state.size = deck.pairs if state.hole_cards == 2 else POOL
    for place in range(state.size):
        hand: cython.pointer[Hand] = cython.address(state.pool[place].hand)
        if state.hole_cards == 2:
            hold(state.tables, hand, deck.twos[place].cards)
        else:
            deal_hand(state.tables, deck, hand, state.hole_cards, 0)


@cython.cfunc
@cython.nogil
def _find(patterns: cython.ulonglong[::1], pattern: uint64_t) -> cython.int:
    first: cython.int = 0
    left: cython.int = patterns.shape[0]
    while left > 1:
        half: cython.int = left // 2
        first += half * (patterns[first + half] <= pattern)
        left -= half
    return first


@cython.cfunc
@cython.nogil
def _best_first(left: cython.p_const_void, right: cython.p_const_void) -> cython.int:
    """Equals are ordered by their cards, so that every C library sorts alike."""
    one: cython.pointer[Candidate] = cython.cast(cython.pointer[Candidate], left)
    other: cython.pointer[Candidate] = cython.cast(cython.pointer[Candidate], right)
    if one.worth != other.worth:
        return -1 if one.worth > other.worth else 1
    return (one.hand.dealt > other.hand.dealt) - (one.hand.dealt < other.hand.dealt)


@cython.cfunc
@cython.nogil
def _with_equals(state: cython.pointer[Rollout], reach: cython.int) -> cython.int:
    while reach < state.size and state.pool[reach].worth == state.pool[reach - 1].worth:
        reach += 1
    return reach


@cython.cfunc
@cython.nogil
def _pick(
    state: cython.pointer[Rollout], hand: cython.pointer[Hand], reach: cython.int, held: uint64_t
) -> cython.bint:
    """Looks further down the line while the best hands are taken, and may find none free."""
    attempt: cython.int
    for attempt in range(1, 49):
        place: cython.int = random_below(cython.address(state.deck), reach)
        if not held & state.pool[place].hand.dealt:
            hand[0] = state.pool[place].hand
            return True
        if attempt % 8 == 0:
            reach = min(2 * reach + 8, state.size)
    return False


@cython.cfunc
@cython.nogil
def _trial(
    state: cython.pointer[Rollout], hole: uint64_t, flop: uint64_t, board: uint64_t
) -> cython.double:
    deck: cython.pointer[Deck] = cython.address(state.deck)
    hands = cython.declare(Hand[9])
    values = cython.declare(cython.int[9])
    held: uint64_t = 0
    player: cython.int
    hold(state.tables, hands, hole)
    for player in range(1, state.players):
        reach: cython.int = state.reach[player]
        if reach == state.size or not _pick(state, hands + player, reach, held):
            deal_hand(state.tables, deck, hands + player, state.hole_cards, held)
        held |= hands[player].dealt
    key: uint64_t = key_of(state.tables, board)
    if state.hole_cards == 3:
        flop |= deal(deck, 3 - count_cards(flop), held, cython.address(key))
        board |= flop
        for player in range(state.players):
            if hands[player].cards == hands[player].dealt:
                discard(state.tables, hands + player, flop)
    board |= deal(deck, 5 - count_cards(board), held | board, cython.address(key))
    for player in range(state.players):
        values[player] = value_of(state.tables, hands + player, board, key)
    winners: cython.int = winners_of(values, state.players)
    return 1.0 / count_cards(winners) if winners & 1 else 0
