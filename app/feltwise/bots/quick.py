"""The bots at a tournament's other tables: Hold'em by rules of thumb, in a fraction of the time
of a solve. docs/developing/bots.md has the rules."""

from math import log
from random import Random

from feltwise.bots.policy import do_least, raise_to
from feltwise.bots.protocol import Turn
from feltwise.game.usual_size import PUSH_OR_FOLD
from feltwise.odds.kinds import Made, made_kind, most_of_a_suit
from feltwise.odds.starting_hands import percentile_of_bits
from feltwise.odds.tables import bits
from feltwise.rules.actions import Fold, PlayerAction, Seat, Wager
from feltwise.rules.cards import ACE, Cards
from feltwise.rules.events import Acted
from feltwise.rules.hand import Hand, Phase

# How many more hands than a solid player each style plays, and how much more often it bluffs.
_STYLES = {
    "solid": (1, 1),
    "tight": (0.75, 0.4),
    "loose": (1.5, 0.6),
    "aggressive": (1.2, 1.6),
    "maniac": (1.6, 2.2),
    "limper": (1.3, 0.4),
    "trapper": (1, 0.5),
    "timid": (0.9, 0.2),
    "bluffer": (1.1, 2),
    "sheriff": (1.3, 0.8),
}
_IN_CHARACTER = {"novice": 1, "regular": 0.5, "expert": 0.2}
_COMMITTED = 0.4  # of a stack: any larger bet is made all-in
_EACH_CALLER = 0.78
_BUBBLE = 0.1  # the extra equity that it takes to call off a stack there
# Roughly, the share of an opponent's hands that each kind beats.
_BEATS = {
    Made.LOWER_FLUSH: 0.91,
    Made.LOWER_STRAIGHT: 0.86,
    Made.SET: 0.9,
    Made.TOP_STRAIGHT: 0.9,
    Made.TRIPS: 0.87,
    Made.TWO_PAIR: 0.84,
    Made.OVERPAIR: 0.79,
    Made.TOP_PAIR: 0.74,
    Made.UNDER_TOP_CARD: 0.6,
    Made.SECOND_PAIR: 0.57,
    Made.BOARD: 0.55,
    **dict.fromkeys((Made.THIRD_PAIR, Made.FOURTH_PAIR, Made.BOTTOM_PAIR), 0.46),
    Made.LOW_POCKET_PAIR: 0.42,
    Made.ACE_HIGH: 0.3,
    Made.KING_HIGH: 0.18,
    Made.LOWER_HIGH: 0.08,
}
_MONSTER = 0.96


