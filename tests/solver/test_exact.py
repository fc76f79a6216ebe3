import pickle
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache, partial
from itertools import combinations, product

import numpy as np
import pytest

from feltwise.odds.errors import InvalidSpot
from feltwise.odds.grid import combo
from feltwise.rules.actions import Bet, Fold
from feltwise.rules.best_hand import best_hand
from feltwise.rules.cards import parse_cards
from feltwise.rules.variants import HOLDEM, PINEAPPLE, SHORT_DECK
from feltwise.solver.budget import Budget, ExactBudget
from feltwise.solver.combos import combos_of
from feltwise.solver.exact import prepare
from feltwise.solver.leaks import BetFaced
from feltwise.solver.solve import solve
from feltwise.solver.tree import breadth_first, grow
from tests.support.best_response import Matchups, arrivals, paid_at, played_by, winnings
from tests.support.endgames import (
    ALL_IN,
    dealt,
    holes,
    leaking,
    sizes,
    solved_by_hand,
    street,
    uneven,
    weights,
)

RIVER, TURN = parse_cards("Kh9h7c6sTd"), parse_cards("Kh9h7c6s")
WIDE = {0: uneven("60%", 1), 1: uneven("45%", 2)}
SMALL_TREE = sizes((0.7, ALL_IN), (ALL_IN,))


def of(rows, hand, variant=HOLDEM):
    """One hand's figure for each move."""
    return rows[:, holes(variant).index(combo(parse_cards(hand)))].tolist()


def held(weighted, board, variant=HOLDEM):
    """The index and weight of each hand that is in a range."""
    live = (set(board).isdisjoint(hole) for hole in holes(variant))
    return {hand: float(weighted[hand]) for hand, can in enumerate(live) if can and weighted[hand]}


def worth(solved, weighted, board):
    """What the first to act expects, leaving card removal aside."""
    won, hands = (solved.strategy.shares * solved.strategy.values()).sum(0), held(weighted, board)
    return sum(weight * won[hand] for hand, weight in hands.items()) / sum(hands.values())


class BruteForce:
    """Plays out every pair of hands by the rules, sharing nothing with the kernels."""

    def __init__(self, variant, board, ranges, solved):
        self.variant, self.board, self.root = variant, board, solved.node
        self.holes = holes(variant)
        self.shares = cache(lambda node: solved.strategy_at(node).shares.tolist())
        self.ranges = {seat: held(ranges[seat], board, variant) for seat in ranges}
        self.strength = cache(
            lambda hand, board: best_hand(variant, self.holes[hand], board).strength
        )
        self.equity = cache(self._equity)

    def _equity(self, ours, theirs):
        seen = self.board + self.holes[ours] + self.holes[theirs]
        unseen = [card for card in self.variant.deck if card not in seen]
        boards = [self.board + cards for cards in combinations(unseen, 5 - len(self.board))]
        pairs = [(self.strength(ours, each), self.strength(theirs, each)) for each in boards]
        return sum((a > b) + (a == b) / 2 for a, b in pairs) / len(pairs)

    def facing(self, seat, hand):
        (other,) = self.ranges.keys() - {seat}
        ours = set(self.holes[hand])
        return {h: w for h, w in self.ranges[other].items() if ours.isdisjoint(self.holes[h])}

    def share(self, node, move, hand):
        return self.shares(node)[move][hand]

    def after(self, node, move, reach):
        return {hand: weight * self.share(node, move, hand) for hand, weight in reach.items()}

    def stack(self, node, seat, hand, reach, best):
        """The seat's stack at the end, summed over the opponent's range."""
        betting = node.betting
        if betting.to_act == seat:
            ends = [self.stack(child, seat, hand, reach, best) for child in node.children]
            mixed = sum(self.share(node, move, hand) * end for move, end in enumerate(ends))
            return max(ends) if best else mixed
        if node.moves:
            return sum(
                self.stack(child, seat, hand, self.after(node, move, reach), best)
                for move, child in enumerate(node.children)
            )
        stack, pot = betting.stacks[seat], node.pot
        if len(betting.live) == 1:
            return (stack + pot * (seat in betting.live)) * sum(reach.values())
        if back := betting.uncalled:
            stack, pot = stack + back.chips * (back.seat == seat), pot - back.chips
        return sum(w * (stack + pot * self.equity(hand, theirs)) for theirs, w in reach.items())

    def exploitability(self):
        gained = -self.root.pot
        for seat, hands in self.ranges.items():
            won = deals = 0
            for hand, weight in hands.items():
                reach = self.facing(seat, hand)
                won += weight * self.stack(self.root, seat, hand, reach, best=True)
                deals += weight * sum(reach.values())
            gained += won / deals - self.root.betting.stacks[seat]
        return gained / 2 / self.root.pot

    def values(self, line, hand):
        """Of each move at the node that the line of moves leads to."""
        nodes = [self.root]
        for move in line:
            nodes.append(nodes[-1].children[move])
        node = nodes[-1]
        seat = node.betting.to_act
        reach = self.facing(seat, hand)
        for before, move in zip(nodes, line, strict=False):
            if before.betting.to_act != seat:
                reach = self.after(before, move, reach)
        ends = (self.stack(child, seat, hand, reach, best=False) for child in node.children)
        return node, [end / sum(reach.values()) - node.betting.stacks[seat] for end in ends]


