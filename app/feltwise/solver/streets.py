"""Two seats' betting from a street to the river, as the exact kernel takes it."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from itertools import accumulate

from feltwise.rules.actions import Seat
from feltwise.solver.kernels.exact.cfr import FOLD, SHOWDOWN
from feltwise.solver.leaks import Leaks
from feltwise.solver.payoffs import PrizePayoffs
from feltwise.solver.spot import Spot
from feltwise.solver.tree import MovesAt, Node, breadth_first, grow

Stakes = tuple[float, ...]
Step = tuple[int, int, float, Stakes]
Lines = list[tuple[tuple[int, int], list[Step]]]
tree_of = lru_cache(maxsize=200)(grow)


def streets_of(spot: Spot, root: Node, any_size: float = 0) -> list[Lines]:
    """This street and those to come. Lines that leave the same pot have the same tree."""
    seats, stakes_at = spot.betting.live, _stakes_in(spot)
    steps_of = partial(_steps, seats=seats, stakes_at=stakes_at, any_size=any_size)
    streets: list[Lines] = [[((0, 0), steps_of(root, spot.leaks))]]
    roots = [root]
    to_come: list[tuple[MovesAt | None, Mapping[Seat, Leaks]]]
    to_come = [(spot.turn_menu, {}), (spot.river_menu, spot.river_leaks)]
    for menu, leaks in to_come[len(spot.board) - 3 :]:
        following = {
            (line, index): _next_street(leaf, menu, spot.min_bet)
            for line, each in enumerate(roots)
            for index, leaf in enumerate(breadth_first(each))
            if not leaf.moves and len(leaf.betting.live) == 2
        }
        roots = list(following.values())
        steps = {each: steps_of(each, leaks, ahead=True) for each in set(roots)}
        streets.append([(leaf, steps[each]) for leaf, each in following.items()])
    return streets


def in_pairs(steps: list[Step]) -> list[Step]:
    """The same game, where each decision is between one move and all those after it."""
    firsts = [*accumulate((moves for _player, moves, *_rest in steps), initial=1)]

    def choosing(among: range) -> tuple[Step, range]:
        children = range(firsts[among[0]], firsts[among[0] + 1])
        return choosing(children) if len(children) == 1 else (steps[among[0]], children)

    found = [choosing(range(1))]
    for step, children in found:
        if children:
            rest = children[1:]
            found += choosing(children), (step, rest) if rest[1:] else choosing(rest)
    return [(player, 2 * bool(moves), leak, stakes) for (player, moves, leak, stakes), _c in found]


def _next_street(leaf: Node, menu: MovesAt | None, min_bet: int) -> Node:
    if not menu or len(leaf.betting.with_chips) < 2:
        return leaf
    return tree_of(leaf.betting.next_street(min_bet), leaf.pot, menu)


def _steps(
    root: Node,
    leaks: Mapping[Seat, Leaks],
    seats: tuple[Seat, ...],
    stakes_at: Callable[[Node], Stakes],
    any_size: float,
    ahead: bool = False,
) -> list[Step]:
    steps: list[Step] = []
    regardless = [0.0]
    for index, node in enumerate(breadth_first(root)):
        if (seat := node.betting.to_act) is None:
            player = SHOWDOWN if len(node.betting.live) == 2 else FOLD
        else:
            player = seats.index(seat)
            regardless += _regardless(node, leaks.get(seat), any_size, ahead or node is not root)
        steps.append((player, len(node.moves), regardless[index], stakes_at(node)))
    return steps


def _stakes_in(spot: Spot) -> Callable[[Node], Stakes]:
    if not spot.terms.prizes:
        return partial(_chips_at_stake, spot.betting.live)
    return partial(_prizes_at_stake, PrizePayoffs(spot.terms, spot.betting, spot.pot), spot.pot)


def _chips_at_stake(seats: tuple[Seat, ...], node: Node) -> Stakes:
    """Each player counts as having put in half the dead money."""
    betting, (first, second) = node.betting, seats
    dead = (node.pot - betting.bets[first] - betting.bets[second]) / 2
    stakes = dead + betting.bets[first], dead + betting.bets[second]
    if betting.to_act is not None:
        return stakes
    if len(betting.live) == 2:
        return min(stakes), min(stakes)
    won = stakes[1] if first in betting.live else -stakes[0]
    return won, -won


def _prizes_at_stake(paying: PrizePayoffs, first_pot: int, node: Node) -> Stakes:
    betting, first = node.betting, paying.root.live[0]

    def gains(share: float) -> list[float]:
        return [each - first_pot / 2 for each in paying.if_shared(share, betting, node.pot)]

    if len(betting.live) == 1:
        return (*gains(first in betting.live),)
    won, lost = gains(1), gains(0)
    if betting.to_act is not None:
        return -lost[0], -won[1]
    return -lost[0], -won[1], won[0], lost[1], *gains(1 / 2)


def _regardless(node: Node, leaks: Leaks | None, any_size: float, ahead: bool) -> list[float]:
    """How often each move is made with any cards. Where there is no raise, `any_size` calls."""
    moves = node.moves
    shares = leaks.by_move(node.betting, node.pot, moves, ahead) if leaks else [0.0] * len(moves)
    raises = [place for place, move in enumerate(moves) if move.move.aggressive]
    places, slip = raises or [len(moves) - 1], any_size * (1 - sum(shares))
    for place in places:
        shares[place] += slip / len(places)
    return shares
