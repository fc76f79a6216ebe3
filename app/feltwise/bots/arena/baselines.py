"""Crude players, each of which finds out one kind of weakness."""

from abc import ABC, abstractmethod
from random import Random

from feltwise.bots.policy import do_least, raise_to
from feltwise.bots.protocol import Turn
from feltwise.odds.discard import best_discard
from feltwise.odds.equity import equity
from feltwise.odds.starting_hands import starting_percentile
from feltwise.rules.actions import Check, Discard, Fold, PlayerAction, Seat, Wager
from feltwise.rules.betting import Legal
from feltwise.rules.hand import Hand, Phase


class Baseline(ABC):
    """Crude only in its betting: it discards well, and shows any hand that can win."""

    def act(self, turn: Turn) -> PlayerAction:
        hand, seat = turn.view.hand, turn.view.seat
        assert seat is not None
        if legal := hand.legal:
            return self.wager(hand, seat, legal, turn.luck)
        if hand.phase is Phase.DISCARD:
            return Discard(seat, best_discard(turn.view.hole, hand.board))
        return do_least(turn.view)

    @abstractmethod
    def wager(self, hand: Hand, seat: Seat, legal: Legal, luck: Random) -> Wager: ...


class AlwaysCall(Baseline):
    def wager(self, hand: Hand, seat: Seat, legal: Legal, luck: Random) -> Wager:
        return hand.check_or_call(seat)


class AlwaysRaise(Baseline):
    """By the size of the pot."""

    def wager(self, hand: Hand, seat: Seat, legal: Legal, luck: Random) -> Wager:
        return _raise_by_pots(hand, seat, legal, 1)


class AlwaysShove(Baseline):
    def wager(self, hand: Hand, seat: Seat, legal: Legal, luck: Random) -> Wager:
        return raise_to(hand, seat, legal, hand.betting.reach(seat))


class Overbet(Baseline):
    """Bets twice the pot whenever there is nothing to call, and calls any bet."""

    def wager(self, hand: Hand, seat: Seat, legal: Legal, luck: Random) -> Wager:
        return hand.check_or_call(seat) if legal.call else _raise_by_pots(hand, seat, legal, 2)


class AtRandom(Baseline):
    """Folds, calls and raises equally often, and raises by any legal amount."""

    def wager(self, hand: Hand, seat: Seat, legal: Legal, luck: Random) -> Wager:
        wagers: list[Wager] = [hand.check_or_call(seat)]
        if legal.call:
            wagers.append(Fold(seat))
        if legal.raise_to:
            wagers.append(hand.bet_or_raise(seat, luck.randint(*legal.raise_to)))
        return luck.choice(wagers)


class TightPassive(Baseline):
    """Never bets or raises, and calls only with a good hand."""

    STARTING_HANDS = 0.2
    EQUITY = 0.65  # after the flop, against one random hand

    def wager(self, hand: Hand, seat: Seat, legal: Legal, luck: Random) -> Wager:
        if not legal.call:
            return Check(seat)
        good = _is_good(hand, seat, self.STARTING_HANDS, self.EQUITY)
        return hand.check_or_call(seat) if good else Fold(seat)


class BaitAndShove(Baseline):
    """Shoves its good hands. With the rest it bets or raises the minimum while that is cheap."""

    STARTING_HANDS = 0.08
    EQUITY = 0.85
    CHEAP = 3  # minimum bets

    def wager(self, hand: Hand, seat: Seat, legal: Legal, luck: Random) -> Wager:
        if _is_good(hand, seat, self.STARTING_HANDS, self.EQUITY):
            return raise_to(hand, seat, legal, hand.betting.reach(seat))
        cheap = hand.betting.bet <= self.CHEAP * hand.setup.min_bet
        return raise_to(hand, seat, legal, 0) if cheap or not legal.call else Fold(seat)


def _is_good(hand: Hand, seat: Seat, starting_hands: float, least_equity: float) -> bool:
    variant, hole = hand.setup.variant, hand.holes[seat]
    if not hand.board:
        return starting_percentile(variant, hole) < starting_hands
    odds = equity(variant, [hole, None], hand.board, trials=1_000, threads=1)
    return odds.equity[0] >= least_equity


def _raise_by_pots(hand: Hand, seat: Seat, legal: Legal, pots: int) -> Wager:
    betting = hand.betting
    return raise_to(hand, seat, legal, betting.bet + pots * betting.pot_after_call(seat, hand.pot))
