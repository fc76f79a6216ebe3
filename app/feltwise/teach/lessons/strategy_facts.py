"""The facts that advice rests on: kinds of hand, odds, prices and counts. Shares are per cent."""

from dataclasses import dataclass
from itertools import combinations
from math import comb

from feltwise.odds.equity import equity
from feltwise.odds.grid import HandClass
from feltwise.odds.kinds import made_kind, wet
from feltwise.odds.plan import Player
from feltwise.odds.range_text import parse_player, parse_range
from feltwise.odds.tables import bits, evaluator
from feltwise.rules.best_hand import best_hand
from feltwise.rules.cards import Cards, parse_cards
from feltwise.rules.variants import HOLDEM
from feltwise.teach.lessons.shown_facts import ShownFacts
from feltwise.words.draws import strong_draws
from feltwise.words.hands import category_label
from feltwise.words.kinds import kind_label

_TRIALS = 100_000  # enough for a whole per cent, and quick enough for opening a lesson
_RAKE = 20  # one chip in so many


@dataclass(frozen=True)
class StrategyFacts(ShownFacts):
    def cell(self) -> str:
        return str(HandClass.of(self._hole))

    def made(self) -> str:
        best = best_hand(self._variant, self._hole, self._board)
        return kind_label(made_kind(self._variant, best, self._hole, self._board))

    def texture(self) -> str:
        return "Wet" if wet(self._board) else "Dry"

    def nuts(self) -> str:
        values = self._values()
        best = best_hand(self._variant, max(values, key=values.__getitem__), self._board)
        return category_label(best.category)

    def beaten_by(self) -> int:
        """The share of all hands that are ahead now."""
        own = evaluator(self._variant).value(bits(self._hole), bits(self._board))
        values = self._values().values()
        return _per_cent(sum(value > own for value in values) / len(values))

    def share(self, hands: str) -> int:
        return _per_cent(parse_range(hands, self._variant).fraction)

    def left(self, hands: str) -> int:
        """The combos that hold no card which the learner can see."""
        return sum(map(set(self._unseen).issuperset, parse_range(hands, self._variant).weights))

    def draw_outs(self) -> int:
        """To a straight or better, whatever anyone else holds."""
        found = strong_draws(self._variant, self._hole, self._board)
        return len({card for draw in found for card in draw.outs})

    def hits(self) -> int:
        return _per_cent(self.draw_outs() / len(self._unseen))

    def hits_by_river(self) -> int:
        unseen, to_come = len(self._unseen), 5 - len(self._board)
        return _per_cent(1 - comb(unseen - self.draw_outs(), to_come) / comb(unseen, to_come))

    def equity(self, against: str = "") -> int:
        """Against a hand, a range, `random` or `4 random`; or else the cards that are dealt."""
        return _per_cent(self._equity(against))

    def keeping(self, hands: str) -> int:
        """The equity of two of the learner's three cards, against two others."""
        kept, other = map(parse_cards, hands.split())
        dead = tuple(set(self._hole) - set(kept))
        return _per_cent(equity(HOLDEM, [kept, other], self._board, dead, threads=1).equity[0])

    def call_gains(self) -> int:
        """On average, for a call that is all-in."""
        hand = self.now.hand
        call = hand.betting.to_call(self.now.you)
        return round(self._equity() * (hand.to_win(self.now.you) + call) - call)

    def loses_once_in(self, tries: str) -> int:
        return _per_cent(1 - self._equity() ** int(tries))

    def folds_needed(self, bet: str) -> int:
        return _per_cent(int(bet) / (self.now.hand.pot + int(bet)))

    def price_given(self, bet: str) -> int:
        return self.price_of_pots(str(int(bet) / self.now.hand.pot))

    def price_of_pots(self, size: str) -> int:
        return _per_cent(float(size) / (1 + 2 * float(size)))

    def left_to_bet(self) -> int:
        """Against whoever has bet, after a call."""
        betting = self.now.hand.betting
        return min(map(betting.reach, (self.now.you, betting.aggressor or 0))) - betting.bet

    def depth(self) -> int:
        return self._stack // self.now.hand.setup.min_bet

    def behind(self) -> int:
        """The others who have yet to act on this street."""
        betting = self.now.hand.betting
        return sum(betting.bet_last_faced[s] is None for s in betting.live if s != self.now.you)

    def first_after_the_flop(self) -> str:
        return self.now.table.names[self.now.hand.betting.live[0]]

    def buy_ins(self, bankroll: str) -> int:
        return int(bankroll) // self._stack

    def rake(self) -> int:
        return self.now.hand.pot // _RAKE

    @property
    def _hole(self) -> Cards:
        return self.now.hand.holes[self.now.you]

    @property
    def _board(self) -> Cards:
        return self.now.hand.board

    @property
    def _stack(self) -> int:
        return self.now.hand.setup.stacks[self.now.you]

    @property
    def _unseen(self) -> Cards:
        return tuple(card for card in self._variant.deck if card not in self._hole + self._board)

    def _values(self) -> dict[Cards, int]:
        value, board = evaluator(self._variant).value, bits(self._board)
        return {hole: value(bits(hole), board) for hole in combinations(self._unseen, 2)}

    def _equity(self, against: str = "") -> float:
        hand, (count, _space, rest) = self.now.hand, against.partition(" ")
        others: list[Player]
        if not against:
            shown = self.now.face_up or set(hand.claimants) - {self.now.you}
            others = [hand.holes[seat] for seat in sorted(shown)]
        elif rest == "random":
            others = [None] * int(count)
        else:
            others = [parse_player(against, self._variant)]
        players = [self._hole, *others]
        exact = not against or None
        found = equity(self._variant, players, self._board, trials=_TRIALS, exact=exact, threads=1)
        return found.equity[0]


def _per_cent(share: float) -> int:
    return round(100 * share)
