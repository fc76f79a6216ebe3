"""The labels under a chair: its last action, its hand and its chance of winning."""

from feltwise.base.language import _, capitalised
from feltwise.game.chair_state import ChairState
from feltwise.rules import events as ev
from feltwise.rules.hand import Hand
from feltwise.ui.art.moves import tone
from feltwise.ui.art.pills import Pill, gold_pill
from feltwise.words.actions import last_action
from feltwise.words.amounts import Amounts
from feltwise.words.hand_parts import run_label
from feltwise.words.hands import short_label
from feltwise.words.narration import labelled
from feltwise.words.numbers import percent


def tags(state: ChairState, hand: Hand, amounts: Amounts) -> list[Pill]:
    found = [_tag(_("Waits for big blind"), "raised")] if state.waiting else []
    found += [_tag(_("Straddle"), "raised")] * state.straddles
    face_up = state.best and (hand.shown or not state.own)
    if state.last and not face_up:
        found.append(_tag(capitalised(last_action(state.last, amounts.brief)), _ground(state.last)))
    if state.best and (hand.board or state.chance is None):
        name, won = short_label(state.best), bool(state.won)
        if hand.run and hand.board:
            name = labelled(run_label(hand.run, brief=True), name)
        if hand.run:
            won = any(s.best == state.best for e in hand.awards_on_this_board for s in e.shares)
        found.append(gold_pill(name, "tag") if won else _tag(name, "raised_hover"))
    if state.chance is not None:
        chance = percent(state.chance)
        if len(hand.all_pots) > 1:  # a side pot has fewer hands to beat
            chance = _("Main {chance}").format(chance=chance)
        found.append(Pill(chance, "paper", "spades", "tag"))
    return found


def _tag(text: str, ground: str) -> Pill:
    return Pill(text, ground, size="tag")


def _ground(event: ev.Acted | ev.Mucked | ev.Discarded) -> str:
    if isinstance(event, ev.Acted):
        return "all_in" if event.all_in else tone(event.move)
    return "fold" if isinstance(event, ev.Mucked) else "raised_hover"
