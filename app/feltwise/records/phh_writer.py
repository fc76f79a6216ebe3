"""Writing a stored hand as PHH."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

import tomli_w

from feltwise.records.phh_setup import VARIANT_CODES, Fields
from feltwise.records.stored_hand import StoredHand
from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.betting import Betting
from feltwise.rules.cards import cards_text
from feltwise.rules.events import Event, Move
from feltwise.rules.hand import Hand
from feltwise.rules.pots import OddChip
from feltwise.rules.setup import Setup

_CODES = {variant.key: code for code, variant in VARIANT_CODES.items()}


def phh_table(key: int, stored: StoredHand) -> str:
    """One hand of a `.phhs` file."""
    when = stored.played_at
    fields = {
        **setup_fields(stored.hand.setup),
        "actions": list(action_lines(stored.steps)),
        "players": stored.names,
        "finishing_stacks": stored.hand.stacks,
        "seats": [chair + 1 for chair in stored.chairs],
        "seat_count": stored.table_size,
        "hand": stored.number,
        "year": when.year,
        "month": when.month,
        "day": when.day,
        "time": when.time().replace(microsecond=0),
        "time_zone": "UTC",
    }
    return tomli_w.dumps({str(key): fields}, indent=0)


def setup_fields(setup: Setup) -> Fields:
    """PHH gives a returning player's live blind as a negative one, and dead money as an ante."""
    columns = (setup.blinds, setup.posts, setup.antes, setup.dead_blinds)
    by_seat = list(zip_longest(setup.stacks, *columns, fillvalue=0))
    blinds = [blind or -post for _, blind, post, _, _ in by_seat]
    antes = [ante + dead for *_, ante, dead in by_seat]
    if len(by_seat) == 2:  # the format reverses these two lists heads-up, and not the stacks
        blinds, antes = blinds[::-1], antes[::-1]
    fields: Fields = {
        "variant": _CODES[setup.variant.key],
        "ante_trimming_status": not (setup.dead_antes or any(setup.dead_blinds)),
        "antes": antes,
        "blinds_or_straddles": blinds,
        "min_bet": setup.min_bet,
        "starting_stacks": setup.stacks,
    }
    if setup.dead_button:
        fields["_dead_button"] = True
    if setup.odd_chip is not OddChip.FIRST_WINNER:
        fields["_odd_chip"] = setup.odd_chip.value
    return fields


def action_lines(steps: Sequence[Hand]) -> Iterator[str]:
    opening = steps[0].betting
    for hand in steps[1:]:
        event = hand.events[-1]
        yield from event_lines(event)
        if isinstance(event, ev.HoleDealt | ev.BoardDealt):
            opening = hand.betting
        elif isinstance(event, ev.Acted):
            yield from (f"p{seat + 1} cc" for seat in _idle_checkers(opening, hand.betting))


def event_lines(event: Event) -> list[str]:
    match event:
        case ev.HoleDealt(holes):
            return [f"d dh p{seat + 1} {cards_text(hole)}" for seat, hole in enumerate(holes)]
        case ev.BoardDealt(_, cards):
            return [f"d db {cards_text(cards)}"]
        case ev.Acted(seat, move, to=to) if move.aggressive:
            return [f"p{seat + 1} cbr {to}"]
        case ev.Acted(seat, move):
            return [f"p{seat + 1} {'f' if move is Move.FOLD else 'cc'}"]
        case ev.Discarded(seat, card):
            return [f"p{seat + 1} sd {card}"]
        case ev.Shown(seat, cards):
            return [f"p{seat + 1} sm {cards_text(cards)}"]
        case ev.Mucked(seat):
            return [f"p{seat + 1} sm"]
        case _:
            return []


def _idle_checkers(opening: Betting, now: Betting) -> list[Seat]:
    """pokerkit gives a turn to whoever could have been bet into when the street opened, even if
    they are by now the last player with chips and owe nothing."""
    if now.to_act is not None or len(now.live) == 1:
        return []
    return [
        seat
        for seat in now.with_chips
        if now.bet_last_faced[seat] is None
        and any(opening.reach(other) > now.bets[seat] for other in opening.live if other != seat)
    ]
