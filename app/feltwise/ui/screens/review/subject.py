"""Which hands a report is of, and all about them that grading does not change."""

import threading
from array import array
from collections.abc import Sequence
from dataclasses import dataclass, replace

from feltwise.base.work import Progress
from feltwise.control.routes import LeftTable, Review
from feltwise.game.intervals import Sample
from feltwise.game.sitting import Sitting
from feltwise.records.database.grades import coverage
from feltwise.records.database.library import Library
from feltwise.records.database.search import Search, Sort
from feltwise.records.database.sessions import (
    Session,
    StoredFinish,
    session_of_sitting,
    sessions_before,
)
from feltwise.records.database.sources import Source
from feltwise.records.database.store import stored_id
from feltwise.records.statistics.hands import ResultSeries, results_of
from feltwise.teach.review.report import NetResult
from feltwise.teach.review.version import strategy_version

_SESSIONS_RATED = 40


@dataclass(frozen=True)
class ReportSubject:
    search: Search
    hands: Sequence[int]  # their ids, as they were played
    session: Session | None
    source: Source | None  # None if there are several
    results: ResultSeries
    outcome: NetResult
    finish: StoredFinish | None
    earlier: list[Sample]  # the accuracies of the sessions before, the oldest first


def subject_of(
    library: Library,
    review: Review,
    unseen: Sitting | None,
    cancel: threading.Event,
    progress: Progress,
) -> ReportSubject | None:
    """None if no hand of the person's is stored. One whose end is `unseen` is left out."""
    library.catch_up(cancel, progress)
    folder, version, of = library.folder, strategy_version(), review.of
    found = session_of_sitting(folder, of.sitting, version) if isinstance(of, LeftTable) else of
    if found is None:
        return None
    session, search = (found, found.search) if isinstance(found, Session) else (None, found)
    hands = library.find(replace(search, sort=Sort.TIME, descending=False))
    veiled = unseen and stored_id(folder, unseen.id, unseen.game.table.hand_number)
    finish = session.finish if session else None
    # A filter by grade would choose decisions too, and leave the sound ones out of the accuracy.
    if (veiled and veiled in hands) or search != search.whatever_the_grade:
        search = Search(hands=(hands := array("q", (id for id in hands if id != veiled))))
    if isinstance(of, LeftTable) and of.result and of.result.place:  # it may not be stored yet
        finish = StoredFinish(
            of.result.place, 100 * of.result.paid_in, 100 * of.result.paid_out, None
        )
    outcome = NetResult.of(results := results_of(folder, search))
    if not outcome.hands:
        return None
    earlier = sessions_before(folder, session.key, version, _SESSIONS_RATED) if session else []
    source = session.source if session else _only_source(library, search, outcome.hands)
    accuracies = [each.grades.accuracies for each in reversed(earlier)]
    return ReportSubject(search, hands, session, source, results, outcome, finish, accuracies)


def _only_source(library: Library, search: Search, hands: int) -> Source | None:
    for source in [search.source] if search.source else library.sources():
        if count := coverage(library.folder, replace(search, source=source), 0).hands:
            return source if count == hands else None
    return None
