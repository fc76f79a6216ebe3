"""Before the flop: starting hands by position, price and stack depth."""

from feltwise.bots.reads import SHORT_STACK, likely_ranges
from feltwise.bots.spot import Spot
from feltwise.odds.starting_hands import starting_percentile
from feltwise.rules.actions import Wager
from feltwise.rules.variants import HOLDEM

# The share of hands opened, by the number of players still to act.
_OPENS = (0.30, 0.52, 0.42, 0.29, 0.22, 0.17, 0.15, 0.13, 0.12, 0.11)
_OPENS_HEADS_UP = 0.8
_ALL_IN_SHARE = 0.3  # a call for this much of a stack leaves little play, so raw equity decides


def play_preflop(spot: Spot) -> Wager:
    hand = spot.hand
    hole, variant = hand.holes[spot.seat], hand.setup.variant
    percentile = starting_percentile(variant, hole)
    if variant is HOLDEM and hole[0].rank == hole[1].rank:
        # The order is by equity in a crowd. A small pair does better: it flops a set, or folds.
        percentile = min(percentile, max(0.12, percentile * 0.35))
    if hand.betting.aggressor is None:
        return _unraised(spot, percentile)
    return _facing_a_raise(spot, percentile)


def _unraised(spot: Spot, percentile: float) -> Wager:
    hand, style = spot.hand, spot.style
    betting, min_bet = hand.betting, hand.setup.min_bet
    behind = sum(betting.bet_last_faced[seat] is None for seat in spot.opponents)
    limpers = len(spot.opponents) - behind
    opens = _OPENS_HEADS_UP if len(hand.stacks) == 2 and behind else _OPENS[behind]
    depth = spot.effective_stack / min_bet
    if depth <= SHORT_STACK:
        shoves = min(opens, 0.55) * (SHORT_STACK / max(depth, 1)) ** 0.5 * 0.8**limpers
        if percentile < shoves * style.looseness**0.5 or (spot.legal.call and spot.price < 0.15):
            return spot.put_in(betting.reach(spot.seat))
        return spot.give_up()

    opens = min(0.9, opens * style.looseness)
    premium = percentile < 0.05
    if percentile < opens * 0.7**limpers and (premium or spot.happens(style.aggression + 0.15)):
        # Antes and limpers make the pot worth more, and the raise grows with it.
        return spot.put_in(max(2.5 * min_bet, min_bet + hand.pot))
    cheap = spot.price < 0.2 or (limpers > 0 and spot.price < 0.3)
    if percentile < opens * (1.7 if cheap else 1):
        return spot.stay()
    return spot.give_up()


def _facing_a_raise(spot: Spot, percentile: float) -> Wager:
    hand, style, call = spot.hand, spot.style, spot.legal.call
    raiser = min(likely_ranges(hand, spot.seat))
    reraise = hand.betting.bet * (3 if spot.in_position else 3.7)
    if percentile < max(0.015, raiser * 0.24) and spot.happens(style.aggression + 0.2):
        return spot.put_in(reraise)
    if call >= _ALL_IN_SHARE * (spot.effective_stack - hand.bets[spot.seat]):
        if spot.equity(entrants_only=True) * (1 + style.stickiness) < spot.price + 0.02:
            return spot.give_up()
        return spot.put_in(hand.betting.reach(spot.seat))

    # A better price and a later seat each pay for weaker hands.
    calls = raiser * style.looseness * (0.4 / spot.price) ** 2 * (0.75 if spot.in_position else 0.6)
    if percentile < min(calls, 0.85):
        return spot.stay()
    deep = reraise < 0.2 * spot.effective_stack
    if deep and percentile < calls * 1.5 and spot.happens(0.15 * style.bluffs):
        return spot.put_in(reraise)
    return spot.give_up()
