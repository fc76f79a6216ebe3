"""A local best response (Lisý and Bowling, 2017).

It knows its opponent's strategy, and so their exact range, but never their cards. It takes the
move that wins most if the hand is then checked down. What it wins is a floor under what a
perfect opponent would.
"""

from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from feltwise.base.language import _
from feltwise.bots.arena.open_book import chances, every_hand
from feltwise.bots.policy import do_least
from feltwise.bots.protocol import Bot, Turn
from feltwise.odds.tables import bits
from feltwise.rules.actions import Fold, PlayerAction, Wager
from feltwise.rules.cards import Cards
from feltwise.rules.errors import InvalidSetup
from feltwise.rules.events import Acted, Event, Move, Street
from feltwise.rules.hand import Hand
from feltwise.rules.retelling import before_each, wager_of
from feltwise.rules.seat_view import SeatView
from feltwise.solver.combos import Combos, combos_of
from feltwise.solver.moves import raises_to
from feltwise.solver.rollout import Rollout
from feltwise.solver.strategy import Strategy
from feltwise.solver.weights import Doubles, Floats, normalised

SIZES = (0.2, 0.5, 0.75, 1.0, 2.0)  # of the pot; and all-in
_SMALL_POT = 6  # minimum bets
_ROUNDS = {0: 1_500, 3: 6}  # by the size of the board
_OWN_SAMPLE = 1  # a seed, so that it does not share its opponent's blind spots


class LocalBestResponse:
    sizes: tuple[float, ...] = SIZES

    def __init__(self, from_street: Street = Street.PREFLOP) -> None:
        """Before `from_street` it checks and calls, which keeps more of a hand for later."""
        self._from = from_street.value
        self._known: dict[tuple[Event, ...], Floats] = {}

    def meet_opponent(self, opponent: Bot) -> None:
        self._opponent = opponent

    def watch(self, view: SeatView, players: tuple[str, ...]) -> None:
        self._known.clear()

    def act(self, turn: Turn) -> PlayerAction:
        if not turn.view.hand.legal:
            return do_least(turn.view)
        strategy = self.strategy(turn)
        shares = strategy.shares[:, strategy.place(bits(turn.view.hole))]
        return wager_of(strategy.moves[shares.argmax()])

    def strategy(self, turn: Turn) -> Strategy:
        hand = SeatView.of(turn.view.hand, None).hand
        if hand.setup.variant.hole_cards != 2:
            raise InvalidSetup(_("lbr plays only the games with two hole cards."))
        combos, moves = combos_of(hand.setup.variant), self._moves(hand)
        worth = np.zeros((1, len(combos.hands)))
        if len(moves) > 1:
            theirs = self._their_range(turn, hand)
            worth = np.array([self._worth(turn, hand, move, theirs) for move in moves])
        shares = np.eye(len(moves), dtype=np.float32).take(worth.argmax(axis=0), axis=1)
        return Strategy(
            moves, combos.places, combos.place, shares, lambda: worth.astype(np.float32)
        )

    def _moves(self, hand: Hand) -> tuple[Acted, ...]:
        betting, seat, legal = hand.betting, hand.betting.to_act, hand.legal
        assert seat is not None and legal
        wagers: list[Wager] = [hand.check_or_call(seat)]
        if len(hand.board) >= self._from:
            wagers += [Fold(seat)] * bool(legal.call)
            pot = betting.pot_after_call(seat, hand.pot)
            wanted = [round(betting.bet + size * pot) for size in self.sizes]
            wagers += raises_to(hand, [*wanted, betting.reach(seat)])
        return tuple(betting.judge(wager, None) for wager in wagers)

    def _their_range(self, turn: Turn, hand: Hand) -> Floats:
        theirs = every_hand(hand)
        for then, event in before_each(hand):
            if isinstance(event, Acted) and event.seat != turn.view.seat:
                theirs = theirs * self._chances(turn, then, event)
        return normalised(theirs)

    def _chances(self, turn: Turn, hand: Hand, move: Acted) -> Floats:
        if (line := (*hand.events, move)) not in self._known:
            their_turn = replace(turn, view=SeatView(move.seat, hand))
            self._known[line] = chances(self._opponent, their_turn, move)
        return self._known[line]

    def _worth(self, turn: Turn, hand: Hand, move: Acted, theirs: Floats) -> Doubles:
        """To each hand, in chips over folding."""
        combos = combos_of(hand.setup.variant)
        if move.move is Move.FOLD:
            return np.zeros(len(theirs))
        if not move.move.aggressive:
            pot = hand.to_win(move.seat) + move.chips
            return (
                _equities(combos, hand.board, theirs.tobytes()).astype(np.float64) * pot
                - move.chips
            )
        raised, rival = hand.after(move), 1 - move.seat
        folds = self._chances(turn, raised, raised.betting.judge(Fold(rival), None))
        staying = (theirs - theirs.astype(np.float64) * folds).astype(np.float32)
        pot = raised.to_win(rival) + raised.betting.to_call(rival)
        won, risked = hand.pot, pot - hand.pot - raised.betting.to_call(rival)
        equity = _equities(combos, hand.board, staying.tobytes()).astype(np.float64)
        called = combos.met(staying) / (combos.met(theirs).astype(np.float64) + 1e-12)
        return won + called * (equity * pot - risked - won)


class BaitingResponse(LocalBestResponse):
    """It bets the minimum where it would check, and raises a small pot by the minimum where it
    would call. That costs little, and looks wild to an opponent who takes notes."""

    sizes = (0, *SIZES)

    def strategy(self, turn: Turn) -> Strategy:
        strategy, hand = super().strategy(turn), turn.view.hand
        moves, shares = strategy.moves, strategy.shares.copy()
        small = hand.pot <= _SMALL_POT * hand.setup.min_bet
        raises = [place for place, move in enumerate(moves) if move.move.aggressive]
        if raises and (small or moves[0].move is Move.CHECK):
            shares[raises[0]] += shares[0]
            shares[0] = 0
        return replace(strategy, shares=shares)


@lru_cache(maxsize=512)
def _equities(combos: Combos, board: Cards, weights: bytes) -> Floats:
    rollout = _rollout(combos, board) if board else _whole_boards(combos)
    return rollout.equities(np.frombuffer(weights, np.float32).copy())


@lru_cache(maxsize=1)
def _rollout(combos: Combos, board: Cards) -> Rollout:
    return Rollout(combos, board, _ROUNDS[3], seed=_OWN_SAMPLE)


@cache
def _whole_boards(combos: Combos) -> Rollout:
    return Rollout(combos, (), _ROUNDS[0], seed=_OWN_SAMPLE)
