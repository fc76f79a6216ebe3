"""Random tables and decisions, with stacks short enough to reach the odd corners."""

from dataclasses import replace

from hypothesis import strategies as st

from feltwise.rules import dealer
from feltwise.rules.actions import Discard, Fold, Muck, Show
from feltwise.rules.hand import Phase
from feltwise.rules.pots import OddChip
from feltwise.rules.variants import PLAYED
from tests.support.hands import table


def any_setup(random):
    seats = random.randint(2, 9)
    depths = [(1, 14), (15, 60), (61, 400)]
    two_blinds = [10, 5] if seats == 2 else [5, 10]
    formats = [
        two_blinds,
        two_blinds,
        [],
        [10],
        [0] * (seats - 1) + [10],
        [*two_blinds, 20][:seats],
    ]

    def now_and_then():
        posting = range(random.randint(0, seats))
        return [0, 0, 0, *(random.choice([0, 0, 0, 10]) for _ in posting)][:seats]

    setup = table(
        [random.randint(*random.choice(depths)) for _ in range(seats)],
        random.choice(list(PLAYED.values())),
        blinds=random.choice(formats),
        min_bet=10,
        antes=random.choice([[], [3] * seats, [0, 10]]),
        dead_antes=random.choice([False, True]),
        posts=now_and_then(),
        dead_blinds=now_and_then(),
        odd_chip=random.choice(list(OddChip)),
        face_up_for_all_ins=random.choice([False, True]),
    )
    luck = sum(setup.stacks)
    straddled = seats > 2 and setup.blinds[2] == 20 and luck % 3 > 0
    return replace(setup, house_straddle=straddled, run_twice=luck % 2 == 1)


def setups():
    return st.randoms(use_true_random=False).map(any_setup)


def shuffled(variant, random):
    return random.sample(variant.deck, len(variant.deck))


def random_action(hand, random, careless=True):
    """Something legal. Only a careless player mucks, or folds when a check is free."""
    seat, legal = hand.to_act, hand.legal
    if hand.phase is Phase.DISCARD:
        return Discard(seat, random.choice(hand.holes[seat]))
    if hand.phase is Phase.SHOW:
        return Muck(seat) if careless and random.random() < 0.25 else Show(seat)
    luck = random.random()
    if luck < 0.25 and legal.raise_to:
        least, most = legal.raise_to
        return hand.bet_or_raise(seat, random.choice([least, least, random.randint(least, most)]))
    if luck > (0.75 if legal.call else 0.95) and (legal.call or careless):
        return Fold(seat)
    return hand.check_or_call(seat)


def play_out(setup, deck, random, careless=True):
    """The hand at every step from before the blinds to the end, and the actions taken."""
    steps, actions = dealer.start_by_steps(setup, deck), []
    while not steps[-1].over:
        actions.append(random_action(steps[-1], random, careless))
        steps += dealer.play_by_steps(steps[-1], actions[-1])
    return steps, actions
