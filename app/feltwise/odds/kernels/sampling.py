"""Equity from random deals.

Where hands are dear to deal, each deal of them is run several times, as players run it twice: the
boards come off one shuffled deck. The runs of one deal are not independent, so the standard error
is taken between deals, each with its mean share.
"""

import cython
from cython.cimports.feltwise.odds.kernels.dealing import (
    Deck,
    deal,
    deal_hand,
    deal_runs,
    open_deck,
    try_board,
)
from cython.cimports.feltwise.odds.kernels.hands import (
    Hand,
    Tables,
    count_cards,
    key_of,
    value_of,
    value_of_any_five,
)
from cython.cimports.feltwise.odds.kernels.matchup import Matchup, Tally
from cython.cimports.feltwise.odds.kernels.picking import (
    ATTEMPTS,
    BATCH,
    Attempts,
    Deals,
    attempt,
    pick_alone,
    pick_free,
    pick_together,
)
from cython.cimports.feltwise.odds.kernels.standing import discard
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.string import memset

MOST_RUNS = cython.declare(cython.int, 10)  # of five cards, from 52
POT = cython.declare(cython.int, 2520)  # which any number of winners can split evenly

# Each stage runs over a batch of deals, so the processor overlaps their look-ups.
Batch = cython.struct(
    deck=Deck,
    deals=Deals,
    attempts=Attempts,
    boards=uint64_t[10 * 128],  # by run, and then by deal
    keys=uint64_t[10 * 128],
    weights=cython.double[128],
    winners=cython.short[128],
)


def sample(matchup: Matchup, trials: cython.int, seed: uint64_t, crowded: cython.bint):
    """Each trial is a deal of its own. Those of `crowded` ranges are weighted."""
    work = cython.declare(Batch)
    batch: cython.pointer[Batch] = cython.address(work)
    weights = cython.declare(cython.double[512])
    squared = cython.declare(cython.double[512])
    counts = cython.declare(cython.int[512])
    tally: Tally = Tally()
    trial: cython.int
    winners: cython.int
    with cython.nogil:
        memset(weights, 0, cython.sizeof(weights))
        memset(squared, 0, cython.sizeof(squared))
        memset(counts, 0, cython.sizeof(counts))
        _open(matchup, batch, seed)
        while trials:
            size: cython.int = min(trials, BATCH)
            trials -= size
            size = _deal_hands(matchup, batch, size, crowded)
            _deal_rest(matchup, batch, size)
            _judge(matchup, batch, size, 0)
            if crowded:
                for trial in range(size):
                    weight: cython.double = batch.weights[trial]
                    weights[batch.winners[trial]] += weight
                    squared[batch.winners[trial]] += weight * weight
            elif (
                matchup.players == 2
            ):  # so few outcomes are quicker to count one by one, as vectors
                for winners in range(1, 4):
                    found: cython.short = 0
                    for trial in range(size):
                        found += batch.winners[trial] == cython.cast(cython.short, winners)
                    counts[winners] += found
            else:
                for trial in range(size):
                    counts[batch.winners[trial]] += 1
            tally.sums.trials += size
        for winners in range(1 << matchup.players):
            weights[winners] += counts[winners]
            squared[winners] += counts[winners]
        tally.add_winners(weights, squared, matchup.players)
    return tally


