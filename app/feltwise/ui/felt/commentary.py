"""What a good dealer would call out to a player who cannot see: all that matters, briefly."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.events import Event, Move
from feltwise.rules.hand import Phase
from feltwise.teach.explanations.voice import listed
from feltwise.ui.felt.description import FeltDescription
from feltwise.ui.felt.tags import chance_text
from feltwise.words.speech import card_in_words, cards_in_words, position_in_words

_CARDS = (ev.HoleDealt, ev.Shown)  # they have a read-out of their own


@dataclass(frozen=True)
class Remark:
    text: str
    who: str = ""
    deed: str = ""  # as several would do it together, if they can: `call 20`


def in_one_breath(remarks: Iterable[Remark]) -> str:
    """Three folds in a row become `Ines, Kofi and Mei fold.`"""
    sentences = []
    for deed, run in groupby(remarks, key=lambda remark: remark.deed):
        alike = list(run)
        names = list(dict.fromkeys(remark.who for remark in alike))
        if deed and len(names) == len(alike) > 1:
            sentences.append(f"{listed(names)} {deed}")
        else:
            sentences += [remark.text for remark in alike]
    return " ".join(text if text.endswith((".", "!", "?")) else f"{text}." for text in sentences)


def remarks_on(event: Event, description: FeltDescription) -> Iterator[Remark]:
    hand, narrator, text = description.hand, description.narrator, description.amounts.text
    match event:
        case ev.HoleDealt(holes):
            for seat in hand.setup.seats:
                if holes[seat] and set(cards := description.state(seat).cards) - {UNKNOWN}:
                    yield Remark(f"{narrator.does(seat, 'are')} dealt {cards_in_words(cards)}")
        case ev.Shown(seat, cards):
            best = description.state(seat).best if hand.board else None
            made = f": {description.name_of(best)}" if best else ""
            yield Remark(f"{narrator.does(seat, 'show')} {cards_in_words(cards)}{made}")
        case ev.Awarded(_, shares):
            for share in shares:
                made = f": {share.best.short_name.lower()}" if share.best else ""
                yield Remark(narrator.wins(event, share) + made)
        case ev.Ended():
            stacks = hand.stacks  # the event's are before any rake
            if (own := narrator.you) is not None and stacks[own] != hand.setup.stacks[own]:
                yield Remark(f"You have {text(stacks[own])}")
        case _:
            seat_of = getattr(event, "seat", narrator.you)
            deed = "" if seat_of == narrator.you else _shared_deed(event, description)
            for line in narrator.lines(event, hand):
                yield Remark(line, narrator.name(seat_of or 0), deed)


def opening(description: FeltDescription, heading: str) -> Remark:
    if (own := description.narrator.you) is None:
        return Remark(heading)
    state = description.state(own)
    stack = description.amounts.text(state.stack)
    if not state.position:
        return Remark(f"{heading}. You have {stack}")
    place = position_in_words(state.position)
    at = "on the " if place == "button" else "" if place.startswith("under") else "in the "
    return Remark(f"{heading}. You are {at}{place}, with {stack}")


def whose_turn(description: FeltDescription) -> Remark:
    hand, narrator, seat = description.hand, description.narrator, description.hand.to_act
    assert seat is not None
    turn = f"{narrator.whose(seat, opening=True)} turn"
    if hand.phase is Phase.DISCARD:
        cards = enumerate(description.state(seat).cards, 1)
        choice = "; ".join(f"{n}, {card_in_words(card)}" for n, card in cards if card != UNKNOWN)
        return Remark(f"{turn} to discard{': ' * bool(choice)}{choice}")
    if hand.legal is None:
        return Remark(f"{turn} to show or muck")
    call, text = hand.legal.call, description.amounts.text
    all_in = ", all-in" if call == hand.stacks[seat] else ""
    cost = f"{text(call)} to call{all_in}" if call else "Nothing to call"
    return Remark(f"{turn}. {cost}. Pot {text(hand.pot)}")


def chances(description: FeltDescription) -> list[Remark]:
    each = [
        f"{description.narrator.name(seat, opening=False)} {chance_text(chance)}"
        for seat in description.hand.claimants
        if (chance := description.state(seat).chance) is not None
    ]
    pot = " the main pot" if len(description.hand.all_pots) > 1 else ""
    return [Remark(f"To win{pot}: {', '.join(each)}")] if each else []


def latest_round(description: FeltDescription) -> str:
    """The betting of the last street that has had any, and all that has followed it."""
    events = description.hand.events
    acted = max((n for n, event in enumerate(events) if isinstance(event, ev.Acted)), default=0)
    dealt = (n for n, event in enumerate(events[:acted]) if isinstance(event, ev.BoardDealt))
    told = (e for e in events[max(dealt, default=0) :] if not isinstance(e, _CARDS))
    remarks = [remark for event in told for remark in remarks_on(event, description)]
    if (seat := description.hand.to_act) is not None and description.state(seat).to_act:
        remarks.append(Remark(f"{description.narrator.whose(seat, opening=True)} turn"))
    return in_one_breath(remarks) or "Nothing has happened yet."


def is_routine(event: Event, own: Seat | None) -> bool:
    """A player who is told their position knows who posts the blinds."""
    return isinstance(event, ev.Posted) and event.seat != own and not event.all_in


def _shared_deed(event: Event, description: FeltDescription) -> str:
    match event:
        case ev.Acted(_, Move.FOLD | Move.CHECK as move):
            return str(move.value)
        case ev.Acted(_, Move.CALL, chips, all_in=False):
            return f"call {description.amounts.text(chips)}"
        case ev.Posted(_, ev.Forced.ANTE, chips, all_in=False):
            return f"post an ante, {description.amounts.text(chips)}"
        case ev.Mucked():
            return "muck"
        case ev.Discarded(_, card) if card == UNKNOWN:
            return "discard"
        case _:
            return ""
