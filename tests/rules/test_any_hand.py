"""What holds of every hand, whatever is tried in it."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from feltwise.rules import dealer
from feltwise.rules.actions import AllIn, Bet, Call, Check, Discard, Fold, Muck, Raise, Show
from feltwise.rules.errors import IllegalAction
from feltwise.rules.hand import Phase
from tests.support.generators import setups
from tests.support.invariants import check_cards, check_chips, check_ending


def sizes(hand):
    """Amounts at, and on each side of, every limit."""
    limits = {0, hand.betting.bet, hand.betting.bet + hand.betting.full_raise}
    if hand.legal:
        limits |= {hand.betting.reach(hand.to_act), *(hand.legal.raise_to or ())}
    return sorted({limit + step for limit in limits for step in (-1, 0, 1)})


def offered(hand):
    seat, legal = hand.to_act, hand.legal
    if hand.phase is Phase.DISCARD:
        return [Discard(seat, card) for card in hand.holes[seat]]
    if hand.phase is Phase.SHOW:
        return [Show(seat), Muck(seat)]
    if hand.over:
        return [Show(winner) for winner in hand.claimants if winner not in hand.shown]
    least, most = legal.raise_to or (1, 0)
    raises = [hand.bet_or_raise(seat, to) for to in sizes(hand) if least <= to <= most]
    all_in = legal.call == hand.stacks[seat] or most == hand.betting.reach(seat)
    passive = Call(seat) if legal.call else Check(seat)
    return [passive, *raises, passive, Fold(seat), *[AllIn(seat)] * all_in]


def imaginable(hand):
    for seat in hand.setup.seats:
        yield from (kind(seat) for kind in (Fold, Check, Call, AllIn, Show, Muck))
        cards = (hand.holes[seat][0], hand.holes[seat - 1][0])
        yield from (Discard(seat, card) for card in cards)
        amounts = sizes(hand) if seat == hand.to_act else [hand.betting.bet + hand.setup.min_bet]
        yield from (kind(seat, to) for kind in (Bet, Raise) for to in amounts)


class AnyHand(RuleBasedStateMachine):
    hand = None

    @initialize(setup=setups(), random=st.randoms(use_true_random=True))
    def deal(self, setup, random):
        self.deck = random.sample(setup.variant.deck, len(setup.variant.deck))
        self.hand = dealer.start(setup, self.deck)

    @rule(data=st.data())
    def act(self, data):
        if choices := offered(self.hand):
            self.hand, _ = dealer.play(self.hand, data.draw(st.sampled_from(choices)))

    @invariant()
    def every_offered_action_is_accepted_and_all_others_refused(self):
        if self.hand is getattr(self, "tried", None):
            return
        hand = self.tried = self.hand
        choices = offered(hand)
        for action in choices:
            assert dealer.play(hand, action)[1]
        for action in set(imaginable(hand)).difference(choices):
            with pytest.raises(IllegalAction):
                dealer.play(hand, action)

    @invariant()
    def chips_are_conserved(self):
        check_chips(self.hand)

    @invariant()
    def each_card_is_in_one_place(self):
        check_cards(self.hand, self.deck)

    def teardown(self):
        """However it has gone so far, calling and showing end it, with every chip in a stack."""
        if (hand := self.hand) is None:
            return
        for _ in range(6 * len(hand.stacks)):  # four streets, the discards and the showdown
            if not hand.over:
                hand, _ = dealer.play(hand, offered(hand)[0])
        check_ending(hand)


TestAnyHand = AnyHand.TestCase
TestAnyHand.settings = settings(stateful_step_count=30)
