"""Equity from random deals.

Every range picks a hand, and if two want the same card they all pick again: picking again for
only one would favour the others. Where that would nearly always happen the ranges are `crowded`.
Each then picks among the hands still free, and the trial is weighted by how much of each range
was free (sequential importance sampling), which gives the same answer.
"""

import cython
from cython.cimports.feltwise.odds.kernels.dealing import (
    Deck,
    deal,
    deal_hand,
    open_deck,
    random_below,
    random_bits,
    random_share,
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
from cython.cimports.feltwise.odds.kernels.standing import discard
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.string import memset

# Each stage runs over a batch of trials, so the processor overlaps their look-ups.
BATCH = cython.declare(cython.int, 128)
Seat = cython.struct(hands=Hand[128])
Batch = cython.struct(
    deck=Deck,
    known=cython.int,  # the first so many players have one hand each, which is not in the deck
    ranged=cython.int,  # those up to here have ranges, and the rest random hands
    seats=Seat[9],
    held=uint64_t[128],
    boards=uint64_t[128],
    keys=uint64_t[128],
    weights=cython.double[128],
    winners=cython.short[128],
)


def sample(matchup: Matchup, trials: cython.int, seed: uint64_t, crowded: cython.bint):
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
            size = _deal_ranges(matchup, batch, size, crowded)
            _deal_rest(matchup, batch, size)
            _judge(matchup, batch, size)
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


def clean_deals(matchup: Matchup, attempts: cython.int):
    """In how many of so many attempts no two ranges want the same card."""
    work = cython.declare(Batch)
    clean: cython.int = 0
    _: cython.int
    with cython.nogil:
        _open(matchup, cython.address(work), 0)
        for _ in range(attempts):
            clean += _pick_hands(matchup, cython.address(work), 0)
    return clean


@cython.cfunc
@cython.nogil
def _open(matchup: Matchup, batch: cython.pointer[Batch], seed: uint64_t) -> cython.void:
    deck: uint64_t = matchup.deck
    trial: cython.int
    batch.known = 0
    while batch.known < matchup.players and matchup.sizes[batch.known] == 1:
        for trial in range(BATCH):
            batch.seats[batch.known].hands[trial] = matchup.hands[batch.known][0]
        deck ^= matchup.hands[batch.known].dealt
        batch.known += 1
    batch.ranged = batch.known
    while batch.ranged < matchup.players and matchup.sizes[batch.ranged]:
        batch.ranged += 1
    open_deck(matchup.tables, cython.address(batch.deck), deck, seed)


@cython.cfunc
@cython.nogil
def _deal_ranges(
    matchup: Matchup, batch: cython.pointer[Batch], attempts: cython.int, crowded: cython.bint
) -> cython.int:
    """Returns how many trials were dealt: crowded ranges sometimes come to a dead end."""
    trial: cython.int = 0
    _: cython.int
    if crowded:
        for _ in range(attempts):
            batch.weights[trial] = _pick_free_hands(matchup, batch, trial)
            trial += batch.weights[trial] > 0
        return trial
    if batch.ranged == batch.known:
        memset(batch.held, 0, cython.sizeof(batch.held))
    elif batch.ranged == batch.known + 1:  # a lone range clashes with nothing
        _deal_lone_range(matchup, batch, attempts)
    else:
        for trial in range(attempts):
            while not _pick_hands(matchup, batch, trial):
                pass
    return attempts


@cython.cfunc
@cython.nogil
def _deal_lone_range(
    matchup: Matchup, batch: cython.pointer[Batch], size: cython.int
) -> cython.void:
    """With even weights, one random number picks for two trials, 32 bits for each."""
    deck: cython.pointer[Deck] = cython.address(batch.deck)
    hands: cython.pointer[Hand] = batch.seats[batch.known].hands
    choices: cython.pointer[Hand] = matchup.hands[batch.known]
    count: uint64_t = matchup.sizes[batch.known]
    trial: cython.int
    if matchup.uneven[batch.known]:
        for trial in range(size):
            hands[trial] = _pick(matchup, deck, batch.known)[0]
    else:
        for trial in range(0, size, 2):  # a batch's length is even, so there is room for both
            luck: uint64_t = random_bits(deck)
            hands[trial] = choices[((luck >> 32) * count) >> 32]
            hands[trial + 1] = choices[(((luck << 32) >> 32) * count) >> 32]
    for trial in range(size):
        batch.held[trial] = hands[trial].dealt


@cython.cfunc
@cython.inline
@cython.nogil
def _pick(matchup: Matchup, deck: cython.pointer[Deck], player: cython.int) -> cython.pointer[Hand]:
    while True:
        place: cython.int = random_below(deck, matchup.sizes[player])
        if not matchup.uneven[player] or random_share(deck) < matchup.weights[player][place]:
            return matchup.hands[player] + place


@cython.cfunc
@cython.inline
@cython.nogil
def _pick_hands(matchup: Matchup, batch: cython.pointer[Batch], trial: cython.int) -> cython.bint:
    deck: cython.pointer[Deck] = cython.address(batch.deck)
    held: uint64_t = 0
    player: cython.int
    for player in range(batch.known, batch.ranged):
        hand: cython.pointer[Hand] = _pick(matchup, deck, player)
        if held & hand.dealt:
            return False
        batch.seats[player].hands[trial] = hand[0]
        held |= hand.dealt
    batch.held[trial] = held
    return True


@cython.cfunc
@cython.nogil
def _pick_free_hands(
    matchup: Matchup, batch: cython.pointer[Batch], trial: cython.int
) -> cython.double:
    """Returns the trial's weight, which is 0 if some range had no hand left."""
    weight: cython.double = 1
    held: uint64_t = 0
    player: cython.int
    place: cython.int
    for player in range(batch.known, batch.ranged):
        hands: cython.pointer[Hand] = matchup.hands[player]
        weights: cython.p_double = matchup.weights[player]
        free: cython.double = 0
        for place in range(matchup.sizes[player]):
            free += weights[place] * (held & hands[place].dealt == 0)
        if not free:
            return 0
        weight *= free
        free *= 1 - random_share(cython.address(batch.deck))
        passed: cython.double = 0
        for place in range(matchup.sizes[player]):
            passed += weights[place] * (held & hands[place].dealt == 0)
            if passed >= free and passed:
                break
        batch.seats[player].hands[trial] = hands[place]
        held |= hands[place].dealt
    batch.held[trial] = held
    return weight


@cython.cfunc
@cython.nogil
def _deal_rest(matchup: Matchup, batch: cython.pointer[Batch], size: cython.int) -> cython.void:
    """Deals the random hands and the board."""
    deck: cython.pointer[Deck] = cython.address(batch.deck)
    key: uint64_t = key_of(matchup.tables, matchup.board)
    to_come: cython.int = 5 - count_cards(matchup.board)
    player: cython.int
    trial: cython.int
    for player in range(batch.ranged, matchup.players):
        for trial in range(size):
            hand: cython.pointer[Hand] = batch.seats[player].hands + trial
            deal_hand(matchup.tables, deck, hand, matchup.hole_cards, batch.held[trial])
            batch.held[trial] |= hand.dealt
    for trial in range(size):
        batch.boards[trial], batch.keys[trial] = matchup.board, key
    if matchup.discards:
        early: cython.int = 3 - count_cards(matchup.flop)
        to_come -= early
        _deal_boards(batch, size, early)
        for player in range(matchup.players):
            for trial in range(size):
                flop: uint64_t = batch.boards[trial] if early else matchup.flop
                discard(matchup.tables, batch.seats[player].hands + trial, flop)
    _deal_boards(batch, size, to_come)


@cython.cfunc
@cython.nogil
def _deal_boards(batch: cython.pointer[Batch], size: cython.int, count: cython.int) -> cython.void:
    deck: cython.pointer[Deck] = cython.address(batch.deck)
    trial: cython.int
    if count == 5 and count_cards(batch.held[0]) == 2:
        trial = 0
        while trial < size:
            held: uint64_t = batch.held[trial]
            trial += try_board(deck, held, batch.boards + trial, batch.keys + trial)
        return
    if count == 5:  # for the compiler to unroll
        for trial in range(size):
            batch.boards[trial] = deal(deck, 5, batch.held[trial], batch.keys + trial)
        return
    for trial in range(size):
        held = batch.held[trial] | batch.boards[trial]
        batch.boards[trial] |= deal(deck, count, held, batch.keys + trial)


@cython.cfunc
@cython.nogil
def _judge(matchup: Matchup, batch: cython.pointer[Batch], size: cython.int) -> cython.void:
    tables: cython.pointer[Tables] = matchup.tables
    boards: cython.pointer[uint64_t] = batch.boards
    keys: cython.pointer[uint64_t] = batch.keys
    values = cython.declare(cython.short[128])
    best = cython.declare(cython.short[128])
    player: cython.int
    trial: cython.int
    for trial in range(size):
        best[trial] = batch.winners[trial] = 0
    for player in range(matchup.players):
        hands: cython.pointer[Hand] = batch.seats[player].hands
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
