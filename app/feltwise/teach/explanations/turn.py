"""Whose turn it is, why, and what they may do."""

from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.events import Forced, Move
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.referee import next_street
from feltwise.teach.explanations.explanation import Explanation, Subject
from feltwise.teach.explanations.voice import Voice

_DONE = {
    Move.FOLD: "folded",
    Move.CHECK: "checked",
    Move.CALL: "called",
    Move.BET: "bet {}",
    Move.RAISE: "raised to {}",
}


def whose_turn(hand: Hand, voice: Voice) -> Explanation:
    """For any hand that is not over: between turns, it says what the dealer does."""
    seat = hand.to_act
    if seat is None:
        return Explanation(Subject.TURN, "The dealer", *_dealer(hand))
    if hand.phase is Phase.DISCARD:
        why = "The flop betting is over, so everyone still in discards one card, face down."
        lesson = "pineapple"
    elif hand.phase is Phase.SHOW:
        why, lesson = show_order(hand, voice).text, "showdown"
    else:
        why, lesson = _why_to_bet(hand, seat, voice)
    return Explanation(Subject.TURN, f"{voice.whose(seat, opening=True)} turn", why, lesson)


def choices(hand: Hand, voice: Voice) -> str:
    """What the seat to act may do."""
    seat, legal = hand.to_act, hand.legal
    assert seat is not None
    who = voice.name(seat)
    if hand.phase is Phase.DISCARD:
        return f"{who} must discard one card."
    if legal is None:
        return f"{who} may show or muck."
    passive = ["fold", f"call {voice.chips(legal.call)}"] if legal.call else ["check"]
    if not legal.raise_to:
        return f"{who} may {' or '.join(passive)}."
    least, most = map(voice.chips, legal.raise_to)
    size = least if least == most else f"between {least} and {most}"
    return f"{who} may {', '.join(passive)}, or {'raise to' if hand.betting.bet else 'bet'} {size}."


def show_order(hand: Hand, voice: Voice) -> Explanation:
    first = hand.show_order[0]
    if hand.all_in_ended_betting:
        text = "An all-in ended the betting, so every hand still in is turned face up."
        return Explanation(Subject.SHOW_ORDER, "All hands face up", text, "showdown")
    must = "had to" if hand.shown or hand.mucked else "must"
    if first == hand.betting.aggressor:
        text = f"{voice.name(first)} made the last bet or raise on the river, and so {must}"
    else:
        text = f"Nobody bet on the river, so {voice.name(first, opening=False)}, the first player "
        text += f"still in to the left of the button, {must}"
    text += " show first. The others follow clockwise."
    if hand.mucked:
        text += f" {voice.all_of(hand.mucked)} mucked, giving up without showing."
    return Explanation(Subject.SHOW_ORDER, "Who shows first", text, "showdown")


def did(acted: ev.Acted, voice: Voice) -> str:
    """`Ines raised to 600`, for the middle of a sentence."""
    deed = _DONE[acted.move].format(voice.chips(acted.to))
    return f"{voice.name(acted.seat, opening=False)} {deed}{', all-in' if acted.all_in else ''}"


def this_street(hand: Hand) -> list[ev.Acted]:
    dealt = [i for i, event in enumerate(hand.events) if isinstance(event, ev.BoardDealt)]
    return [e for e in hand.events[max(dealt, default=0) :] if isinstance(e, ev.Acted)]


def _why_to_bet(hand: Hand, seat: Seat, voice: Voice) -> tuple[str, str]:
    betting, acts = hand.betting, this_street(hand)
    who = voice.name(seat, opening=False)
    raises = [acted for acted in acts if acted.move.aggressive]
    if raises and betting.bet_last_faced[seat] is not None:
        raised = did(raises[-1], voice)
        return f"Since {who} last acted, {raised}, so play comes round again.", "order-of-play"
    matched = not hand.board and hand.bets[seat] and not betting.to_call(seat)
    if matched and not betting.bar_to_raising(seat):
        text = f"Nobody has raised, and {voice.whose(seat)} blind already matches the bet."
        return f"{text} That leaves the option: to check or to raise.", "option"
    if acts:
        return f"Play goes clockwise, and {did(acts[-1], voice)}.", "order-of-play"
    able = " who has chips left" if len(betting.with_chips) < len(betting.live) else ""
    blinds = hand.setup.blind_seats
    if hand.board:
        where = f"the first player still in to the left of the button{able}"
        return f"On the {hand.street.name.lower()}, play starts with {where}.", "order-of-play"
    if not blinds:
        where = f"the first player to the left of the button{able}"
        return f"With no blinds, play starts with {where}.", "short-deck-antes"
    if len(hand.stacks) == 2 and blinds.get(seat) is Forced.SMALL_BLIND:
        text = "Heads-up, the button posts the small blind and acts first before the flop."
        return text, "heads-up"
    where = f"the first player after the {blinds[hand.setup.last_blind].value}{able}"
    return f"Before the flop, play starts with {where}.", "order-of-play"


def _dealer(hand: Hand) -> tuple[str, str]:
    if not all(hand.holes):
        if not hand.setup.forced_bets:
            return "The hole cards are dealt.", "first-hand"
        forced = "blinds" if hand.setup.blind_seats else "antes"
        return f"The {forced} start the pot, and then the hole cards are dealt.", "blinds"
    if hand.phase is Phase.DEAL:
        street = next_street(hand).name.lower()
        return f"One card is burned, and then the {street} is dealt.", "burn-cards"
    if len(hand.claimants) == 1:
        return "Only one player is left, and takes the pot.", "uncalled-bets"
    if hand.phase is Phase.GATHER:
        return "Nobody is left to act, so the bets go into the pot.", "order-of-play"
    return "Each pot goes to the best hand among those who may win it.", "showdown"
