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
from feltwise.bots.house.sources import blueprint, live
from feltwise.bots.house.sources.blueprint import Page
from feltwise.game.usual_size import PUSH_OR_FOLD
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
from feltwise.solver.moves import letter, near_to
from feltwise.solver.payoffs import Terms
from feltwise.solver.rollout import ANYONE, Rollout
from feltwise.solver.sizing import LAST_STREET, Sizing
from feltwise.solver.solution import Promised, Solution
from feltwise.solver.spot import Spot
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.strategy import Strategy
from feltwise.solver.weights import Floats, blended, dot, tally, total, unblocked

_SURPRISE = 0.03  # of those who make a move, the share taken to hold any hand that they might
_CASUAL = 0.01  # of those who may call in a crowd, the share who do so because they like the price
_READS_CHECKS = 4  # players at most; in a larger crowd nearly every hand checks
_FEW = 4  # players, among whom a whole round of betting is quick to solve
_LIMPING = 3  # minimum bets; with as much in antes, most hands are limped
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
    page: Page | None  # in the blueprint, while the hand keeps near it
    rollout: Rollout | None = None
    raises: int = 0  # on this street
    solution: Solution | None = None  # an earlier one that foresaw this decision
    in_earnest: tuple[Seat, ...] = ()  # whose leaks are set aside for the rest of the street
    came_by: tuple[Solution, int] | None = None  # the last move, where a solution had it
    resized: bool = False  # whether a size on the page was only near the blueprint's

    def menu(self, also: Acted | None = None, instead: bool = False) -> Sizing:
        usual = menu_for(self.hand, self.reader.skill, self.raises)
        # With prizes, folding is worth the chance that the others knock each other out.
        betting, short = self.hand.betting, PUSH_OR_FOLD * self.hand.setup.opening_bet
        few = len(betting.live) <= _FEW or max(map(betting.effective_stack, betting.live)) <= short
        after_folding = few and bool(self.terms.prizes)
        return replace(usual, after_folding=after_folding, also=also, instead=instead)

    @property
    def moves(self) -> tuple[Acted, ...]:
        return tuple(self.menu()(self.hand.betting, self.hand.pot))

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

    def spot(self, also: Acted | None, instead: bool = False) -> Spot:
        hand = self.hand
        ranges = {seat: self.ranges[seat] for seat in hand.betting.live}
        return replace(
            Spot.at(hand, self.reader.prizes, ranges, self.menu(also, instead)),
            river_menu=Sizing(Street.RIVER, hand.setup.min_bet, LAST_STREET),
            leaks=self.leaks,
            rollout=self.rollout,
            river_leaks=self._leaks_on(Street.RIVER) if 0 < len(hand.board) < 5 else {},
            turn_leaks=self._leaks_on(Street.TURN) if len(hand.board) < 4 else {},
            promised=self._promised(),
            made=also if instead and also and also.move.aggressive else None,
        )

    def _promised(self) -> Promised:
        """What the solution that led here held each hand to, so that a new one may do the same."""
        hand, exact = self.hand, self.reader.skill.budget.exact
        if not (self.came_by and exact and len(hand.board) > 3 and len(hand.betting.live) == 2):
            return {}
        solution, move = self.came_by
        promised = solution.promised(move, hand.board[-1])
        return {seat: each for seat, each in promised.items() if seat != self.reader.own_seat}

    def strategy(self, also: Acted | None = None, instead: bool = False) -> Strategy:
        """For the seat to act. `also` is a move to include, whether or not it is on the menu;
        `instead` of a size that is near it, if there is one."""
        return _think(self, also, instead)[0]

    @property
    def solved(self) -> Solution | None:
        """The solution behind the strategy; None where it comes from the blueprint."""
        return _think(self, None, False)[1]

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


def menu_for(hand: Hand, skill: Skill, raises: int) -> Sizing:
    sizes, limit = skill.sizes.get(hand.street, skill.sizes[Street.FLOP]), hand.pot_for_limit
    counted = None if limit is None else limit - hand.pot
    entrants, raiser = 1 + (skill.fears_squeezes or not raises), hand.betting.aggressor
    blind = hand.setup.min_bet if hand.board else hand.setup.opening_bet
    menu = Sizing(hand.street, blind, sizes, raises, counted, raiser, entrants)
    limping = not hand.board and sum(hand.setup.antes) >= _LIMPING * hand.setup.min_bet
    return replace(menu, limping=True) if limping else menu


def read(reader: Reader, hand: Hand) -> Reading:
    return read_on(_deal(reader, hand.setup), hand.events)


def read_on(reading: Reading, events: tuple[ev.Event, ...]) -> Reading:
    for event in events:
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
    return Reading(reader, hand, ranges, blueprint.first_page(setup) if usual else None)


def _after(reading: Reading, event: ev.Event) -> Reading:
    hand = reading.hand.after(event)
    if isinstance(event, Acted):
        moved = _after_move(_wary(reading, event), event)
        following = moved.came_by[0].after(moved.came_by[1]) if moved.came_by else None
        raises = reading.raises + event.move.aggressive
        return changed(moved, hand=hand, raises=raises, solution=following)
    if not isinstance(event, ev.BoardDealt):
        return changed(reading, hand=hand)
    combos, ranges = combos_of(hand.setup.variant), reading.ranges
    if reading.rollout:
        ranges = {s: unblocked(each, combos.hands, bits(event.cards)) for s, each in ranges.items()}
    else:
        ranges = combos.spread(ranges, hand.board)
    budget = reading.reader.skill.budget
    rollout = Rollout(combos, hand.board, budget.rounds, budget.grain, ranges)
    return Reading(reading.reader, hand, ranges, None, rollout, came_by=reading.came_by)


