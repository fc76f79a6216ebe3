"""The database's tables, as the steps that lead from each version to the next.

A step that has been released never changes. To alter the tables or a stored form, add a step.
"""

import sqlite3

_FIRST = (
    """CREATE TABLE room (
        id INTEGER PRIMARY KEY CHECK (id = 1),
        bankroll INTEGER NOT NULL,
        sitting TEXT  -- the game in progress, as JSON
    )""",
    # The short columns come first, so that a list need not read the long ones.
    """CREATE TABLE hands (
        id INTEGER PRIMARY KEY,
        site TEXT NOT NULL,
        sitting TEXT NOT NULL,  -- or another site's table or tournament
        number INTEGER NOT NULL,
        played_at REAL NOT NULL,  -- Unix time
        game TEXT NOT NULL,
        variant TEXT NOT NULL,
        level INTEGER,  -- of a tournament's blinds; NULL at a cash table
        practice INTEGER NOT NULL,
        table_size INTEGER NOT NULL,
        dealt_in INTEGER NOT NULL,
        button INTEGER NOT NULL,  -- its chair
        currency TEXT,  -- NULL for play money
        places INTEGER NOT NULL DEFAULT 0,  -- 2 where a chip is 0.01
        min_bet INTEGER NOT NULL,
        seat INTEGER,  -- the person's; this and the next two are NULL if they only watched
        hole TEXT,
        net INTEGER,
        board TEXT NOT NULL,
        players TEXT NOT NULL,  -- JSON, by seat
        setup TEXT NOT NULL,  -- JSON
        deck TEXT,  -- NULL where it is not known
        actions TEXT NOT NULL,
        UNIQUE (site, sitting, number)
    )""",
    "CREATE INDEX hands_by_time ON hands (played_at)",
    "CREATE INDEX hands_by_game ON hands (game, played_at)",
    """CREATE TABLE results (
        id INTEGER PRIMARY KEY,
        sitting TEXT NOT NULL UNIQUE,
        ended_at REAL NOT NULL,
        game TEXT NOT NULL,
        hands INTEGER NOT NULL,
        paid_in INTEGER NOT NULL,
        paid_out INTEGER NOT NULL,
        place INTEGER,  -- NULL at a cash table
        options TEXT NOT NULL  -- JSON
    )""",
)

STEPS: list[tuple[str, ...]] = [_FIRST]


def version(database: sqlite3.Connection) -> int:
    """How many of the steps the database has taken."""
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def migrate(database: sqlite3.Connection) -> None:
    """Take all the steps that are due, or none."""
    if due := STEPS[version(database) :]:
        with database:
            database.execute("BEGIN IMMEDIATE")
            for step in due:
                for statement in step:
                    database.execute(statement)
            database.execute(f"PRAGMA user_version = {len(STEPS)}")
