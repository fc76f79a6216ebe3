"""Exact equity, without visiting every board.

Boards of the same ranks have the same winners unless someone makes a flush. So each set of ranks
is judged once, as if suits did not matter, and counted as often as it can be dealt. Then come the
corrections: a board has at most one suit with three cards or more, so for each way to deal such
a suit that gives someone a flush, the one or two other cards are again taken by rank alone, and
those boards are moved to their true winners. Some 45,000 steps cover 1,712,304 boards.
"""

import cython
from cython.cimports.feltwise.odds.kernels.hands import (
    LANE,
    RANKS,
    Hand,
    Tables,
    count_cards,
    count_rank,
    count_suit,
    flush_value,
    hold,
    key_of,
    lowest_bit,
    plain_value,
    value_of,
)
from cython.cimports.feltwise.odds.kernels.matchup import Matchup, Tally, winners_of
from cython.cimports.feltwise.odds.kernels.standing import discard
from cython.cimports.libc.stdint import int64_t, uint64_t
from cython.cimports.libc.string import memset

Count = cython.struct(
    tables=cython.pointer[Tables],
    players=cython.int,
    hands=Hand[9],
    left=cython.int[13],  # cards of each rank that may come
    correcting=cython.bint,
    flushes=cython.int[9],
    boards=int64_t[512],  # for each set of winners, in the deal at hand
    weights=cython.double[512],  # the same over all deals
    trials=cython.double,
)


def count(matchup: Matchup, deals):
    """Each deal gives the first players' hands, its weight, and how many deals it stands for.

    The other players take every hand of their ranges in turn.
    """
    work = cython.declare(Count)
    state: cython.pointer[Count] = cython.address(work)
    memset(state, 0, cython.sizeof(Count))
    state.tables, state.players = matchup.tables, matchup.players
    weight: cython.double
    copies: cython.double
    for hands, weight, copies in deals:
        deck: uint64_t = matchup.deck
        given: cython.int = 0
        for cards in hands:
            hold(matchup.tables, state.hands + given, cards)
            deck &= ~state.hands[given].dealt
            given += 1
        with cython.nogil:
            _deal_hands(matchup, state, given, deck, weight, copies)
    tally: Tally = Tally()
    tally.add_winners(state.weights, cython.NULL, matchup.players)
    tally.sums.trials = state.trials
    return tally


@cython.cfunc
@cython.nogil
def _deal_hands(
    matchup: Matchup,
    state: cython.pointer[Count],
    player: cython.int,
    deck: uint64_t,
    weight: cython.double,
    copies: cython.double,
) -> cython.void:
    place: cython.int
    winners: cython.int
    if player < matchup.players:
        for place in range(matchup.sizes[player]):
            cards: uint64_t = matchup.hands[player][place].dealt
            if cards & deck == cards:
                state.hands[player] = matchup.hands[player][place]
                both: cython.double = weight * matchup.weights[player][place]
                _deal_hands(matchup, state, player + 1, deck ^ cards, both, copies)
        return
    if matchup.discards:
        _deal_flops(state, matchup.flop, matchup.board ^ matchup.flop, deck, deck)
    else:
        _count_boards(state, matchup.board, deck)
    for winners in range(1, 1 << matchup.players):
        state.weights[winners] += weight * state.boards[winners]
        state.trials += copies * state.boards[winners]
        state.boards[winners] = 0


@cython.cfunc
@cython.nogil
def _deal_flops(
    state: cython.pointer[Count], flop: uint64_t, later: uint64_t, deck: uint64_t, untried: uint64_t
) -> cython.void:
    """The discards depend on the flop, so in Pineapple every flop is visited."""
    player: cython.int
    if count_cards(flop) == 3:
        for player in range(state.players):
            discard(state.tables, state.hands + player, flop)
        _count_boards(state, flop | later, deck)
        return
    while untried:
        card: uint64_t = cython.cast(uint64_t, 1) << lowest_bit(untried)
        untried ^= card
        _deal_flops(state, flop | card, later, deck ^ card, untried)


@cython.cfunc
@cython.nogil
def _count_boards(state: cython.pointer[Count], board: uint64_t, deck: uint64_t) -> cython.void:
    key: uint64_t = key_of(state.tables, board)
    to_come: cython.int = 5 - count_cards(board)
    values = cython.declare(cython.int[9])
    player: cython.int
    suit: cython.int
    if not to_come:
        for player in range(state.players):
            values[player] = value_of(state.tables, state.hands + player, board, key)
        state.boards[winners_of(values, state.players)] += 1
        return
    state.correcting = False
    _count_left(state, deck)
    _deal_ranks(state, state.tables.lowest_rank, to_come, key, 1)
    state.correcting = True
    for suit in range(4):
        if count_cards((board >> 16 * suit) & LANE) + to_come >= 3:
            suited: uint64_t = deck & (cython.cast(uint64_t, LANE) << 16 * suit)
            _count_left(state, deck ^ suited)
            _deal_suited(state, 16 * suit, suited, to_come, board, key)


@cython.cfunc
@cython.nogil
def _count_left(state: cython.pointer[Count], deck: uint64_t) -> cython.void:
    rank: cython.int
    for rank in range(RANKS):
        state.left[rank] = count_rank(deck, rank)


@cython.cfunc
@cython.nogil
def _deal_suited(
    state: cython.pointer[Count],
    lane: cython.int,
    untried: uint64_t,
    to_come: cython.int,
    board: uint64_t,
    key: uint64_t,
) -> cython.void:
    player: cython.int
    if count_suit(key, lane // 16) >= 3:
        flushes: cython.int = 0
        for player in range(state.players):
            state.flushes[player] = flush_value(state.tables, state.hands + player, board, lane)
            flushes |= state.flushes[player]
        if flushes and to_come:
            _deal_ranks(state, state.tables.lowest_rank, to_come, key, 1)
        elif flushes:
            _judge(state, key, 1)
    while untried and to_come:
        place: cython.int = lowest_bit(untried)
        card: uint64_t = cython.cast(uint64_t, 1) << place
        untried ^= card
        _deal_suited(state, lane, untried, to_come - 1, board | card, key + state.tables.key[place])


@cython.cfunc
@cython.nogil
def _deal_ranks(
    state: cython.pointer[Count],
    first: cython.int,
    to_come: cython.int,
    key: uint64_t,
    ways: cython.int,
) -> cython.void:
    rank: cython.int
    taken: cython.int
    if to_come == 1:
        for rank in range(first, RANKS):
            if state.left[rank]:
                _judge(state, key + state.tables.key[rank], ways * state.left[rank])
        return
    for rank in range(first, RANKS):
        chosen: cython.int = ways
        for taken in range(1, min(state.left[rank], to_come) + 1):
            chosen = chosen * (state.left[rank] - taken + 1) // taken
            longer: uint64_t = key + taken * state.tables.key[rank]
            if taken == to_come:
                _judge(state, longer, chosen)
            else:
                _deal_ranks(state, rank + 1, to_come - taken, longer, chosen)


@cython.cfunc
@cython.inline
@cython.nogil
def _judge(state: cython.pointer[Count], key: uint64_t, ways: cython.int) -> cython.void:
    values = cython.declare(cython.int[9])
    player: cython.int
    for player in range(state.players):
        values[player] = plain_value(state.tables, state.hands + player, key)
    if state.correcting:
        state.boards[winners_of(values, state.players)] -= ways
        for player in range(state.players):
            values[player] = max(values[player], state.flushes[player])
    state.boards[winners_of(values, state.players)] += ways
