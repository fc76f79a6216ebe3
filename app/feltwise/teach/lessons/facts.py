"""What a lesson may ask the engine: `min_raise`, `winner side pot`, `best Ines`."""

from collections.abc import Callable
from dataclasses import dataclass
from inspect import signature
from string import Formatter

from feltwise.game.seating import tables_for
from feltwise.odds.discard import best_discard
from feltwise.odds.draws import outs_against
from feltwise.odds.icm import icm
from feltwise.rules import events as ev
from feltwise.rules.best_hand import BestHand
from feltwise.rules.cards import Cards
from feltwise.rules.errors import IllegalAction
from feltwise.rules.hand import Hand
from feltwise.rules.positions import Position, positions
from feltwise.rules.prizes import place_busts, place_busts_at_tables, prize_ladder
from feltwise.rules.referee import judge
from feltwise.teach.lessons.scene import YOU, InvalidLesson, read_move
from feltwise.teach.lessons.shown_facts import SPLIT
from feltwise.teach.lessons.strategy_facts import StrategyFacts
from feltwise.words.cards import cards_symbols
from feltwise.words.hands import category_label
from feltwise.words.numbers import numeral

Fact = str | int | Cards
NOBODY = "Nobody"
BUY_IN = 100  # of every tournament in a lesson