def facing_a_bet():
    """Seat 1 has bet, seat 2 has folded, and seat 4 is short."""
    start = street(sizes((0.5, ALL_IN), (ALL_IN,)), 195, (0, 900, 500, 0, 340), (1, 2, 4))
    betting = start.betting
    for wager in Bet(1, 60), Fold(2):
        betting = betting.after(betting.judge(wager, None))
    return replace(start, betting=betting)


@pytest.mark.parametrize("variant", [HOLDEM, SHORT_DECK, PINEAPPLE], ids=lambda each: each.key)
@pytest.mark.parametrize("board", [RIVER, TURN, parse_cards("KhKd7h7c8h")], ids=str)
@pytest.mark.parametrize("mid_street", [False, True])
def test_values_and_exploitability_are_those_of_brute_force(variant, board, mid_street):
    start = facing_a_bet() if mid_street else street(SMALL_TREE, stacks=(700, 260))
    texts = "AA, KQs, 98s, AhJh, QJs, 77", "AKs, TT, A8s, QhJh, KQs, 76s"
    seats = zip(start.betting.live, texts, strict=True)
    ranges = {seat: uneven(text, seat, variant) for seat, text in seats}
    solved = solved_by_hand(start, board, ranges, iterations=2, variant=variant)
    oracle = BruteForce(variant, board, ranges, solved)
    assert solved.exploitability == pytest.approx(oracle.exploitability(), abs=2e-4)
    assert solved.exploitability > 0.01
    for line, hand in product([(), (2,)], ["AsAd", "AhJh", "QsJs", "Tc6d"]):
        node, values = oracle.values(line, holes(variant).index(combo(parse_cards(hand))))
        assert of(solved.strategy_at(node).values(), hand, variant) == pytest.approx(
            values, abs=0.1
        )


@pytest.mark.parametrize("size", [0.1, 0.5, 1, 2, 9.5])
def test_a_polarised_range_bluffs_and_is_called_as_the_price_dictates(size):
    start = street(sizes((size,)))
    ranges = {0: weights("AsAd, 4c3c, 4d3d, 4s3s"), 1: weights("QQ")}
    solved = solved_by_hand(start, parse_cards("Ah9h7c2sTd"), ranges, iterations=1000)
    bets = solved.strategy.shares
    bluffs = sum(of(bets, hand)[1] for hand in ("4c3c", "4d3d", "4s3s"))
    assert of(bets, "AsAd")[1] == pytest.approx(1, abs=0.01)
    assert bluffs == pytest.approx(size / (1 + size), abs=0.01)
    calls = of(solved.after(1).strategy.shares, "QsQd")[1]
    assert calls == pytest.approx(1 / (1 + size), abs=0.01)


def test_ace_king_queen_is_worth_what_kuhn_found():
    """Each rank is one combination, so the players cannot hold the same."""
    start, cards = street(sizes((0.5,))), weights("AsAd, KsKd, QsQd")
    board = parse_cards("2c3h7c8h9d")
    solved = solved_by_hand(start, board, {0: cards, 1: cards}, iterations=1000)
    assert worth(solved, cards, board) == pytest.approx(50 - 50 / 18, abs=0.05)
    checked, bet = (solved.after(move).strategy.shares for move in (0, 1))
    hands = "AsAd", "KsKd", "QsQd"
    assert [of(checked, hand)[1] for hand in hands] == pytest.approx([1, 0, 1 / 3], abs=0.01)
    assert [of(bet, hand)[1] for hand in hands] == pytest.approx([1, 1 / 3, 0], abs=0.01)


