"""The most that sound play makes each kind of move. Whatever goes past it may be a leak."""

from feltwise.rules.actions import Seat
from feltwise.rules.hand import Hand
from feltwise.solver.leaks import KINDS, RAISE, BetFaced, raise_kind

_OVERBETS = 0.4  # the most that sound play raises by over three pots, even with little behind


def sound_bounds(hand: Hand, seat: Seat, facing: BetFaced) -> list[float]:
    """By kind of move, the most that sound play makes it; 1 for no telling."""
    betting, legal = hand.betting, hand.legal
    assert legal
    owed, live = legal.call / hand.pot, len(betting.live)
    if hand.setup.variant.fixed_limit:
        folds, calls, raises = _at_a_fixed_limit(live, facing, owed, bool(hand.board))
    elif hand.board:
        folds, calls, raises = _after_the_flop(live, owed)
    else:
        setup = hand.setup
        loose_game = setup.variant.hole_cards > 2 or any(setup.antes) or setup.house_straddle
        folds, calls, raises = _before_the_flop(live, facing, owed, loose_game)
    bounds = [1 if facing is BetFaced.ALL_IN else folds, calls, *[1] * (KINDS - RAISE)]
    if legal.raise_to:
        most = min(legal.raise_to[1], betting.effective_stack(seat))
        for kind in range(RAISE, raise_kind(betting, hand.pot, most) + 1):
            bounds[kind] = min(raises, _OVERBETS) if kind > RAISE + 2 else raises
    return bounds


def _before_the_flop(
    live: int, facing: BetFaced, owed: float, loose_game: bool
) -> tuple[float, float, float]:
    if facing is BetFaced.NOTHING:
        return 1, 1, 0.5
    if facing is BetFaced.BLIND:
        if live == 2:
            return 0.5, 0.7, 0.85
        return 1, 0.6 if owed < 0.35 else 0.25, 0.45 if live <= 4 else 0.3
    if live == 2:
        return 0.2 + owed, _calls(owed), 0.25
    return 1, 0.35 if loose_game else 0.25, 0.15


def _after_the_flop(live: int, owed: float) -> tuple[float, float, float]:
    if not owed:
        return (1, 0.8, 0.55) if live == 2 else (1, 0.85, 0.4)
    return (owed + 0.12, _calls(owed), 0.22) if live == 2 else (1, 0.5, 0.18)


def _at_a_fixed_limit(
    live: int, facing: BetFaced, owed: float, postflop: bool
) -> tuple[float, float, float]:
    """Bets are small beside the pot, so sound play makes and calls far more of them. Whoever has
    the lead bets nearly every flop, and the others check to it."""
    if facing is BetFaced.NOTHING:
        return (1, 0.9, 0.85) if postflop else (1, 1, 0.6)
    if facing is BetFaced.BLIND:
        return (0.4, 0.5, 0.95) if live == 2 else (1, 0.25, 0.55 if live <= 4 else 0.35)
    if postflop:
        return (owed + 0.2, 0.8, 0.35) if live == 2 else (1, 0.7, 0.25)
    calls = 1 if owed < 0.25 else 0.85 if live == 2 else 0.6 if owed < 0.4 else 0.25
    return (0.3, calls, 0.45) if live == 2 else (1, calls, 0.3)


def _calls(owed: float) -> float:
    """Heads-up: somewhat more than keeps a bluff from paying."""
    return min(0.72, 1.2 - owed)
