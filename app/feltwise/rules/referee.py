"""Judging an action: the events that it makes, or the rule that it breaks.

A hand with its own deck is being played, and keeps strict order. A hand with none is being read
from a record, where shows and discards come in any order and cards may be unknown until shown.
"""

from collections.abc import Callable
from itertools import chain, pairwise

from feltwise.base.language import N_, _, ngettext
from feltwise.rules import events as ev
from feltwise.rules.actions import (
    Action,
    Check,
    DealBoard,
    DealHole,
    Discard,
    Fold,
    Muck,
    Seat,
    Show,
    Wager,
)
from feltwise.rules.cards import UNKNOWN, Cards, cards_text
from feltwise.rules.errors import IllegalAction, Rule
from feltwise.rules.events import Event, Move, Street
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.variants import Variant

_STREET_NAMES = {
    Street.FLOP: N_("The flop"),
    Street.TURN: N_("The turn"),
    Street.RIVER: N_("The river"),
}
_NEXT_STREETS = {street.value: following for street, following in pairwise(Street)}
_BURNED_UNSEEN = ev.Burned(UNKNOWN)


def judge(hand: Hand, action: Action) -> tuple[Event, ...]:
    to_act = hand.betting.to_act
    if to_act is not None and isinstance(action, Wager) and action.seat == to_act:  # as most are
        return (hand.betting.judge(action, hand.pot_for_limit),)
    if isinstance(action, DealBoard):
        return _deal_board(hand, action.cards)
    if action.seat not in hand.setup.seats:
        raise IllegalAction(Rule.NO_SUCH_SEAT)
    if isinstance(action, Wager):
        return (_wager_out_of_turn(hand, action),)
    match action:
        case DealHole(seat, cards):
            return (judge_deal(hand, {seat: cards}),)
        case Discard():
            return (_discard(hand, action),)
        case Show(seat, cards):
            return (_show(hand, seat, cards),)
        case Muck(seat):
            return _muck(hand, seat)


def judge_deal(hand: Hand, holes: dict[Seat, Cards]) -> ev.HoleDealt:
    if hand.deck is not None:
        raise IllegalAction(Rule.DEALER_DEALS)
    what, count = N_("A player's hand"), hand.setup.variant.hole_cards
    for seat, cards in holes.items():
        if hand.holes[seat]:
            raise IllegalAction(Rule.ALREADY_DEALT)
        _require_count(what, cards, count)
    _require_undealt(hand, sum(holes.values(), ()))
    return ev.HoleDealt(tuple([holes.get(seat, ()) for seat in hand.setup.seats]))


def next_street(hand: Hand) -> Street:
    return _NEXT_STREETS[len(hand.board)]


def _wager_out_of_turn(hand: Hand, wager: Wager) -> ev.Acted:
    seat, betting = wager.seat, hand.betting
    if isinstance(wager, Check) and _is_idle_check(hand, seat):
        return ev.Acted(seat, Move.CHECK, 0, 0)
    if isinstance(wager, Fold) and _is_absent_fold(hand, seat):
        return betting.judge(wager, None)
    _require(hand, seat, Phase.BET)
    raise _out_of_turn(hand, seat)


def _is_idle_check(hand: Hand, seat: Seat) -> bool:
    """Some records have the last player with chips check, though nobody is left to bet."""
    betting = hand.betting
    closed = hand.deck is None and hand.phase in (Phase.DEAL, Phase.DISCARD, Phase.SHOW)
    alone = all(hand.holes) and betting.with_chips == [seat] and not hand.pots_awarded
    return closed and alone and betting.bet_last_faced[seat] is None


def _is_absent_fold(hand: Hand, seat: Seat) -> bool:
    """Online rooms fold an absent player, even if the blinds have left no decision."""
    betting = hand.betting
    if hand.deck is not None or hand.board or hand.over or hand.shown or not all(hand.holes):
        return False
    if hand.run or seat not in hand.claimants or betting.bet_last_faced[seat] is not None:
        return False
    next_up = betting.passed_on(seat).to_act
    return betting.to_act is None or (not hand.stacks[seat] and next_up == betting.to_act)


def _discard(hand: Hand, discard: Discard) -> ev.Discarded:
    seat = discard.seat
    if not hand.setup.variant.discards:
        raise IllegalAction(Rule.NO_DISCARD, player=seat)
    _require(hand, seat, Phase.DISCARD)
    if seat not in hand.to_discard:
        raise IllegalAction(Rule.NO_DISCARD, player=seat)
    _require_turn(hand, seat)
    if discard.card == UNKNOWN and UNKNOWN not in hand.holes[seat]:
        raise IllegalAction(Rule.NOT_HELD, player=seat, cards=_("an unknown card"))
    _reveal(hand, seat, (discard.card,))
    return ev.Discarded(seat, discard.card)


