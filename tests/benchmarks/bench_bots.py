"""The bots' habits at six seats, and a solid bot's results against crude players."""

import sys
from collections import Counter
from random import Random
from statistics import mean, stdev

from feltwise.bots.house import HouseBot
from feltwise.bots.policy import do_least
from feltwise.bots.protocol import Turn
from feltwise.bots.styles import STYLES
from feltwise.game.options import Options
from feltwise.game.sitting import Sitting
from feltwise.rules import events as ev
from feltwise.rules.dealer import play, start
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import VARIANTS


def bot(style):
    return lambda view, luck: HouseBot("regular", style).act(Turn(view, luck))


def always_calls(view, luck):
    return view.hand.check_or_call(view.seat) if view.hand.legal else do_least(view)


def always_pots(view, luck):
    hand, legal = view.hand, view.hand.legal
    if not (legal and legal.raise_to):
        return always_calls(view, luck)
    pot = hand.betting.bet + hand.betting.pot_after_call(view.seat, hand.pot)
    return hand.bet_or_raise(view.seat, min(max(pot, legal.raise_to[0]), legal.raise_to[1]))


def hands(game, players, count):
    """Each hand, with the players by seat. They move round one seat each time."""
    setup = Sitting.begin(Options(game=game, seats=len(players)), "You", seed=0).hand.setup
    luck = Random(1)
    for number in range(count):
        seated = [(seat + number) % len(players) for seat in setup.seats]
        hand = start(setup, luck.sample(setup.variant.deck, len(setup.variant.deck)))
        while (seat := hand.to_act) is not None:
            hand, _ = play(hand, players[seated[seat]](SeatView.of(hand, seat), luck))
        yield hand, seated


def habits(game, count):
    styles = [*STYLES, "solid", "solid"]
    seen, flops = Counter(), 0
    for hand, seated in hands(game, [bot(style) for style in styles], count):
        flop = next((i for i, e in enumerate(hand.events) if isinstance(e, ev.BoardDealt)), None)
        before = [e for e in hand.events[:flop] if isinstance(e, ev.Acted)]
        flops += flop is not None
        for seat, player in enumerate(seated):
            seen[styles[player], "hands"] += 1
            seen[styles[player], "plays"] += any(e.seat == seat and e.chips for e in before)
            seen[styles[player], "raises"] += any(
                e.seat == seat and e.move.aggressive for e in before
            )
    shares = (
        f"{s} {seen[s, 'plays'] / seen[s, 'hands']:.0%}/{seen[s, 'raises'] / seen[s, 'hands']:.0%}"
        for s in STYLES
    )
    print(f"{game}: plays/raises {', '.join(shares)}; {flops / count:.0%} of hands see a flop")


def result(game, rival, count):
    won = []
    for hand, seated in hands(game, [bot("solid"), rival], count):
        seat = seated.index(0)
        won.append(100 * (hand.stacks[seat] - hand.setup.stacks[seat]) / hand.setup.min_bet)
    margin = 1.96 * stdev(won) / count**0.5
    print(
        f"  heads-up against {rival.__name__}: {mean(won):+.0f} ± {margin:.0f} bb/100", flush=True
    )


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 3_000
    for game in VARIANTS:
        habits(game, count)
        for rival in (always_calls, always_pots):
            result(game, rival, count)
