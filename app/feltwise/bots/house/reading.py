"""Reading a hand: each seat's range, narrowed by Bayes' rule at every move that it makes.

A move's likelihood comes from the strategy that the reader itself would play there. No reading
holds a hole card, so bots that read alike share their work through the caches.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from feltwise.base.frozen import changed
from feltwise.bots.house import crowd
from feltwise.bots.house.notes import Noted
from feltwise.bots.house.skills import Skill
from feltwise.bots.house.sources import book, live
from feltwise.odds.tables import bits
from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.dealer import start
from feltwise.rules.events import Acted, Move, Street
from feltwise.rules.hand import Hand
from feltwise.rules.setup import Setup
from feltwise.solver.combos import combos_of
from feltwise.solver.leaks import Leaks
from feltwise.solver.payoffs import Terms
from feltwise.solver.rollout import ANYONE, Rollout
from feltwise.solver.sizing import LAST_STREET, Sizing, letter
from feltwise.solver.solution import Solution
from feltwise.solver.spot import Spot
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.strategy import Strategy
from feltwise.solver.weights import Floats, blended, dot, tally, total, unblocked

_SURPRISE = 0.05  # of those who make a move, the share taken to hold any hand that they might
_SURPRISE_IN_A_CROWD = 0.2  # a solver bets into several players far more carefully than people do
_READ = (Acted, ev.Returned, ev.Gathered, ev.BoardDealt)


@dataclass(frozen=True)
class Reader:
    skill: Skill
    prizes: tuple[int, ...] = ()
    leaks: Noted = ()
    own_seat: Seat | None = None  # whose moves are known to follow the strategy


@dataclass(frozen=True, eq=False)
class Reading:
    reader: Reader
    hand: Hand
    ranges: Mapping[Seat, Floats]  # over the starting classes, and then over the combos
    page: str | None  # in the book, while the hand keeps to it
    rollout: Rollout | None = None
    raises: int = 0  # on this street
    solution: Solution | None = None  # an earlier one that foresaw this decision
    in_earnest: tuple[Seat, ...] = ()  # whose leaks are set aside for the rest of the street

    def menu(self, also: Acted | None = None) -> Sizing:
        hand, sizes = self.hand, self.reader.skill.sizes
        limit = hand.pot_for_limit
        return Sizing(
            hand.street,
            hand.setup.min_bet,
            sizes.get(hand.street, sizes[Street.FLOP]),
            self.raises,
            None if limit is None else limit - hand.pot,
            hand.betting.aggressor,
            also=also,
        )

    @property
    def terms(self) -> Terms:
        return Terms.of(self.hand, self.reader.prizes)

    @property
    def leaks(self) -> dict[Seat, Leaks]:
        return self._leaks_on(self.hand.street)

    def _leaks_on(self, street: Street) -> dict[Seat, Leaks]:
        return {
            seat: leaks
            for seat, on, leaks in self.reader.leaks
            if on is street and seat in self.ranges and seat not in self.in_earnest
        }

    def spot(self, also: Acted | None) -> Spot:
        hand = self.hand
        return Spot(
            hand.setup.variant,
            hand.board,
            hand.betting,
            hand.pot,
            hand.setup.min_bet,
            self.terms,
            {seat: self.ranges[seat] for seat in hand.betting.live},
            self.menu(also),
            Sizing(Street.RIVER, hand.setup.min_bet, LAST_STREET),
            self.leaks,
            self.rollout,
            self._leaks_on(Street.RIVER) if hand.street is Street.TURN else {},
        )

    def strategy(self, also: Acted | None = None) -> Strategy:
        """For the seat to act. `also` is a move to include, whether or not it is on the menu."""
        return _think(self, also)[0]

    @property
    def solved(self) -> Solution | None:
        """The solution behind the strategy; None where it comes from the book."""
        return _think(self, None)[1]

    def nearest(self, moves: tuple[Acted, ...], made: Acted) -> int | None:
        """Which of the moves is as good as the one made."""
        betting, same = self.hand.betting, self.reader.skill.same_size
        pot = betting.pot_after_call(made.seat, self.hand.pot)
        gaps = {
            abs(move.to - made.to) * made.move.aggressive: index
            for index, move in enumerate(moves)
            if letter(betting, move) == letter(betting, made)
        }
        allowed = same * max(made.to - betting.bet, pot / 2)
        return gaps[min(gaps)] if gaps and min(gaps) <= allowed else None


def read(reader: Reader, hand: Hand) -> Reading:
    reading = _deal(reader, hand.setup)
    for event in hand.events:
        if isinstance(event, _READ):
            on_the_board = reading.rollout or isinstance(event, ev.BoardDealt)
            reading = (_postflop if on_the_board else _preflop)(reading, event)
    return reading


def forget_the_board() -> None:
    """Free the readings of a finished hand, whose board will not come again."""
    _postflop.cache_clear()
    _think.cache_clear()


@lru_cache(maxsize=32)
def _deal(reader: Reader, setup: Setup) -> Reading:
    hidden = (UNKNOWN,) * setup.variant.hole_cards
    hand = start(setup).after(ev.HoleDealt((hidden,) * len(setup.stacks)))
    ranges = dict.fromkeys([*setup.seats, ANYONE], starting_classes(setup.variant).frequency)
    usual = not Terms.of(hand, reader.prizes).prizes
    return Reading(reader, hand, ranges, book.first_page(setup) if usual else None)


def _after(reading: Reading, event: ev.Event) -> Reading:
    hand = reading.hand.after(event)
    if isinstance(event, Acted):
        raises = reading.raises + event.move.aggressive
        return changed(_after_move(_wary(reading, event), event), hand=hand, raises=raises)
    if not isinstance(event, ev.BoardDealt):
        return changed(reading, hand=hand)
    combos, ranges = combos_of(hand.setup.variant), reading.ranges
    if reading.rollout:
        ranges = {s: unblocked(each, combos.hands, bits(event.cards)) for s, each in ranges.items()}
    else:
        ranges = combos.spread(ranges, hand.board)
    budget = reading.reader.skill.budget
    rollout = Rollout(combos, hand.board, budget.rounds, budget.bands, ranges)
    return Reading(reading.reader, hand, ranges, None, rollout)


# The same openings come again and again, and the same boards never.
_preflop, _postflop = lru_cache(maxsize=250)(_after), lru_cache(maxsize=50)(_after)


def _after_move(reading: Reading, made: Acted) -> Reading:
    betting, solution, seat = reading.hand.betting, reading.solution, made.seat
    page = None if reading.page is None else reading.page + letter(betting, made)
    foreseen = reading.nearest(solution.node.moves, made) if solution else None
    following = solution.after(foreseen) if solution and foreseen is not None else None
    if made.move is Move.FOLD:
        ranges = {other: each for other, each in reading.ranges.items() if other != seat}
        return changed(reading, ranges=ranges, page=page, solution=following)
    # In a crowd nearly every hand checks.
    tells_nothing = made.move is Move.CHECK and reading.rollout and len(betting.live) > 3
    if tells_nothing or not reading.reader.skill.reads:
        return changed(reading, page=None, solution=None)

    usual = reading.nearest(tuple(reading.menu()(betting, reading.hand.pot)), made) is not None
    page = page if usual else None
    in_book = _in_the_book(reading) if usual else None
    if made.move is Move.CALL and len(betting.live) > 2 and not in_book:
        narrowed = crowd.after_calling(reading.hand, reading.rollout, reading.ranges, reading.leaks)
    else:
        strategy, solution = _think(reading, None if usual else made)
        index = reading.nearest(strategy.moves, made)
        assert index is not None
        into_a_crowd = made.move.aggressive and _in_the_pot(reading) > 2
        following = solution.after(index) if solution and not into_a_crowd else None
        surprise = _SURPRISE_IN_A_CROWD if into_a_crowd else _SURPRISE
        known = seat == reading.reader.own_seat
        narrowed = _narrowed(reading.ranges[seat], strategy, index, None if known else surprise)
    return changed(
        reading, ranges={**reading.ranges, seat: narrowed}, page=page, solution=following
    )


def _wary(reading: Reading, made: Acted) -> Reading:
    """A bet or raise that no leak accounts for is answered as a stranger's would be.

    A solution that presses on a player's leaks expects them to escape by their other moves, with
    weak hands too. So it would pay off someone who keeps those moves for strong ones.
    """
    hand, solution, leaks = reading.hand, reading.solution, reading.leaks.get(made.seat)
    if not (leaks and made.move.aggressive):
        return reading
    if not any(leaks.by_move(hand.betting, hand.pot, [made])):
        return changed(reading, solution=None, in_earnest=(*reading.in_earnest, made.seat))
    if solution and (move := reading.nearest(solution.node.moves, made)) is not None:
        planned = partial(
            leaks.by_move, solution.node.betting, solution.node.pot, solution.node.moves
        )
        if planned(ahead=True)[move] > planned()[move]:  # it stood in for another size
            return changed(reading, solution=None)
    return reading


def _in_the_pot(reading: Reading) -> int:
    """With the seat to act. Before the flop, those yet to speak will mostly fold."""
    betting = reading.hand.betting
    if reading.rollout:
        return len(betting.live)
    return 1 + sum(
        betting.bet_last_faced[s] is not None for s in betting.live if s != betting.to_act
    )


def _narrowed(held: Floats, strategy: Strategy, move: int, surprise: float | None) -> Floats:
    """With no `surprise`, the seat is known to keep to the strategy."""
    shares = (strategy.played if surprise is None else strategy.shares)[move]
    sound, anyhow = 1.0, 1e-4
    if surprise is not None:
        if (regardless := strategy.regardless) is not None:
            sound, anyhow = 1 - total(regardless), anyhow + float(regardless[move])
        weights = tally(held, strategy.groups, len(shares))
        anyhow += surprise * sound * dot(weights, shares) / total(weights)
    chosen = held * shares.take(strategy.groups)
    return blended([(sound * total(chosen) / total(held), chosen), (anyhow, held)])


def _in_the_book(reading: Reading) -> Strategy | None:
    hand = reading.hand
    if reading.page is None or reading.leaks:
        return None
    exactly = bool(reading.reader.skill.budget.exact) and len(hand.stacks) == 2
    return book.look_up(hand, reading.page, reading.menu()(hand.betting, hand.pot), exactly)


@lru_cache(maxsize=24)
def _think(reading: Reading, also: Acted | None) -> tuple[Strategy, Solution | None]:
    hand, solution = reading.hand, reading.solution
    moves = tuple(reading.menu()(hand.betting, hand.pot))
    if also in moves:
        return _think(reading, None)
    # A reply must come from the solution that made the bet. Solved on its own, it would take the
    # bettor's range on trust, and any other range could exploit it.
    if not also and solution and live.offers(solution, moves, hand.betting):
        return replace(solution.strategy, moves=moves), solution
    if not also and (found := _in_the_book(reading)):
        return found, None
    solution = live.solution_for(reading.spot(also), reading.reader.skill.budget, bool(also))
    return solution.strategy, solution
