"""A finished hand, played here or imported, and a finished sitting, as rows of the database."""

import json
import sqlite3
from collections.abc import Iterator
from datetime import UTC, datetime
from decimal import Decimal
from functools import lru_cache
from typing import Any
from zlib import crc32

from feltwise.base.language import N_
from feltwise.game.protocol import Result
from feltwise.game.sitting import Sitting
from feltwise.records.database.forms.details import read_details, write_details
from feltwise.records.database.forms.play import (
    Form,
    decoding,
    read_actions,
    read_setup,
    read_turns,
    to_json,
    typed,
    write_actions,
    write_setup,
    write_turns,
)
from feltwise.records.database.forms.sitting import write_options
from feltwise.records.database.forms.structure import read_prizes, write_prizes
from feltwise.records.database.sources import OWN_SITE, OWN_TABLES, TOURNAMENT, own_game
from feltwise.records.database.statements import rows_of
from feltwise.records.record import Placing, Record, TournamentFacts
from feltwise.records.units import Units
from feltwise.rules.actions import DealHole, Seat
from feltwise.rules.cards import cards_text, parse_cards
from feltwise.rules.dealer import after, deal, start
from feltwise.rules.events import HoleDealt
from feltwise.rules.hand import Hand
from feltwise.rules.retelling import actions_of
from feltwise.rules.seat_view import SeatView

_WHOLE_HANDS = """SELECT hands.*, results.paid_in, results.paid_out, results.place,
    results.hands AS last_hand FROM hands LEFT JOIN results USING (sitting)"""
_spaced_json = json.JSONEncoder(check_circular=False).encode


def hand_row(sitting: Sitting, practice: bool, now: float) -> Form:
    game, hand, seat = sitting.game, sitting.hand, sitting.seat
    table, setup = game.table, hand.setup
    players = [
        {"name": player.name, "chair": chair, "style": player.style}
        | ({"level": player.level} if player.style else {})
        for chair, player in zip(table.seating, table.seated, strict=True)
    ]
    return _play_columns(hand, seat) | {
        "site": OWN_SITE,
        "sitting": sitting.id,
        "number": table.hand_number,
        "played_at": now,
        "game": game.options.key,
        "level": game.blind_level,
        "played_for": to_json(write_prizes(game.prizes)) if game.prizes else None,
        "practice": practice,
        "table_size": len(table.chairs),
        "button": table.button.chair,
        "net": None if seat is None else hand.stacks[seat] - setup.stacks[seat],
        "players": to_json(players),
        "deck": cards_text(sitting.deck),
        "actions": write_actions(sitting.actions),
        "automatic": write_turns(sitting.automatic),
    }


def shared_row(sitting: Sitting, seat: Seat | None, now: float) -> Form:
    """A party's hand, with only the cards that the seat saw. So it has the deals, and no deck."""
    hand = SeatView.of(sitting.hand, seat).hand
    net = None if seat is None else hand.stacks[seat] - hand.setup.stacks[seat]
    seen = {"net": net, "deck": "", "actions": write_actions(actions_of(hand))}
    return hand_row(sitting, True, now) | _play_columns(hand, seat) | seen


def imported_row(record: Record, now: float) -> Form:
    """Other sites' hand numbers repeat, so the identity stands in for one."""
    hand, seat, setup = record.hand, record.hero, record.hand.setup
    row = _play_columns(hand, seat) | {
        "site": record.site,
        "sitting": "",
        "number": record.identity,
        "played_at": record.played_at.timestamp() if record.played_at else now,
        "game": own_game(record) or (TOURNAMENT if record.tournament else setup.variant.key),
        "level": record.tournament and record.tournament.blind_level,
        "practice": False,
        "table_size": record.table_size or 0,
        "button": record.chairs[-1] if record.chairs else setup.seats[-1],
        "currency": record.units.currency,
        "places": record.units.places,
        "net": None if seat is None else record.net(seat),
        "players": f"[{','.join(map(_named, record.players))}]",
        "actions": write_actions(record.actions),
        "automatic": write_turns(record.automatic),
    }
    details = write_details(record)
    return row | {"details": to_json(details | {"sum": _checksum(row, details)})}


def is_altered(row: Form) -> bool:
    """Of a readable row, since it was imported. The last release's have no checksum to tell."""
    details = json.loads(row["details"] or "{}")
    return "sum" in details and details.pop("sum") != _checksum(row, details)


