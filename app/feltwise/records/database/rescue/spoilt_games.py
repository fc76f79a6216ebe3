"""What the person had in a saved game that cannot be read."""

import re
import sqlite3
from collections.abc import Collection
from contextlib import suppress

from feltwise.records.database.forms.hand import read_hand, whole_hands
from feltwise.records.database.statements import select
from feltwise.records.record import Unreadable

_TOURNAMENT = re.compile(r'"game":"sit-and-go"|"game":"heads-up"[^}]*"match":true')
_PARTY = re.compile(r'"(party|members|open_cards|accounts)":')  # which took none of the bankroll
_NEWEST = """(SELECT sitting FROM hands WHERE deck IS NOT NULL AND NOT practice
    ORDER BY played_at DESC LIMIT 1)"""


def chips_in(text: str, stored: sqlite3.Connection, others: Collection[str]) -> int | None:
    """A tournament's entry, or the last stack that is known. `others` are games that go on."""
    if _PARTY.search(text):
        return 0
    if _TOURNAMENT.search(text):
        return _number(text, '"entry":')
    at_the_deal = _number(text, r'"chairs":\[\{"name":"(?:\\.|[^"])*","stack":')
    hand_number = _number(text, '"hand_number":') or 0
    if named := re.search('"id":"([0-9a-f]{32})"', text):
        ids = [named[1]]
    else:
        ids = select(stored, "sitting", _NEWEST)
    for id in set(ids) - {*others}:
        last = "WHERE hands.sitting = ? AND results.id IS NULL ORDER BY number DESC LIMIT 1"
        for row in whole_hands(stored, last, id):
            if row["level"] is None and (at_the_deal is None or row["number"] >= hand_number):
                with suppress(Unreadable):
                    return read_hand(row).hand.stacks[int(row["seat"])]
    return at_the_deal


def won_at_the_table(stored: sqlite3.Connection) -> int:
    """In the cash game that was in progress, for a bankroll that has to be worked out again."""
    unsettled = "sitting NOT IN (SELECT sitting FROM results) AND level IS NULL"
    hands = f"hands WHERE sitting = {_NEWEST} AND {unsettled} AND typeof(net) = 'integer'"
    return sum(select(stored, "net", hands))


def _number(text: str, before: str) -> int | None:
    found = re.search(before + "([0-9]{1,12})[,}]", text)
    return int(found[1]) if found else None