# The same openings come again and again, and the same boards never.
_preflop, _postflop = lru_cache(maxsize=80)(_after), lru_cache(maxsize=50)(_after)


def _after_move(reading: Reading, made: Acted) -> Reading:
    betting, solution, seat = reading.hand.betting, reading.solution, made.seat
    page = None if reading.page is None else reading.page.after(reading.hand, made)
    foreseen = reading.nearest(solution.node.moves, made) if solution else None
    came_by = (solution, foreseen) if solution and foreseen is not None else None
    if made.move is Move.FOLD:
        ranges = {other: each for other, each in reading.ranges.items() if other != seat}
        return changed(reading, ranges=ranges, page=page, came_by=came_by)
    players = len(betting.live)
    tells_nothing = made.move is Move.CHECK and reading.rollout and players > _READS_CHECKS
    if tells_nothing or not reading.reader.skill.reads:
        return changed(reading, page=None, came_by=None)

    moves, held = reading.moves, reading.ranges[seat]
    usual, near = reading.nearest(moves, made) is not None, near_to(betting, moves, made)
    resized, casual = reading.resized or not usual, None
    if made.move is Move.CALL and players > 2:
        casual = crowd.after_calling(reading.hand, reading.rollout, reading.ranges, reading.leaks)
    # With several still to answer, no one of them could be caught out by a size read as its like.
    charted = _charted(reading) if near is not None and players > 2 else None
    if charted and near is not None:
        narrowed, came_by = _narrowed(held, charted, near, _SURPRISE, casual), None
    elif casual is not None and not (usual and _worth_solving(reading)):
        narrowed = casual
    else:
        foreseen_well = usual and not _answered_roughly(reading, made)
        strategy, solution = _think(reading, None if foreseen_well else made, not foreseen_well)
        index = reading.nearest(strategy.moves, made)
        assert index is not None
        came_by = (solution, index) if solution else None
        surprise = None if seat == reading.reader.own_seat else _SURPRISE
        narrowed = _narrowed(held, strategy, index, surprise, casual)
    ranges, page = {**reading.ranges, seat: narrowed}, None if near is None else page
    return changed(reading, ranges=ranges, page=page, came_by=came_by, resized=resized)


def _answered_roughly(reading: Reading, made: Acted) -> bool:
    """Whether a bet on the menu is so rare that the solution gave little thought to the reply,
    of the next player or of one whom the others leave alone with it."""
    if not (made.move.aggressive and (solution := reading.solved)):
        return False
    if (move := reading.nearest(solution.strategy.moves, made)) is None:
        return True
    reply = solution.after(move)
    while reply and not reply.strategy.rough:
        reply = reply.after(0)
    return reply is not None


def _worth_solving(reading: Reading) -> bool:
    """To read a call in a crowd: if it is solved already, or is the first before the flop. Never
    a limp, which a solver makes with other hands than people do."""
    betting, solution = reading.hand.betting, reading.solution
    if betting.aggressor is None:
        return False
    if solution and live.offers(solution, reading.moves, reading.hand):
        return True
    come_in = sum(betting.bet_last_faced[seat] is not None for seat in betting.live)
    return not reading.rollout and come_in <= 1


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


def _narrowed(
    held: Floats, strategy: Strategy, move: int, surprise: float | None, casual: Floats | None
) -> Floats:
    """With no `surprise`, the seat is known to keep to the strategy. `casual` is the range of
    those who make the move for their own reasons, and counts where a solver seldom would."""
    shares = (strategy.played if surprise is None else strategy.shares)[move]
    sound, anyhow = 1.0, 1e-4
    if surprise is not None:
        if (regardless := strategy.regardless) is not None:
            sound, anyhow = 1 - total(regardless), anyhow + float(regardless[move])
        weights = tally(held, strategy.groups, len(shares))
        anyhow += surprise * sound * dot(weights, shares) / total(weights)
    chosen = held * shares.take(strategy.groups)
    parts = [(sound * total(chosen) / total(held), chosen), (anyhow, held)]
    return blended(parts if casual is None else [*parts, (_CASUAL, casual)])


def _charted(reading: Reading) -> Strategy | None:
    hand = reading.hand
    if reading.page is None or reading.leaks:
        return None
    exactly = bool(reading.reader.skill.budget.exact) and len(hand.stacks) == 2
    return blueprint.look_up(hand, reading.page, reading.moves, exactly)


@lru_cache(maxsize=24)
def _think(reading: Reading, also: Acted | None, instead: bool) -> tuple[Strategy, Solution | None]:
    solution, moves = reading.solution, reading.moves
    if also in moves and not instead:
        return _think(reading, None, False)
    # A reply must come from the solution that made the bet. Solved on its own, it would take the
    # bettor's range on trust, and any other range could exploit it.
    if not also and solution and live.offers(solution, moves, reading.hand):
        return replace(solution.strategy, moves=moves), solution
    if not (also or reading.resized) and (found := _charted(reading)):
        return found, None
    solution = live.solution_for(reading.spot(also, instead), reading.reader.skill.budget)
    return solution.strategy, solution