def _show(hand: Hand, seat: Seat, cards: Cards) -> ev.Shown:
    played = hand.deck is not None
    if played and seat in hand.shown:
        raise IllegalAction(Rule.ALREADY_SHOWN, player=seat)
    if not hand.over:
        _require(hand, seat, Phase.SHOW, *([Phase.DEAL] if seat in hand.shown else []))
        _require_turn(hand, seat)
    elif played and seat not in hand.claimants:
        raise IllegalAction(Rule.DEAD_HAND, player=seat)
    if cards:
        _require_count(N_("A shown hand"), cards, len(hand.holes[seat]))
    return ev.Shown(seat, _reveal(hand, seat, cards))


def _muck(hand: Hand, seat: Seat) -> tuple[Event, ...]:
    if seat in hand.shown:
        raise IllegalAction(Rule.ALREADY_SHOWN, player=seat)
    if hand.over and hand.deck is None and seat in hand.claimants:
        return ()  # a record may note that the winner did not show
    _require(hand, seat, Phase.SHOW)
    _require_turn(hand, seat)
    return (ev.Mucked(seat),)


def _deal_board(hand: Hand, cards: Cards) -> tuple[Event, ...]:
    if hand.deck is not None:
        raise IllegalAction(Rule.DEALER_DEALS)
    if len(hand.board) not in _NEXT_STREETS:
        raise IllegalAction(Rule.BOARD_COMPLETE)
    if not all(hand.holes):
        raise IllegalAction(Rule.HOLE_CARDS_FIRST, player=hand.holes.index(()))
    _require(hand, None, Phase.DEAL, Phase.SHOW)
    street = next_street(hand)
    _require_count(_STREET_NAMES[street], cards, street.value - len(hand.board))
    _require_undealt(hand, cards)
    return *hand.run_due, _BURNED_UNSEEN, ev.BoardDealt(street, cards)


def _require(hand: Hand, seat: Seat | None, *phases: Phase) -> None:
    """The hand must be in one of `phases`, and the seat still in it."""
    phase = hand.phase
    if phase is Phase.OVER:
        raise IllegalAction(Rule.HAND_OVER)
    if seat is not None and seat not in hand.claimants:
        raise IllegalAction(Rule.DEAD_HAND, player=seat)
    if phase in phases:
        return
    if (to_act := hand.to_act) is None:
        raise IllegalAction(Rule.DEAL_FIRST)
    rules = {Phase.BET: Rule.BETTING_OPEN, Phase.DISCARD: Rule.DISCARD_FIRST}
    raise IllegalAction(rules.get(phase, Rule.BETTING_OVER), to_act=to_act)


def _require_turn(hand: Hand, seat: Seat) -> None:
    if hand.deck is not None and seat != hand.to_act:
        raise _out_of_turn(hand, seat)


def _out_of_turn(hand: Hand, seat: Seat) -> IllegalAction:
    assert hand.to_act is not None
    return IllegalAction(Rule.TURN_ORDER, player=seat, to_act=hand.to_act)


def _require_count(what: str, cards: Cards, count: int) -> None:
    if len(cards) != count:
        wanted = ngettext("{count} card", "{count} cards", count).format(count=count)
        raise IllegalAction(Rule.CARD_COUNT, what=_(what), count=wanted, given=str(len(cards)))


def require_fresh(
    variant: Variant, cards: Cards, dealt: Cards = (), written: Callable[[Cards], str] = cards_text
) -> None:
    """Each known card is in the deck, and is dealt only once."""
    deck, seen = variant.ranking.cards, set(dealt)
    for card in cards:
        if card in deck:
            if card in seen:
                raise IllegalAction(Rule.CARD_TWICE, cards=written((card,)))
            seen.add(card)
        elif card != UNKNOWN:
            raise IllegalAction(Rule.NOT_IN_DECK, cards=written((card,)), game=variant.name)


def _require_undealt(hand: Hand, cards: Cards) -> None:
    dealt = (*chain(*hand.holes), *hand.board, *hand.first_run, *hand.out_of_play)
    require_fresh(hand.setup.variant, cards, dealt)


def _reveal(hand: Hand, seat: Seat, cards: Cards) -> Cards:
    """The seat's hole cards, with `cards` taking the places of unknown ones."""
    hole = hand.holes[seat]
    if not cards:
        return hole
    named = [card for card in cards if card != UNKNOWN]
    if twice := [card for card in named if named.count(card) > 1]:
        raise IllegalAction(Rule.CARD_TWICE, cards=str(twice[0]))
    new = [card for card in named if card not in hole]
    if len(new) > hole.count(UNKNOWN):
        raise IllegalAction(Rule.NOT_HELD, player=seat, cards=cards_text(new))
    _require_undealt(hand, tuple(new))
    return tuple(new.pop(0) if card == UNKNOWN and new else card for card in hole)
