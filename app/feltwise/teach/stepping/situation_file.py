"""Situations as PHH files. Any program reads the hand so far; private fields keep the rest."""

from itertools import chain
from pathlib import Path
from random import Random
from typing import NamedTuple

import tomli_w

from feltwise.base.language import _
from feltwise.game.roster import STYLES
from feltwise.game.table import Player
from feltwise.profile import Profile
from feltwise.records.formats.limits import MAX_ACTIONS
from feltwise.records.formats.phh.actions import parse_line
from feltwise.records.formats.phh.setup import Fields
from feltwise.records.formats.phh.writer import action_lines, event_lines, setup_fields
from feltwise.records.record import Record, Unreadable
from feltwise.records.whole_files import CannotWrite, saving
from feltwise.rules import events as ev
from feltwise.rules.actions import PlayerAction
from feltwise.rules.cards import UNKNOWN, Cards, cards_text, parse_cards
from feltwise.rules.errors import Refused
from feltwise.rules.hand import Hand
from feltwise.rules.referee import require_fresh
from feltwise.rules.retelling import holes_dealt
from feltwise.rules.stacking import dealt_from, stacked, with_second_run
from feltwise.teach.stepping.recorded_table import names_of, table_for
from feltwise.teach.stepping.redeal import dealt_to_the_end, with_finite_stacks
from feltwise.teach.stepping.situation import Situation
from feltwise.teach.stepping.stops import Stop, StopTree
from feltwise.words.cards import cards_symbols
from feltwise.words.numbers import numeral

MOST_MOVES = 10 * MAX_ACTIONS  # in all of a file's lines


class OpenedSituation(NamedTuple):
    situation: Situation
    stops: StopTree
    notes: list[str]  # how the table differs from the file


def save(
    path: Path, situation: Situation, stops: StopTree, profile: Profile, overwrite: bool = False
) -> None:
    """Raises `CannotWrite`, and then any old file is untouched."""
    fields = _fields(situation, stops)
    if _too_many([line.split(",") for line in fields["_lines"]]):
        why = _("It would not open again: a file may hold {moves} moves, and {line} in a line.")
        raise CannotWrite(why.format(moves=numeral(MOST_MOVES), line=numeral(MAX_ACTIONS)))
    with saving(path, profile, overwrite) as file:
        file.write(tomli_w.dumps(fields).encode(errors="replace"))


def _fields(situation: Situation, stops: StopTree) -> Fields:
    table, last = situation.table, stops.line[-1]
    holes, board = dealt_from(situation.setup, stops.deck)
    ends = sorted(stops.ends, key=lambda end: end is last)  # the last one read is followed
    return {
        **setup_fields(situation.setup),
        "actions": list(action_lines(stops.at.all_steps)),
        "players": table.names,
        "seats": [chair + 1 for chair in table.seating],
        "seat_count": len(table.chairs),
        "_deck": cards_text(stops.at.hand.deck or ()),
        "_random": cards_text(c for c in chain(*holes, board) if c not in situation.chosen),
        "_bots": [player.style or "" for player in table.seated],
        "_stop": stops.at.number,
        "_lines": [_moves(end) for end in ends],
    }


def _moves(end: Stop) -> str:
    moves = (stop.move for stop in end.path if stop.move)
    return ", ".join(line for move in moves for line in event_lines(move))


