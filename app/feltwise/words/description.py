"""The felt in words. It is made from what the felt is drawn from, so it gives nothing away."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from feltwise.base.language import _
from feltwise.game.chair_state import ChairState
from feltwise.game.table import Table
from feltwise.rules.actions import Seat
from feltwise.rules.best_hand import BestHand
from feltwise.rules.cards import UNKNOWN, Cards
from feltwise.rules.events import Awarded
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.positions import Position
from feltwise.rules.pots import Pot
from feltwise.rules.seat_view import SeatView
from feltwise.words.actions import last_action
from feltwise.words.amounts import Amounts
from feltwise.words.cards import cards_in_words
from feltwise.words.hand_parts import position_name, pot_label, run_label
from feltwise.words.hands import short_name
from feltwise.words.narration import Narrator, labelled, price_of_a_call
from feltwise.words.numbers import percent
from feltwise.words.speech import sentences
from feltwise.words.voice import Voice, shown_name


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
        you = None if self.verbosity.by_name else self.view.seat
        return Narrator(self.table.names, self.amounts.text, you)

    def state(self, seat: Seat) -> ChairState:
        state = self.chairs[self.table.seating[seat]]
        assert state is not None
        return state

    def name_of(self, best: BestHand) -> str:
        if best.kickers and not self.verbosity.names_kickers:
            return short_name(best)
        return best.phrase

    def chair(self, chair: int) -> str:
        state, text = self.chairs[chair], self.amounts.text
        if state is None:
            return _("Empty seat")
        words = [shown_name(state.name), *_position(state)]
        if chair == self.table.button.chair and state.position is not Position.BUTTON:
            words.append(_("dealer button"))
        words.append(self._all_in(state) or _("stack {amount}").format(amount=text(state.stack)))
        if state.last:
            words.append(last_action(state.last, text))
        elif state.straddles:
            words.append(_("straddled {amount}").format(amount=text(state.bet)))
        elif state.bet:
            words.append(_("posted {amount}").format(amount=text(state.bet)))
        elif state.waiting:
            words.append(_("waiting for the big blind"))
        elif not state.in_hand:
            words.append(_("out of the hand"))
        if _face_up(state):
            words.append(_("holding {cards}").format(cards=cards_in_words(state.cards)))
        if state.best:
            words.append(short_name(state.best))
        words += _chance(state)
        if state.won:
            words.append(_("wins {amount}").format(amount=text(state.won)))
        return ", ".join(words + [_("to act")] * state.to_act)

    def cards(self) -> str:
        """One's own, and then any others that are face up."""
        seats = sorted(self.hand.setup.seats, key=lambda seat: seat != self.view.seat)
        held = [self._holding(seat) for seat in seats if _face_up(self.state(seat))]
        return sentences(held) or _("No cards are face up.")

    def board(self) -> str:
        if self.hand.run:
            boards = enumerate(self.hand.boards, 1)
            return sentences([line for run, cards in boards for line in self._run(run, cards)])
        if not self.hand.board:
            return _("Board: no cards yet.")
        return _("Board: {cards}.").format(cards=cards_in_words(self.hand.board))

    def pots(self) -> str:
        hand, text = self.hand, self.amounts.text
        if hand.pots_awarded and not hand.pots:
            rake = labelled(_("Rake"), text(hand.pot)) if hand.pot > 0 else ""
            return sentences([_("Pot: won."), self.narrator.outcome(hand), rake])
        each = [labelled(pot_label(pot), text(pot.chips)) for pot in hand.pots]
        return sentences([labelled(_("Pot"), text(hand.pot)), *(each if len(each) > 1 else [])])

    def pot(self, pot: Pot) -> str:
        """One of several."""
        chips = labelled(pot_label(pot), self.amounts.text(pot.chips))
        return sentences([chips, playing_for(pot, self.narrator)])

    def pot_and_price(self) -> str:
        hand, seat = self.hand, self.view.seat
        if not self.verbosity.explains or hand.phase is not Phase.BET:
            return self.pots()
        if seat is not None and seat != hand.to_act and not self.verbosity.by_name:
            owed = hand.betting.to_call(seat) if seat in hand.betting.with_chips else 0
            to_call = _("{amount} for you to call.").format(amount=self.amounts.text(owed))
            return sentences([self.pots(), to_call if owed else ""])
        price = price_of_a_call(hand, self.narrator) or _("Nothing to call.")
        return f"{self.pots()} {price}"

    def stacks(self) -> str:
        """Clockwise from one's own, with those who are still in first."""
        own, count = self.view.seat or 0, len(self.hand.stacks)
        still_in, out = [], []
        for seat in ((own + step) % count for step in range(count)):
            state, name = self.state(seat), self.narrator.name(seat)
            words = f"{name} {self._all_in(state) or self.amounts.text(state.stack)}"
            if seat == self.view.seat:
                still_in.append(", ".join([words, *self._depth(state), *_position(state)]))
            elif state.in_hand:
                still_in.append(", ".join([words, *_position(state)]))
            else:
                out.append(words)
        folded = labelled(_("Out of the hand"), "; ".join(out)) if out else ""
        new = [f"{s.name} {self.amounts.text(s.stack)}" for s in self.chairs if s and s.waiting]
        waiting = labelled(_("Waiting for the big blind"), "; ".join(new)) if new else ""
        return sentences([*still_in, folded, waiting])

    def _run(self, run: int, cards: Cards) -> Iterator[str]:
        yield labelled(run_label(run), cards_in_words(cards) if cards else _("no cards yet"))
        for award in self.hand.events_of(Awarded):
            for share in award.shares if award.pot.run == run else ():
                made = short_name(share.best) if share.best else ""
                yield labelled(self.narrator.wins(award, share), made)

    def _holding(self, seat: Seat) -> str:
        state = self.state(seat)
        if state.in_hand:
            holds = _("You hold {cards}"), _("{name} holds {cards}")
        else:
            holds = _("You folded {cards}"), _("{name} folded {cards}")
        words = self.narrator.say(seat, *holds, cards=cards_in_words(state.cards))
        if state.best and self.hand.board:
            words = labelled(words, self._with_draws(seat, self.name_of(state.best)))
        return ", ".join([words, *_chance(state)])

    def _with_draws(self, seat: Seat, made: str) -> str:
        from feltwise.words.draws import draws_in_words, strong_draws

        hole, board = self.hand.holes[seat], self.hand.board
        drawing = len(board) < 5 and UNKNOWN not in hole + board
        if not (self.verbosity.explains and drawing and seat == self.view.seat):
            return made
        draws = draws_in_words(strong_draws(self.hand.setup.variant, hole, board))
        return _("{hand}, with {draws}").format(hand=made, draws=draws) if draws else made

    def _all_in(self, state: ChairState) -> str:
        return _("all-in") if state.all_in and not self.hand.over else ""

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
    return [position_name(state.position)] if state.position else []


def _chance(state: ChairState) -> list[str]:
    if state.chance is None:
        return []
    return [_("{chance} to win").format(chance=percent(state.chance))]


def playing_for(pot: Pot, voice: Voice) -> str:
    return _("Playing for it: {names}").format(names=voice.all_of(pot.eligible))
