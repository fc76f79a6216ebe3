"""What a replayer says about a recorded hand, beyond the narrator's lines."""

from collections.abc import Iterator, Sequence

from feltwise.base.language import _
from feltwise.game.stakes import Stakes
from feltwise.records.database.sources import OWN_SITE
from feltwise.records.record import Record
from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.cards import UNKNOWN, Cards, cards_symbols
from feltwise.rules.events import Street
from feltwise.rules.hand import Hand
from feltwise.rules.stacking import dealt_from
from feltwise.teach.narration import Narrator
from feltwise.teach.stepping.branch import Branch
from feltwise.words.stakes import stakes_text

_BOARD = (Street.FLOP,) * 3 + (Street.TURN, Street.RIVER)


def game_of(record: Record) -> str:
    """As the lobby names it, for one of our own."""
    return (record.site == OWN_SITE and record.table) or record.hand.setup.variant.name


def heading_of(record: Record) -> str:
    stakes = stakes_text(Stakes.of(record.hand.setup), record.units.text)
    return _("Hand {number}").format(number=record.hand_id[:30]).strip() + f" · {stakes}"


def latest(hand: Hand, narrator: Narrator) -> str:
    """What led to a stop."""
    event = hand.events[-1] if hand.events else None
    if isinstance(event, ev.Ended):
        return narrator.outcome(hand)
    if event is None or isinstance(event, ev.HoleDealt | ev.Posted):
        return "The deal"
    return "; ".join(narrator.lines(event, hand)) or "The bets are gathered"


def coming(record: Record, hand: Hand, narrator: Narrator, last: bool) -> str:
    """Whose turn it is, or how the hand ended."""
    if last and not hand.over:
        return f"The record stops here. {narrator.standing(hand)}"
    if not last:
        return "" if hand.to_act is None else narrator.standing(hand)
    rake = f" The rake was {narrator.chips(record.rake)}." if record.rake > 0 else ""
    if record.hero is None:
        return rake.strip()
    return f"You end the hand {_up_or_down(record.net(record.hero), narrator)}.{rake}"


def _up_or_down(net: int, narrator: Narrator) -> str:
    return f"{narrator.chips(abs(net))} {'up' if net > 0 else 'down'}" if net else "level"


def deck_order(hand: Hand, deck: Cards, names: Sequence[str]) -> Iterator[tuple[str, bool]]:
    """A line for each card from the top, or each run of them, and whether it was dealt."""
    holes, board = dealt_from(hand.setup, deck)
    roles = {card: f"to {names[seat]}" for seat, hole in enumerate(holes) for card in hole}
    roles |= {card: street.name.lower() for card, street in zip(board, _BOARD, strict=True)}
    dealt = deck.index(hand.board[-1]) + 1 if hand.board else sum(map(len, holes))
    needed = deck.index(board[-1]) + 1
    for place, card in enumerate(deck[:needed]):
        role = roles.get(card, "burn")
        yield f"{place + 1}. {cards_symbols([card])} {role}", place < dealt
    yield f"{needed + 1} to {len(deck)}, never needed:", False
    yield cards_symbols(deck[needed:]), False


def terms_of(branch: Branch, same_cards: bool) -> str:
    """What is as it was when a hand is played on."""
    if not same_cards:
        return "New cards to come. Nothing here is stored."
    open_cards = len(branch.situation(same_cards).board) < len(_BOARD) or any(
        UNKNOWN in branch.stops.holes[seat] for seat in branch.stops.hand(branch.stop).claimants
    )
    cards = "Cards that the record lacks are random" if open_cards else "The same cards to come"
    return f"{cards}. Nothing here is stored."


def compared(record: Record, hand: Hand, seat: Seat, narrator: Narrator) -> str:
    """How a try ended, beside how the hand really did."""
    now = f"This time you end {_up_or_down(hand.stacks[seat] - hand.setup.stacks[seat], narrator)}."
    if not record.hand.over:
        return now
    raked = ", after the rake" if record.rake and record.collected[seat] else ""
    return f"{now} The real hand ended {_up_or_down(record.net(seat), narrator)}{raked}."
