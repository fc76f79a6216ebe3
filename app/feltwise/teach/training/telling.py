"""A hand among nameless seats: its table, and how it is told."""

from collections.abc import Mapping

from feltwise.base.language import N_, _, capitalised
from feltwise.game.table import Player, Table
from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.events import Acted, Move
from feltwise.rules.hand import Hand
from feltwise.rules.positions import Position, positions
from feltwise.rules.retelling import before_each, this_street
from feltwise.rules.setup import Setup
from feltwise.teach.stepping.recorded_table import table_for
from feltwise.words.actions import choice, does
from feltwise.words.amounts import Amounts
from feltwise.words.cards import cards_symbols
from feltwise.words.hand_parts import (
    in_position,
    position_label,
    position_name,
    street_label,
    the_street,
)
from feltwise.words.narration import Narrator, labelled
from feltwise.words.numbers import percent

# The early seats have no name that fits a plate, or a sentence.
_NAMED = {
    Position.SMALL_BLIND: N_("the small blind"),
    Position.BIG_BLIND: N_("the big blind"),
    Position.LOJACK: N_("the lojack"),
    Position.HIJACK: N_("the hijack"),
    Position.CUT_OFF: N_("the cut-off"),
    Position.BUTTON: N_("the button"),
}


def narrator_for(setup: Setup, you: Seat, called: Mapping[Seat, str] = {}) -> Narrator:
    names = [_(_NAMED[at]) if at in _NAMED else position_label(at) for at in positions(setup)]
    names = [called.get(seat, name) for seat, name in enumerate(names)]
    return Narrator(names, Amounts(setup.min_bet).text, you)


def table_around(setup: Setup, you: Seat, called: Mapping[Seat, str] = {}) -> Table:
    names = [
        capitalised(position_name(at)) if at in _NAMED else position_label(at)
        for at in positions(setup)
    ]
    names = [called.get(seat, name) for seat, name in enumerate(names)]
    names[you] = _("You")
    chairs, size = (seat - you for seat in setup.seats), len(names) + setup.dead_button
    return table_for(setup, map(Player, names, setup.stacks), chairs, size)


def story_of(hand: Hand, voice: Narrator) -> tuple[str, ...]:
    """A paragraph for each street. Those who fold at their first turn are left out."""
    streets: list[tuple[str, list[str]]] = [(street_label(ev.Street.PREFLOP), [])]
    for before, event in before_each(hand):
        if isinstance(event, ev.BoardDealt):
            heading = _("{street} {cards}, pot {pot}").format(
                street=street_label(event.street),
                cards=cards_symbols(event.cards),
                pot=voice.chips(before.pot),
            )
            streets.append((heading, []))
        elif _worth_telling(before, event, voice.you):
            streets[-1][1].extend(map(_sentence, voice.lines(event, before.after(event))))
    if not (streets[0][1] or hand.board):
        return ()
    return tuple(labelled(heading, " ".join(lines)) or heading for heading, lines in streets)


def _worth_telling(before: Hand, event: ev.Event, you: Seat | None) -> bool:
    if isinstance(event, Acted):
        came_in = before.board or before.betting.bet_last_faced[event.seat] is not None
        return event.move is not Move.FOLD or bool(came_in)
    if isinstance(event, ev.Discarded):
        return event.seat == you
    return isinstance(event, ev.Shown | ev.Awarded)


def _sentence(line: str) -> str:
    return _("{sentence}.").format(sentence=capitalised(line))


def asking(hand: Hand, voice: Narrator) -> str:
    """Where the learner sits, and what they face."""
    assert voice.you is not None
    where = in_position(positions(hand.setup)[voice.you])
    moves = [each for each in this_street(hand) if each.move is not Move.FOLD]
    if not moves:
        first = _("You are {where}, first to act on {street}.")
        told = first if hand.board else _("You are {where}, and nobody has come in.")
        return told.format(where=where, street=the_street(hand.street))
    last = next((each for each in reversed(moves) if each.move.aggressive), moves[-1])
    faced = does(last, voice)
    if last.move is Move.BET and hand.board:
        faced = _("{bet}, {share} of the pot").format(
            bet=faced, share=percent(last.chips / (hand.pot - sum(hand.bets)))
        )
    return _("You are {where}. {faced}").format(where=where, faced=_sentence(faced))


def option_label(hand: Hand, move: Acted, voice: Narrator) -> str:
    """`Bet 4 BB · 73%`."""
    words = capitalised(choice(move, voice.chips))
    if move.move is not Move.BET or move.all_in or not hand.board:
        return words
    return f"{words} · {percent(move.chips / hand.pot)}"


def outcome_of(hand: Hand, voice: Narrator) -> str:
    assert voice.you is not None
    net = hand.stacks[voice.you] - hand.setup.stacks[voice.you]
    told = _("You won {amount}.") if net > 0 else _("You lost {amount}.")
    result = told.format(amount=voice.chips(abs(net))) if net else _("You broke even.")
    return _("The hand is over. {result} The result changes no grade.").format(result=result)
