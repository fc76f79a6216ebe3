"""A finished hand and a finished sitting, as rows of the database."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime

from feltwise.game.sit_and_go import SitAndGo
from feltwise.game.sitting import Result, Sitting
from feltwise.records.stored_form import (
    Form,
    decoding,
    read_actions,
    read_setup,
    to_json,
    typed,
    write_actions,
    write_setup,
)
from feltwise.records.stored_sitting import write_options
from feltwise.rules.cards import cards_text, parse_cards
from feltwise.rules.dealer import play_by_steps, start_by_steps
from feltwise.rules.hand import Hand

OWN_SITE = "feltwise"


@dataclass(frozen=True)
class StoredHand:
    played_at: datetime
    number: int  # within its sitting
    names: tuple[str, ...]  # by seat
    chairs: tuple[int, ...]  # by seat
    table_size: int
    steps: tuple[Hand, ...]  # the hand before its first event, and after each

    @property
    def hand(self) -> Hand:
        return self.steps[-1]


def hand_row(sitting: Sitting, practice: bool, now: float) -> Form:
    game, hand, seat = sitting.game, sitting.hand, sitting.seat
    table, setup = game.table, hand.setup
    dealt = next(step.holes for step in sitting.steps if all(step.holes))
    players = [
        {"name": player.name, "chair": chair, "style": player.style}
        for chair, player in zip(table.seating, table.seated, strict=True)
    ]
    return {
        "site": OWN_SITE,
        "sitting": sitting.id,
        "number": table.hand_number,
        "played_at": now,
        "game": game.options.game,
        "variant": setup.variant.key,
        "level": game.level if isinstance(game, SitAndGo) else None,
        "practice": practice,
        "table_size": len(table.chairs),
        "dealt_in": len(setup.stacks),
        "button": table.button.chair,
        "min_bet": setup.min_bet,
        "seat": seat,
        "hole": None if seat is None else cards_text(dealt[seat]),
        "net": None if seat is None else hand.stacks[seat] - setup.stacks[seat],
        "board": cards_text(hand.board),
        "players": to_json(players),
        "setup": to_json(write_setup(setup)),
        "deck": cards_text(sitting.deck),
        "actions": write_actions(sitting.actions),
    }


def read_hand(row: Form) -> StoredHand:
    """The actions are refereed again. Raises `Unreadable`."""
    with decoding(f"Stored hand {row['id']}"):
        setup, players = read_setup(json.loads(row["setup"])), json.loads(row["players"])
        steps = start_by_steps(setup, parse_cards(row["deck"]))
        for action in read_actions(row["actions"]):
            steps += play_by_steps(steps[-1], action)
        if not steps[-1].over or len(players) != len(setup.stacks):
            raise ValueError("part of it is missing")
        return StoredHand(
            played_at=datetime.fromtimestamp(row["played_at"], UTC),
            number=typed(int, row["number"]),
            names=tuple(typed(str, player["name"]) for player in players),
            chairs=tuple(typed(int, player["chair"]) for player in players),
            table_size=typed(int, row["table_size"]),
            steps=tuple(steps),
        )


def result_row(sitting: Sitting, result: Result, now: float) -> Form:
    options = sitting.game.options
    return {
        "sitting": sitting.id,
        "ended_at": now,
        "game": options.game,
        "hands": sitting.game.table.hand_number,
        "paid_in": result.paid_in,
        "paid_out": result.paid_out,
        "place": result.place,
        "options": to_json(write_options(options)),
    }
