"""A local best response (Lisý and Bowling, 2017).

It knows its opponent's strategy, and so their exact range, but never their cards. It takes the
move that wins most if the hand is then checked down. What it wins is a floor under what a
perfect opponent would.
"""

from __future__ import annotations

from array import array
from dataclasses import replace
from functools import cache, lru_cache
from operator import mul, sub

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
from feltwise.solver.kernels.bucketed.runouts import Runouts, unblocked_by_each
from feltwise.solver.kernels.bucketed.weights import blended, unblocked
from feltwise.solver.pool import Pool, pool_of
from feltwise.solver.sizing import effective_stack
from feltwise.solver.strategy import Strategy

SIZES = (0.2, 0.5, 0.75, 1.0, 2.0)  # of the pot; and all-in
_ROUNDS = {0: 1_500, 3: 6}  # by the size of the board
_OWN_SAMPLE = 1  # a seed, so that it does not share its opponent's blind spots


class LocalBestResponse:
    def __init__(self, from_street: Street = Street.PREFLOP) -> None:
        """Before `from_street` it checks and calls, which keeps more of a hand for later."""
        self._from = from_street.value
        self._known: dict[tuple[Event, ...], array[float]] = {}

    def meet_opponent(self, opponent: Bot) -> None:
        self._opponent = opponent

    def watch(self, view: SeatView, players: tuple[str, ...]) -> None:
        self._known.clear()

    def act(self, turn: Turn) -> PlayerAction:
        if not turn.view.hand.legal:
            return do_least(turn.view)
        strategy = self.strategy(turn)
        shares = strategy.of_bucket(strategy.shares, strategy.place(bits(turn.view.hole)))
        return wager_of(strategy.moves[shares.index(1)])

    def strategy(self, turn: Turn) -> Strategy:
        hand = SeatView.of(turn.view.hand, None).hand
        if hand.setup.variant.hole_cards != 2:
            raise InvalidSetup("lbr plays only the games with two hole cards.")
        pool, moves = pool_of(hand.setup.variant), self._moves(hand)
        worth = [[0.0] * len(pool.hands)]
        if len(moves) > 1:
            theirs = self._their_range(turn, hand)
            worth = [self._worth(turn, hand, move, theirs) for move in moves]
        best = [each.index(max(each)) for each in zip(*worth, strict=True)]
        shares = array("f", [chosen == move for move in range(len(moves)) for chosen in best])
        values = array("f", [value for move in worth for value in move])
        return Strategy(moves, pool.places, pool.hands.index, shares, lambda: values)

    def _moves(self, hand: Hand) -> tuple[Acted, ...]:
        betting, seat, legal = hand.betting, hand.betting.to_act, hand.legal
        assert seat is not None and legal
        wagers: list[Wager] = [hand.check_or_call(seat)]
        if len(hand.board) >= self._from:
            wagers += [Fold(seat)] * bool(legal.call)
            if legal.raise_to:
                least, most = legal.raise_to
                pot, everything = (
                    betting.pot_after_call(seat, hand.pot),
                    effective_stack(betting, seat),
                )
                wanted = [*(round(betting.bet + size * pot) for size in SIZES), everything]
                totals = {min(max(min(to, everything), least), most) for to in wanted}
                wagers += [hand.bet_or_raise(seat, to) for to in sorted(totals)]
        return tuple(betting.judge(wager, None) for wager in wagers)

    def _their_range(self, turn: Turn, hand: Hand) -> array[float]:
        theirs = every_hand(hand)
        for then, event in before_each(hand):
            if isinstance(event, Acted) and event.seat != turn.view.seat:
                theirs = array("f", map(mul, theirs, self._chances(turn, then, event)))
        return blended(
            [(1, unblocked(theirs, pool_of(hand.setup.variant).hands, bits(hand.board)))]
        )

    def _chances(self, turn: Turn, hand: Hand, move: Acted) -> array[float]:
        if (line := (*hand.events, move)) not in self._known:
            their_turn = replace(turn, view=SeatView(move.seat, hand))
            self._known[line] = chances(self._opponent, their_turn, move)
        return self._known[line]

    def _worth(self, turn: Turn, hand: Hand, move: Acted, theirs: array[float]) -> list[float]:
        """To each hand, in chips over folding."""
        pool = pool_of(hand.setup.variant)
        if move.move is Move.FOLD:
            return [0.0] * len(theirs)
        if not move.move.aggressive:
            pot = hand.to_win(move.seat) + move.chips
            return [e * pot - move.chips for e in _equities(pool, hand.board, theirs.tobytes())]
        raised, rival = hand.after(move), 1 - move.seat
        folds = self._chances(turn, raised, raised.betting.judge(Fold(rival), None))
        staying = array("f", map(sub, theirs, map(mul, theirs, folds)))
        pot = raised.to_win(rival) + raised.betting.to_call(rival)
        won, risked = hand.pot, pot - hand.pot - raised.betting.to_call(rival)
        each = zip(
            _equities(pool, hand.board, staying.tobytes()),
            unblocked_by_each(pool.hands, staying),
            unblocked_by_each(pool.hands, theirs),
            strict=True,
        )
        return [won + stay / (held + 1e-12) * (e * pot - risked - won) for e, stay, held in each]


@lru_cache(maxsize=512)
def _equities(pool: Pool, board: Cards, weights: bytes) -> array[float]:
    runouts = _runouts(pool, board) if board else _whole_boards(pool)
    return runouts.equities(array("f", weights))


@lru_cache(maxsize=1)
def _runouts(pool: Pool, board: Cards) -> Runouts:
    return pool.runouts(board, _ROUNDS[3], _OWN_SAMPLE)


@cache
def _whole_boards(pool: Pool) -> Runouts:
    return pool.runouts((), _ROUNDS[0], _OWN_SAMPLE)