def open_record(record: Record, luck: Random) -> OpenedSituation:
    """Any refereed hand, to be played on with a real deck. Raises `Refused`."""
    hand, fields, notes = record.hand, record.fields, []
    setup = with_finite_stacks(hand)
    if setup != hand.setup:
        notes.append(
            _("Unlimited stacks are set to {chips}.").format(chips=numeral(max(setup.stacks)))
        )
    if record.units.places:
        notes.append(_("The file has decimals, so each chip here is 0.01 of its amounts."))
    known = _known_deck(hand, _cards(fields, "_deck"))
    holes, board = dealt_from(setup, known)
    if any(UNKNOWN in hole for hole in holes):
        notes.append(_("Cards that the file does not give are dealt at random."))
    stops, reached, same_result = dealt_to_the_end(hand, setup, known, luck)
    if not same_result:
        notes.append(
            _("With every hand known and shown in turn, it ends otherwise than in the file.")
        )
    _add_lines(stops, record)
    stops.go(reached)
    stops.go(_opening_stop(stops, fields, stops.start if hand.over else reached))

    left_to_chance = _cards(fields, "_random")

    def chosen(cards: Cards) -> Cards:
        return tuple(UNKNOWN if card in left_to_chance else card for card in cards)

    players = map(Player, names_of(record), setup.stacks, _bots(fields, len(holes)))
    first = record.chairs[0] if record.chairs else 0
    chairs, size = range(first, first + len(holes)), len(holes) + setup.dead_button
    situation = Situation(
        setup=setup,
        table=table_for(setup, players, chairs, size),
        holes=tuple(map(chosen, holes)),
        board=chosen(board),
    )
    return OpenedSituation(situation, stops, notes)


def _known_deck(hand: Hand, to_come: Cards) -> Cards:
    setup = hand.setup
    holes = holes_dealt(hand)
    deck = stacked(setup, holes, hand.boards[0])
    deck = with_second_run(setup, deck, hand.second_run, hand.shared)
    in_hands = len(holes) * setup.variant.hole_cards if any(holes) else 0
    dealt = in_hands + len(hand.first_run + hand.board) + len(hand.events_of(ev.Burned))
    if len(to_come) > len(deck) - dealt:
        raise Unreadable(
            _("'_deck' has {count} cards, and {left} are left.").format(
                count=len(to_come), left=len(deck) - dealt
            )
        )
    deck = deck[:dealt] + to_come + deck[dealt + len(to_come) :]
    try:
        require_fresh(setup.variant, deck, written=cards_symbols)
    except Refused as error:
        raise Unreadable(f"In '_deck': {error}") from None
    return deck


def _add_lines(stops: StopTree, record: Record) -> None:
    written = [line.split(",") for line in _texts(record.fields, "_lines")]
    if _too_many(written):
        why = _("'_lines' may hold {moves} moves, and {line} in a line.")
        raise Unreadable(why.format(moves=numeral(MOST_MOVES), line=numeral(MAX_ACTIONS)))
    for number, moves in enumerate(written, 1):
        stops.go(stops.start)
        try:
            for move in filter(None, map(parse_line, moves)):
                stops.run_to_decision()
                action = move.action(stops.at.hand, record.units)
                if not isinstance(action, PlayerAction):
                    raise Unreadable(_("Only the players' moves belong here."))
                stops.play(action)
        except Refused as error:
            raise Unreadable(
                _("In line {number} of '_lines': {error}").format(number=number, error=error)
            ) from None


def _too_many(lines: list[list[str]]) -> bool:
    return sum(map(len, lines)) > MOST_MOVES or any(len(line) > MAX_ACTIONS for line in lines)


def _opening_stop(stops: StopTree, fields: Fields, otherwise: Stop) -> Stop:
    place = fields.get("_stop")
    if place is None:
        return otherwise
    if type(place) is not int or not 0 <= place < len(stops.line):
        raise Unreadable(
            _("'_stop' must be a whole number from 0 to {most}.").format(most=len(stops.line) - 1)
        )
    return stops.line[place]


def _cards(fields: Fields, name: str) -> Cards:
    written = fields.get(name, "")
    try:
        return parse_cards(written if isinstance(written, str) else " ".join(_texts(fields, name)))
    except Refused as error:
        raise Unreadable(f"In '{name}': {error}") from None


def _texts(fields: Fields, name: str) -> list[str]:
    texts = fields.get(name, [])
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise Unreadable(_("'{name}' must be a list of strings.").format(name=name))
    return texts


def _bots(fields: Fields, seats: int) -> tuple[str | None, ...]:
    styles = [style.strip().lower() for style in _texts(fields, "_bots")] or [""] * seats
    if len(styles) != seats or not set(styles) <= {"", *STYLES}:
        raise Unreadable(
            _("'_bots' needs, for each player, \"\" or one of {styles}.").format(
                styles=", ".join(STYLES)
            )
        )
    return tuple(style or None for style in styles)
