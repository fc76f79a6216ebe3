"""Giving stored tournaments the results that came in files of their own.

The hero's last hand takes each, so that it is exported, deleted and salvaged as any other finish.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from feltwise.base.work import in_lots
from feltwise.records.database.changes import Change, amend, rows_by_id
from feltwise.records.database.connection import reading
from feltwise.records.database.forms.hand import read_hand
from feltwise.records.database.forms.play import to_json
from feltwise.records.database.sources import series_of
from feltwise.records.database.statements import CHOSEN, select
from feltwise.records.record import Placing, Record, TournamentResult, Unreadable

_AT_A_TIME = 500
# A hand that has a finish already keeps it, or later hands would make a second tournament.
_LAST_HANDS = f"""(SELECT series, hand, row_number() OVER (PARTITION BY series
        ORDER BY coalesce(finished, 0) DESC, played_at DESC, hand) AS place
    FROM summaries LEFT JOIN prizes USING (hand) WHERE series {CHOSEN}) WHERE place = 1"""


def add_results(
    folder: Path, results: Sequence[TournamentResult]
) -> tuple[int, set[TournamentResult]]:
    """Returns how many hands gained by them, and those whose tournament has no stored hand."""
    if not results:
        return 0, set()
    by_series, count = {_series(each): each for each in results}, 0
    with reading(folder) as stored:
        sought = to_json(list(by_series))
        series = dict(select(stored, "json_array(hand, series)", _LAST_HANDS, sought))
    for some in in_lots(list(series), _AT_A_TIME, None, None):
        changes = []
        with reading(folder) as stored:
            for id, row in rows_by_id(stored, some).items():
                with suppress(Unreadable):
                    record = read_hand(row)
                    if (whole := _finished(record, by_series[series[id]])) != record:
                        changes.append(Change.of(row, whole, row["played_at"]))
        count += amend(folder, changes)
    found = set(series.values())
    return count, {each for each in results if _series(each) not in found}


def _series(result: TournamentResult) -> int:
    return series_of(result.site, result.entry.id)


def _finished(record: Record, result: TournamentResult) -> Record:
    if not (record.tournament and record.heroes):
        return record
    finishes = (Placing(record.heroes[0], result.place, result.prize),)
    level = record.tournament.blind_level
    return replace(record, tournament=replace(result.entry, blind_level=level, finishes=finishes))
