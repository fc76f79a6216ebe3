"""A hand in plain words, made from the engine's own events."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.cards import UNKNOWN, cards_symbols
from feltwise.rules.errors import IllegalAction, Refused
from feltwise.rules.events import Event, Forced, Move
from feltwise.rules.hand import Hand
from feltwise.rules.positions import positions
from feltwise.rules.retelling import steps
from feltwise.teach.explanations.explanation import Explanation
from feltwise.teach.explanations.limits import minimum, no_raise, not_reopened, pot_limit, refusal
from feltwise.teach.explanations.pots import the_pot
from feltwise.teach.explanations.price import price
from feltwise.teach.explanations.showdown import result, went_to_showdown
from feltwise.teach.explanations.turn import choices, whose_turn
from feltwise.teach.explanations.voice import Voice


class Narrator(Voice):
    def story(self, hand: Hand, *, reasons: bool = False) -> Iterator[str]:
        """The whole hand, and where it stands if it stops early. `reasons` are the coach's."""
        places = zip(self.names, positions(hand.setup), hand.setup.stacks, strict=True)
        yield ", ".join(f"{name} ({at.value}) {self.chips(stack)}" for name, at, stack in places)
        for before, after in pairwise(steps(hand.setup, hand.events)):
            event = after.events[-1]
            if reasons and isinstance(event, ev.Acted) and not_reopened(before):
                yield from _aside(no_raise(before, self))
            yield from self.lines(event, after)
        if reasons and went_to_showdown(hand):
            yield from _aside(*result(hand, self))
        elif reasons and hand.to_act is not None:
            each = (whose_turn, no_raise, price, minimum, pot_limit)
            yield from _aside(*(explain(hand, self) for explain in each))
        yield self.standing(hand)

    def fault(self, error: Refused, hand: Hand) -> str:
        """Why the next action in a record of `hand` was refused."""
        cause = refusal(error, hand, self)[0].text if isinstance(error, IllegalAction) else error
        return f"Refused: {cause}"

    def lines(self, event: Event, hand: Hand) -> list[str]:
        """What to say of an event, given the hand just after it."""
        match event:
            case ev.Posted(seat, kind, chips, all_in):
                what = "an ante" if kind is Forced.ANTE else f"the {kind.value}"
                return [self._says(seat, "post", f"{what}, {self.chips(chips)}", all_in)]
            case ev.HoleDealt(holes):
                return [
                    f"{self.does(seat, 'are')} dealt {cards_symbols(hole)}"
                    for seat, hole in enumerate(holes)
                    if set(hole) - {UNKNOWN}
                ]
            case ev.Acted(seat, move, chips, to, all_in):
                amounts = {Move.CALL: chips, Move.BET: to, Move.RAISE: to}
                amount = self.chips(amounts[move]) if move in amounts else ""
                to_word = "to " if move is Move.RAISE else ""
                return [self._says(seat, move.value, to_word + amount, all_in)]
            case ev.Returned(seat, chips):
                return [self._says(seat, "take", f"back {self.chips(chips)}, uncalled")]
            case ev.BoardDealt(street, cards):
                return [f"{street.name.title()}: {cards_symbols(cards)}"]
            case ev.Discarded(seat, card):
                what = "a card" if card == UNKNOWN else cards_symbols([card])
                return [self._says(seat, "discard", what)]
            case ev.Shown(seat, cards):
                best = hand.best(seat) if hand.board else None
                name = f": {best.name.lower()}" if best else ""
                return [self._says(seat, "show", cards_symbols(cards) + name)]
            case ev.Mucked(seat):
                return [self._says(seat, "muck")]
            case ev.Awarded():
                return [
                    self.wins(event, share) + (f": {share.best.name.lower()}" if share.best else "")
                    for share in event.shares
                ]
            case _:
                return []

    def standing(self, hand: Hand) -> str:
        """What the hand waits for, or how it ended."""
        seat = hand.to_act
        if hand.over:
            stacks = zip(self.names, hand.stacks, strict=True)
            return "Stacks: " + ", ".join(f"{name} {self.chips(stack)}" for name, stack in stacks)
        if seat is None:
            return "The next cards are to be dealt."
        return choices(hand, self)

    def outcome(self, hand: Hand) -> str:
        """Who took what from a finished hand, all pots together."""
        won: Counter[Seat] = Counter()
        for event in hand.events:
            if isinstance(event, ev.Awarded):
                won.update({share.seat: share.chips for share in event.shares})
        return " ".join(
            self._says(seat, "win", f"{self.chips(chips)}.") for seat, chips in won.items()
        )

    def wins(self, awarded: ev.Awarded, share: ev.Share) -> str:
        pot, chips = the_pot(awarded.pot), self.chips(share.chips)
        what = f"{chips} of {pot}" if len(awarded.shares) > 1 else f"{pot}, {chips}"
        return self._says(share.seat, "win", what)

    def _says(self, seat: Seat, verb: str, rest: str = "", all_in: bool = False) -> str:
        line = f"{self.does(seat, verb)} {rest}".rstrip()
        return f"{line}, all-in" if all_in else line


def _aside(*explanations: Explanation | None) -> Iterator[str]:
    for each in filter(None, explanations):
        text, *figure = each.lines()
        yield from (f"  {line}" for line in (f"{each.title}: {text}", *figure))
