"""Random decisions with a real bot's advice, from play that is mostly sound and sometimes wild."""

from dataclasses import replace
from itertools import chain

from feltwise.bots.protocol import Turn
from feltwise.game.usual_table import usual_setup
from feltwise.rules import dealer
from feltwise.rules.events import Move
from feltwise.rules.prizes import PAYOUT_PERCENTS
from feltwise.rules.retelling import wager_of
from feltwise.rules.seat_view import SeatView
from tests.support.generators import any_setup, random_action, shuffled


def any_table(variant, luck):
    """A cash table, a Sit & Go's with its prizes, or one with odd blinds and stacks."""
    kind, seats = luck.random(), luck.choice([2, 3, 4, 6, 6])
    if kind < 0.15:
        return replace(any_setup(luck), variant=variant), ()
    usual = usual_setup(variant, [1_000] * seats, 10)
    if kind < 0.45:
        return usual, ()
    cash = kind < 0.7
    stacks = tuple(luck.randint(*(200, 2_000) if cash else (30, 500)) for _ in range(seats))
    return replace(usual, stacks=stacks), () if cash else PAYOUT_PERCENTS[9 if seats > 4 else 6]


def decisions(variant, luck, bot):
    """Without end: each turn with the bot's advice."""
    while True:
        setup, prizes = any_table(variant, luck)
        hand = dealer.start(setup, shuffled(variant, luck))
        while not hand.over:
            action = random_action(hand, luck, careless=False)
            if hand.legal:
                turn = Turn(SeatView.of(hand, hand.to_act), prizes=prizes)
                yield turn, (advice := bot.advise(turn))
                [sound] = luck.choices(advice.choices, [each.share for each in advice.choices])
                if luck.random() < (0.5 if sound.acted.move is Move.FOLD else 0.8):
                    action = wager_of(sound.acted)
            hand, _ = dealer.play(hand, action)


def with_other_cards(turn, luck):
    """The same betting, which need not be read again, with a new hand for the seat to act."""
    view, hand = turn.view, turn.view.hand
    seen = {*hand.board, *hand.out_of_play, *chain(*hand.holes)}
    hole = luck.sample(
        [card for card in hand.setup.variant.deck if card not in seen], len(view.hole)
    )
    holes = tuple(
        tuple(hole) if seat == view.seat else each for seat, each in enumerate(hand.holes)
    )
    return replace(turn, view=SeatView(view.seat, replace(hand, holes=holes)))
