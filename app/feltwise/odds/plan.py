"""Turns a question of equity into short batches of work: counted if it can, else sampled."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations, product
from math import comb, prod
from random import Random
from typing import NamedTuple

from feltwise.base.language import N_, _
from feltwise.base.work import in_lots
from feltwise.odds.checks import FLOP, RIVER, check_cards, check_hand_size, check_players
from feltwise.odds.errors import InvalidSpot
from feltwise.odds.kernels.counting import count
from feltwise.odds.kernels.matchup import Matchup, Tally
from feltwise.odds.kernels.sampling import clean_deals, sample, sample_runs
from feltwise.odds.ranges import Range
from feltwise.odds.tables import BITS, bits, evaluator
from feltwise.rules.cards import Cards
from feltwise.rules.variants import Variant

Player = Cards | Range | None
Batch = Callable[[], Tally]
_Weights = dict[int, float]  # empty for a random hand
_Deal = tuple[Sequence[int], float, int]

NO_DEAL = N_("These ranges cannot be dealt together: they need the same cards.")

# Work is measured in sampled trials.
_BATCH = 100_000
_COUNTING_ALLOWANCE = 5  # an exact answer is worth this many times the work
_ALWAYS_COUNT = 20_000
_MOST_COUNTING = 10**10
_COUNTING_COST = (1, 4, 40, 400, 2_000, 10_000)  # of one deal of hands, by the cards to come
_LISTING_COST = 150  # of one deal of hands, when Python lists them

_MOST_LISTED = 300_000
_PILOT = 4_000
_SLOW = 20  # when fewer deals than one in this many are clean, fewer trials are run
_SLOW_COST = 10
_CROWDED = 400  # and at this many, they are weighted
_CLASHING = 2  # and at this many, a deal is worth running several times
_FEWEST_RUN = 10 * _PILOT  # trials that repay the pilots for that
_RUNS_ERROR = 1.25  # the most that it may multiply the error by


class EquityPlan(NamedTuple):
    batches: list[Batch]
    exact: bool
    places: list[int]  # where the kernels seat each player


def plan(
    variant: Variant,
    players: Sequence[Player],
    board: Cards,
    dead: Cards,
    trials: int,
    seed: int,
    exact: bool | None,
) -> EquityPlan:
    check_players(len(players))
    holes = [player for player in players if isinstance(player, tuple)]
    check_cards(variant, holes, board, dead)
    deck = bits(variant.deck) - bits(board) - bits(dead)
    free = deck - sum(map(bits, holes))
    ranges = [_weights(variant, player, board, free, n) for n, player in enumerate(players, 1)]
    ranges = _narrowed(ranges)
    in_hands = sum(next(iter(each)).bit_count() if each else variant.hole_cards for each in ranges)
    stub = deck.bit_count() - in_hands
    if stub < RIVER - len(board):
        raise InvalidSpot(_("There are too few cards left to deal these hands and a board."))

    any_hand = comb(free.bit_count(), variant.hole_cards)
    sizes = [len(each) or any_hand for each in ranges]
    order = sorted(range(len(players)), key=lambda n: (not ranges[n], sizes[n]))  # tightest first
    places = [order.index(player) for player in range(len(players))]
    ranges, sizes = [ranges[n] for n in order], [sizes[n] for n in order]

    def matchup() -> Matchup:
        flop, size, discards = bits(board[:FLOP]), variant.hole_cards, variant.discards
        return Matchup(evaluator(variant), ranges, flop, bits(board), deck, size, discards)

    # With no board, many deals differ only in the names of their suits, and are counted once.
    listed = len(ranges) if not board else min(sizes.count(1) + 1, len(ranges))
    cost = _cost(variant, len(board), stub) * prod(sizes[listed:])
    allowed = _MOST_COUNTING if exact else max(trials * _COUNTING_ALLOWANCE, _ALWAYS_COUNT)
    deals, at_best = prod(sizes[:listed]), cost / (1 if board else 24)
    if exact is not False and deals <= _MOST_LISTED:
        listing = (deals + sum(sizes)) * _LISTING_COST
        if listing + deals * at_best <= allowed:
            whole = [each or _every_hand(free, variant.hole_cards) for each in ranges]
            distinct = _distinct_deals(whole[:listed], bits(board), bits(dead))
            if len(distinct) * cost <= allowed:
                ranges = whole
                return EquityPlan(_counting(matchup(), distinct, cost), True, places)
    if exact:
        raise InvalidSpot(_("There are too many deals to count them all."))
    return EquityPlan(_sampling(matchup(), len(ranges), not board, trials, seed), False, places)


def _weights(variant: Variant, player: Player, board: Cards, free: int, number: int) -> _Weights:
    if player is None:
        return {}
    if not isinstance(player, Range):
        return {bits(player): 1.0}
    if player.variant.ranking != variant.ranking:
        raise InvalidSpot(
            _("Player {number}'s range is for {game}.").format(
                number=number, game=player.variant.name
            )
        )
    check_hand_size(variant, 2, board)
    if not player.weights:
        raise InvalidSpot(_("Player {number}'s range is empty.").format(number=number))
    every = sorted((BITS[a] | BITS[b], weight) for (a, b), weight in player.weights.items())
    weights = {hand: weight for hand, weight in every if hand & free == hand}
    if not weights:
        raise InvalidSpot(
            _("Every hand in player {number}'s range needs a card that is taken.").format(
                number=number
            )
        )
    return _scaled(weights)


def _scaled(weights: _Weights) -> _Weights:
    greatest = max(weights.values())
    return {hand: weight / greatest for hand, weight in weights.items()}


def _narrowed(ranges: list[_Weights]) -> list[_Weights]:
    """A range of one hand takes its cards from the other ranges, which may leave them with one."""
    for player, weights in enumerate(ranges):
        if len(weights) != 1:
            continue
        [known] = weights
        for other, theirs in enumerate(ranges):
            if other != player and any(hand & known for hand in theirs):
                left = {hand: weight for hand, weight in theirs.items() if not hand & known}
                if not left:
                    raise InvalidSpot(_(NO_DEAL))
                return _narrowed([*ranges[:other], _scaled(left), *ranges[other + 1 :]])
    return ranges


def _cost(variant: Variant, board: int, stub: int) -> int:
    if variant.discards and board < FLOP:
        return comb(stub, FLOP - board) * _COUNTING_COST[RIVER - FLOP]
    return _COUNTING_COST[RIVER - board]


def _every_hand(free: int, size: int) -> _Weights:
    cards = [card for card in BITS.values() if card & free]
    return dict.fromkeys(map(sum, combinations(cards, size)), 1.0)


def _distinct_deals(ranges: list[_Weights], board: int, dead: int) -> list[_Deal]:
    """Ways to give each range a hand. With no board, one deal stands for all of its pattern."""
    deals: dict[object, _Deal] = {}
    suits = {each: _by_suit(each) for weights in ranges for each in weights}
    dead_suits = _by_suit(dead)
    for choice in product(*(weights.items() for weights in ranges)):
        hands, weights = zip(*choice, strict=True)
        if sum(hands).bit_count() == sum(map(int.bit_count, hands)):  # a shared card would carry
            lanes = zip(dead_suits, *map(suits.__getitem__, hands), strict=True)
            pattern = hands if board else tuple(sorted(lanes))
            _hands, weight, copies = deals.get(pattern, (hands, 0, 0))
            deals[pattern] = hands, weight + prod(weights), copies + 1
    if not deals:
        raise InvalidSpot(_(NO_DEAL))
    return list(deals.values())


def _by_suit(cards: int) -> tuple[int, ...]:
    return tuple(cards >> lane & 0xFFFF for lane in (0, 16, 32, 48))


def _counting(matchup: Matchup, deals: list[_Deal], cost: int) -> list[Batch]:
    return [partial(count, matchup, some) for some in in_lots(deals, max(1, _BATCH // cost))]


def _sampling(matchup: Matchup, players: int, preflop: bool, trials: int, seed: int) -> list[Batch]:
    clean = clean_deals(matchup, _PILOT)
    crowded = clean * _CROWDED < _PILOT
    if crowded and not sample(matchup, 5 * _PILOT, 0, True).trials:
        raise InvalidSpot(_(NO_DEAL))
    step = _BATCH
    if clean * _SLOW < _PILOT:
        trials, step = max(_PILOT, trials // _SLOW_COST), _BATCH // _SLOW_COST**2
    batch = partial(sample, matchup, crowded=crowded)
    dear = preflop and not crowded and clean * _CLASHING < _PILOT and trials >= _FEWEST_RUN
    if dear and _runs_serve(matchup, players):
        batch = partial(sample_runs, matchup)
    seeds = Random(seed)
    return [
        partial(batch, min(step, trials - at), seeds.getrandbits(64))
        for at in range(0, trials, step)
    ]


def _runs_serve(matchup: Matchup, players: int) -> bool:
    """Not if the hands decide much and the board little, for then the runs repeat each other."""
    apart, run = sample(matchup, _PILOT, 0, False), sample_runs(matchup, _PILOT, 0)
    errors = [max(tally.shares(n)[-1] for n in range(players)) for tally in (apart, run)]
    return errors[1] <= errors[0] * _RUNS_ERROR
