"""A player who has finished the course, and follows its rules of thumb and nothing else.

It solves nothing and reads nobody. Each rule names its lesson, and the first that applies is used.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cache, cached_property
from random import Random

from feltwise.base.language import _
from feltwise.bots.arena.baselines import Baseline
from feltwise.bots.policy import raise_to
from feltwise.odds.draws import GOOD_DRAW, DrawKind, draws
from feltwise.odds.grid import HandClass
from feltwise.odds.kinds import Made, made_kind, most_of_a_suit, wet
from feltwise.odds.range_text import parse_range
from feltwise.odds.ranges import Range
from feltwise.rules.actions import Fold, Seat, Wager
from feltwise.rules.best_hand import best_hand
from feltwise.rules.betting import Legal
from feltwise.rules.cards import ACE
from feltwise.rules.errors import InvalidSetup
from feltwise.rules.events import Acted, Move, Street
from feltwise.rules.hand import Hand
from feltwise.rules.positions import Position, positions
from feltwise.rules.retelling import before_each, this_street
from feltwise.rules.variants import HOLDEM

# Each is a grid in a lesson.
CORE = "22+, A2s+, KTs+, QTs+, JTs, ATo+, KTo+, QTo+, JTo"
CUT_OFF = "22+, A2s+, K2s+, QTs+, JTs-54s, ATo+, KTo+, QTo+, JTo"
BUTTON = "22+, A2s+, K2s+, Q9s+, J9s+, T9s-54s, A2o+, K9o+, Q9o+, J9o+, T9o"
CALLS = "22-TT, AQo, AQs-ATs, KTs+, QTs+, JTs"
THREE_BETS = "JJ+, AK"
SMALL_BLIND_THREE_BETS = "99+, AQ+, ATs+, KTs+, QTs+, JTs"
FOUR_BETS = "QQ+, AK"
CALLS_A_THREE_BET = "22-JJ, AQo, AQs-A2s, KTs+, QTs+, JTs"
DEFENDS = (
    "22-TT, AQ-A2, K2s+, Q2s+, J2s+, T2s+, 92s+, 82s+, 72s+, 62s+, 52s+, 42s+, 32s, "
    "K9o+, Q9o+, J9o+, T9o"
)
_OPENS = {Position.CUT_OFF: CUT_OFF, Position.BUTTON: BUTTON, Position.SMALL_BLIND: BUTTON}
_SMALL, _BIG = 1 / 3, 3 / 4  # of the pot
_A_SMALL_PRICE = 0.22  # what a bet of about a third of the pot asks for
_AN_OUT, _IMPLIED = 0.02, 0.1
_FOR_A_SET = 20  # times the call


class HandTier(IntEnum):
    NOTHING = auto()
    MEDIUM = auto()
    STRONG = auto()
    MONSTER = auto()


@cache
def _range(hands: str) -> Range:
    return parse_range(hands, HOLDEM)


@dataclass(frozen=True)
class StudentView:
    """What the course says to look at."""

    hand: Hand
    seat: Seat
    legal: Legal

    def holds(self, hands: str) -> bool:
        return _range(hands).weight(HandClass.of(self.hand.holes[self.seat])) > 0

    @property
    def position(self) -> Position:
        return positions(self.hand.setup)[self.seat]

    @cached_property
    def moves(self) -> list[tuple[Street, Acted]]:
        return [(then.street, it) for then, it in before_each(self.hand) if isinstance(it, Acted)]

    @property
    def raises(self) -> int:
        """On this street, a bet included."""
        return sum(it.move.aggressive for it in this_street(self.hand))

    @property
    def opponents(self) -> int:
        return len(self.hand.betting.live) - 1

    @property
    def price(self) -> float:
        return self.hand.break_even(self.seat)

    @property
    def behind(self) -> int:
        """What is left to bet after a call, against whoever has bet."""
        betting = self.hand.betting
        return min(map(betting.reach, (self.seat, betting.aggressor or 0))) - betting.bet

    @cached_property
    def outs(self) -> int:
        found = draws(HOLDEM, self.hand.holes[self.seat], self.hand.board)
        return len({c for it in found if it.kind is not DrawKind.OVERCARDS for c in it.outs})

    @cached_property
    def strength(self) -> HandTier:
        """As in made-hands, and then as board-texture marks it down."""
        hole, board = self.hand.holes[self.seat], self.hand.board
        kind = made_kind(HOLDEM, best_hand(HOLDEM, hole, board), hole, board).value
        ranks = {card.rank for card in board}
        four_suited = most_of_a_suit(board) >= 4
        four_in_line = any(len(ranks & run) >= 4 for run in HOLDEM.ranking.straights.values())
        if kind > Made.BOTTOM_PAIR.value:
            return HandTier.NOTHING
        if (
            kind > Made.TOP_PAIR.value
            or (four_suited and kind > Made.LOWER_FLUSH.value)
            or (four_in_line and kind > Made.LOWER_STRAIGHT.value)
        ):
            return HandTier.MEDIUM
        return HandTier.STRONG if kind >= Made.OVERPAIR.value else HandTier.MONSTER

    @property
    def stay(self) -> Wager:
        return self.hand.check_or_call(self.seat)

    def raise_to(self, to: float) -> Wager:
        return raise_to(self.hand, self.seat, self.legal, round(to))

    def bet(self, share: float) -> Wager:
        return self.raise_to(share * self.hand.pot)


def _raise_limpers(now: StudentView) -> Wager | None:
    limpers = sum(it.move is Move.CALL for _street, it in now.moves)
    if limpers and not now.raises and now.holds(CORE):
        return now.raise_to((3 + limpers) * now.hand.setup.min_bet)
    return None


def _open(now: StudentView) -> Wager | None:
    first_in = all(it.move is Move.FOLD for _street, it in now.moves)
    if first_in and now.holds(_OPENS.get(now.position, CORE)):
        blinds = 3 if now.position is Position.SMALL_BLIND else 2.5
        return now.raise_to(blinds * now.hand.setup.min_bet)
    return None


def _three_bet(now: StudentView) -> Wager | None:
    if now.raises == 1 and now.holds(THREE_BETS):
        in_position = now.seat > (now.hand.betting.aggressor or 0)
        return now.raise_to((3 if in_position else 4) * now.hand.betting.bet)
    return None


def _three_bet_or_fold(now: StudentView) -> Wager | None:
    if now.raises == 1 and now.position is Position.SMALL_BLIND:
        plays = now.holds(SMALL_BLIND_THREE_BETS)
        return now.raise_to(4 * now.hand.betting.bet) if plays else Fold(now.seat)
    return None


def _defend(now: StudentView) -> Wager | None:
    cheap = (
        now.position is Position.BIG_BLIND and now.hand.betting.bet <= 3 * now.hand.setup.min_bet
    )
    return now.stay if now.raises == 1 and cheap and now.holds(DEFENDS) else None


def _too_short_for_a_set(now: StudentView) -> Wager | None:
    shallow = now.raises == 1 and now.behind < _FOR_A_SET * now.legal.call
    return Fold(now.seat) if shallow and now.holds("22-66") else None


def _call_a_raise(now: StudentView) -> Wager | None:
    return now.stay if now.raises == 1 and now.holds(CALLS) else None


def _four_bet(now: StudentView) -> Wager | None:
    betting = now.hand.betting
    if now.raises > 1 and now.holds(FOUR_BETS):
        return now.raise_to(2.3 * betting.bet if now.raises == 2 else betting.reach(now.seat))
    raised = any(it.seat == now.seat and it.move.aggressive for _street, it in now.moves)
    return now.stay if now.raises == 2 and raised and now.holds(CALLS_A_THREE_BET) else None


def _value_bet(now: StudentView) -> Wager | None:
    if now.strength < HandTier.STRONG:
        return None
    return now.bet(_SMALL if now.hand.street is Street.FLOP and not wet(now.hand.board) else _BIG)


def _no_bluffs_in_a_crowd(now: StudentView) -> Wager | None:
    return now.stay if now.opponents > 1 else None


def _semi_bluff(now: StudentView) -> Wager | None:
    return now.bet(_BIG) if now.outs >= GOOD_DRAW else None


def _continuation_bet(now: StudentView) -> Wager | None:
    raisers = [it.seat for _street, it in now.moves if it.move.aggressive]
    dry_flop = now.hand.street is Street.FLOP and not wet(now.hand.board)
    missed = now.strength is HandTier.NOTHING
    return now.bet(_SMALL) if raisers[-1:] == [now.seat] and dry_flop and missed else None


def _bluff(now: StudentView) -> Wager | None:
    theirs = [it.move for on, it in now.moves if it.seat != now.seat and on is not Street.PREFLOP]
    hopeless = now.strength is HandTier.NOTHING and max(now.hand.holes[now.seat]).rank < ACE
    weak = theirs[-2:] == [Move.CHECK] * 2
    return now.bet(_BIG) if now.hand.street is Street.RIVER and hopeless and weak else None


def _raise_a_monster(now: StudentView) -> Wager | None:
    if now.strength is not HandTier.MONSTER:
        return None
    return now.raise_to(3 * now.hand.betting.bet) if now.raises == 1 else now.stay


def _believe_a_river_raise(now: StudentView) -> Wager | None:
    return Fold(now.seat) if now.hand.street is Street.RIVER and now.raises > 1 else None


def _call_with_a_pair(now: StudentView) -> Wager | None:
    cheap = now.hand.street is Street.FLOP or now.price <= _A_SMALL_PRICE
    one_bet = now.strength is HandTier.MEDIUM and now.raises == now.opponents == 1
    return now.stay if now.strength is HandTier.STRONG or (one_bet and cheap) else None


def _pot_odds(now: StudentView) -> Wager | None:
    cards = 2 if now.hand.street is Street.FLOP and not now.behind else 1
    return now.stay if cards * _AN_OUT * now.outs >= now.price else None


def _implied_odds(now: StudentView) -> Wager | None:
    deep = now.outs >= GOOD_DRAW and now.behind >= now.hand.pot
    return now.stay if deep and _AN_OUT * now.outs + _IMPLIED >= now.price else None


Rules = tuple[tuple[str, Callable[[StudentView], Wager | None]], ...]
BEFORE_THE_FLOP: Rules = (
    ("raise-or-fold", _raise_limpers),
    ("late-seats", _open),
    ("three-bets", _three_bet),
    ("small-blind", _three_bet_or_fold),
    ("big-blind", _defend),
    ("implied-odds", _too_short_for_a_set),
    ("facing-a-raise", _call_a_raise),
    ("four-bets", _four_bet),
)
CHECKED_TO: Rules = (
    ("value-bets", _value_bet),
    ("multiway-pots", _no_bluffs_in_a_crowd),
    ("semi-bluffs", _semi_bluff),
    ("continuation-bets", _continuation_bet),
    ("bluffs", _bluff),
)
FACING_A_BET: Rules = (
    ("facing-a-bet", _raise_a_monster),
    ("river-folds", _believe_a_river_raise),
    ("facing-a-bet", _call_with_a_pair),
    ("pot-odds", _pot_odds),
    ("implied-odds", _implied_odds),
)


class Student(Baseline):
    def wager(self, hand: Hand, seat: Seat, legal: Legal, luck: Random) -> Wager:
        if hand.setup.variant is not HOLDEM:
            raise InvalidSetup(_("student plays only Hold'em."))
        now = StudentView(hand, seat, legal)
        rules = BEFORE_THE_FLOP if not hand.board else FACING_A_BET if legal.call else CHECKED_TO
        found = (wager for _lesson, rule in rules if (wager := rule(now)))
        return next(found, Fold(seat) if legal.call else now.stay)
