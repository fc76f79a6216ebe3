"""The felt in words. It is made from what the felt is drawn from, so it gives nothing away."""

from collections.abc import Sequence
from dataclasses import dataclass

from feltwise.game.table import Table
from feltwise.rules.actions import Seat
from feltwise.rules.best_hand import BestHand
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.positions import Position
from feltwise.rules.ranking import Category
from feltwise.rules.seat_view import SeatView
from feltwise.teach.explanations.price import price
from feltwise.teach.narration import Narrator
from feltwise.ui.felt.seats_model import ChairState
from feltwise.ui.felt.tags import action_tag, chance_text
from feltwise.words.amounts import Amounts
from feltwise.words.speech import cards_in_words, position_in_words


@dataclass(frozen=True)
class Verbosity:
    names_kickers: bool = True  # not to a learner who has yet to meet the word
    explains: bool = False  # adds draws and prices, which elsewhere may be the question
    by_name: bool = False  # the seat whose view it is belongs to nobody in particular


@dataclass(frozen=True)
class FeltDescription:
    table: Table
    view: SeatView
    chairs: Sequence[ChairState | None]
    amounts: Amounts
    verbosity: Verbosity

    @property
    def hand(self) -> Hand:
        return self.view.hand

    @property
    def narrator(self) -> Narrator:
        names = self.table.names
        return Narrator(
            names, self.amounts.text, None if self.verbosity.by_name else self.view.seat
        )

    def state(self, seat: Seat) -> ChairState:
        state = self.chairs[self.table.seating[seat]]
        assert state is not None
        return state

    def name_of(self, best: BestHand) -> str:
        if best.kickers and not self.verbosity.names_kickers:
            return best.short_name.lower()
        if best.category is Category.HIGH_CARD:
            return f"{best.short_name.lower()},{best.name.rpartition(',')[-1]}"
        return best.name.lower()

    def chair(self, chair: int) -> str:
        state, text = self.chairs[chair], self.amounts.text
        if state is None:
            return "Empty seat"
        words = [state.name, *_position(state)]
        if chair == self.table.button.chair and state.position != Position.BUTTON.value:
            words.append("dealer button")
        words.append(self._stack(state, "stack "))
        if state.last:
            words.append(action_tag(state.last, text).text.lower())
        elif state.bet:
            words.append(f"posted {text(state.bet)}")
        elif not state.in_hand:
            words.append("out of the hand")
        if _face_up(state):
            words.append(f"holding {cards_in_words(state.cards)}")
        if state.best:
            words.append(state.best.short_name.lower())
        if state.chance is not None:
            words.append(f"{chance_text(state.chance)} to win")
        if state.won:
            words.append(f"wins {text(state.won)}")
        return ", ".join(words + ["to act"] * state.to_act)

    def cards(self) -> str:
        """One's own, and then any others that are face up."""
        seats = sorted(self.hand.setup.seats, key=lambda seat: seat != self.view.seat)
        held = [self._holding(seat) for seat in seats if _face_up(self.state(seat))]
        return " ".join(held) or "No cards are face up."

    def board(self) -> str:
        if not self.hand.board:
            return "Board: no cards yet."
        return f"Board: {cards_in_words(self.hand.board)}."

    def pots(self) -> str:
        hand, text = self.hand, self.amounts.text
        if hand.pots_awarded and not hand.pots:
            rake = f" Rake: {text(hand.pot)}." if hand.pot > 0 else ""
            return f"Pot: won. {self.narrator.outcome(hand)}{rake}"
        each = [f"{pot.name.capitalize()}: {text(pot.chips)}." for pot in hand.pots]
        return " ".join([f"Pot: {text(hand.pot)}.", *(each if len(each) > 1 else [])])

    def pot_and_price(self) -> str:
        hand, seat = self.hand, self.view.seat
        if not self.verbosity.explains or hand.phase is not Phase.BET:
            return self.pots()
        if seat not in (None, hand.to_act) and not self.verbosity.by_name:
            assert seat is not None
            owed = hand.betting.to_call(seat) if seat in hand.betting.with_chips else 0
            return self.pots() + f" {self.amounts.text(owed)} for you to call." * bool(owed)
        odds = price(hand, self.narrator)
        return f"{self.pots()} {odds.text if odds else 'Nothing to call.'}"

    def stacks(self) -> str:
        """Clockwise from one's own, with those who are still in first."""
        own, count = self.view.seat or 0, len(self.hand.stacks)
        still_in, out = [], []
        for seat in ((own + step) % count for step in range(count)):
            state, name = self.state(seat), self.narrator.name(seat)
            words = f"{name} {self._stack(state)}"
            if seat == self.view.seat:
                still_in.append(", ".join([words, *self._depth(state), *_position(state)]))
            elif state.in_hand:
                still_in.append(", ".join([words, *_position(state)]))
            else:
                out.append(words)
        return ". ".join(still_in) + "." + f" Out of the hand: {'; '.join(out)}." * bool(out)

    def _holding(self, seat: Seat) -> str:
        state, hand = self.state(seat), self.hand
        verb = self.narrator.does(seat, "hold") if state.in_hand else self.narrator.name(seat)
        words = f"{verb}{'' if state.in_hand else ' folded'} {cards_in_words(state.cards)}"
        if state.best and hand.board:
            words += f": {self.name_of(state.best)}{self._draws(seat)}"
        if state.chance is not None:
            words += f", {chance_text(state.chance)} to win"
        return f"{words}."

    def _draws(self, seat: Seat) -> str:
        from feltwise.teach.coach.holding import holding

        hand = self.hand
        known = UNKNOWN not in hand.holes[seat] + hand.board
        if not (
            self.verbosity.explains and known and seat == self.view.seat and len(hand.board) < 5
        ):
            return ""
        described = holding(hand.setup.variant, hand.holes[seat], hand.board).name
        _, drawing, draws = described.partition(" with ")
        return f", with {draws}" if drawing else ""

    def _stack(self, state: ChairState, called: str = "") -> str:
        all_in = state.all_in and not self.hand.over
        return "all-in" if all_in else called + self.amounts.text(state.stack)

    def _depth(self, state: ChairState) -> list[str]:
        """In big blinds, where the table counts in something else."""
        amounts = self.amounts
        finite = state.stack and amounts.units.number(state.stack) is not None
        if self.verbosity.explains and finite and self.table.stakes.big_blind:
            in_blinds = Amounts(self.hand.setup.min_bet, amounts.units)
            return [] if amounts.big_blind else [in_blinds.text(state.stack)]
        return []


def _face_up(state: ChairState) -> bool:
    return bool(set(state.cards) - {UNKNOWN})


def _position(state: ChairState) -> list[str]:
    return [position_in_words(state.position)] if state.position else []
