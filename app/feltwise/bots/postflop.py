"""From the flop on: equity against what the betting suggests, set beside the price."""

from feltwise.bots.spot import Spot
from feltwise.rules.actions import Wager
from feltwise.rules.events import Street

_SIZES = (0.4, 0.55, 0.7, 0.85)  # of the pot; the same for bluffs, so that size tells nothing


def play_postflop(spot: Spot) -> Wager:
    equity = spot.equity()
    # The chance of beating one opponent, so that the same bars serve at any table.
    strength = equity ** (1 / len(spot.opponents) ** 0.8)
    if spot.legal.call:
        return _facing_a_bet(spot, equity, strength)
    return _checked_to(spot, strength)


def _checked_to(spot: Spot, strength: float) -> Wager:
    style, hand = spot.style, spot.hand
    river = hand.street is Street.RIVER
    if strength > (0.72 if river else 0.64):
        bets = spot.happens(style.aggression) or (river and strength > 0.9)
    else:
        # A middling hand wants a cheap showdown; on the river only hopeless ones bluff.
        worth_bluffing = strength < 0.25 if river else strength < 0.52
        someone_all_in = len(hand.betting.with_chips) < len(hand.claimants)
        chance = (0.3 if spot.in_position else 0.17) * style.bluffs / len(spot.opponents) ** 1.5
        bets = worth_bluffing and not someone_all_in and spot.happens(chance)
    return spot.put_in_pots(spot.luck.choice(_SIZES)) if bets else spot.stay()


def _facing_a_bet(spot: Spot, equity: float, strength: float) -> Wager:
    style, hand = spot.style, spot.hand
    river = hand.street is Street.RIVER
    if strength > (0.85 if river else 0.76) and (spot.happens(style.aggression * 0.8) or river):
        return spot.put_in_pots(0.75)
    behind = spot.effective_stack - hand.betting.bet
    semi_bluff = not river and 0.28 < equity < 0.45 and behind > 3 * hand.pot
    if semi_bluff and len(spot.opponents) == 1 and spot.happens(0.1 * style.bluffs):
        return spot.put_in_pots(0.75)
    # With betting to come, some equity is never realised, and less of it out of position.
    kept = 1 if river or behind <= 0 else 0.92 if spot.in_position else 0.84
    return spot.stay() if equity * kept + style.stickiness >= spot.price else spot.give_up()
