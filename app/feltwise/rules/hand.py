"""A hand as a frozen value: where it stands, and how each event changes it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from operator import add
from typing import Any, Self, TypeVar

from feltwise.base.frozen import Changes, changed, draft
from feltwise.rules import events as ev
from feltwise.rules.actions import Bet, Call, Check, Raise, Seat
from feltwise.rules.best_hand import BestHand, best_hand
from feltwise.rules.betting import Betting, Legal, clockwise, with_seat
from feltwise.rules.cards import UNKNOWN, Card, Cards
from feltwise.rules.events import Event, Forced, Street
from feltwise.rules.pots import Pot, build_pots
from feltwise.rules.setup import BURNS_AND_BOARD, Setup

E = TypeVar("E", bound=Event)
_STREETS = {street.value: street for street in Street}
_CARDS_TO_COME = {0: BURNS_AND_BOARD, 3: 4, 4: 2}  # by the board's size, with the burns


class Phase(Enum):
    """What the hand needs next. It passes through POST, GATHER and AWARD without stopping."""

    POST = "post"
    DEAL = "deal"
    BET = "bet"
    GATHER = "gather"
    DISCARD = "discard"
    SHOW = "show"
    AWARD = "award"
    OVER = "over"


_POST, _DEAL, _BET, _GATHER, _DISCARD, _SHOW, _AWARD, _OVER = Phase  # quicker than asking the enum


@dataclass(frozen=True)
class Hand:
    """Made by `dealer.start` and moved on by `dealer.play`."""

    setup: Setup
    deck: Cards | None  # still to be dealt; None when the cards come from a record
    betting: Betting
    holes: tuple[Cards, ...]
    paid: tuple[int, ...]  # gathered into the pots, by seat
    dead: tuple[int, ...]  # likewise, but counting toward no all-in total
    board: Cards = ()  # in a hand that is run twice, that of the run being dealt
    out_of_play: Cards = ()  # burned and discarded
    shown: tuple[Seat, ...] = ()
    mucked: tuple[Seat, ...] = ()  # in order
    pots_awarded: int = 0  # each half counts
    run: int = 0  # 1 and then 2, once the hand is being run twice
    shared: int = 0  # how many cards the two boards have in common
    first_board: Cards = ()  # once the second run has begun
    over: bool = False
    events: tuple[Event, ...] = ()

    @classmethod
    def before_the_blinds(cls, setup: Setup, deck: Cards | None) -> Self:
        betting, seats = Betting.before_the_blinds(setup), len(setup.stacks)
        return cls(setup, deck, betting, ((),) * seats, (0,) * seats, (0,) * seats)

    @property
    def phase(self) -> Phase:
        if self.betting.to_act is not None:
            return _BET
        if self.over:
            return _OVER
        if len(self.events) < len(self.setup.forced_bets):
            return _POST
        if not all(self.holes):
            return _DEAL
        if any(self.betting.bets):
            return _GATHER
        alone = len(self.betting.live) - len(self.mucked) == 1
        if alone and not self.run:
            return _AWARD
        if self.to_discard:
            return _DISCARD
        if self.to_show and not alone:
            return _SHOW
        return _AWARD if len(self.board) == 5 else _DEAL

    @property
    def to_act(self) -> Seat | None:
        """Whose turn it is to bet, discard or show."""
        if self.betting.to_act is not None:
            return self.betting.to_act
        match self.phase:
            case Phase.DISCARD:
                return self.to_discard[0]
            case Phase.SHOW:
                return self.to_show[0]
            case _:
                return None

    @property
    def legal(self) -> Legal | None:
        """The choice before the seat to act, while the betting is open."""
        seat = self.betting.to_act
        return None if seat is None else self.betting.legal(seat, self.pot_for_limit)

    @property
    def has_sizes(self) -> bool:
        """Whether the seat to act may bet or raise, in a game that leaves the amount to them."""
        return bool((legal := self.legal) and legal.raise_to) and not self.setup.variant.fixed_limit

    def check_or_call(self, seat: Seat) -> Check | Call:
        return Call(seat) if self.betting.to_call(seat) else Check(seat)

    def bet_or_raise(self, seat: Seat, to: int) -> Bet | Raise:
        return Raise(seat, to) if self.betting.bet else Bet(seat, to)

    @property
    def street(self) -> Street:
        return _STREETS[len(self.board)]

    @property
    def stacks(self) -> tuple[int, ...]:
        return self.betting.stacks

    @property
    def bets(self) -> tuple[int, ...]:
        return self.betting.bets

    @property
    def claimants(self) -> list[Seat]:
        """The seats that have neither folded nor mucked."""
        return [seat for seat in self.betting.live if seat not in self.mucked]

    @property
    def pot(self) -> int:
        """Every chip in the middle, this street's bets included."""
        return sum(self.setup.stacks) + self.setup.cash_drop - sum(self.stacks)

    @property
    def pot_for_limit(self) -> int | None:
        """Before the flop, short and dead blinds count in full. None with no pot limit."""
        setup = self.setup
        if not setup.variant.pot_limit:
            return None
        return self.pot + (0 if self.board else setup.blinds_short_by + setup.dead_small_blind)

    @property
    def pots(self) -> tuple[Pot, ...]:
        """The gathered pots that are still to be won, the main pot first."""
        pots = self.all_pots
        left = len(pots) - self.pots_awarded
        if not self.run:
            return pots[:left]
        unpaid = pots[: len(pots) + left]
        return tuple(pot if pot.number < left else pot.half(2) for pot in unpaid)

    @property
    def pots_on_this_board(self) -> tuple[Pot, ...]:
        """Those, or their halves, that the board being dealt has still to decide."""
        pots = self.pots
        return tuple(pot.half(1) for pot in pots if not pot.run) if self.run == 1 else pots

    @property
    def boards(self) -> tuple[Cards, ...]:
        return (self.first_board, self.board) if self.first_board else (self.board,)

    @property
    def first_run(self) -> Cards:
        """While the second board is dealt, the cards that only the first had."""
        return self.first_board[self.shared :]

    @property
    def second_run(self) -> Cards:
        return self.board[self.shared :] if self.run == 2 else ()

    @property
    def awards_on_this_board(self) -> list[ev.Awarded]:
        return [each for each in self.events_of(ev.Awarded) if each.pot.run == self.run]

    @property
    def run_due(self) -> tuple[ev.RunBegun, ...]:
        """Before the board's next card. An all-in must have ended the betting, Pineapple's
        discards must be made, and the deck must hold both boards with their burns: so ten
        Omaha hands leave room for a second turn and river only."""
        setup, variant = self.setup, self.setup.variant
        if not setup.run_twice or self.run or not self.all_in_ended_betting:
            return ()
        fits = setup.cards_for_one_run + _CARDS_TO_COME[len(self.board)] <= len(variant.deck)
        return (ev.RunBegun(1),) if fits and (self.board or not variant.discards) else ()

    def on_run(self, run: int) -> Self:
        """For judging hands on either board."""
        return changed(self, board=self.first_board) if run == 1 < self.run else self

    @property
    def all_pots(self) -> tuple[Pot, ...]:
        """The gathered pots, whether won yet or not."""
        live, cash_drop = self.betting.live, self.setup.cash_drop
        return build_pots(self.paid, self.dead, live, self._all_in, cash_drop)

    @property
    def all_in_ended_betting(self) -> bool:
        live = len(self.betting.live)
        return live - len(self._all_in) < 2 <= live

    @property
    def turns_all_up(self) -> bool:
        """Whether every live hand is turned up once all betting is over, so that none is mucked.
        In a tournament one all-in is enough, though the others bet on (TDA rule 16)."""
        if self.setup.face_up_for_all_ins:
            return len(self.betting.live) > 1 and bool(self._all_in)
        return self.all_in_ended_betting

    @property
    def _all_in(self) -> list[Seat]:
        """The live seats whose every chip has been gathered."""
        if all(self.betting.stacks) and not self.pots_awarded:
            return []
        stacks = self.setup.stacks
        return [s for s in self.betting.live if self.paid[s] + self.dead[s] == stacks[s]]

    @property
    def to_discard(self) -> list[Seat]:
        variant = self.setup.variant
        if not variant.discards or self.street is not Street.FLOP:
            return []
        return [seat for seat in self.betting.live if len(self.holes[seat]) == variant.hole_cards]

    @property
    def to_show(self) -> list[Seat]:
        discards_to_come = self.setup.variant.discards and not self.board
        if discards_to_come or not (len(self.board) == 5 or self.all_in_ended_betting):
            return []
        done = self.shown + self.mucked
        return [seat for seat in self.show_order if seat not in done]

    @property
    def show_order(self) -> list[Seat]:
        """The last to bet or raise shows first, or else the first seat; then clockwise."""
        return clockwise(self.betting.live, (self.betting.aggressor or 0) - 1)

    def to_win(self, seat: Seat) -> int:
        """The chips now in the middle that the seat would play for by calling."""
        call = self.betting.to_call(seat)
        paid = [sum(chips) for chips in zip(self.paid, self.bets, strict=True)]
        paid[seat] += call
        all_in = [seat] if call == self.stacks[seat] else []
        pots = build_pots(paid, self.dead, self.betting.live, all_in, self.setup.cash_drop)
        return sum(pot.chips for pot in pots if seat in pot.eligible) - call

    def break_even(self, seat: Seat) -> float:
        """The share of the pot that a call must win to pay for itself. 0 with nothing to call."""
        call = self.betting.to_call(seat)
        return call / (self.to_win(seat) + call) if call else 0

    def best(self, seat: Seat) -> BestHand | None:
        """The seat's best hand so far, if all of its cards are known."""
        hole = self.holes[seat]
        if not hole or UNKNOWN in hole or UNKNOWN in self.board:
            return None
        return best_hand(self.setup.variant, hole, self.board)

    def events_of(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if type(event) is kind]

    def after(self, event: Event) -> Self:
        """The hand once the event has happened. Nothing is checked: that is the referee's job."""
        later, fields = draft(self)
        fields["events"] += (event,)
        if isinstance(event, ev.Acted):  # as most are
            fields["betting"] = self.betting.after(event)
        else:
            fields |= _CHANGES[type(event)](self, event)
        return later

    def _gather(self, gathered: ev.Gathered) -> Changes:
        betting = changed(self.betting, bets=(0,) * len(gathered.bets))
        return {"paid": tuple(map(add, self.paid, gathered.bets)), "betting": betting}

    def _burn(self, burned: ev.Burned) -> Changes:
        return {"out_of_play": (*self.out_of_play, burned.card), "deck": self._deck_less(1)}

    def _deal_board(self, dealt: ev.BoardDealt) -> Changes:
        betting = self.betting.next_street(self.setup.min_bet)
        return {
            "board": self.board + dealt.cards,
            # Chips won on the first board cannot be bet on the second.
            "betting": changed(betting, to_act=None) if self.run else betting,
            "deck": self._deck_less(len(dealt.cards)),
        }

    def _deal_holes(self, dealt: ev.HoleDealt) -> Changes:
        holes = tuple(map(add, self.holes, dealt.holes))
        betting = self.betting.passed_on(self.setup.last_blind) if all(holes) else self.betting
        deck = self._deck_less(sum(map(len, dealt.holes)))
        return {"holes": holes, "betting": betting, "deck": deck}

    def _award(self, awarded: ev.Awarded) -> Changes:
        betting = self.betting
        for share in awarded.shares:
            betting = betting.moved(share.seat, share.chips)
        return {"betting": betting, "pots_awarded": self.pots_awarded + 1}

    def _end(self, _ended: ev.Ended) -> Changes:
        return {"over": True}

    def _begin_run(self, begun: ev.RunBegun) -> Changes:
        if begun.run == 1:
            return {"run": 1, "shared": len(self.board)}
        return {"run": 2, "first_board": self.board, "board": self.board[: self.shared]}

    def _return(self, returned: ev.Returned) -> Changes:
        return {"betting": self.betting.moved(returned.seat, returned.chips, -returned.chips)}

    def _show(self, show: ev.Shown) -> Changes:
        shown = self.shown if show.seat in self.shown else (*self.shown, show.seat)
        return {"holes": with_seat(self.holes, show.seat, show.cards), "shown": shown}

    def _muck(self, mucked: ev.Mucked) -> Changes:
        return {"mucked": (*self.mucked, mucked.seat)}

    def _discard(self, discarded: ev.Discarded) -> Changes:
        seat, card = discarded.seat, discarded.card
        holes = with_seat(self.holes, seat, _without(self.holes[seat], card))
        return {"holes": holes, "out_of_play": (*self.out_of_play, card)}

    def _post(self, posted: ev.Posted) -> Changes:
        seat, chips = posted.seat, posted.chips
        if posted.kind.live:
            return {"betting": self.betting.moved(seat, -chips, chips)}
        betting = self.betting.moved(seat, -chips)
        if posted.kind is Forced.ANTE and not self.setup.dead_antes:
            return {"betting": betting, "paid": with_seat(self.paid, seat, chips)}
        return {"betting": betting, "dead": with_seat(self.dead, seat, self.dead[seat] + chips)}

    def _deck_less(self, cards: int) -> Cards | None:
        return None if self.deck is None else self.deck[cards:]


_CHANGES: dict[type[Event], Callable[[Hand, Any], Changes]] = {
    ev.Posted: Hand._post,
    ev.HoleDealt: Hand._deal_holes,
    ev.Returned: Hand._return,
    ev.Gathered: Hand._gather,
    ev.RunBegun: Hand._begin_run,
    ev.Burned: Hand._burn,
    ev.BoardDealt: Hand._deal_board,
    ev.Discarded: Hand._discard,
    ev.Shown: Hand._show,
    ev.Mucked: Hand._muck,
    ev.Awarded: Hand._award,
    ev.Ended: Hand._end,
}


def _without(hole: Cards, card: Card) -> Cards:
    """A card that was dealt face down in a record takes the place of an unknown one."""
    index = hole.index(card if card in hole else UNKNOWN)
    return hole[:index] + hole[index + 1 :]
