"""The labels under a chair: its last action, its hand and its chance of winning."""

from collections.abc import Callable

from feltwise.rules import events as ev
from feltwise.rules.events import Move
from feltwise.rules.hand import Hand
from feltwise.ui.art.pills import Pill, gold_pill
from feltwise.ui.felt.seats_model import ChairState
from feltwise.words.amounts import Amounts

_GROUNDS = {
    Move.FOLD: "raised",
    Move.CHECK: "check",
    Move.CALL: "call",
    Move.BET: "raise",
    Move.RAISE: "raise",
}


def tags(state: ChairState, hand: Hand, amounts: Amounts) -> list[Pill]:
    found = []
    face_up = state.best and (hand.shown or not state.own)
    if state.last and not face_up:
        found.append(action_tag(state.last, amounts.brief))
    if state.best and (hand.board or state.chance is None):
        name = state.best.short_name
        found.append(gold_pill(name, "tag") if state.won else _tag(name, "raised_hover"))
    if state.chance is not None:
        pot = "Main " if len(hand.all_pots) > 1 else ""  # a side pot has fewer hands to beat
        found.append(Pill(pot + chance_text(state.chance), "paper", "spades", "tag"))
    return found


def _tag(text: str, ground: str) -> Pill:
    return Pill(text, ground, size="tag")


def action_tag(
    event: ev.Acted | ev.Mucked | ev.Discarded, chips_text: Callable[[int], str]
) -> Pill:
    match event:
        case ev.Mucked():
            return _tag("Muck", "raised")
        case ev.Discarded():
            return _tag("Discard", "raised_hover")
        case ev.Acted(all_in=True):
            return _tag(f"All-in {chips_text(event.to)}", "all_in")
        case ev.Acted(_, move, chips, to):
            words = {Move.CALL: "Call", Move.BET: "Bet", Move.RAISE: "Raise to"}
            amount = chips_text(chips if move is Move.CALL else to)
            text = f"{words[move]} {amount}" if chips else move.value.title()
            return _tag(text, _GROUNDS[move])


def chance_text(chance: float) -> str:
    """Only a certainty is shown as one."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"