def sample_runs(matchup: Matchup, trials: cython.int, seed: uint64_t):
    """Runs each deal as often as the deck allows. There must be no board, discard or crowd."""
    work = cython.declare(Batch)
    batch: cython.pointer[Batch] = cython.address(work)
    counts = cython.declare(cython.double[512])
    parts = cython.declare(cython.short[512])  # of the pot, for each of these winners
    tally: Tally = Tally()
    winners: cython.int
    each: cython.int
    with cython.nogil:
        for winners in range(1, 1 << matchup.players):
            counts[winners], parts[winners] = 0, POT // count_cards(winners)
        _open(matchup, batch, seed)
        tally.sums.trials = trials
        while trials:
            size: cython.int = min(max(trials // MOST_RUNS, 1), BATCH)
            _deal_hands(matchup, batch, size, False)
            runs: cython.int = (batch.deck.size - count_cards(batch.deals.held[0])) // 5
            runs = min(runs, trials)
            trials -= size * runs
            for each in range(size):
                deal_runs(
                    cython.address(batch.deck),
                    batch.deals.held[each],
                    runs,
                    batch.boards + each,
                    batch.keys + each,
                    BATCH,
                )
            _judge_runs(matchup, batch, size, runs, parts, counts, tally)
        tally.add_winners(counts, cython.NULL, matchup.players)
    return tally


def clean_deals(matchup: Matchup, attempts: cython.int):
    """In how many of so many attempts no two ranges want the same card."""
    work = cython.declare(Batch)
    tried: cython.pointer[Attempts] = cython.address(work.attempts)
    clean: cython.int = 0
    with cython.nogil:
        _open(matchup, cython.address(work), 0)
        while attempts > 0:
            some: cython.int = min(attempts, ATTEMPTS)
            attempt(matchup, cython.address(work.deck), cython.address(work.deals), tried, some)
            clean += tried.clean
            attempts -= some
    return clean


@cython.cfunc
@cython.nogil
def _open(matchup: Matchup, batch: cython.pointer[Batch], seed: uint64_t) -> cython.void:
    deals: cython.pointer[Deals] = cython.address(batch.deals)
    deck: uint64_t = matchup.deck
    trial: cython.int
    deals.known = batch.attempts.clean = 0
    while deals.known < matchup.players and matchup.sizes[deals.known] == 1:
        for trial in range(BATCH):
            deals.seats[deals.known].hands[trial] = matchup.hands[deals.known][0]
        deck ^= matchup.hands[deals.known].dealt
        deals.known += 1
    deals.ranged = deals.known
    while deals.ranged < matchup.players and matchup.sizes[deals.ranged]:
        deals.ranged += 1
    open_deck(matchup.tables, cython.address(batch.deck), deck, seed)


@cython.cfunc
@cython.nogil
def _deal_hands(
    matchup: Matchup, batch: cython.pointer[Batch], size: cython.int, crowded: cython.bint
) -> cython.int:
    """Returns how many deals were made: crowded ranges sometimes come to a dead end."""
    deck: cython.pointer[Deck] = cython.address(batch.deck)
    deals: cython.pointer[Deals] = cython.address(batch.deals)
    player: cython.int
    each: cython.int
    _: cython.int
    if crowded:
        made: cython.int = 0
        for _ in range(size):
            batch.weights[made] = pick_free(matchup, deck, deals, made)
            made += batch.weights[made] > 0
        size = made
    elif deals.ranged == deals.known:
        memset(deals.held, 0, cython.sizeof(deals.held))
    elif deals.ranged == deals.known + 1:  # a lone range clashes with nothing
        pick_alone(matchup, deck, deals, deals.known, size)
        for each in range(size):
            deals.held[each] = deals.seats[deals.known].hands[each].dealt
    else:
        pick_together(matchup, deck, deals, cython.address(batch.attempts), size)
    for player in range(deals.ranged, matchup.players):
        for each in range(size):
            hand: cython.pointer[Hand] = deals.seats[player].hands + each
            deal_hand(matchup.tables, deck, hand, matchup.hole_cards, deals.held[each])
            deals.held[each] |= hand.dealt
    return size


@cython.cfunc
@cython.nogil
def _deal_rest(matchup: Matchup, batch: cython.pointer[Batch], size: cython.int) -> cython.void:
    """Deals the board, and makes any discards on the way."""
    key: uint64_t = key_of(matchup.tables, matchup.board)
    to_come: cython.int = 5 - count_cards(matchup.board)
    player: cython.int
    trial: cython.int
    for trial in range(size):
        batch.boards[trial], batch.keys[trial] = matchup.board, key
    if matchup.discards:
        early: cython.int = 3 - count_cards(matchup.flop)
        to_come -= early
        _deal_boards(batch, size, early)
        for player in range(matchup.players):
            for trial in range(size):
                flop: uint64_t = batch.boards[trial] if early else matchup.flop
                discard(matchup.tables, batch.deals.seats[player].hands + trial, flop)
    _deal_boards(batch, size, to_come)


@cython.cfunc
@cython.nogil
def _deal_boards(batch: cython.pointer[Batch], size: cython.int, count: cython.int) -> cython.void:
    deck: cython.pointer[Deck] = cython.address(batch.deck)
    trial: cython.int
    if count == 5 and count_cards(batch.deals.held[0]) == 2:
        trial = 0
        while trial < size:
            held: uint64_t = batch.deals.held[trial]
            trial += try_board(deck, held, batch.boards + trial, batch.keys + trial)
        return
    if count == 5:  # for the compiler to unroll
        for trial in range(size):
            batch.boards[trial] = deal(deck, 5, batch.deals.held[trial], batch.keys + trial)
        return
    for trial in range(size):
        held = batch.deals.held[trial] | batch.boards[trial]
        batch.boards[trial] |= deal(deck, count, held, batch.keys + trial)


@cython.cfunc
@cython.nogil
def _judge(
    matchup: Matchup, batch: cython.pointer[Batch], size: cython.int, run: cython.int
) -> cython.void:
    tables: cython.pointer[Tables] = matchup.tables
    boards: cython.pointer[uint64_t] = batch.boards + run * BATCH
    keys: cython.pointer[uint64_t] = batch.keys + run * BATCH
    values = cython.declare(cython.short[128])
    best = cython.declare(cython.short[128])
    player: cython.int
    trial: cython.int
    for trial in range(size):
        best[trial] = batch.winners[trial] = 0
    for player in range(matchup.players):
        hands: cython.pointer[Hand] = batch.deals.seats[player].hands
        if tables.omaha:
            for trial in range(size):
                values[trial] = value_of(tables, hands + trial, boards[trial], keys[trial])
        else:
            for trial in range(size):
                key: uint64_t = hands[trial].key + keys[trial]
                values[trial] = value_of_any_five(tables, hands[trial].cards | boards[trial], key)
        for trial in range(size):
            others: cython.short = batch.winners[trial] & -(values[trial] <= best[trial])
            batch.winners[trial] = others | ((1 << player) & -(values[trial] >= best[trial]))
            best[trial] = max(best[trial], values[trial])


@cython.cfunc
@cython.nogil
def _judge_runs(
    matchup: Matchup,
    batch: cython.pointer[Batch],
    size: cython.int,
    runs: cython.int,
    parts: cython.p_short,
    counts: cython.p_double,
    tally: Tally,
) -> cython.void:
    """Counts each set of winners, and tells the tally what each deal gave each player in all."""
    won = cython.declare(cython.short[9 * 128])
    part = cython.declare(cython.short[128])
    run: cython.int
    player: cython.int
    each: cython.int
    memset(won, 0, cython.sizeof(won))
    for run in range(runs):
        _judge(matchup, batch, size, run)
        for each in range(size):
            counts[batch.winners[each]] += 1
            part[each] = parts[batch.winners[each]]
        for player in range(matchup.players):
            own: cython.short = 1 << player
            for each in range(size):
                won[player * BATCH + each] += part[each] & -(batch.winners[each] & own != 0)
    tally.sums.spread += size * runs * runs
    for player in range(matchup.players):
        total: cython.longlong = 0
        squares: cython.longlong = 0
        for each in range(player * BATCH, player * BATCH + size):
            total += won[each]
            squares += won[each] * won[each]
        tally.sums.spread_share[player] += cython.cast(cython.double, total * runs) / POT
        tally.sums.spread_square[player] += cython.cast(cython.double, squares) / (POT * POT)
