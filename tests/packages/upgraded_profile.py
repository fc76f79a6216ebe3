"""Run in the home that `old_profile` left, once a package has opened it: nothing may be lost."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

from PySide6.QtCore import QCoreApplication

from feltwise.control.context import Context
from feltwise.profile import Profile
from feltwise.records.database.connection import DATABASE
from feltwise.records.database.library import Library
from feltwise.records.database.schema import STEPS, version
from feltwise.records.database.search import Search
from feltwise.records.formats.hand_files import HandFiles
from feltwise.rules.cards import cards_text
from feltwise.teach.drills.mastery import DrillProgress
from feltwise.teach.lessons.course import Course
from feltwise.teach.stepping.situation_file import open_record


def played(records):
    return sorted(
        repr((each.players, each.hand.setup.stacks, each.hand.stacks)) for each in records
    )


def check(home, profile):
    facts = json.loads((home / "facts.json").read_text())
    with closing(sqlite3.connect(profile.folder / DATABASE)) as database:
        assert version(database) == len(STEPS), "the package did not upgrade the database"

    with closing(Context.open(profile)) as context:
        saved, settings = context.room.saved, context.settings
        assert context.room.bankroll == facts["bankroll"]
        assert cards_text(saved.hand.holes[saved.seat]) == facts["hole"]
        assert {name: getattr(settings.now, name) for name in facts["settings"]} == facts[
            "settings"
        ]
        assert (settings.options("omaha").seats, settings.options("omaha").stake) == (4, 50)

    (library := Library(profile.folder)).catch_up()
    ids = library.find(Search())
    assert played(library.records(ids)) == played(HandFiles([home / "before.phhs"]))
    assert [row.note for row in library.rows(ids) if row.bookmarked] == facts["notes"]

    assert sorted(Course(profile).done) == facts["lessons"]
    drilled = DrillProgress(profile, Random()).mastery("who-wins")
    assert (drilled.asked, drilled.score, len(drilled.misses)) == (4, 3, 1)
    [situation] = HandFiles([home / "all in.phh"])
    assert open_record(situation, Random()).stops.at.hand.legal.call == 195
    print(
        f"{len(ids)} hands, the bankroll, the game, settings, progress and a situation are whole."
    )


if __name__ == "__main__":
    application = QCoreApplication()
    check(Path.home(), Profile.usual())
