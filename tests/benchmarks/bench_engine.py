"""Whole hands a second of CPU time, beside pokerkit on the same deals and decisions."""

from random import Random
from time import process_time

from feltwise.rules import dealer
from tests.support import oracle
from tests.support.generators import play_out, shuffled
from tests.support.hands import table

HANDS = 200
ROUNDS = 3
TARGET = 2


def scripts(setup):
    """Random hands that both engines finish on the same stacks, as each engine is told them."""
    random, game, found = Random(1), oracle.game_for(setup), []
    while len(found) < HANDS:
        deck = shuffled(setup.variant, random)
        steps, actions = play_out(setup, deck, random, careless=False)
        calls = [call for event in steps[-1].events for call in oracle.calls_for(event)]
        if play_theirs(game, setup, calls) == steps[-1].stacks:
            found.append((deck, actions, calls))
    return found


def play_ours(setup, deck, actions):
    hand = dealer.start(setup, deck)
    for action in actions:
        hand, _ = dealer.play(hand, action)
    return hand.stacks


def play_theirs(game, setup, calls):
    state = game(setup.stacks, len(setup.stacks))
    oracle.make(state, calls)
    return tuple(state.stacks)


def measure(variant):
    """The best of a few rounds, in which the engines take turns."""
    setup = table([10_000] * 6, variant)
    game, hands = oracle.game_for(setup), scripts(setup)
    ours, theirs = [], []
    for _ in range(ROUNDS):
        began = process_time()
        for deck, actions, _ in hands:
            play_ours(table(setup.stacks, variant), deck, actions)  # a new set-up, as in real play
        between = process_time()
        for _, _, calls in hands:
            play_theirs(game, setup, calls)
        ours.append(between - began)
        theirs.append(process_time() - between)
    decisions = sum(len(actions) for _, actions, _ in hands) / HANDS
    return HANDS / min(ours), HANDS / min(theirs), decisions


if __name__ == "__main__":
    print(f"{HANDS} random six-seat hands; the target is {TARGET} times pokerkit")
    for variant in oracle.GAMES:
        ours, theirs, decisions = measure(variant)
        print(
            f"{variant.name:17} {ours:6,.0f} hands/s, pokerkit {theirs:4,.0f}: "
            f"{ours / theirs:4.1f} times ({decisions:.0f} decisions a hand)"
        )
