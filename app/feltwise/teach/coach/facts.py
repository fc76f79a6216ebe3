"""The facts of one betting decision, from which its reasons are written."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from feltwise.base.language import N_, _, ngettext
from feltwise.bots.advice import Advice
from feltwise.rules.actions import Seat
from feltwise.rules.events import Acted, BoardDealt, Forced, Move, Street
from feltwise.rules.hand import Hand
from feltwise.rules.positions import Position, positions
from feltwise.rules.retelling import this_street
from feltwise.rules.seat_view import SeatView
from feltwise.teach.coach.holding import Holding, holding, unpaired
from feltwise.teach.explanations.outs import seen_by
from feltwise.words.numbers import in_words, percent
from feltwise.words.voice import Voice

ANY_HAND = 0.97  # a range as wide as this says nothing

_WEAK, _AHEAD, _STRONG = 0.4, 0.55, 0.72  # as `DecisionFacts.strength` measures
_LITTLE = 0.3  # equity
_SHORT_STACK = 20  # big blinds
_NAMED = 2  # players at most; more are counted
_PLACES = {
    Position.SMALL_BLIND: N_("from the small blind"),
    Position.BIG_BLIND: N_("from the big blind"),
    Position.UNDER_THE_GUN: N_("under the gun"),
    Position.LOJACK: N_("from the lojack"),
    Position.HIJACK: N_("from the hijack"),
    Position.CUT_OFF: N_("from the cut-off"),
    Position.BUTTON: N_("on the button"),
}


def rough(share: float) -> str:
    """An estimate never claims a certainty."""
    if not 0.01 <= share <= 0.99:
        return _("under 1%") if share < 0.5 else _("over 99%")
    return _("about {share}").format(share=percent(share))


def against_ranges(
    seats: Sequence[Seat], widths: Mapping[Seat, float], voice: Voice, plain: bool = False
) -> str:
    if all(widths[seat] >= ANY_HAND for seat in seats):
        against = ngettext("against a random hand", "against {count} random hands", len(seats))
    elif plain:
        against = _("against the hands that the betting suggests")
    elif len(seats) == 1:
        yours, theirs = _("against your likely range"), _("against {name}'s likely range")
        return voice.say(seats[0], yours, theirs)
    else:
        against = _("against {count} likely ranges")
    return against.format(count=in_words(len(seats)))


@dataclass(frozen=True)
class DecisionFacts:
    view: SeatView
    advice: Advice
    voice: Voice
    plain: bool = False  # for someone who has not met ranges

    @property
    def hand(self) -> Hand:
        return self.view.hand

    @property
    def seat(self) -> Seat:
        assert self.view.seat is not None
        return self.view.seat

    @cached_property
    def holding(self) -> Holding:
        hand = self.hand
        return holding(hand.setup.variant, self.view.hole, hand.board, seen_by(self.view))

    @property
    def brief_name(self) -> str:
        hand, seen = self.hand, seen_by(self.view)
        return holding(hand.setup.variant, self.view.hole, hand.board, seen, brief=True).name

    @property
    def call(self) -> int:
        return self.hand.betting.to_call(self.seat)

    @property
    def price(self) -> float:
        return self.advice.prize_price or self.advice.price or 0

    @property
    def opponents(self) -> list[Seat]:
        return [seat for seat in self.hand.betting.live if seat != self.seat]

    @property
    def unraised(self) -> bool:
        return not self.hand.board and self.hand.betting.aggressor is None

    @property
    def behind(self) -> list[Seat]:
        """Who would still have to act after a check or a call."""
        betting = self.hand.betting
        others = (seat for seat in betting.with_chips if seat != self.seat)
        return [seat for seat in others if betting.bet_last_faced[seat] != betting.bet]

    @property
    def those_behind(self) -> str:
        if len(self.behind) <= _NAMED:
            return self.voice.all_of(self.behind, opening=False)
        return _("{count} players").format(count=in_words(len(self.behind)))

    @property
    def this_street(self) -> list[Acted]:
        return this_street(self.hand)

    @property
    def last_raiser(self) -> Seat | None:
        """Whoever last bet or raised, if that was on the street before this one."""
        streets, found = 0, None
        for event in self.hand.events:
            if isinstance(event, BoardDealt):
                streets += 1
            elif isinstance(event, Acted) and event.move.aggressive:
                streets, found = 0, event.seat
        return found if streets == 1 else None

    @property
    def in_position(self) -> bool:
        """Against those who have come in: the rest will mostly fold."""
        stacks = self.hand.betting.stacks
        return all(seat < self.seat for seat in self.advice.against if stacks[seat])

    @property
    def all_in(self) -> list[Seat]:
        """The opponents whom no bet can drive out."""
        return [seat for seat in self.opponents if not self.hand.betting.stacks[seat]]

    @property
    def side_pot(self) -> bool:
        """Whether a call would play for chips that someone who is all-in cannot win."""
        bets = self.hand.betting.bets
        return any(bets[seat] < bets[self.seat] + self.call for seat in self.all_in)

    @property
    def place(self) -> str:
        if self.hand.setup.blind_seats.get(self.seat) is Forced.STRADDLE:
            return _("from the straddle")
        place = _PLACES.get(positions(self.hand.setup)[self.seat], N_("from an early seat"))
        return _(place)

    @property
    def left_to_bet(self) -> int:
        """The effective stack, after a call."""
        return max(0, self.hand.betting.effective_stack(self.seat) - self.hand.betting.bet)

    def shoves(self, done: Acted) -> bool:
        """Whether a bet or raise is for all that can be lost."""
        return done.move.aggressive and done.chips >= self.call + self.left_to_bet

    @property
    def depth(self) -> float:
        """The effective stack for the street, in big blinds."""
        return (self.left_to_bet + self.hand.betting.bet) / self.hand.setup.min_bet

    @property
    def short(self) -> bool:
        return self.depth <= _SHORT_STACK

    @property
    def fold_share(self) -> float:
        """How often sound play folds this hand."""
        return sum(each.share for each in self.advice.of_kind(Move.FOLD))

    @property
    def cards_to_come(self) -> bool:
        return self.hand.street is not Street.RIVER

    @property
    def betting_to_come(self) -> bool:
        return self.cards_to_come and self.left_to_bet > 0

    @property
    def strength(self) -> float:
        """The equity beside the average opponent's: a half is par, however many there are."""
        equity = self.advice.equity
        return equity / (equity + (1 - equity) / max(1, len(self.advice.against)))

    @property
    def weak(self) -> bool:
        """In a crowd, a hand that has made nothing is weak even with its share."""
        hand, little = self.hand, self.advice.equity < _LITTLE and not self.ahead
        nothing = bool(hand.board) and unpaired(hand.setup.variant, self.view.hole, hand.board)
        return self.strength < _WEAK or (little and nothing)

    @property
    def ahead(self) -> bool:
        return self.strength >= _AHEAD

    @property
    def strong(self) -> bool:
        return self.strength >= _STRONG

    @property
    def against(self) -> str:
        return against_ranges(self.advice.against, self.advice.widths, self.voice, self.plain)


def unopened(hand: Hand) -> bool:
    """Before the flop, with nobody yet in the pot by choice."""
    return not hand.board and all(acted.move is Move.FOLD for acted in hand.events_of(Acted))
