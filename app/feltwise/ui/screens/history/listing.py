"""Searching the library for the History page, off the GUI thread."""

import threading
from array import array
from collections.abc import Sequence
from typing import NamedTuple

from feltwise.base.work import Progress
from feltwise.game.sitting import Sitting
from feltwise.records.database.grades import Coverage, coverage
from feltwise.records.database.library import Library
from feltwise.records.database.search import Search, Sort
from feltwise.records.database.store import stored_id
from feltwise.teach.review.version import strategy_version


class HandListing(NamedTuple):
    search: Search
    ids: Sequence[int]
    any_stored: bool
    coverage: Coverage  # of a search by grade, which lacks the hands that have none
    unseen: int | None  # the hand whose end the table has yet to show


def listing(
    library: Library,
    search: Search,
    unseen: Sitting | None,
    cancel: threading.Event,
    progress: Progress,
) -> HandListing:
    search.sql()  # a mistyped card is refused before any waiting
    library.catch_up(cancel, progress)
    if search.action:  # which an earlier version's summaries do not know
        library.renew(cancel, progress)
    ids = library.find(search)
    veiled = unseen and stored_id(library.folder, unseen.id, unseen.game.table.hand_number)
    if veiled and _would_tell(search):
        ids = array("q", (id for id in ids if id != veiled))
    covered = Coverage(0, 0, 0)
    if search.by_grade:
        covered = coverage(library.folder, search, strategy_version())
    return HandListing(search, ids, bool(ids or library.find(Search(), 1)), covered, veiled or None)


def _would_tell(search: Search) -> bool:
    """Whether a hand's place in the list, or its being there, says how it ends."""
    by_the_end = search.sort in (Sort.POT, Sort.RESULT)
    return by_the_end or search.won is not None or search.showdown is not None
