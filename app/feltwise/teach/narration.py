"""A hand in plain words, made from the engine's own events."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.cards import UNKNOWN, cards_symbols
from feltwise.rules.chips import chips_text
from feltwise.rules.events import Event, Forced, Move
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.positions import positions


@dataclass(frozen=True)
class Narrator:
    names: Sequence[str]  # by seat
    chips: Callable[[int], str] = chips_text
    you: Seat | None = None  # the seat that is spoken to

    def story(self, hand: Hand) -> Iterator[str]:
        """The whole hand, and where it stands if it stops early."""
        places = zip(self.names, positions(hand.setup), hand.setup.stacks, strict=True)
        yield ", ".join(f"{name} ({at.value}) {self.chips(stack)}" for name, at, stack in places)
        so_far = Hand.before_the_blinds(hand.setup, None)
        for event in hand.events:
            so_far = so_far.after(event)
            yield from self.lines(event, so_far)
        yield self.standing(hand)

    def lines(self, event: Event, hand: Hand) -> list[str]:
        """What to say of an event, given the hand just after it."""
        match event:
            case ev.Posted(seat, kind, chips, all_in):
                what = "an ante" if kind is Forced.ANTE else f"the {kind.value}"
                return [self._says(seat, "post", f"{what}, {self.chips(chips)}", all_in)]
            case ev.HoleDealt(holes):
                return [
                    f"{self._is(seat)} dealt {cards_symbols(hole)}"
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
                return [self._wins(event, share) for share in event.shares]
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
        if hand.phase is Phase.DISCARD:
            return f"{self._name(seat)} must discard one card."
        if hand.phase is Phase.SHOW:
            return f"{self._name(seat)} may show or muck."
        return f"{self._name(seat)} may {self._choices(hand)}."

    def outcome(self, hand: Hand) -> str:
        """Who took what from a finished hand, all pots together."""
        won: Counter[Seat] = Counter()
        for event in hand.events:
            if isinstance(event, ev.Awarded):
                won.update({share.seat: share.chips for share in event.shares})
        return " ".join(
            self._says(seat, "win", f"{self.chips(chips)}.") for seat, chips in won.items()
        )

    def _choices(self, hand: Hand) -> str:
        legal = hand.legal
        assert legal is not None
        passive = ["fold", f"call {self.chips(legal.call)}"] if legal.call else ["check"]
        if not legal.raise_to:
            return " or ".join(passive)
        least, most = map(self.chips, legal.raise_to)
        size = least if least == most else f"between {least} and {most}"
        return f"{', '.join(passive)}, or {'raise to' if hand.betting.bet else 'bet'} {size}"

    def _wins(self, awarded: ev.Awarded, share: ev.Share) -> str:
        pot, chips = awarded.pot.name, self.chips(share.chips)
        pot = pot if pot[-1].isdigit() else f"the {pot}"
        what = f"{chips} of {pot}" if len(awarded.shares) > 1 else f"{pot}, {chips}"
        with_hand = f": {share.best.name.lower()}" if share.best else ""
        return self._says(share.seat, "win", what + with_hand)

    def _name(self, seat: Seat) -> str:
        return "You" if seat == self.you else self.names[seat]

    def _is(self, seat: Seat) -> str:
        return f"{self._name(seat)} {'are' if seat == self.you else 'is'}"

    def _says(self, seat: Seat, verb: str, rest: str = "", all_in: bool = False) -> str:
        line = f"{self._name(seat)} {verb}{'' if seat == self.you else 's'} {rest}".rstrip()
        return f"{line}, all-in" if all_in else line
