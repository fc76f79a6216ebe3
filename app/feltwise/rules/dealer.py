"""Running a hand: start it, play an action, and do all that follows without a decision."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from feltwise.base.frozen import changed
from feltwise.base.language import _
from feltwise.rules import events as ev
from feltwise.rules.actions import Action
from feltwise.rules.cards import UNKNOWN, Card, Cards
from feltwise.rules.errors import InvalidSetup
from feltwise.rules.events import Event
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.referee import judge, judge_deal, next_street
from feltwise.rules.setup import Setup
from feltwise.rules.showdown import award


def start(setup: Setup, deck: Iterable[Card] | None = None) -> Hand:
    """Post and deal, up to the first decision. With no deck, the cards come as actions."""
    return start_by_steps(setup, deck)[-1]


def play(hand: Hand, action: Action) -> tuple[Hand, tuple[Event, ...]]:
    """The hand at its next decision, and the events on the way. Raises `IllegalAction`."""
    later = after(hand, action)
    return later, later.events[len(hand.events) :]


def deal(hand: Hand, holes: Iterable[Cards]) -> Hand:
    """A record's `DealHole` for every seat, in one step. Raises `IllegalAction`."""
    return _carry_on(hand, (judge_deal(hand, dict(zip(hand.setup.seats, holes, strict=True))),))[-1]


def after(hand: Hand, action: Action) -> Hand:
    """The hand at its next decision. Raises `IllegalAction`."""
    steps = play_by_steps(hand, action)
    return steps[-1] if steps else hand


def start_by_steps(setup: Setup, deck: Iterable[Card] | None = None) -> list[Hand]:
    """The hand before anything has happened, and then after each event of `start`."""
    hand = Hand.before_the_blinds(setup, None if deck is None else _checked(setup, tuple(deck)))
    return [hand, *_carry_on(hand, _due(hand))]


def play_by_steps(hand: Hand, action: Action) -> list[Hand]:
    """The hand after each event of `play`."""
    return _carry_on(hand, judge(hand, action))


def show_down(setup: Setup, holes: Sequence[Cards], board: Cards) -> Hand:
    """The end of a hand that was dealt and bet elsewhere. Each stack is what that seat put in,
    and a seat with no cards has folded."""
    hand = Hand.before_the_blinds(replace(setup, face_up_for_all_ins=True), deck=())
    live = tuple(seat for seat in setup.seats if holes[seat])
    betting = changed(hand.betting, stacks=hand.bets, bets=setup.stacks, live=live)
    face_down = (UNKNOWN,) * setup.variant.hole_cards
    dealt = tuple(hole or face_down for hole in holes)
    hand = changed(hand, betting=betting, holes=dealt, board=board)
    return _carry_on(hand, _due(hand))[-1]


def undealt(hand: Hand) -> Cards:
    """The rest of the board, as the deck would have given it. Empty until the hand is over."""
    cards: Cards = ()
    while hand.over and hand.deck is not None and len(hand.board) < 5:
        burned, dealt = _deal(hand, hand.deck)
        assert isinstance(dealt, ev.BoardDealt)
        hand, cards = hand.after(burned).after(dealt), cards + dealt.cards
    return cards


def _carry_on(hand: Hand, events: tuple[Event, ...]) -> list[Hand]:
    steps = []
    while events:
        for event in events:
            hand = hand.after(event)
            steps.append(hand)
        events = _due(hand) if hand.betting.to_act is None else ()
    return steps


def _due(hand: Hand) -> tuple[Event, ...]:
    """What the dealer does next. Nothing, when the hand waits for a player or a record."""
    match hand.phase:
        case Phase.GATHER:
            return (hand.betting.uncalled or ev.Gathered(hand.betting.bets),)
        case Phase.DEAL:
            return () if hand.deck is None else _deal(hand, hand.deck)
        case Phase.AWARD:
            if pots := hand.pots_on_this_board:
                return (award(hand, pots[-1]),)
            return (ev.RunBegun(2) if hand.run == 1 else ev.Ended(hand.stacks),)
        case Phase.POST:
            return hand.setup.forced_bets
        case Phase.SHOW if hand.deck is not None and hand.turns_all_up:
            return tuple(ev.Shown(seat, hand.holes[seat]) for seat in hand.to_show)
        case _:
            return ()


def _deal(hand: Hand, deck: Cards) -> tuple[Event, ...]:
    if not all(hand.holes):
        seats = len(hand.holes)
        cards = deck[: seats * hand.setup.variant.hole_cards]
        return (ev.HoleDealt(tuple(cards[seat::seats] for seat in range(seats))),)
    street = next_street(hand)
    cards = deck[1 : 1 + street.value - len(hand.board)]
    return *hand.run_due, ev.Burned(deck[0]), ev.BoardDealt(street, cards)


def _checked(setup: Setup, deck: Cards) -> Cards:
    needed = setup.cards_needed
    if len(deck) < needed:
        raise InvalidSetup(
            _("This hand needs a deck of {needed} cards, not {count}.").format(
                needed=needed, count=len(deck)
            )
        )
    if len(setup.variant.ranking.cards.intersection(deck)) < len(deck):
        raise InvalidSetup(
            _("The deck repeats a card, or has one that {game} lacks.").format(
                game=setup.variant.name
            )
        )
    return deck