@pytest.mark.parametrize("hands", [1326, 96])
def test_two_streets_let_a_polarised_range_bluff_more(hands):
    """Each bet of the pot wins it for half as many hands again as could bet for value."""
    board, menu = parse_cards("AsAdKh2c"), sizes((1,))
    start = street(menu, stacks=(400, 400))
    ranges = {0: weights("AhAc, 97s, 86s"), 1: weights("KsQd, KdJc, KcTs")}
    solved = solved_by_hand(start, board, ranges, menu, iterations=200, hands=hands)
    assert worth(solved, ranges[0], board) == pytest.approx(100 * 1.5**2 / 9, abs=1)


@pytest.mark.parametrize("board", ["Kh9d7c2s", "Kh9h7c6s", "Kh9h7c6c", "Kh9h7h7s", "Kh9h7h2h"])
@pytest.mark.parametrize("variant", [HOLDEM, SHORT_DECK], ids=lambda each: each.key)
def test_a_merged_turn_is_hard_to_exploit_with_every_hand_told_apart(variant, board):
    board, start = parse_cards(board.replace("2", "A")), street(SMALL_TREE, stacks=(200, 200))
    texts = "TT+, AQs, K9s, T8s, 76s, QJs", "88-JJ, KQs, A7s, JTs, 98s, 86s"
    ranges = {seat: weights(text, variant) for seat, text in enumerate(texts)}
    solved = solved_by_hand(start, board, ranges, iterations=200, hands=300, variant=variant)
    assert BruteForce(variant, board, ranges, solved).exploitability() < 0.02


@pytest.mark.parametrize(("board", "hands"), [(RIVER, 1326), (TURN, 96), (TURN, 1)])
def test_every_hand_has_a_strategy_everywhere_and_folding_is_worth_nothing(board, hands):
    start, ranges = street(SMALL_TREE), {0: weights("AA"), 1: weights("KQs, 55")}
    solved = solved_by_hand(start, board, ranges, SMALL_TREE, iterations=50, hands=hands)
    possible = [set(board).isdisjoint(hole) for hole in holes()]
    for node in (node for node in breadth_first(solved.node) if node.moves):
        strategy, values = solved.strategy_at(node).shares, solved.strategy_at(node).values()
        totals = strategy.sum(0).tolist()
        assert totals == pytest.approx([float(can) for can in possible], abs=1e-5)
        assert -951 < values.min() <= values.max() < 2001
        if node.betting.to_call(node.betting.to_act):
            assert not values[0].any()


@pytest.mark.parametrize(("board", "nuts"), [(RIVER, "QsJs"), (TURN, "Ts8s")])
def test_hands_outside_the_range_play_well_even_where_they_never_go(board, nuts):
    start = street(SMALL_TREE)
    ranges = {0: weights("TT+, AJs+, KQ"), 1: weights("66+, AT+, KJ+, 98s")}
    solved = solved_by_hand(start, board, ranges, SMALL_TREE, iterations=150, hands=200)
    for node in breadth_first(solved.node):
        if node.moves and node.betting.bet == 950:
            assert of(solved.strategy_at(node).shares, nuts)[1] > 0.97
            assert of(solved.strategy_at(node).shares, "3d2c")[0] > 0.97


@pytest.mark.parametrize("board", [RIVER, TURN], ids=str)
def test_no_hand_gains_by_a_size_that_is_not_used(board):
    start = street(sizes((0.1, 0.7, 3, ALL_IN), (1, ALL_IN)))
    solved = solved_by_hand(start, board, WIDE, SMALL_TREE, iterations=300, hands=128)
    strategy, values = solved.strategy.shares, solved.strategy.values()
    hands = held(WIDE[0], board)
    assert sum(strategy[4, hand] for hand in hands) < 0.01 * len(hands)
    for hand in hands:
        own = sum(a * b for a, b in zip(strategy[:, hand], values[:, hand], strict=True))
        assert max(values[:, hand]) < own + 0.02 * start.pot


def test_a_slight_leak_of_betting_makes_the_reply_to_an_unused_size_agree_with_its_values():
    start = street(sizes((0.1, 0.7, 3, ALL_IN), (1, ALL_IN)))
    budget = Budget(1, exact=ExactBudget(1, 1, 150, any_size=0.03))
    solved = solve(dealt(start, RIVER, WIDE), budget)
    strategy, values = solved.after(4).strategy.shares, solved.after(4).strategy.values()
    clear = [hand for hand in held(WIDE[1], RIVER) if abs(values[1, hand]) > 30]
    assert len(clear) > 300
    assert all((strategy[1, hand] > 0.5) == (values[1, hand] > 0) for hand in clear)