@dataclass(frozen=True)
class LessonFacts(StrategyFacts):
    """Each public method is a fact, and takes whatever follows its name."""

    def of(self, words: str) -> Fact:
        name, _space, detail = words.partition(" ")
        if name not in FACTS:
            raise InvalidLesson(f"There is no fact called {name!r}.")
        fact: Callable[..., Fact] = getattr(self, name)
        details = [detail] if detail else []
        try:
            signature(fact).bind(*details)
        except TypeError:
            needs = "nothing" if detail else "a word"
            raise InvalidLesson(f"The fact {name} takes {needs} after its name.") from None
        return fact(*details)

    def fill(self, text: str) -> str:
        """`It is {call} to call`, in the person's language."""
        parts = Formatter().parse(self.now.words(text))
        return "".join(
            plain + (_written(self.of(key)) if key else "") for plain, key, *_format in parts
        )

    def to_act(self) -> str:
        return self.now.table.names[_known(self.now.hand.to_act)]

    def betting_over(self) -> str:
        return "No" if self._hand.legal else "Yes"

    def big_blind(self) -> int:
        return max(self._hand.setup.blinds)

    def posts(self, blind: str) -> str:
        seats = {kind.value: seat for seat, kind in self._hand.setup.blind_seats.items()}
        return self.now.table.names[seats[blind]] if blind in seats else NOBODY

    def position(self, short_name: str) -> str:
        return self.now.table.names[positions(self._hand.setup).index(Position(short_name))]

    def first_card(self) -> str:
        top = (self.now.seen[0].deck or ())[0]
        holes = self.now.played("deal").hand.holes
        return self.now.table.names[next(seat for seat, hole in enumerate(holes) if top in hole)]

    def next_big_blind(self) -> str:
        table = self.now.table.with_stacks(self.later.ending.stacks).for_next_hand()
        return table.players[table.button.big_blind].name

    def may(self, move: str) -> str:
        try:
            judge(self._hand, read_move(move, _known(self._hand.to_act)))
        except IllegalAction:
            return "No"
        return "Yes"

    def call(self) -> int:
        return self._hand.betting.to_call(_known(self._hand.to_act))

    def min_raise(self) -> int:
        return self._raise_to[0]

    def max_raise(self) -> int:
        return self._raise_to[1]

    def pot(self) -> int:
        return self._hand.pot

    def pot_after_call(self) -> int:
        pot = self._hand.pot_for_limit or self._hand.pot
        return self._hand.betting.pot_after_call(_known(self._hand.to_act), pot)

    def chips(self, pot: str) -> int:
        return self._awards[pot].pot.chips

    def half(self, run: str) -> int:
        """Of the pots, for that board."""
        return sum(pot.half(int(run)).chips for pot in self.later.ending.all_pots)

    def break_even(self) -> int:
        """The percentage of pots that a call must win."""
        return round(100 * self.call() / self.pot_after_call())

    def winner(self, pot: str = "pot") -> str:
        first, *others = self._awards[pot].shares
        return SPLIT if others else self.now.table.names[first.seat]

    def largest_share(self) -> str:
        return self.now.table.names[max(self._awards["pot"].shares, key=lambda s: s.chips).seat]

    def won(self, name: str = YOU) -> int:
        shares = (share for award in self._awards.values() for share in award.shares)
        seat = self.now.seat_of(name)
        return sum(share.chips for share in shares if share.seat == seat)

    def returned(self) -> int:
        return [e.chips for e in self.later.ending.events_of(ev.Returned)][-1]

    def burned(self) -> int:
        return len(self.later.ending.events_of(ev.Burned))

    def category(self, name: str = YOU) -> str:
        return category_label(self._best(name).category)

    def best(self, name: str = YOU) -> str:
        return self._best(name).phrase

    def five(self, name: str = YOU) -> Cards:
        return self._best(name).cards

    def decider(self, loser: str) -> Cards:
        """The first of the learner's five cards to outrank the loser's."""
        own, other = self._best(YOU), self._best(loser)
        place = own.deciding_place(other)
        return () if place is None or own.strength < other.strength else (own.cards[place],)

    def discard(self) -> str:
        return f"discard {best_discard(self._hand.holes[self.now.you], self._hand.board)}"

    def outs(self) -> int:
        hand = self._hand
        holes = [hand.holes[seat] for seat in hand.claimants]
        every = outs_against(hand.setup.variant, holes, hand.board)
        return len(every[hand.claimants.index(self.now.you)].win)

    def prize(self, place: str) -> int:
        return sum(self._prizes[int(place) - 1 : int(place)])

    def places_paid(self, entrants: str) -> int:
        return len(prize_ladder(int(entrants), BUY_IN))

    def last_prize(self, entrants: str) -> int:
        return prize_ladder(int(entrants), BUY_IN)[-1]

    def place_on_a_tie(self, left: str) -> int:
        """Of the short stack, when it and a bigger one bust at two tables in one hand."""
        short = min(self._hand.setup.stacks)
        placed = place_busts_at_tables([{0: short}, {0: 2 * short}], int(left) - 2, ())
        return next(place for table, _chair, place, _prize in placed if table == 0)

    def tables_for(self, players: str) -> int:
        return tables_for(int(players), len(self.now.table.chairs))

    def places_higher(self) -> str:
        table, stacks = self.now.table, self.later.ending.stacks
        seats = zip(table.seating, self._hand.setup.stacks, stacks, strict=True)
        busts = {chair: began for chair, began, ended in seats if not ended}
        (chair, *_result), *_later = place_busts(busts, len(stacks) - len(busts), self._prizes)
        return table.players[chair].name

    def chip_share(self) -> int:
        """The learner's percentage of all the chips."""
        stacks = self._hand.setup.stacks
        return round(100 * stacks[self.now.you] / sum(stacks))

    def icm(self, when: str) -> int:
        """The learner's stack in prize money: `before` the hand, or `after` calling it down."""
        stacks = {"before": self._hand.setup.stacks, "after": self.later.ending.stacks}[when]
        return round(icm(stacks, self._prizes)[self.now.you])

    @property
    def _hand(self) -> Hand:
        return self.now.hand

    @property
    def _prizes(self) -> tuple[int, ...]:
        return prize_ladder(len(self.now.table.chairs), BUY_IN)

    @property
    def _raise_to(self) -> tuple[int, int]:
        if not (legal := self._hand.legal) or not legal.raise_to:
            raise InvalidLesson("Nobody may bet or raise here.")
        return legal.raise_to

    @property
    def _awards(self) -> dict[str, ev.Awarded]:
        return {e.pot.key: e for e in self.later.ending.events_of(ev.Awarded)}

    def _best(self, name: str) -> BestHand:
        if not (best := self._hand.best(self.now.seat_of(name))):
            raise InvalidLesson(f"{name} has no cards yet.")
        return best


FACTS = {name for name in dir(LessonFacts) if not name.startswith("_")} - {"of", "fill"}


def _written(fact: Fact) -> str:
    if isinstance(fact, str):
        return fact
    return numeral(fact) if isinstance(fact, int) else cards_symbols(fact)


def _known(seat: int | None) -> int:
    if seat is None:
        raise InvalidLesson("It is nobody's turn.")
    return seat
