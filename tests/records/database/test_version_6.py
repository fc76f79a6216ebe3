"""A database of schema 6 opens whole for ever. Never write it again: it stands for real ones."""

import shutil
from pathlib import Path

from feltwise.game.habits import Stat
from feltwise.records.database.connection import DATABASE
from feltwise.records.database.grades import stored_grades
from feltwise.records.database.library import Library
from feltwise.records.database.search import Search
from feltwise.records.database.skips import skipped
from feltwise.records.database.sources import Source
from feltwise.records.statistics.seats import figures


def test_its_hands_grades_habits_and_skips_are_there(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "version-6.db", tmp_path / DATABASE)
    library, imported = Library(tmp_path), Source("", "play")
    assert len(list(library.records(library.find(Search())))) == 5
    assert [(hand, row.cost) for hand, row in stored_grades(tmp_path, Search())] == [(4, 0), (4, 3)]
    habits = figures(tmp_path, imported, None).comparable.total().habits
    assert (Stat.STEAL.counts(habits), Stat.FOLD_TO_THREE_BET.counts(habits)) == ((2, 2), (1, 1))
    assert skipped(tmp_path, imported).of(None) == (2, 2)
