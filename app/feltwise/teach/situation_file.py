"""Situations as PHH files. Any program reads the hand so far; private fields keep the rest."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path
from random import Random
from typing import NamedTuple

import tomli_w

from feltwise.game.roster import STYLES
from feltwise.records.export import write_file
from feltwise.records.phh import MAX_ACTIONS
from feltwise.records.phh_actions import parse_line
from feltwise.records.phh_setup import Fields
from feltwise.records.phh_writer import action_lines, event_lines, setup_fields
from feltwise.records.record import Record, Unreadable
from feltwise.records.units import ENDLESS, MAX_AMOUNT
from feltwise.rules import events as ev
from feltwise.rules.actions import Discard, Fold, Muck, PlayerAction, Seat, Show
from feltwise.rules.cards import UNKNOWN, Cards, cards_text, parse_cards
from feltwise.rules.errors import Refused
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.setup import Setup
from feltwise.rules.stacking import dealt_from, shuffled_in, stacked
from feltwise.teach.situation import Situation, check_cards
from feltwise.teach.situation_lines import Lines, Stop

MOST_MOVES = 10 * MAX_ACTIONS  # in all of a file's lines
_DEALS_TRIED = 300
_LONGEST_NAME = 30


class Opened(NamedTuple):
    situation: Situation
    lines: Lines
    notes: list[str]  # how the table differs from the file


def save(path: Path, situation: Situation, lines: Lines) -> None:
    """Raises `CannotExport`, and then any old file is untouched."""
    write_file(path, tomli_w.dumps(_fields(situation, lines)).encode(errors="replace"))


def _fields(situation: Situation, lines: Lines) -> Fields:
    path, table, last = lines.at.path, situation.table, lines.line[-1]
    holes, board = dealt_from(situation.setup, lines.deck)
    ends = sorted(lines.ends, key=lambda end: end is last)  # the last one read is followed
    return {
        **setup_fields(situation.setup),
        "actions": list(action_lines([hand for stop in path for hand in stop.steps])),
        "players": situation.names,
        "seats": [chair + 1 for chair in table.seating],
        "seat_count": len(table.chairs),
        "_deck": cards_text(lines.at.hand.deck or ()),
        "_random": cards_text(c for c in chain(*holes, board) if c not in situation.chosen),
        "_bots": [style or "" for style in situation.bots],
        "_stop": len(path) - 1,
        "_lines": [_moves(end) for end in ends],
    }


def _moves(end: Stop) -> str:
    moves = (stop.move for stop in end.path if stop.move)
    return ", ".join(line for move in moves for line in event_lines(move))


def open_record(record: Record, luck: Random) -> Opened:
    """Any refereed hand, to be played on with a real deck. Raises `Refused`."""
    hand, fields, notes = record.hand, record.fields, []
    setup = _finite(hand)
    if setup != hand.setup:
        notes.append(f"Unlimited stacks are set to {max(setup.stacks):,}.")
    if record.units.places:
        notes.append("The file has decimals, so each chip here is 0.01 of its amounts.")
    known = _known_deck(hand, _cards(fields, "_deck"))
    holes, board = dealt_from(setup, known)
    guessed = any(UNKNOWN in hole for hole in holes)
    if guessed:
        notes.append("Cards that the file does not give are dealt at random.")
    for _ in range(_DEALS_TRIED if guessed else 1):  # an unknown hand must not turn out to win
        lines = Lines(setup, shuffled_in(setup, known, luck))
        reached = _follow(lines, hand)
        if not hand.over or _winnings(lines.at.hand) == _winnings(hand):
            break
    else:
        notes.append("With every hand known and shown in turn, it ends otherwise than in the file.")
    _add_lines(lines, record)
    lines.go(reached)
    lines.go(_opening_stop(lines, fields, lines.start if hand.over else reached))

    left_to_chance = _cards(fields, "_random")

    def chosen(cards: Cards) -> Cards:
        return tuple(UNKNOWN if card in left_to_chance else card for card in cards)

    situation = Situation(
        setup=setup,
        names=tuple(" ".join(name.split())[:_LONGEST_NAME] for name in record.players),
        bots=_bots(fields, len(holes)),
        holes=tuple(map(chosen, holes)),
        board=chosen(board),
        first_chair=_first_chair(fields, setup),
    )
    return Opened(situation, lines, notes)


def _finite(hand: Hand) -> Setup:
    setup = hand.setup
    paid: Counter[Seat] = Counter()
    for event in hand.events:
        if isinstance(event, ev.Acted | ev.Posted):
            paid[event.seat] += event.chips
    known = (stack for stack in setup.stacks if stack != ENDLESS)
    plenty = min(MAX_AMOUNT, 2 * max(100 * setup.min_bet, *paid.values(), *known, 0))
    return replace(setup, stacks=tuple(plenty if s == ENDLESS else s for s in setup.stacks))


def _known_deck(hand: Hand, to_come: Cards) -> Cards:
    """A discard goes last in its hand, where `_decision` looks for it."""
    setup = hand.setup
    discards = {e.seat: (e.card,) for e in hand.events if isinstance(e, ev.Discarded)}
    holes = [hole + discards.get(seat, ()) for seat, hole in enumerate(hand.holes)]
    deck = stacked(setup, holes, hand.board)
    in_hands = len(holes) * setup.variant.hole_cards if any(holes) else 0
    dealt = in_hands + len(hand.board) + sum(isinstance(e, ev.Burned) for e in hand.events)
    if len(to_come) > len(deck) - dealt:
        raise Unreadable(f"'_deck' has {len(to_come)} cards, and {len(deck) - dealt} are left.")
    deck = deck[:dealt] + to_come + deck[dealt + len(to_come) :]
    try:
        check_cards(setup, deck)
    except Refused as error:
        raise Unreadable(f"In '_deck': {error}") from None
    return deck


def _follow(lines: Lines, record: Hand) -> Stop:
    """Play the record's moves in the table's strict order, and return the stop that it got to."""
    wagers = [event for event in reversed(record.events) if isinstance(event, ev.Acted)]
    while True:
        reached = lines.at
        while len(reached.hand.board) < len(record.board) and reached.followed:
            reached = reached.followed
        lines.run_to_decision()
        if not (action := _decision(lines.at.hand, record, wagers)):
            return reached
        lines.play(action)


def _decision(hand: Hand, record: Hand, wagers: list[ev.Acted]) -> PlayerAction | None:
    seat = hand.to_act
    if seat is None:
        return None
    if hand.phase is Phase.BET and wagers:
        wager = wagers.pop()
        if wager.move.aggressive:
            return hand.bet_or_raise(seat, wager.to)
        return Fold(seat) if wager.move is ev.Move.FOLD else hand.check_or_call(seat)
    if hand.phase is Phase.DISCARD and 0 < len(record.holes[seat]) < len(hand.holes[seat]):
        return Discard(seat, hand.holes[seat][-1])
    if hand.phase is Phase.SHOW and seat in record.mucked:
        return Muck(seat)
    if hand.phase is Phase.SHOW and (seat in record.shown or record.over):
        return Show(seat)
    return None


def _winnings(hand: Hand) -> list[int]:
    return [now - before for now, before in zip(hand.stacks, hand.setup.stacks, strict=True)]


def _add_lines(lines: Lines, record: Record) -> None:
    written = [line.split(",") for line in _texts(record.fields, "_lines")]
    if sum(map(len, written)) > MOST_MOVES or any(len(line) > MAX_ACTIONS for line in written):
        raise Unreadable(f"'_lines' may hold {MOST_MOVES:,} moves, and {MAX_ACTIONS:,} in a line.")
    for number, moves in enumerate(written, 1):
        lines.go(lines.start)
        try:
            for move in filter(None, map(parse_line, moves)):
                lines.run_to_decision()
                action = move.action(lines.at.hand, record.units)
                if not isinstance(action, PlayerAction):
                    raise Unreadable("Only the players' moves belong here.")
                lines.play(action)
        except Refused as error:
            raise Unreadable(f"In line {number} of '_lines': {error}") from None


def _opening_stop(lines: Lines, fields: Fields, otherwise: Stop) -> Stop:
    place = fields.get("_stop")
    if place is None:
        return otherwise
    if type(place) is not int or not 0 <= place < len(lines.line):
        raise Unreadable(f"'_stop' must be a whole number from 0 to {len(lines.line) - 1}.")
    return lines.line[place]


def _cards(fields: Fields, name: str) -> Cards:
    written = fields.get(name, "")
    try:
        return parse_cards(written if isinstance(written, str) else " ".join(_texts(fields, name)))
    except Refused as error:
        raise Unreadable(f"In '{name}': {error}") from None


def _texts(fields: Fields, name: str) -> list[str]:
    texts = fields.get(name, [])
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise Unreadable(f"'{name}' must be a list of strings.")
    return texts


def _bots(fields: Fields, seats: int) -> tuple[str | None, ...]:
    styles = [style.strip().lower() for style in _texts(fields, "_bots")] or [""] * seats
    if len(styles) != seats or not set(styles) <= {"", *STYLES}:
        raise Unreadable(f"'_bots' needs, for each player, \"\" or one of {', '.join(STYLES)}.")
    return tuple(style or None for style in styles)


def _first_chair(fields: Fields, setup: Setup) -> int:
    """Only the picture depends on it, so a file that numbers its seats oddly still opens."""
    with suppress(TypeError, LookupError, ValueError, ArithmeticError):
        return (int(fields["seats"][0]) - 1) % (len(setup.stacks) + setup.dead_button)
    return 0
