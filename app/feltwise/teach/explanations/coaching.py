"""What is worth explaining to one seat, as the hand stands."""

from dataclasses import replace

from feltwise.rules.hand import Phase
from feltwise.rules.seat_view import SeatView
from feltwise.teach.explanations.explanation import Explanation
from feltwise.teach.explanations.house_rules import big_blind_ante, run_twice, straddle
from feltwise.teach.explanations.limits import minimum, no_raise, pot_limit
from feltwise.teach.explanations.outs import outs
from feltwise.teach.explanations.pots import paid_in
from feltwise.teach.explanations.price import price
from feltwise.teach.explanations.showdown import pots_won, result, result_so_far, why_beaten
from feltwise.teach.explanations.turn import show_order, whose_turn
from feltwise.words.narration import choices
from feltwise.words.voice import Voice


def explain(view: SeatView, voice: Voice) -> list[Explanation]:
    """The most pressing first."""
    hand, seat = view.hand, view.seat
    if hand.awards_on_this_board:
        return result_so_far(hand, voice) if seat is None else result(hand, voice)
    if hand.over:  # with no chips in the middle
        return []
    turned_up = hand.turns_all_up and (hand.shown or hand.phase is Phase.SHOW)
    turn = show_order(hand, voice) if turned_up else whose_turn(hand, voice)
    pots = paid_in(hand, voice) if len(hand.all_pots) > 1 else None
    found = [turn, outs(view, voice), pots]
    if seat is None and set(hand.claimants) <= set(hand.shown):  # for onlookers, everyone's outs
        found[1:2] = (outs(SeatView(each, hand), voice) for each in hand.claimants)
    if seat is not None and seat == hand.to_act and not turned_up:
        turn = replace(turn, text=f"{turn.text} {choices(hand, voice)}")
        found = [turn, no_raise(hand, voice), price(hand, voice), found[1]]
        found += [pot_limit(hand, voice), minimum(hand, voice), pots]
        if hand.phase is Phase.SHOW:
            found[:0] = why_beaten(hand, seat, voice)
    found += [straddle(hand, voice), big_blind_ante(hand, voice)]
    if hand.run:
        found = [run_twice(hand, voice), *found[1:], *pots_won(hand, voice)]
    return [each for each in found if each]
