"""Taking from the rolling backups what a rebuilt database lacks."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from feltwise.records.database.connection import reading_a_copy, transaction
from feltwise.records.database.errors import Damaged, TooNew
from feltwise.records.database.forms.play import Form
from feltwise.records.database.forms.sitting import read_sitting
from feltwise.records.database.rescue import rolling
from feltwise.records.database.rescue.checks import BLANKED
from feltwise.records.database.rescue.rebuild import Rebuilt, carried
from feltwise.records.database.rescue.reports import Report
from feltwise.records.database.rescue.spoilt_games import won_at_the_table
from feltwise.records.database.search import folded
from feltwise.records.database.statements import count, insert_row, rows_of, select

_NAMED = {"hands", "results", "marks", "room", "parked"}  # in a report
_KEY = "SELECT site, sitting, number FROM hands WHERE id = ?"
_LATEST = "SELECT max(played_at) FROM hands WHERE deck IS NOT NULL"


def refill(folder: Path, new: sqlite3.Connection, rebuilt: Rebuilt) -> Report:
    """And count what is still lost."""
    salvaged, lost_room = count(new, "hands"), "room" in rebuilt.broken and not count(new, "room")
    for backup in rolling.backups(folder):
        with suppress(Damaged, TooNew), reading_a_copy(backup) as old, transaction(new):
            for table in carried(new):
                if table in rebuilt.broken - {"room", "parked"}:
                    _fill(new, old, table, rolling.deleted_since(backup))
            if not count(new, "room"):
                _estimate_room(new, old)
    with transaction(new):
        # Or they would pass to the next hand to be given that id.
        new.execute("DELETE FROM marks WHERE hand NOT IN (SELECT id FROM hands)")
        for hand, note in new.execute(f"SELECT hand, note FROM {BLANKED}").fetchall():
            new.execute("UPDATE marks SET folded = ? WHERE hand = ?", (folded(note), hand))
    report = account(new, rebuilt)
    report.hands, report.from_backup = count(new, "hands"), count(new, "hands") - salvaged
    report.bankroll_estimated = lost_room
    return report


def account(new: sqlite3.Connection, rebuilt: Rebuilt) -> Report:
    def lost(table: str) -> int:
        return max(0, rebuilt.had.get(table, 0) - count(new, table))

    return Report(
        lost_hands=lost("hands"),
        lost_results=lost("results"),
        lost_marks=lost("marks"),
        lost_games=lost("parked"),
        lost_others=sum(map(lost, rebuilt.had.keys() - _NAMED)),
        uncounted_hands="hands" in rebuilt.uncounted,
        uncounted_rest=bool(rebuilt.uncounted - {"hands", "room", "parked", "skips"}),
    )


def _fill(
    new: sqlite3.Connection, old: sqlite3.Connection, table: str, deleted: set[rolling.Key]
) -> None:
    def wanted(row: Form) -> bool:
        if table == "hands":
            return (row["site"], row["sitting"], row["number"]) not in deleted
        if "hand" not in row:
            return True
        key, now = (each.execute(_KEY, (row["hand"],)).fetchone() for each in (old, new))
        return key == now and key not in deleted

    for row in filter(wanted, rows_of(old, f"SELECT * FROM {table}")):
        insert_row(new, table, row, "DO NOTHING")


def _estimate_room(new: sqlite3.Connection, old: sqlite3.Connection) -> None:
    """A game that has been played on since cannot resume, and its chips are given back."""
    for room in rows_of(old, "SELECT * FROM room"):
        known = set(select(old, "sitting", "results"))
        nets = new.execute("SELECT sitting, paid_out - paid_in FROM results")
        since = [net for sitting, net in nets if sitting not in known]
        if new.execute(_LATEST).fetchone() != old.execute(_LATEST).fetchone():
            since.append(won_at_the_table(new))
        if since and room["sitting"]:
            room["bankroll"] += read_sitting(room["sitting"]).game.bought_in
            room["sitting"] = None
        room["bankroll"] = max(0, room["bankroll"] + sum(since))
        insert_row(new, "room", room, "DO NOTHING")
