"""One street solved over buckets, among any number of players. After the flop the streets to come
are played out more roughly; before it they are worth their `FlopValues`."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from feltwise.odds.tables import BITS
from feltwise.rules.actions import Seat
from feltwise.rules.betting import Betting
from feltwise.rules.cards import Card
from feltwise.rules.events import Move, Street
from feltwise.rules.setup import MAX_SEATS
from feltwise.solver.buckets import Buckets, bucket_shares
from feltwise.solver.budget import Budget, Oversight
from feltwise.solver.combos import combos_of
from feltwise.solver.flop_values import FlopPot, FlopValues, flop_values
from feltwise.solver.kernels.bucketed.bucketing import Bucketing
from feltwise.solver.kernels.bucketed.street import BucketedCfr, FlatTree
from feltwise.solver.leaks import POTS, Leaks
from feltwise.solver.payoffs import Claim, Terms, payoffs
from feltwise.solver.rollout import ANYONE, Rollout
from feltwise.solver.solution import Promised, Solution
from feltwise.solver.spot import Spot
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.strategy import Strategy
from feltwise.solver.tree import MovesAt, Node, grow
from feltwise.solver.weights import Floats

_KINDS = {Move.FOLD: 0, Move.CHECK: 1, Move.CALL: 1, Move.BET: 2, Move.RAISE: 2}
# Every move is made now and then, so that the reply to each has a real range to answer.
_SLIP = 0.001
_SLIP_RAISING = 0.005  # after the flop, where people bluff in places that a solver does not
# Of the pot. Before the flop, moves whose values are closer than this are mixed, as flop values
# cannot tell them apart. No hand loses more than an eighth of it.
_BLUR = 0.03
_RARE = 0.04  # in a crowd, a line that is less likely than this is visited less often
# Of its range, the least with which a player makes a bet that has been seen. The reply to a trace
# of a range learns slowly, and pays off whoever makes that bet with strong hands alone.
_MADE = 0.015
# By the players in the hand, the most who bet on each of the next two streets.
_CROWDS = {2: (2, 2), 3: (3, 3), 4: (4, 2)}
_LARGE_CROWD = 3, 0
# The work that a budget's iterations are for, by class of river: before the flop, and after it.
_USUAL_CELLS = 100_000, 400_000
_FEWEST, _MOST = 0.6, 2  # times those iterations
_MOST_WORK = 3.5  # times the usual: at a fixed limit a crowd's tree is wide, but soon settles
_PAID_OFF = 0.5  # of the pot: a bet that flop values, learnt from sound play, do not count on

_Callers = tuple[tuple[Seat, float], ...]  # how often each calls after the flop with any cards


def solve_over_buckets(spot: Spot, budget: Budget, oversight: Oversight) -> Solution:
    values = None if spot.board else flop_values(spot.variant)
    callers = (
        () if spot.board else tuple((s, e.calls) for s, e in spot.turn_leaks.items() if e.calls)
    )
    game = _game(spot.betting, spot.pot, spot.menu, spot.terms, values, callers)
    buckets: Buckets = starting_classes(spot.variant)
    if spot.board:
        buckets = (spot.rollout or rollout_for(spot, budget)).buckets
    cfr = game.solver(spot, buckets)
    usual = _USUAL_CELLS[bool(spot.board)] * budget.grain.rivers
    share, fewest = usual / (cfr.cells + 1), _FEWEST
    if spot.board and spot.variant.fixed_limit:
        fewest = min(fewest, max(_MOST_WORK * share, _FEWEST / 2))
    iterations = round(budget.iterations * min(max(share, fewest), _MOST))
    oversight.learn(cfr, iterations, iterations)
    return game.solution(cfr, buckets)


def rollout_for(spot: Spot, budget: Budget) -> Rollout:
    combos = combos_of(spot.variant)
    dealt = combos.spread({ANYONE: starting_classes(spot.variant).frequency}, spot.board[:3])
    ranges = {**spot.ranges, ANYONE: dealt[ANYONE] * combos.possible(spot.board)}
    return Rollout(combos, spot.board, budget.rounds, budget.grain, ranges)


@lru_cache(maxsize=24)  # growing a tree takes longer than a small solve
def _game(
    betting: Betting,
    pot: int,
    menu: MovesAt,
    terms: Terms,
    values: FlopValues | None,
    callers: _Callers,
) -> "StreetGame":
    return StreetGame(grow(betting, pot, menu), terms, values, callers)


class StreetGame:
    """A tree with its payoffs, ready to be solved for any ranges."""

    def __init__(
        self, root: Node, terms: Terms, values: FlopValues | None = None, callers: _Callers = ()
    ) -> None:
        self._root, self._paying = root, payoffs(terms, root.betting, root.pot)
        self._first_child: dict[Node, int] = {}
        self._places: dict[Node, int] = {}
        nodes, kinds = [root], [0]
        forks: list[tuple[int, int, int, int, float, int]] = []
        sure: dict[tuple[int, Seat], float] = {}
        claims: list[tuple[Claim, int]] = []
        pots: dict[FlopPot, int] = {}
        for index, node in enumerate(nodes):
            betting, pot = node.betting, node.pot
            self._places[node] = index
            live = sum(1 << seat for seat in betting.live)
            if (actor := betting.to_act) is None or not node.moves:
                amounts, at_stake = (
                    self._paying.at_the_end(betting, pot) if actor is None else ({}, [])
                )
                sure |= {(index, seat): amount for seat, amount in amounts.items()}
                forks.append((-1, len(claims), len(at_stake), live, 0, pot))
                for claim in at_stake:
                    kind = (
                        FlopPot.of(claim, betting, pot, at_stake)
                        if values and claim.stack
                        else None
                    )
                    place = pots.setdefault(kind, len(pots)) if kind else -1
                    claims.append((_paid_off(claim, pot, callers), place))
                continue
            if node.moves[0].move is Move.FOLD:
                folded = node.children[0].betting
                sure[len(nodes), actor] = self._paying.of_folding(actor, folded, pot)
            self._first_child[node] = len(nodes)
            blur = _BLUR * pot if values and _may_bet_a_flop(node, actor) else 0
            forks.append((actor, len(nodes), len(node.moves), live, blur, pot))
            kinds.extend([_KINDS[move.move] for move in node.moves])
            nodes += node.children
        self.size = len(nodes)
        flop = terms.street is Street.FLOP
        self._heads_up = [n for n in nodes if flop and not n.moves and len(n.betting.live) == 2]
        self._sure = np.zeros((self.size, MAX_SEATS), np.float32)
        for cell, amount in sure.items():
            self._sure[cell] = amount
        worths = np.concatenate([*map(values.rows, pots)]) if values and pots else None
        self._tree = FlatTree(forks, kinds, self._sure, claims, worths)

    def solver(self, spot: Spot, buckets: Buckets) -> BucketedCfr:
        live = self._root.betting.live
        weights = {seat: bucket_shares(buckets, spot.ranges[seat]) for seat in live}
        slips = _SLIP, _SLIP, _SLIP_RAISING if spot.board else _SLIP
        rare = _RARE if len(live) > 2 else 0
        leaked = self._leaked(spot.leaks)
        cfr = BucketedCfr(self._tree, buckets, weights, leaked, slips, rare, not spot.board)
        if spot.made:
            cfr.insist(self._root.moves.index(spot.made), _MADE)
        if 0 < len(spot.board) < 5:
            crowds, ends = _CROWDS.get(len(live), _LARGE_CROWD), [p * spot.min_bet for p in POTS]
            big_bet = spot.betting.limit.on_next_street().full_bet(0)
            cfr.look_ahead(crowds, spot.variant.pot_limit, big_bet, ends, _later_leaks(spot))
        return cfr

    def solution(self, cfr: BucketedCfr, buckets: Buckets) -> Solution:
        shares, worth, regardless, rough = cfr.results()
        groups, place = buckets.groups, buckets.place

        def strategy_at(node: Node) -> Strategy:
            rows = slice(self._first_child[node], self._first_child[node] + len(node.moves))

            def values() -> Floats:
                return (worth[rows].astype(np.float64) - self._giving_up(node)).astype(np.float32)

            seldom = rough[self._places[node]]
            return Strategy(
                node.moves, groups, place, shares[rows], values, regardless[rows], rough=seldom
            )

        ahead = {node: cfr.next_values(self._places[node]) for node in self._heads_up}

        def promised_at(node: Node, card: Card | None) -> Promised:
            if not card or (found := ahead.get(node)) is None:
                return {}
            assert isinstance(buckets, Bucketing)
            lane, places = buckets.after(BITS[card])
            worth = np.pad(found[:, :, lane], ((0, 0), (0, 1))).take(places, axis=1)
            return dict(zip(node.betting.live, worth, strict=True))

        return Solution(self._root, strategy_at, cfr.iterations, promised_at=promised_at)

    def _leaked(self, leaks: Mapping[Seat, Leaks]) -> Floats:
        """By node, how often the move that leads to it is made with any cards."""
        leaked = np.zeros(self.size, np.float32)
        for node, first in self._first_child.items() if leaks else ():
            if own := leaks.get(node.moves[0].seat):
                shares = own.by_move(node.betting, node.pot, node.moves, node is not self._root)
                leaked[first : first + len(shares)] = shares
        return leaked

    def _giving_up(self, node: Node) -> float:
        seat = node.betting.to_act
        assert seat is not None
        if node.moves[0].move is Move.FOLD:
            return float(self._sure[self._first_child[node], seat])
        return self._paying.of_folding(seat, node.betting, node.pot)


def _paid_off(claim: Claim, pot: int, callers: _Callers) -> Claim:
    """Before the flop, with the implied odds that each rival who calls too much will give."""
    calls = dict(callers)
    if not calls or claim.seat in calls:
        return claim
    paying = sum(share for seat, share in callers if claim.rivals >> seat & 1)
    return claim._replace(prize=claim.prize + paying * min(claim.stack, _PAID_OFF * pot))


def _may_bet_a_flop(node: Node, seat: Seat) -> bool:
    """Where it cannot, as when the choice is all-in or fold, the seat's values are exact."""
    with_chips = node.betting.with_chips
    if seat not in with_chips or len(with_chips) < 2:
        return False
    return not node.moves or any(_may_bet_a_flop(child, seat) for child in reversed(node.children))


def _later_leaks(spot: Spot) -> Floats:
    noted = np.zeros((MAX_SEATS, 2, len(POTS) + 1, 5), np.float32)
    streets = (spot.turn_leaks, spot.river_leaks)[spot.terms.street is Street.TURN :]
    for street, leaks in enumerate(streets):
        for seat, own in leaks.items():
            noted[seat, street] = own.by_pot()
    return noted
