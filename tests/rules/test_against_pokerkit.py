"""Random hands, played in step with pokerkit until it ends or a known difference shows."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from feltwise.base.frozen import changed
from feltwise.rules import events as ev
from feltwise.rules.betting import Legal
from feltwise.rules.limits import CAP
from feltwise.rules.variants import HOLDEM, OMAHA
from tests.support import oracle
from tests.support.generators import play_out, shuffled
from tests.support.hands import events, table

STRADDLE = "its straddle does not set the size of a raise"
LIMIT_RULES = HALF_A_BET, HIGHER_CAP = "it has no half-bet rule", "its cap omits the big blind"


def random_setup(variant, random):
    seats = random.randint(2, 9)
    stacks = [random.randint(1, random.choice([60, 150, 400, 400, 400])) for _ in range(seats)]
    blinds = [10, 5] if seats == 2 else random.choice([[5, 10], [5, 10], [0] * (seats - 1) + [10]])
    antes, dead = random.choice([([], False), ([3] * seats, False), ([0, 10], True)])
    return table(stacks, variant, blinds, min_bet=10, antes=antes, dead_antes=dead)


def their_choice(state):
    if state.actor_index is None:
        return None, None
    sizes = (
        state.min_completion_betting_or_raising_to_amount,
        state.max_completion_betting_or_raising_to_amount,
    )
    return state.actor_index, Legal(state.checking_or_calling_amount, sizes[0] and sizes)


def short_raises(hand):
    """For each bet or raise of this street, whether it fell short of a full one."""
    bet, full, short = hand.setup.price, hand.setup.min_bet, []
    for event in hand.events:
        if isinstance(event, ev.BoardDealt):
            bet, short = 0, []
            late = hand.setup.variant.fixed_limit and event.street is not ev.Street.FLOP
            full = hand.setup.fixed_bets[late]
        elif isinstance(event, ev.Acted) and event.move.aggressive:
            short.append(event.to - bet < full)
            bet, full = event.to, max(full, event.to - bet)
    return short


def known_difference(hand, seat, theirs):
    ours, setup = hand.legal, hand.setup
    if hand.betting.full_raise == setup.opening_bet > setup.min_bet and not hand.board:
        bets = [setup.price, *(e.to for e in events(hand, ev.Acted) if e.move.aggressive)]
        full = max([setup.min_bet, *(to - bet for bet, to in pairwise(bets))])
        lax = changed(hand, betting=changed(hand.betting, full_raise=full))
        if (seat, theirs) == (lax.to_act, lax.legal):
            return STRADDLE
    if setup.blinds_short_by and not hand.board:
        if max(hand.bets) < hand.betting.bet:
            return "a short blind lowers its price"
        if setup.variant.pot_limit and same_but_for_the_most(hand, seat, theirs):
            return "a short blind lowers its pot limit"
    if ours and seat == hand.to_act and ours.call == theirs.call:
        short = short_raises(hand)
        if setup.variant.fixed_limit:
            return limit_difference(hand, theirs, any(short))
        if theirs.raise_to and not ours.raise_to and short[:1] == [True]:
            return "it reopens the betting when the first raise is a short all-in"
        if ours.raise_to and not theirs.raise_to and short[-3:] == [True] * 3:
            return "it does not add up three short all-ins"
    return None


def limit_difference(hand, theirs, after_a_short_all_in):
    if after_a_short_all_in:
        return HALF_A_BET
    capped = hand.betting.limit.bets == CAP and not hand.legal.raise_to
    if capped and theirs.raise_to and not hand.board:
        return HIGHER_CAP
    return None


def same_but_for_the_most(hand, seat, theirs):
    ours = hand.legal
    if not (ours and ours.raise_to and seat == hand.to_act and theirs.raise_to):
        return False
    lower_by = ours.raise_to[1] - theirs.raise_to[1]
    same = (ours.call, ours.raise_to[0]) == (theirs.call, theirs.raise_to[0])
    return same and 0 < lower_by <= hand.setup.blinds_short_by


def skip_idle_check(state, hand):
    seat = state.actor_index
    if seat is not None and hand.betting.with_chips == [seat] and not hand.betting.to_call(seat):
        state.check_or_call()


def compare(steps):
    """The name of the known difference that stopped the comparison, or "same"."""
    setup, end = steps[0].setup, steps[-1]
    state = oracle.game_for(setup)(setup.stacks, len(setup.stacks))
    for before, event in zip(steps, end.events, strict=False):
        if isinstance(event, ev.Acted | ev.BoardDealt | ev.Ended):
            if not isinstance(event, ev.Acted):
                skip_idle_check(state, before)
            seat, theirs = their_choice(state)
            if (seat, theirs) != (before.betting.to_act, before.legal):
                difference = known_difference(before, seat, theirs)
                assert difference, (setup, before.events, before.legal, seat, theirs)
                only_in_raising = difference in LIMIT_RULES and not event.move.aggressive
                if difference is not STRADDLE and not only_in_raising:
                    return difference
        if isinstance(event, ev.BoardDealt):
            oracle.agree_to_run_twice(state)
        oracle.make(state, oracle.calls_for(event))
    assert not state.status
    if tuple(state.stacks) == end.stacks:
        return "same"
    # Merging can only move the odd chips of pots that were shared, or halved between two runs.
    awards = events(end, ev.Awarded)
    odd_chips = [won.pot.chips % len(won.shares) for won in awards if len(won.shares) > 1]
    first, second = ([won.pot.chips for won in awards if won.pot.run == run] for run in (1, 2))
    odd_chips += [half - other for half, other in zip(first, second, strict=True)]
    moved = sum(max(0, a - b) for a, b in zip(state.stacks, end.stacks, strict=True))
    assert len(odd_chips) > 1 and moved <= sum(odd_chips), (setup, end.events, state.stacks)
    return "it merges side pots before splitting them"


@pytest.mark.parametrize("variant", oracle.GAMES, ids=lambda variant: variant.key)
def test_turns_amounts_and_stacks_agree_with_pokerkit(variant, count):
    random, outcomes = Random(variant.key), Counter()
    for _ in range(count(50, 5_000)):
        setup = random_setup(variant, random)
        steps, _ = play_out(setup, shuffled(variant, random), random, careless=False)
        outcomes[compare(steps)] += 1
    assert outcomes["same"] > 0.85 * outcomes.total(), outcomes


@pytest.mark.parametrize("variant", [HOLDEM, OMAHA], ids=lambda variant: variant.key)
def test_house_rules_agree_with_pokerkit(variant, count):
    random, outcomes, twice = Random(variant.key), Counter(), 0
    for _ in range(count(25, 2_000)):
        stacks = [random.randint(30, 250) for _ in range(random.randint(3, 6))]
        setup = table(stacks, variant, [5, 10], 10, antes=[0, 10], dead_antes=True, run_twice=True)
        if random.random() < 0.5:
            setup = replace(setup, blinds=(5, 10, 20, *setup.blinds[3:]), house_straddle=True)
        steps, _ = play_out(setup, shuffled(variant, random), random, careless=False)
        outcomes[outcome := compare(steps)] += 1
        twice += outcome == "same" and steps[-1].run == 2
    assert outcomes["same"] > 0.75 * outcomes.total() and twice > outcomes.total() / 4, outcomes