def test_any_board_merges_into_a_game_that_converges(count):
    luck, start, river = random.Random(1), street(SMALL_TREE, stacks=(300, 200)), SMALL_TREE
    for _ in range(count(12, 200)):
        variant = luck.choice([HOLDEM, SHORT_DECK])
        board, hands = tuple(luck.sample(variant.deck, 4)), luck.choice([5, 50, 130, 200])
        ranges = {seat: uneven(luck.choice(["3%", "80%"]), seat, variant) for seat in (0, 1)}
        solved = solved_by_hand(
            start, board, ranges, river, iterations=150, hands=hands, variant=variant
        )
        assert 0 < solved.exploitability < 0.01


def test_solving_stops_at_the_target():
    solved = solved_by_hand(street(SMALL_TREE), RIVER, WIDE, iterations=999, target=0.005)
    assert solved.iterations < 150
    assert 0.001 < solved.exploitability < 0.005


@pytest.mark.parametrize("board", [RIVER, TURN], ids=str)
def test_a_calling_station_is_not_bluffed_and_a_folder_is(board):
    start, river = street(SMALL_TREE), SMALL_TREE

    def against(leaks):
        both = {"leaks": {1: leaks}, "river_leaks": {1: leaks}}
        return solved_by_hand(start, board, WIDE, river, iterations=100, hands=96, **both)

    station, folder = against(leaking(0, 0.8)), against(leaking(0.8))
    assert of(station.strategy.shares, "3d2c")[0] > 0.95
    assert of(station.after(2).strategy.shares, "3d2c") == pytest.approx([0.2, 0.8], abs=0.01)
    assert worth(folder, WIDE[0], board) > 80
    assert max(station.exploitability, folder.exploitability) < 0.01


def test_leaks_alone_do_as_they_say_and_call_when_they_cannot_raise():
    start = street(SMALL_TREE)
    free, facing = (
        leaking(0, 0.5, 0, 0.25, 0, 0.25, facing=[BetFaced.NOTHING]),
        leaking(0.2, 0.3, 0, 0, 0, 0, 0.5),
    )
    leaks = free._replace(shares=free.shares + facing.shares)
    solved = solved_by_hand(start, RIVER, WIDE, iterations=3, leaks={1: leaks})
    checked, bet, shoved = (
        of(solved.strategy_at(node).shares, "AsAd") for node in solved.node.children
    )
    assert checked == pytest.approx([0.5, 0.25, 0.25])
    assert bet == pytest.approx([0.2, 0.3, 0.5])
    assert shoved == pytest.approx([0.2, 0.8])


def test_threads_get_the_same_answers_and_an_answer_is_small():
    start, river = street(SMALL_TREE), SMALL_TREE

    def answer(board):
        solved = solved_by_hand(start, board, WIDE, river, iterations=30, hands=96)
        assert len(pickle.dumps(solved)) < 250_000
        strategy = solved.strategy
        return strategy.shares.tolist(), strategy.values().tolist(), solved.exploitability

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(answer, [TURN, RIVER] * 3)) == [answer(TURN), answer(RIVER)] * 3


@pytest.mark.parametrize("board", [RIVER, TURN], ids=str)
def test_a_decision_promises_both_seats_what_brute_force_gives_them(board):
    ranges = {0: uneven("AA, KQs, 98s, QJs", 0), 1: uneven("AKs, TT, A8s, 76s", 1)}
    solved = solved_by_hand(street(SMALL_TREE, stacks=(700, 260)), board, ranges, iterations=2)
    oracle, node, promised = (
        BruteForce(HOLDEM, board, ranges, solved),
        solved.node,
        solved.promised(1),
    )
    for seat, name in product((0, 1), ("AsAd", "QsJs", "4c3d")):
        hand = holes().index(combo(parse_cards(name)))
        reach = oracle.after(node, 1, oracle.facing(1, hand)) if seat else oracle.facing(0, hand)
        end = oracle.stack(node.children[1], seat, hand, reach, best=False) / sum(reach.values())
        assert promised[seat][hand] == pytest.approx(
            end - node.children[1].betting.stacks[seat], abs=0.1
        )


