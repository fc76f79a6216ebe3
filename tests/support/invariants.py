"""What holds of every hand that is dealt from a deck."""

from itertools import chain

from feltwise.rules import events as ev
from feltwise.rules.retelling import before_each
from tests.support.hands import events


def check_chips(hand):
    everywhere = [*hand.stacks, *hand.bets, *(pot.chips for pot in hand.pots)]
    assert sum(everywhere) == sum(hand.setup.stacks)
    assert min(everywhere) >= 0


def check_cards(hand, deck):
    boards = hand.board + hand.first_run
    assert sorted(chain(*hand.holes, boards, hand.out_of_play, hand.deck)) == sorted(deck)


def check_ending(hand):
    assert hand.over
    assert sum(hand.stacks) == sum(hand.setup.stacks)
    for won in events(hand, ev.Awarded):
        _check_winners(hand.on_run(won.pot.run), won)
    live, setup = hand.betting.live, hand.setup
    if hand.run:
        first, second = hand.boards
        assert len(first) == len(second) == 5 and first[-1] != second[-1]
    if setup.variant.fixed_limit:
        _check_the_limit(hand)
    all_in = any(hand.paid[seat] + hand.dead[seat] == setup.stacks[seat] for seat in live)
    if setup.face_up_for_all_ins and all_in and len(live) > 1:
        assert sorted(hand.shown) == list(live)
    most = max(hand.paid[seat] for seat in hand.betting.live)
    for seat in hand.betting.live:
        if hand.paid[seat] + hand.dead[seat] == hand.setup.stacks[seat] and hand.paid[seat] < most:
            matched = sum(min(paid, hand.paid[seat]) for paid in hand.paid)
            assert hand.stacks[seat] <= matched + sum(hand.dead)


def _check_the_limit(hand):
    """No wager puts the price up by more than one bet: a small one early, and a big one late."""
    for before, event in before_each(hand):
        if isinstance(event, ev.Acted) and event.move.aggressive:
            size = hand.setup.min_bet * (1 if len(before.board) < 4 else 2)
            assert event.to <= before.betting.bet + size


def _check_winners(hand, won):
    """A pot goes whole to the best hands shown for it, and to nobody else."""
    winners = {share.seat for share in won.shares}
    assert winners <= set(won.pot.eligible) <= set(hand.betting.live)
    assert sum(share.chips for share in won.shares) == won.pot.chips
    shown = [seat for seat in won.pot.eligible if seat in hand.shown]
    if len(shown) > 1:
        strength = {seat: hand.best(seat).strength for seat in shown}
        assert winners == {seat for seat in shown if strength[seat] == max(strength.values())}
