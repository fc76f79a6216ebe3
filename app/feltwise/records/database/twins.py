"""Joining stored copies of one hand that have different identities.

Outside PokerStars, an identity depends on the cards that a copy knows.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from feltwise.base.work import in_lots
from feltwise.records.database.changes import Change, add_marks, make, rows_by_id, untouched
from feltwise.records.database.connection import reading, transaction, writing
from feltwise.records.database.copies import merged
from feltwise.records.database.forms.hand import read_hand
from feltwise.records.database.forms.play import Form
from feltwise.records.database.library import marks_of
from feltwise.records.database.statements import select
from feltwise.records.record import POKERSTARS, Record, Unreadable
from feltwise.rules.setup import MAX_SEATS

_AT_A_TIME = 200
_NUMBER, _TIME = "json_extract(details, '$.hand')", "json_extract(details, '$.time')"
# With neither a number nor a time of day, only the very same actions tell that it is one hand.
_ALIKE = f"""(SELECT json_group_array(id) AS ids FROM hands
    WHERE site != '{POKERSTARS}' AND json_valid(details)
    GROUP BY site, players, setup, board, {_NUMBER}, {_TIME},
        CASE WHEN {_NUMBER} != '' OR {_TIME} % 86400 THEN '' ELSE actions END
    HAVING count(*) BETWEEN 2 AND {2 * MAX_SEATS}
        AND (max(instr(actions, '?')) OR count(DISTINCT actions) < count(*)))"""


class _Join(NamedTuple):
    rows: list[Form]  # the first stays
    change: Change | None


def join_twins(folder: Path) -> dict[int, bool]:
    """Returns the ids that went, each with whether its hand added to the one that stayed."""
    with reading(folder) as stored:
        groups = select(stored, "json(ids)", _ALIKE)
    gone = {}
    for some in in_lots(groups, _AT_A_TIME):
        with reading(folder) as stored:
            alike = [rows_by_id(stored, ids) for ids in some]
        joins = [join for rows in alike for join in _joins([rows[id] for id in sorted(rows)])]
        with writing(folder) as database, transaction(database):
            for rows, change in joins:
                if not untouched(database, rows):
                    continue
                make(database, [change] if change else [])
                for twin in rows[1:]:
                    marks = marks_of(database, twin["id"])
                    marked = add_marks(database, rows[0]["id"], marks.bookmarked, marks.note)
                    database.execute("DELETE FROM hands WHERE id = ?", (twin["id"],))
                    gone[twin["id"]] = bool(change) or marked
    return gone


def _joins(rows: list[Form]) -> Iterator[_Join]:
    waiting: list[tuple[Form, Record]] = []
    for row in rows:
        with suppress(Unreadable):
            waiting.append((row, read_hand(row)))
    while waiting:
        (first, was), *others = waiting
        whole, joined, waiting = was, [first], []
        for row, record in others:
            if both := merged(whole, record):
                whole, joined = both, [*joined, row]
            else:
                waiting.append((row, record))
        if len(joined) > 1:
            change = None if whole == was else Change.of(first, whole, first["played_at"])
            yield _Join(joined, change)
