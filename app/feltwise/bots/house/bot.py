"""The room's own bots: a skill to think with, a style to lean by, and notes on the others."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import starmap

import numpy as np

from feltwise.bots.advice import Advice, Choice, Decision, DiscardAdvice
from feltwise.bots.house.judgement import advice_for, cards_to_bet_on, choices_for, discard_advice
from feltwise.bots.house.notes import Notes
from feltwise.bots.house.reading import Reader, Reading, forget_the_board, read
from feltwise.bots.house.skills import SKILLS
from feltwise.bots.house.sources.novice import beginners_strategy
from feltwise.bots.house.styles import STYLES, Leaning, stakes_for, with_limp
from feltwise.bots.house.weighing import called_more, settled, with_fold, with_move
from feltwise.bots.policy import do_least
from feltwise.bots.protocol import Turn
from feltwise.game.usual_size import PUSH_OR_FOLD
from feltwise.odds.tables import bits
from feltwise.rules.actions import Call, Discard, PlayerAction, Wager
from feltwise.rules.events import Acted, Move
from feltwise.rules.hand import Phase
from feltwise.rules.retelling import wager_of
from feltwise.rules.seat_view import SeatView
from feltwise.solver.moves import letter, near_to
from feltwise.solver.payoffs import Terms
from feltwise.solver.strategy import Strategy

_SELDOM = 0.1


class HouseBot:
    def __init__(
        self, skill: str = "regular", style: str = "solid", notes: Notes | None = None
    ) -> None:
        self._skill, self._style = SKILLS[skill], STYLES[style]
        self._notes = notes or Notes(self._skill.slack)

    def act(self, turn: Turn) -> PlayerAction:
        if not turn.view.hand.legal:
            return self._without_betting(turn)
        _, strategy, *_, move = self._choose(turn)
        return wager_of(strategy.moves[move])

    def decide(self, turn: Turn) -> Decision:
        """As `act`, with the figures behind the action, which take a little longer."""
        if not turn.view.hand.legal:
            return Decision(self._without_betting(turn), None)
        reading, strategy, shares, leant, move = self._choose(turn)
        advice = advice_for(reading, strategy, turn.view, shares, charted=False)
        done = strategy.moves[move]
        alike = [each for each, acted in enumerate(strategy.moves) if acted.move is done.move]
        usual, own = (sum(each[m] for m in alike) for each in (shares, leant))
        return Decision(wager_of(done), advice, leant[move], usual < min(_SELDOM, own / 2))

    def advise(self, turn: Turn, also: Wager | None = None) -> Advice:
        """The same turn always gets the same advice. `also` is an action to value as well."""
        hand = turn.view.hand
        reading, strategy = self._think(turn)
        shares = self._shares(turn, reading, strategy)
        advice = advice_for(reading, strategy, turn.view, shares, charted=True)
        if not self._skill.reads:  # a beginner's values are only how much each move appeals
            return advice
        crowd = len(advice.against) > 1
        advice = replace(advice, choices=settled(advice.choices, hand.pot, crowd))
        move = hand.betting.judge(also, hand.pot_for_limit) if also else None
        if move is None or move in strategy.moves:
            return advice
        return replace(advice, choices=self._with(move, turn, reading, advice))

    def advise_discard(self, turn: Turn) -> DiscardAdvice:
        assert turn.view.seat is not None
        return discard_advice(self._read(turn), turn.view.seat, turn.view.hole)

    def watch(self, view: SeatView, players: tuple[str, ...]) -> None:
        """Take note of a finished hand."""
        forget_the_board()
        if self._skill.reads:
            self._notes.take(view.hand, players, view.seat)

    def strategy(self, turn: Turn) -> Strategy:
        """What the bot would do with every hand that it might hold; its cards are not looked at."""
        _, strategy = self._options(turn)
        played = strategy.played
        if any(self._leaning(turn)):
            buckets = zip(played.T.tolist(), strategy.values().T.tolist(), strict=True)
            played = np.array([*starmap(self._lean(turn, strategy), buckets)], np.float32).T.copy()
        return replace(strategy, shares=played)

    def _with(
        self, move: Acted, turn: Turn, reading: Reading, advice: Advice
    ) -> tuple[Choice, ...]:
        """The advice's choices, and a move that is not among them."""
        betting, choices, moves = reading.hand.betting, advice.choices, reading.moves
        if move.move is Move.FOLD:
            return with_fold(choices, move, reading.hand.pot)
        near = near_to(betting, moves, move)
        same = reading.nearest(moves, move)
        if letter(betting, move) == letter(betting, moves[-1]) == "a":
            same = len(moves) - 1  # chips that nobody can match change nothing
        if same is not None:
            return (*choices[:same], replace(choices[same], acted=move), *choices[same + 1 :])
        # A near size is solved as it will be to read the rest of the hand, so that costs nothing.
        again = reading.strategy(move, instead=near is not None)
        playing = cards_to_bet_on(reading, move.seat, turn.view.hole)
        found = choices_for(reading, again, playing, self._shares(turn, reading, again))
        choices = with_move(choices, move, found, betting)
        return called_more(choices, move, advice.equity) if reading.hand.board else choices

    def _shares(self, turn: Turn, reading: Reading, strategy: Strategy) -> list[float]:
        shares: list[float] = strategy.played[:, self._bucket(turn, reading, strategy)].tolist()
        return shares

    def _choose(self, turn: Turn) -> tuple[Reading, Strategy, list[float], list[float], int]:
        """With the hand's shares, first without the style and then with it, and its move."""
        reading, strategy = self._options(turn)
        bucket = self._bucket(turn, reading, strategy)
        leant = shares = strategy.played[:, bucket].tolist()
        if any(self._leaning(turn)):
            leant = self._lean(turn, strategy)(shares, strategy.values()[:, bucket].tolist())
        return reading, strategy, shares, leant, turn.luck.choices(range(len(leant)), leant)[0]

    def _options(self, turn: Turn) -> tuple[Reading, Strategy]:
        reading, strategy = self._think(turn)
        if (limp := self._limp(turn)) and limp not in strategy.moves:
            strategy = with_limp(strategy, limp, turn.view.hand.setup.opening_bet)
        return reading, strategy

    def _lean(
        self, turn: Turn, strategy: Strategy
    ) -> Callable[[list[float], list[float]], list[float]]:
        pot, afforded = stakes_for(turn.view.hand, strategy.moves[0].seat)
        gives_up = afforded * self._skill.gives_up[bool(turn.view.hand.board)]
        return partial(self._leaning(turn).applied, strategy.moves, pot=pot, gives_up=gives_up)

    def _leaning(self, turn: Turn) -> Leaning:
        return self._style.postflop if turn.view.hand.board else self._style.preflop

    def _limp(self, turn: Turn) -> Acted | None:
        hand, seat = turn.view.hand, turn.view.seat
        assert seat is not None
        betting = hand.betting
        unraised = not hand.board and betting.aggressor is None and betting.to_call(seat)
        deep = betting.effective_stack(seat) > PUSH_OR_FOLD * hand.setup.opening_bet
        limps = self._style.limps and self._skill.open_limps
        return betting.judge(Call(seat), None) if limps and unraised and deep else None

    def _read(self, turn: Turn) -> Reading:
        skill, hand, seat = self._skill, turn.view.hand, turn.view.seat
        assert seat is not None
        if not skill.reads:
            return read(Reader(skill), hand)
        leaks = self._notes.leaks(turn.players, seat, hand.setup.min_bet)
        own_seat = seat if skill.budget.exact and len(hand.stacks) == 2 else None
        return read(Reader(skill, turn.prizes, leaks, own_seat), hand)

    def _think(self, turn: Turn) -> tuple[Reading, Strategy]:
        reading = self._read(turn)
        if self._skill.reads:
            return reading, reading.strategy()
        clings = bool(Terms.of(reading.hand, turn.prizes).prizes)
        return reading, beginners_strategy(reading.hand, reading.rollout, reading.raises, clings)

    def _bucket(self, turn: Turn, reading: Reading, strategy: Strategy) -> int:
        return strategy.place(
            bits(cards_to_bet_on(reading, strategy.moves[0].seat, turn.view.hole))
        )

    def _without_betting(self, turn: Turn) -> PlayerAction:
        view, seat = turn.view, turn.view.seat
        if seat is None or view.hand.phase is not Phase.DISCARD:
            return do_least(view)
        return Discard(seat, self.advise_discard(turn).keeps[0].discard)
