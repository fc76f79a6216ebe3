"""An action in words: as a choice, as it happens, and once it is done."""

from collections.abc import Callable
from typing import NamedTuple

from feltwise.base.language import N_, NC_, _, capitalised, pgettext
from feltwise.rules import events as ev
from feltwise.rules.events import Move
from feltwise.words.numbers import percent, shortened
from feltwise.words.voice import Voice

Chips = Callable[[int], str]


class _Forms(NamedTuple):
    bare: str
    choice: str
    doing: str
    you_do: str
    does: str
    you_did: str
    did: str


# Translators: a move. `fold` is also a button; `folding` is a noun, as in `Folding loses less`.
_FORMS = {
    Move.FOLD: _Forms(
        *(N_("fold"), N_("fold"), N_("folding")),
        *(N_("You fold"), N_("{name} folds")),
        *(N_("you folded"), N_("{name} folded")),
    ),
    Move.CHECK: _Forms(
        *(N_("check"), N_("check"), N_("checking")),
        *(N_("You check"), N_("{name} checks")),
        *(N_("you checked"), N_("{name} checked")),
    ),
    Move.CALL: _Forms(
        *(N_("call"), N_("call {amount}"), N_("calling {amount}")),
        *(N_("You call {amount}"), N_("{name} calls {amount}")),
        *(N_("you called"), N_("{name} called")),
    ),
    Move.BET: _Forms(
        *(N_("bet"), N_("bet {amount}"), N_("betting {amount}")),
        *(N_("You bet {amount}"), N_("{name} bets {amount}")),
        *(N_("you bet {amount}"), N_("{name} bet {amount}")),
    ),
    Move.RAISE: _Forms(
        *(N_("raise"), N_("raise to {amount}"), N_("raising to {amount}")),
        *(N_("You raise to {amount}"), N_("{name} raises to {amount}")),
        *(N_("you raised to {amount}"), N_("{name} raised to {amount}")),
    ),
}
# Translators: a small tag by a chair: what its player has just done. Keep it short.
_TAGS = {
    Move.FOLD: NC_("just done", "fold"),
    Move.CHECK: NC_("just done", "check"),
    Move.CALL: NC_("just done", "call {amount}"),
    Move.BET: NC_("just done", "bet {amount}"),
    Move.RAISE: NC_("just done", "raise to {amount}"),
}


def move_name(move: Move, amount: str = "", *, all_in: bool = False) -> str:
    """`raise to 600`, or with no amount `raise`."""
    if all_in:
        return _("all-in {amount}").format(amount=amount)
    return _(_FORMS[move].choice if amount else _FORMS[move].bare).format(amount=amount)


def move_label(move: Move, amount: str = "", *, all_in: bool = False) -> str:
    """For a button."""
    return capitalised(move_name(move, amount, all_in=all_in))


def choice(acted: ev.Acted, chips: Chips) -> str:
    """As its button had it, but inside a sentence."""
    all_in = acted.all_in and acted.move.aggressive
    return move_name(acted.move, _amount(acted, chips), all_in=all_in)


def sized_label(acted: ev.Acted, chips: Chips, pot: int) -> str:
    """`Raise to 7.5`, `Bet 1.8 (33%)`; or with no `pot`, `Bet 1.8`."""
    words = shortened(capitalised(choice(acted, chips)))
    if acted.move is not Move.BET or acted.all_in or not pot:
        return words
    return _("{bet} ({share})").format(bet=words, share=percent(round(acted.to / pot, 2)))


def last_action(event: ev.Acted | ev.Mucked | ev.Discarded, chips: Chips) -> str:
    """What stands by a chair."""
    match event:
        case ev.Mucked():
            return pgettext("just done", "muck")
        case ev.Discarded():
            return pgettext("just done", "discard")
        case ev.Acted(all_in=True):
            return move_name(event.move, chips(event.to), all_in=True)
        case _:
            return _(_TAGS[event.move]).format(amount=_amount(event, chips))


def doing(acted: ev.Acted, chips: Chips) -> str:
    """`raising to 600`."""
    if acted.all_in and acted.move.aggressive:
        return _("going all-in for {amount}").format(amount=chips(acted.to))
    return _(_FORMS[acted.move].doing).format(amount=_amount(acted, chips))


def does(acted: ev.Acted, voice: Voice) -> str:
    """`Ines raises to 600`."""
    forms = _FORMS[acted.move]
    return _told(acted, voice, _(forms.you_do), _(forms.does))


def did(acted: ev.Acted, voice: Voice) -> str:
    """`Ines raised to 600`, inside a sentence."""
    forms = _FORMS[acted.move]
    return _told(acted, voice, _(forms.you_did), _(forms.did))


def noting_all_in(told: str, all_in: bool) -> str:
    return _("{action}, all-in").format(action=told) if all_in else told


def _told(acted: ev.Acted, voice: Voice, to_you: str, of_another: str) -> str:
    told = voice.say(acted.seat, to_you, of_another, amount=_amount(acted, voice.chips))
    return noting_all_in(told, acted.all_in)


def _amount(acted: ev.Acted, chips: Chips) -> str:
    """A call is told by what it adds, and a bet or raise by what it comes to."""
    return chips(acted.to if acted.move.aggressive else acted.chips) if acted.chips else ""
