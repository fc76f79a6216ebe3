from random import Random

from hypothesis import given
from hypothesis import strategies as st

from feltwise.rules.retelling import before_each, steps
from tests.support.generators import play_out, setups, shuffled


@given(setups(), st.integers())
def test_the_events_tell_every_step_that_the_dealer_took(setup, seed):
    random = Random(seed)
    deck = shuffled(setup.variant, random)
    taken = play_out(setup, deck, random)[0]
    hand = taken[-1]
    assert list(steps(setup, hand.events, tuple(deck))) == taken
    told = [(*before.events, event) for before, event in before_each(hand)]
    assert told == [step.events for step in taken[1:]]
