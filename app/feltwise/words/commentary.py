"""What a good dealer would call out to a player who cannot see: all that matters, briefly."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from feltwise.base.language import N_, _
from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.events import Event, Move
from feltwise.rules.hand import Phase
from feltwise.words.actions import noting_all_in
from feltwise.words.cards import card_in_words, cards_in_words
from feltwise.words.description import FeltDescription
from feltwise.words.hand_parts import in_position
from feltwise.words.hands import short_name
from feltwise.words.narration import figures, labelled, turn_of
from feltwise.words.numbers import listed, percent
from feltwise.words.speech import sentences

_CARDS = (ev.HoleDealt, ev.Shown)  # they have a read-out of their own
_TOGETHER = {
    Move.FOLD: N_("{names} fold"),
    Move.CHECK: N_("{names} check"),
    Move.CALL: N_("{names} call {amount}"),
}
Shared = tuple[str, str]  # a sentence yet to be translated, and its amount


@dataclass(frozen=True)
class Remark:
    text: str
    who: str = ""
    shared: Shared | None = None  # if several can be said to do it together


def in_one_breath(remarks: Iterable[Remark]) -> str:
    """Three folds in a row become `Ines, Kofi and Mei fold.`"""
    said = []
    for shared, run in groupby(remarks, key=lambda remark: remark.shared):
        alike = list(run)
        names = list(dict.fromkeys(remark.who for remark in alike))
        if shared and len(names) == len(alike) > 1:
            sentence, amount = shared
            said.append(_(sentence).format(names=listed(names), amount=amount))
        else:
            said += [remark.text for remark in alike]
    return sentences(said)


def remarks_on(event: Event, description: FeltDescription) -> Iterator[Remark]:
    hand, narrator = description.hand, description.narrator
    match event:
        case ev.HoleDealt(holes):
            for seat in hand.setup.seats:
                if holes[seat] and set(cards := description.state(seat).cards) - {UNKNOWN}:
                    yield Remark(narrator.is_dealt(seat, cards_in_words(cards)))
        case ev.Shown(seat, cards):
            best = description.state(seat).best if hand.board else None
            shows = narrator.shows(seat, cards_in_words(cards))
            yield Remark(labelled(shows, description.name_of(best) if best else ""))
        case ev.Awarded(shares=shares):
            for share in shares:
                made = short_name(share.best) if share.best else ""
                yield Remark(labelled(narrator.wins(event, share), made))
        case ev.Ended():
            stacks = hand.stacks  # the event's are before any rake
            if (own := narrator.you) is not None and stacks[own] != hand.setup.stacks[own]:
                yield Remark(_("You have {amount}").format(amount=narrator.chips(stacks[own])))
        case _:
            seat_of = getattr(event, "seat", narrator.you)
            shared = None if seat_of == narrator.you else _shared(event, narrator.chips)
            for line in narrator.lines(event, hand):
                yield Remark(line, narrator.name(seat_of or 0), shared)


def opening(description: FeltDescription, heading: str) -> Remark:
    if (own := description.narrator.you) is None:
        return Remark(heading)
    state = description.state(own)
    stack = description.amounts.text(state.stack)
    if state.position:
        place = in_position(state.position)
        you = _("You are {place}, with {amount}").format(place=place, amount=stack)
    else:
        you = _("You have {amount}").format(amount=stack)
    return Remark(f"{heading}. {you}")


def whose_turn(description: FeltDescription) -> Remark:
    hand, narrator, seat = description.hand, description.narrator, description.hand.to_act
    assert seat is not None
    if hand.phase is Phase.DISCARD:
        cards = enumerate(description.state(seat).cards, 1)
        choice = "; ".join(f"{n}, {card_in_words(card)}" for n, card in cards if card != UNKNOWN)
        turn = narrator.say(seat, _("Your turn to discard"), _("{name}'s turn to discard"))
        return Remark(labelled(turn, choice))
    if hand.legal is None:
        showing = _("Your turn to show or muck"), _("{name}'s turn to show or muck")
        return Remark(narrator.say(seat, *showing))
    call = hand.legal.call
    to_call = _("{amount} to call").format(amount=narrator.chips(call))
    cost = noting_all_in(to_call, call == hand.stacks[seat]) if call else _("Nothing to call")
    pot = _("Pot {amount}").format(amount=narrator.chips(hand.pot))
    return Remark(f"{turn_of(seat, narrator)}. {cost}. {pot}")


def chances(description: FeltDescription) -> list[Remark]:
    each = figures(
        (description.narrator.name(seat, opening=False), percent(chance))
        for seat in description.hand.claimants
        if (chance := description.state(seat).chance) is not None
    )
    to_win = _("To win the main pot") if len(description.hand.all_pots) > 1 else _("To win")
    return [Remark(labelled(to_win, each))] if each else []


def latest_round(description: FeltDescription) -> str:
    """The betting of the last street that has had any, and all that has followed it."""
    events = description.hand.events
    acted = max((n for n, event in enumerate(events) if isinstance(event, ev.Acted)), default=0)
    dealt = (n for n, event in enumerate(events[:acted]) if isinstance(event, ev.BoardDealt))
    told = (e for e in events[max(dealt, default=0) :] if not isinstance(e, _CARDS))
    remarks = [remark for event in told for remark in remarks_on(event, description)]
    if (seat := description.hand.to_act) is not None and description.state(seat).to_act:
        remarks.append(Remark(turn_of(seat, description.narrator)))
    return in_one_breath(remarks) or _("Nothing has happened yet.")


def is_routine(event: Event, own: Seat | None) -> bool:
    """A player who is told their position knows who posts the blinds."""
    return isinstance(event, ev.Posted) and event.seat != own and not event.all_in


def _shared(event: Event, chips: Callable[[int], str]) -> Shared | None:
    match event:
        case ev.Acted(move=move, all_in=False) if move in _TOGETHER:
            return _TOGETHER[move], chips(event.chips)
        case ev.Posted(kind=ev.Forced.ANTE, all_in=False):
            return N_("{names} post an ante, {amount}"), chips(event.chips)
        case ev.Mucked():
            return N_("{names} muck"), ""
        case ev.Discarded(card=card) if card == UNKNOWN:
            return N_("{names} discard"), ""
        case _:
            return None