class QuickBot:
    def __init__(self, level: str = "regular", style: str = "solid", bubble: bool = False) -> None:
        self._loose, self._bluffs = (each ** _IN_CHARACTER[level] for each in _STYLES[style])
        self._novice, self._bubble = level == "novice", bubble

    def act(self, turn: Turn) -> PlayerAction:
        hand, seat = turn.view.hand, turn.view.seat
        if hand.phase is not Phase.BET or seat is None:
            return do_least(turn.view)
        if hand.board:
            return self._after_the_flop(hand, seat, turn.luck)
        hole = hand.holes[seat]
        rank = percentile_of_bits(hand.setup.variant, bits(hole))
        if hole[0].rank == hole[1].rank or ACE in (hole[0].rank, hole[1].rank):
            rank = min(rank, 0.12 + rank / 4)  # they do better against one hand than in a crowd
        rank /= self._loose
        if hand.betting.aggressor is None:
            return self._unraised(hand, seat, rank)
        return self._raised(hand, seat, rank)

    def _unraised(self, hand: Hand, seat: Seat, rank: float) -> Wager:
        betting, big = hand.betting, hand.setup.min_bet
        depth, share = betting.effective_stack(seat) / big, 1.15 / len(betting.live)
        if depth <= PUSH_OR_FOLD:
            if rank < share * (PUSH_OR_FOLD / depth) ** 0.6:
                return _raise(hand, seat, betting.reach(seat))
        elif rank < share * (0.4 if self._novice else 1):
            return _raise(hand, seat, big + hand.pot)
        elif self._novice and rank < 2 * share:
            return hand.check_or_call(seat)
        equity = _equity(rank, against=0.5) * _beside_callers(hand, seat)
        return self._call_or_fold(hand, seat, equity, doubt=0.15)

    def _raised(self, hand: Hand, seat: Seat, rank: float) -> Wager:
        """The raiser's range is taken to narrow with the size of the bet, and with each raise."""
        betting, big = hand.betting, hand.setup.min_bet
        raises = sum(each.move.aggressive for each in hand.events_of(Acted))
        width = min(1.6 / len(hand.stacks) + 0.05, 2.5 * big / betting.bet) / raises**1.3
        equity = _equity(rank, against=max(0.025, width))
        short = betting.effective_stack(seat) <= PUSH_OR_FOLD * big
        if equity > (0.48 if short else 0.6) + _BUBBLE * self._bubble:
            return _raise(hand, seat, betting.reach(seat) if short else 3 * betting.bet)
        return self._call_or_fold(hand, seat, equity * _beside_callers(hand, seat), doubt=0.09)

    def _after_the_flop(self, hand: Hand, seat: Seat, luck: Random) -> Wager:
        betting, pot = hand.betting, hand.pot
        rivals, call = len(betting.live) - 1, betting.to_call(seat)
        made, draw = _made_hand(hand, seat), _draw(hand.holes[seat], hand.board)
        if not call:
            bluffs = luck.random() < self._bluffs * (0.15 + draw) / rivals
            if made > 0.62 + 0.04 * rivals or (bluffs and made < 0.45):
                return _raise(hand, seat, round(0.6 * pot))
            return hand.check_or_call(seat)
        if made > (_BEATS[Made.LOWER_FLUSH] if betting.bets[seat] else 0.85):
            return _raise(hand, seat, 3 * betting.bet)
        # The more that is bet, over all the streets, the less a hand is worth.
        pressure = 1 + call / (pot - call) + 0.55 * log(max(1, pot / 6 / hand.setup.min_bet))
        equity = made ** (pressure / self._loose**0.5) * _beside_callers(hand, seat)
        equity = max(equity, draw + made / 6)
        return self._call_or_fold(hand, seat, equity, doubt=0)

    def _call_or_fold(self, hand: Hand, seat: Seat, equity: float, doubt: float) -> Wager:
        """`doubt` allows for the betting to come, of which an all-in has none."""
        call = hand.betting.to_call(seat)
        risked = call / hand.stacks[seat]
        needed = hand.break_even(seat)
        needed += doubt * (1 - risked) + risked * (_BUBBLE * self._bubble + 0.02)
        return hand.check_or_call(seat) if not call or equity > needed else Fold(seat)


def _raise(hand: Hand, seat: Seat, to: int) -> Wager:
    legal, reach = hand.legal, hand.betting.reach(seat)
    assert legal
    step = max(1, hand.setup.min_bet // 10)
    return raise_to(hand, seat, legal, reach if to > _COMMITTED * reach else to // step * step)


def _equity(rank: float, against: float) -> float:
    """Roughly, of the hand at this share of all hands, against the best hands of that share."""
    return min(0.84, max(0.27, 0.5 - 0.11 * log(rank / (0.45 * against))))


def _beside_callers(hand: Hand, seat: Seat) -> float:
    """The share of its equity that a hand keeps, against all who have matched the bet."""
    betting = hand.betting
    matched = sum(betting.bets[other] == betting.bet for other in betting.live if other != seat)
    return _EACH_CALLER ** max(0, matched - 1)


def _made_hand(hand: Hand, seat: Seat) -> float:
    best, board = hand.best(seat), hand.board
    assert best
    beats = _BEATS.get(made_kind(hand.setup.variant, best, hand.holes[seat], board), _MONSTER)
    four_of_a_suit = most_of_a_suit(board) > 3
    return beats * 0.7 if four_of_a_suit and beats < _BEATS[Made.LOWER_FLUSH] else beats


def _draw(hole: Cards, board: Cards) -> float:
    """The chance of a flush or an open-ended straight, with a little for what it would then win."""
    if len(board) == 5:
        return 0
    cards = hole + board
    ranks = {card.rank for card in cards}
    flush = any(sum(card.suit == own.suit for card in cards) == 4 for own in hole)
    lows = {own.rank - below for own in hole for below in range(4)} - {ACE - 3}
    straight = any({*range(low, low + 4)} <= ranks for low in lows)
    return (9 * flush + 8 * straight) * (0.03 if len(board) == 3 else 0.022)
