"""What a bot has seen of the others: how often each makes each kind of move, beside the most that
sound play would. The solver takes the excess as moves made with any cards.

An opponent can feed the notes, so a leak is believed only on the street, at the stakes and in the
size where it was seen: a bait must be paid for in the same coin as it would win. Calling too much
is believed a little further, since nobody can cash in on that without being seen to fold.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from feltwise.bots.house.bounds import sound_bounds
from feltwise.odds.equity import equity
from feltwise.odds.starting_hands import starting_percentile
from feltwise.rules.actions import Seat
from feltwise.rules.events import Acted, Street
from feltwise.rules.hand import Hand
from feltwise.rules.retelling import before_each
from feltwise.solver.leaks import (
    CALL,
    KINDS,
    MOST,
    POTS,
    BetFaced,
    Leaks,
    Occasion,
    kind_of,
)

_DOUBT = 5  # decisions' worth of belief that a stranger is sound
_FADES = 0.99  # with each decision of its kind
_LATELY_FADES = 0.85
_LATELY_MARGIN = 0.3  # how far a leak may stand above what the last few decisions show
_BORROWED = 3  # the most that other streets and pots may add, as a multiple of the evidence here
_UNTRIED = 0.5  # room's worth of belief that a caller calls here too; one fold ends it
_WEAK = 0.35  # of the hands shown; half of any cards are weak, and this leaves room for luck
_TRUST = 1  # weak hands' worth of belief in the count, before any cards are shown
_SHOWN_FADES = 0.93
_STEP = 0.2  # rounding lets one solution serve for many hands
_SHORT = 15  # in minimum bets; sound play is wild from here down

Noted = tuple[tuple[Seat, Street, Leaks], ...]


@dataclass(slots=True)
class _Count:
    """How far a move has gone past sound play, and how far it could have."""

    excess: float = 0
    room: float = 0

    def note(self, made: bool, at_most: float, fades: float) -> None:
        self.excess = self.excess * fades + made - at_most
        self.room = self.room * fades + 1 - at_most

    @property
    def rate(self) -> float:
        return self.excess / self.room

    def beyond(self, slack: float) -> float:
        size = self.excess / (self.room + _DOUBT)
        return size if size > slack + 1 / (self.room + _DOUBT) ** 0.5 else 0


class _Leak:
    """One kind of move, on one occasion of one street."""

    def __init__(self) -> None:
        self.count, self.lately = _Count(), _Count()
        self.shown = self.weak = self.size = 0.0

    def saw(self, weak: bool) -> None:
        self.shown, self.weak = self.shown * _SHOWN_FADES + 1, self.weak * _SHOWN_FADES + weak

    def note(self, made: bool, at_most: float, everywhere: _Count, slack: float) -> None:
        """Play `everywhere` can bear out what is seen here sooner, but never take its place."""
        here = self.count
        here.note(made, at_most, _FADES)
        self.lately.note(made, at_most, _LATELY_FADES)
        if here.excess <= 0:
            self.size = 0
            return
        room = min(everywhere.room, (1 + _BORROWED) * here.room)
        borne_out = _Count(min(here.rate, everywhere.rate) * room, room)
        size = max(here.beyond(slack), borne_out.beyond(slack))
        size = max(0, min(size, self.lately.rate + _LATELY_MARGIN))
        self.size = size * min(1, (self.weak + _TRUST) / (_WEAK * self.shown + _TRUST))

    @property
    def unrefuted(self) -> float:
        """The most of a leak from elsewhere that what was seen here leaves room for."""
        return min((c.excess + _UNTRIED) / (c.room + _UNTRIED) for c in (self.count, self.lately))


class _Page:
    """The notes on one player."""

    def __init__(self, slack: float) -> None:
        self._slack = slack
        self._leaks: defaultdict[tuple[Street, Occasion, int], _Leak] = defaultdict(_Leak)
        self._everywhere: defaultdict[tuple[bool, BetFaced, int], _Count] = defaultdict(_Count)
        # Calls of any bet: before the flop or after it, and by class of pot.
        self._calling: defaultdict[tuple[bool, int], _Leak] = defaultdict(_Leak)
        self._calling_at_all = _Count()
        self.found: dict[Street, dict[Occasion, tuple[float, ...]]] = {each: {} for each in Street}

    def note(self, hand: Hand, move: Acted, weak: bool | None) -> None:
        street, occasion = hand.street, Occasion.of(hand.betting, hand.pot, hand.setup.min_bet)
        made = kind_of(hand.betting, hand.pot, move)
        leaks = [self._leaks[street, occasion, kind] for kind in range(KINDS)]
        if weak is not None:
            leaks[made].saw(weak)
        later, bounds = bool(hand.board), sound_bounds(hand, move.seat, occasion.facing)
        for kind, at_most in enumerate(bounds):
            if at_most < 1:
                everywhere = self._everywhere[later, min(occasion.facing, BetFaced.BET), kind]
                everywhere.note(kind == made, at_most, _FADES)
                leaks[kind].note(kind == made, at_most, everywhere, self._slack)
        self._sum_up(street, occasion)
        if occasion.facing >= BetFaced.BLIND:
            self._calling_at_all.note(made == CALL, bounds[CALL], _FADES)
        if occasion.facing >= BetFaced.BET:
            self._note_reply(later, occasion.pot, made, bounds[CALL], weak)

    def _note_reply(
        self, later: bool, pot: int, made: int, at_most: float, weak: bool | None
    ) -> None:
        """A call speaks for pots up to the next class, and any other reply for them all."""
        streets = [each for each in Street if later == (each is not Street.PREFLOP)]
        for each in range(len(POTS) + 1)[: pot + 2 if made == CALL else None]:
            calling = self._calling[later, each]
            was = calling.size
            if weak is not None and made == CALL:
                calling.saw(weak)
            calling.note(made == CALL, at_most, self._calling_at_all, self._slack)
            if was or calling.size:
                for street, facing in product(streets, (BetFaced.BET, BetFaced.ALL_IN)):
                    self._sum_up(street, Occasion(facing, each))

    def _sum_up(self, street: Street, occasion: Occasion) -> None:
        leaks = [self._leaks[street, occasion, kind] for kind in range(KINDS)]
        sizes = [leak.size for leak in leaks]
        if occasion.facing >= BetFaced.BET:
            elsewhere = self._calling[street is not Street.PREFLOP, occasion.pot].size
            sizes[CALL] = max(sizes[CALL], min(elsewhere, leaks[CALL].unrefuted))
        scale = MOST / max(sum(sizes), MOST)
        shares = tuple(int(size * scale / _STEP + 1e-6) * _STEP for size in sizes)
        if any(shares):
            self.found[street][occasion] = shares
        else:
            self.found[street].pop(occasion, None)


class Notes:
    def __init__(self, slack: float) -> None:
        """`slack` is how far past sound play a leak must go before it is believed."""
        self._slack = slack
        self._pages: dict[str, _Page] = {}

    def take(self, hand: Hand, players: Sequence[str], own: Seat | None) -> None:
        for then, move, weak in _decisions(hand, own):
            if (name := players[move.seat]) not in self._pages:
                self._pages[name] = _Page(self._slack)
            self._pages[name].note(then, move, weak)

    def leaks(self, players: Sequence[str], own: Seat, min_bet: int) -> Noted:
        return tuple(
            (seat, street, Leaks(min_bet, tuple(sorted(found.items()))))
            for seat, name in enumerate(players)
            if seat != own and name in self._pages
            for street, found in self._pages[name].found.items()
            if found
        )


def _decisions(hand: Hand, own: Seat | None) -> Iterator[tuple[Hand, Acted, bool | None]]:
    """The others' moves: each with the hand before it, and whether its cards proved weak."""
    setup = hand.setup
    moves = [(then, event) for then, event in before_each(hand) if isinstance(event, Acted)]
    last = {move.seat: then for then, move in moves}
    for then, move in moves:
        seat = move.seat
        deep = min(setup.stacks[seat], sorted(setup.stacks)[-2]) > _SHORT * setup.opening_bet
        if deep and seat != own:
            fair = then is last[seat] and _had_to_show(hand, then, move)
            yield then, move, _is_weak(hand, then, seat) if fair else None


def _had_to_show(hand: Hand, then: Hand, move: Acted) -> bool:
    """Whether a seat's last move brought its cards to light, good or bad.

    Most showdowns are a biased sample: the weak hands have folded on the way or are mucked, and
    a player who shows of their own accord picks what to show.
    """
    if move.seat not in hand.shown or len(hand.betting.live) < 2 or hand.setup.variant.discards:
        return False
    after = then.betting.after(move)
    all_in = move.all_in or after.with_chips == [move.seat]
    return bool(move.chips) and (all_in or (move.move.aggressive and then.street is Street.RIVER))


def _is_weak(hand: Hand, then: Hand, seat: Seat) -> bool:
    """Whether the cards shown were in the worse half of all hands at the time."""
    variant, hole = hand.setup.variant, hand.holes[seat]
    if not then.board:
        return starting_percentile(variant, hole) > 0.5
    odds = equity(variant, [hole, None], then.board, trials=300, exact=False, threads=1)
    return odds.equity[0] < 0.5
