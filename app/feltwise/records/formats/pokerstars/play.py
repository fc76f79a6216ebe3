"""Putting a PokerStars hand's actions, and then its result, before the referee."""

from contextlib import suppress

from feltwise.records.formats.pokerstars.lines import BadLine, Deed, Transcript
from feltwise.records.formats.winnings import checked_payouts
from feltwise.records.record import Unreadable
from feltwise.records.units import Units
from feltwise.rules import actions as act
from feltwise.rules.actions import Action, Seat
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.dealer import after, deal, start
from feltwise.rules.errors import IllegalAction, Refused, Rule
from feltwise.rules.events import Returned, Street
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.setup import MAX_SEATS, Setup

_UNSIZED: dict[str, list[Action]] = {
    "folds": [act.Fold(seat) for seat in range(MAX_SEATS)],
    "checks": [act.Check(seat) for seat in range(MAX_SEATS)],
    "calls": [act.Call(seat) for seat in range(MAX_SEATS)],
}


class BadDeed(BadLine):
    def __init__(self, number: int, cause: object, hand: Hand, fault: Refused) -> None:
        super().__init__(number, cause)
        self.hand, self.fault = hand, fault


class Playing:
    def __init__(self, text: Transcript, players: tuple[str, ...], units: Units) -> None:
        self._text, self._players, self._units = text, players, units
        self._seats = {name: seat for seat, name in enumerate(players)}

    def to_the_end(self, setup: Setup) -> Hand:
        text, hand = self._text, self._dealt(setup)
        afterwards = []
        for deed in text.deeds:
            action = self._action(hand, deed)
            if isinstance(action, act.Show) and action.seat not in hand.claimants:
                afterwards.append((action, deed.line))  # a dead hand, shown for the table's sake
            elif action:
                hand = self._play(hand, action, deed.line)
        while hand.phase is Phase.SHOW and hand.street is Street.RIVER:
            seat = hand.to_show[0]  # of whom only the summary tells
            showed = text.outcomes.get(self._players[seat]) == "showed"
            hand = self._play(hand, (act.Show if showed else act.Muck)(seat), text.total_line)
        if not hand.over:
            raise BadLine(text.total_line, "The summary comes before the hand is over.")
        for action, line in afterwards:
            hand = self._play(hand, action, line)
        return hand

    def payouts(self, hand: Hand) -> tuple[int, ...] | None:
        text, units = self._text, self._units
        paid = [text.collected.get(name, 0) for name in self._players]
        pot = sum(hand.paid) + sum(hand.dead)
        try:
            if text.board is not None and text.board != hand.board:
                raise Unreadable("The summary's board is not the one that was dealt.")
            if text.total != sum(paid) + text.rake:
                raise Unreadable(
                    f"The total pot is {units.text(text.total)}, but {units.text(sum(paid))} "
                    f"is collected and the rake is {units.text(text.rake)}."
                )
            if text.total > pot and not text.returns_bets:  # converters leave them in the pot
                for event in hand.events:
                    if isinstance(event, Returned):
                        paid[event.seat] -= event.chips
            return checked_payouts(hand, tuple(paid), text.rake, units, self._players)
        except Unreadable as error:
            raise BadLine(text.total_line, error) from None

    def _dealt(self, setup: Setup) -> Hand:
        """Cards that come to light at any point are known from the deal."""
        text, hand, count = self._text, start(setup), setup.variant.hole_cards
        known = [text.cards.get(name, ()) for name in self._players]
        holes = [cards + (UNKNOWN,) * (count - len(cards)) for cards in known]
        with suppress(IllegalAction):
            return deal(hand, holes)
        for seat, name in enumerate(self._players):  # to find the line at fault
            hand = self._play(hand, act.DealHole(seat, holes[seat]), text.card_lines.get(name, 0))
        return hand

    def _play(self, hand: Hand, action: Action, line: int) -> Hand:
        try:
            return after(hand, action)
        except IllegalAction as fault:
            cause = fault.explain(self._units.text, self._players.__getitem__)
            raise BadDeed(line, cause, hand, fault) from None

    def _action(self, hand: Hand, deed: Deed) -> Action | None:
        if not deed.name:
            return act.DealBoard(deed.cards)
        seat = self._seats[deed.name]
        match deed.verb:
            case "folds" | "checks":
                return _UNSIZED[deed.verb][seat]
            case "calls":
                return self._call(hand, seat, deed)
            case "bets":
                return act.Bet(seat, deed.chips)
            case "raises":
                return _raise(hand, seat, deed.chips)
            case "shows" if self._plays_the_cards(hand, seat, deed):
                return act.Show(seat)
        in_doubt = not hand.over and seat in hand.claimants and seat not in hand.shown
        return act.Muck(seat) if in_doubt else None

    def _plays_the_cards(self, hand: Hand, seat: Seat, deed: Deed) -> bool:
        """A player may flash one card and muck."""
        whole = len(deed.cards) == len(hand.holes[seat])
        return whole or (not hand.over and deed.name in self._text.collected)

    def _call(self, hand: Hand, seat: Seat, deed: Deed) -> Action:
        """The site may take a short blind's full price from the last caller, and give it back."""
        betting = hand.betting
        due = betting.to_call(seat)
        if seat == betting.to_act and due and deed.chips != due:
            full_price = min(betting.bet, betting.reach(seat)) - betting.bets[seat]
            if deed.chips != full_price:
                text = self._units.text
                cause = f"{deed.name} calls {text(deed.chips)}, but it is {text(due)} to call."
                raise BadLine(deed.line, cause)
        return _UNSIZED["calls"][seat]


def _raise(hand: Hand, seat: Seat, to: int) -> Action:
    """A raise that no opponent has the chips to answer comes straight back, so it is a call."""
    bar = hand.betting.bar_to_raising(seat)
    idle = bar is not None and bar.rule is Rule.NOBODY_TO_RAISE
    if idle and hand.betting.bet < to <= hand.betting.reach(seat):
        return hand.check_or_call(seat)
    return act.Raise(seat, to)