@pytest.mark.parametrize(("hands", "error"), [(1326, 0.01), (160, 3)])
def test_what_a_turn_promises_for_each_river_adds_up_to_the_value_of_calling(hands, error):
    start = street(sizes((0.5,)), stacks=(250, 250))
    solved = solved_by_hand(start, TURN, WIDE, sizes((1,)), iterations=20, hands=hands)
    met, bets, facing = combos_of(HOLDEM).met, WIDE[0] * solved.strategy.shares[1], solved.after(1)
    won, deals = 0, 0
    for card in set(HOLDEM.deck).difference(TURN):
        possible = combos_of(HOLDEM).possible((*TURN, card))
        meeting, promised = possible * met(bets * possible), facing.promised(1, card)[1]
        assert not promised[possible == 0].any()
        won, deals = won + meeting * promised, deals + meeting
    each = list(held(WIDE[1], TURN))
    assert np.abs(won[each] / deals[each] - 50 - facing.strategy.values()[1, each]).mean() < error
    assert facing.promised(0, RIVER[4]) == {}  # nothing follows a fold


def best_for(seat, solved, ranges, board):
    """What each of the seat's hands gains by a best response to the other's range, on a river."""
    root, matchups = solved.node, Matchups.on(HOLDEM, board)
    reach = arrivals(root, played_by(solved), ranges)
    leaves = [node for node in reach if not node.moves]
    paid = dict(zip(leaves, paid_at(leaves, seat, reach, matchups), strict=True))
    met = matchups.meets @ ranges[1 - seat]
    return winnings(root, seat, paid) / np.maximum(met, 1e-9) - root.betting.stacks[seat]


@pytest.mark.parametrize("seats", [(0,), (0, 1)], ids=["one", "both"])
def test_a_range_taken_to_hold_no_bluff_cannot_bluff_for_more_than_it_was_promised(seats):
    start, board = street(sizes((1,))), parse_cards("Ah9h7c2sTd")
    ranges, bluff = {0: weights("AA"), 1: weights("QQ")}, holes().index(combo(parse_cards("4c3c")))
    ahead = weights("A2+, QQ+, TT, 99, 77, 22, T9, T7, 97, T2, 92, 72, J8, 86")
    promised = np.where(ahead, 200, 20)
    trusting = solved_by_hand(start, board, ranges, iterations=100)
    assert best_for(0, trusting, ranges, board)[bluff] > 95
    safe = solved_by_hand(
        start, board, ranges, iterations=300, promised=dict.fromkeys(seats, promised)
    )
    assert 15 < best_for(0, safe, ranges, board)[bluff] < 26  # it calls enough, and no more
    assert safe.promised()[0][bluff] < 26


@pytest.mark.parametrize("board", [RIVER, TURN], ids=str)
def test_promises_that_are_a_little_wrong_cost_little(board):
    start, luck = street(SMALL_TREE, stacks=(200, 200)), np.random.default_rng(1)
    ranges = {0: weights("TT+, AQs, K9s, T8s, 76s, QJs"), 1: weights("88-JJ, KQs, A7s, JTs, 98s")}
    solved = partial(solved_by_hand, start, board, ranges, iterations=150, hands=300)
    promised = {seat: luck.normal(each, 5) for seat, each in solved().promised().items()}
    assert BruteForce(HOLDEM, board, ranges, solved(promised=promised)).exploitability() < 0.02


def test_two_solves_are_watched_as_one_and_their_promises_are_checked():
    spot, told = dealt(street(SMALL_TREE), RIVER, WIDE), []
    budget = Budget(1, exact=ExactBudget(1, 1, 20))
    promised = replace(spot, promised=solve(spot, budget).promised())
    solve(promised, budget, progress=told.append)
    assert told == [each / 8 for each in range(9)]
    assert promised != spot
    for bad in np.zeros(3), np.full(1326, np.nan):
        with pytest.raises(InvalidSpot, match="promised"):
            solve(replace(spot, promised={0: bad}), budget)


@pytest.mark.parametrize(("board", "hands"), [(RIVER, 1326), (TURN, 1326), (TURN, 60)], ids=str)
def test_a_kernel_adopts_one_player_s_strategy_on_every_street_and_not_the_other_s(board, hands):
    spot = dealt(street(SMALL_TREE), board, WIDE)
    spot = replace(spot, river_menu=spot.menu).checked()
    root = grow(spot.betting, spot.pot, spot.menu)
    learnt, fresh = (prepare(spot, root, hands).cfr for _ in range(2))
    learnt.learn(5)
    before = fresh.worth(0, True)
    fresh.adopt(learnt, 0)
    assert fresh.worth(1, True) == learnt.worth(1, True)  # a best response to the first player
    assert fresh.worth(0, True) == before != learnt.worth(0, True)
