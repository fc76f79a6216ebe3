"""Writing a hand as PHH."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest

import tomli_w

from feltwise.records.formats.phh.facts import fact_fields
from feltwise.records.formats.phh.setup import VARIANT_CODES, Fields
from feltwise.records.record import Record
from feltwise.records.units import Units
from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.betting import Betting
from feltwise.rules.cards import cards_text
from feltwise.rules.events import Event, Move
from feltwise.rules.hand import Hand
from feltwise.rules.pots import OddChip
from feltwise.rules.setup import Setup

_CODES = {variant.key: code for code, variant in VARIANT_CODES.items()}
_CHIPS = Units()
_COLUMN_OF_NUMBERS = re.compile(r"\[\n((?:(?:[-.0-9]+|inf),\n)+)\]")


def phh_text(record: Record, key: int | None = None) -> str:
    """A `.phh` file or, with a key, one table of a `.phhs` file."""
    units = record.units
    fields = {
        **setup_fields(record.hand.setup, units),
        "actions": list(action_lines(record.steps, units)),
        "players": record.players,
    }
    if record.hand.over:
        fields["finishing_stacks"] = list(map(units.written, record.stacks))
    if record.payouts or record.outside_pot:
        fields["winnings"] = list(map(units.written, record.collected))
        fields["_rake"] = units.written(record.rake)
    if record.outside_pot:
        fields["_outside_pot"] = list(map(units.written, record.outside_pot))
    if record.third_board:
        fields["_third_board"] = cards_text(record.third_board)
    fields |= fact_fields(record)
    text = tomli_w.dumps(fields if key is None else {str(key): fields}, indent=0)
    text = _COLUMN_OF_NUMBERS.sub(lambda column: f"[{' '.join(column[1].split())[:-1]}]", text)
    return text if key is None else f"{text}\n"


def setup_fields(setup: Setup, units: Units = _CHIPS) -> Fields:
    """PHH gives a returning player's live blind as a negative one, and dead money as an ante."""
    columns = (setup.blinds, setup.posts, setup.antes, setup.dead_blinds)
    by_seat = list(zip_longest(setup.stacks, *columns, fillvalue=0))
    blinds = [blind or -post for _, blind, post, _, _ in by_seat]
    antes = [ante + dead for *_, ante, dead in by_seat]
    if len(by_seat) == 2:  # the format reverses these two lists heads-up, and not the stacks
        blinds, antes = blinds[::-1], antes[::-1]
    bets = {"min_bet": setup.min_bet}
    if setup.variant.fixed_limit:
        bets = dict(zip(("small_bet", "big_bet"), setup.fixed_bets, strict=True))
    fields: Fields = {
        "variant": _CODES[setup.variant.key],
        "ante_trimming_status": not (setup.dead_antes or any(setup.dead_blinds)),
        "antes": list(map(units.written, antes)),
        "blinds_or_straddles": list(map(units.written, blinds)),
        **{name: units.written(chips) for name, chips in bets.items()},
        "starting_stacks": list(map(units.written, setup.stacks)),
    }
    if any(setup.dead_blinds):
        fields["_dead_blinds"] = list(map(units.written, setup.dead_blinds))
        if any(setup.antes) and not setup.dead_antes:
            fields["_matched_antes"] = True
    if any(blind and post for _, blind, post, _, _ in by_seat):
        fields["_posts"] = list(map(units.written, setup.posts))
    if setup.dead_button:
        fields["_dead_button"] = True
    if setup.face_up_for_all_ins:
        fields["_face_up_for_all_ins"] = True
    if setup.house_straddle:
        fields["_house_straddle"] = True
    if setup.run_twice:
        fields["_run_twice"] = True
    if setup.cash_drop:
        fields["_cash_drop"] = units.written(setup.cash_drop)
    if setup.odd_chip is not OddChip.FIRST_WINNER:
        fields["_odd_chip"] = setup.odd_chip.value
    return fields


def action_lines(steps: Sequence[Hand], units: Units = _CHIPS) -> Iterator[str]:
    opening, stayers = steps[0].betting, steps[-1].betting.live
    for before, hand in pairwise(steps):
        event = hand.events[-1]
        if isinstance(event, ev.Acted) and event.move is Move.CHECK and not before.legal:
            continue  # a record's own idle check, which is written below if it is wanted
        yield from event_lines(event, units)
        if isinstance(event, ev.HoleDealt | ev.BoardDealt):
            opening = hand.betting
        elif isinstance(event, ev.Acted):
            idle = _idle_checkers(opening, hand.betting)  # an absent one folds instead
            yield from (f"p{seat + 1} cc" for seat in idle if seat in stayers)


def event_lines(event: Event, units: Units = _CHIPS) -> list[str]:
    match event:
        case ev.HoleDealt(holes):
            return [
                f"d dh p{seat + 1} {cards_text(hole)}" for seat, hole in enumerate(holes) if hole
            ]
        case ev.BoardDealt(_, cards):
            return [f"d db {cards_text(cards)}"]
        case ev.Acted(seat, move, to=to) if move.aggressive:
            return [f"p{seat + 1} cbr {units.written(to)}"]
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