def whole_hands(database: sqlite3.Connection, which: str, *values: object) -> Iterator[Form]:
    """The rows that `read_hand` takes."""
    return rows_of(database, f"{_WHOLE_HANDS} {which}", *values)


def read_hand(row: Form) -> Record:
    """The actions are refereed again. Raises `Unreadable`."""
    with decoding(N_("Stored hand {number} cannot be read: {cause}"), number=row["id"]):
        setup = read_setup(json.loads(row["setup"]), bool(row["face_up_for_all_ins"]))
        players = json.loads(row["players"])
        facts = _own_facts(row, players) if row.get("details") is None else _imported_facts(row)
        hand = start(setup, facts.get("deck") or None)
        actions = read_actions(row["actions"])
        if holes := {each.seat: each.cards for each in actions if isinstance(each, DealHole)}:
            hand = deal(hand, [holes[seat] for seat in setup.seats])
        for action in actions[len(holes) :]:
            hand = after(hand, action)
        if not hand.over or len(players) != len(setup.stacks):
            raise ValueError("part of it is missing")
        return Record(
            f"Stored hand {row['id']}",
            tuple(typed(str, player["name"]) for player in players),
            Units(typed(int, row.get("places", 0)), row.get("currency")),
            hand,
            site=typed(str, row["site"]),
            table_size=typed(int, row["table_size"]) or None,
            hero=None if row["seat"] is None else setup.seats[row["seat"]],
            automatic=read_turns(row["automatic"]),
            **facts,
        )


def tournament_id(sitting: str) -> str:
    """Digits, as other programs expect."""
    return str(crc32(sitting.encode()))


def result_row(sitting: Sitting, result: Result, now: float) -> Form:
    options = sitting.game.options
    return {
        "sitting": sitting.id,
        "ended_at": now,
        "game": options.key,
        "hands": sitting.game.table.hand_number,
        "paid_in": result.paid_in,
        "paid_out": result.paid_out,
        "place": result.place,
        "options": to_json(write_options(options)),
    }


@lru_cache(maxsize=1_024)
def _named(name: str) -> str:
    return to_json({"name": name})


def _checksum(row: Form, details: Form) -> int:
    told = [row[column] for column in ("site", "number", "players", "setup", "actions")]
    return crc32(_spaced_json([*told, details]).encode())


def _play_columns(hand: Hand, seat: int | None) -> Form:
    setup, deals = hand.setup, (event for event in hand.events if isinstance(event, HoleDealt))
    dealt = None if seat is None else next(deal.holes[seat] for deal in deals if deal.holes[seat])
    return {
        "variant": setup.variant.key,
        "dealt_in": len(setup.stacks),
        "min_bet": setup.min_bet,
        "seat": seat,
        "hole": dealt and cards_text(dealt),
        "board": " ".join(map(cards_text, hand.boards)),
        "setup": to_json(write_setup(setup)),
        "face_up_for_all_ins": setup.face_up_for_all_ins,
    }


def _imported_facts(row: Form) -> dict[str, Any]:
    return read_details(json.loads(row["details"])) | {"known_as": typed(int, row["number"])}


def _own_facts(row: Form, players: list[Form]) -> dict[str, Any]:
    return {
        "hand_id": str(typed(int, row["number"])),
        "played_at": datetime.fromtimestamp(row["played_at"], UTC),
        "table": OWN_TABLES[row["game"]],
        "chairs": tuple(typed(int, player["chair"]) for player in players),
        "deck": parse_cards(row["deck"]),
        "levels": tuple(typed(str, each["level"]) if each["style"] else "" for each in players),
        "tournament": None if row["level"] is None else _own_tournament(row),
    }


def _own_tournament(row: Form) -> TournamentFacts:
    """The buy-in and the finish are stored with the result, once there is one."""
    ended, seat = row.get("place") is not None, row["seat"]
    ends_here = ended and seat is not None and row["last_hand"] == row["number"]
    return TournamentFacts(
        id=tournament_id(row["sitting"]),
        buy_in=Decimal(typed(int, row["paid_in"])) if ended else None,
        blind_level=typed(int, row["level"]),
        prizes=read_prizes(json.loads(row["played_for"])) if row["played_for"] else (),
        finishes=(Placing(seat, row["place"], Decimal(row["paid_out"])),) if ends_here else (),
    )
