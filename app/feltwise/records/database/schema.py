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

# Lists and statistics read only these narrow tables, where amounts are hundredths of a chip or
# of a unit of money. Filling them takes the referee, so each hand waits in a queue until then.
_SECOND = (
    "ALTER TABLE hands ADD COLUMN details TEXT",  # JSON; only an imported hand has any
    "DROP INDEX hands_by_time",
    "DROP INDEX hands_by_game",
    "CREATE TABLE waiting (hand INTEGER PRIMARY KEY)",
    "INSERT INTO waiting SELECT id FROM hands",
    """CREATE TABLE summaries (
        hand INTEGER PRIMARY KEY,
        identity INTEGER NOT NULL,
        played_at REAL NOT NULL,  -- or when it was imported, if its file gave no time
        site TEXT NOT NULL,
        money TEXT NOT NULL,  -- play, tournament, or a currency's code
        game TEXT NOT NULL,
        big_blind INTEGER NOT NULL,
        pot INTEGER NOT NULL,
        showdown INTEGER NOT NULL,  -- the hero's, or with no hero anybody's
        position TEXT,  -- the hero's, as are the rest
        net INTEGER,
        cards INTEGER,  -- a bit for each
        ranks INTEGER  -- a hexadecimal digit for each, the highest first
    )""",
    "CREATE INDEX summaries_by_identity ON summaries (identity)",
    "CREATE INDEX summaries_by_time ON summaries (played_at)",
    "CREATE INDEX summaries_by_pot ON summaries (pot)",
    "CREATE INDEX summaries_by_net ON summaries (net)",
    """CREATE TABLE marks (
        hand INTEGER PRIMARY KEY,
        bookmarked INTEGER NOT NULL DEFAULT 0,
        note TEXT NOT NULL DEFAULT '',
        folded TEXT NOT NULL DEFAULT ''  -- the note, for searching
    )""",
    # One player, in one game, for one kind of money.
    """CREATE TABLE ledgers (
        id INTEGER PRIMARY KEY,  -- a digest of the next six
        site TEXT NOT NULL,
        money TEXT NOT NULL,
        game TEXT NOT NULL,
        name TEXT NOT NULL,
        level TEXT NOT NULL,  -- a bot's, or empty
        hero INTEGER NOT NULL,
        folded TEXT NOT NULL,  -- the name, for searching
        hands INTEGER NOT NULL
    )""",
    "CREATE INDEX ledgers_by_source ON ledgers (site, money, hero, name)",
    """CREATE TABLE seats (
        hand INTEGER NOT NULL,
        ledger INTEGER NOT NULL,
        position TEXT NOT NULL,
        played_at INTEGER NOT NULL,
        big_blind INTEGER NOT NULL,
        net INTEGER NOT NULL,
        adjusted INTEGER NOT NULL,  -- the net, with an all-in paid by equity
        choices INTEGER NOT NULL,
        entries INTEGER NOT NULL,
        preflop_raises INTEGER NOT NULL,
        three_bet_chances INTEGER NOT NULL,
        three_bets INTEGER NOT NULL,
        bets INTEGER NOT NULL,
        calls INTEGER NOT NULL,
        flops INTEGER NOT NULL,
        showdowns INTEGER NOT NULL,
        showdowns_won INTEGER NOT NULL,
        PRIMARY KEY (ledger, position, hand)
    ) WITHOUT ROWID""",
    "CREATE INDEX seats_by_hand ON seats (hand)",
    # What the hero took from an imported tournament in one hand. `results` has those played here.
    """CREATE TABLE prizes (
        hand INTEGER PRIMARY KEY,
        site TEXT NOT NULL,
        tournament TEXT NOT NULL,
        currency TEXT,  -- NULL for play money
        buy_in INTEGER,
        finished INTEGER NOT NULL,
        place INTEGER,
        won INTEGER NOT NULL  -- bounties too
    )""",
    """CREATE TRIGGER hand_added AFTER INSERT ON hands BEGIN
        INSERT INTO waiting VALUES (new.id);
    END""",
    """CREATE TRIGGER hand_deleted AFTER DELETE ON hands BEGIN
        DELETE FROM waiting WHERE hand = old.id;
        DELETE FROM summaries WHERE hand = old.id;
        DELETE FROM marks WHERE hand = old.id;
        DELETE FROM prizes WHERE hand = old.id;
        DELETE FROM seats WHERE hand = old.id;
    END""",
    """CREATE TRIGGER seat_deleted AFTER DELETE ON seats BEGIN
        UPDATE ledgers SET hands = hands - 1 WHERE id = old.ledger;
        DELETE FROM ledgers WHERE id = old.ledger AND hands = 0;
    END""",
)


def _with_levels(players: str) -> str:
    """SQL for a JSON list of players, in which each bot that has no level is a regular."""
    return f"""(SELECT json_group_array(json(CASE WHEN type != 'object' THEN NULL
        WHEN json_extract(value, '$.style') IS NULL THEN value
        ELSE json_insert(value, '$.level', 'regular') END)) FROM json_each({players}))"""


_OWN = "SELECT id FROM hands WHERE site = 'feltwise' AND sitting > ''"
_VAGUE = "SELECT hand FROM seats WHERE ledger IN (SELECT id FROM ledgers WHERE game = 'tournament')"

# The first launch waits for this step, so no statement in it may go through every hand.
_THIRD = (
    # The first release's bots had no levels. Its hands come before any that has them.
    f"""UPDATE hands SET players = {_with_levels("players")} WHERE json_valid(players) AND id IN
        ({_OWN} AND id < coalesce((SELECT id FROM hands WHERE id IN ({_OWN})
            AND instr(players, '"level":') ORDER BY id LIMIT 1), 1 << 62))""",
    f"""UPDATE room SET sitting = json_set(json_insert(sitting, '$.game.options.level', 'regular'),
        '$.game.table.chairs', json({_with_levels("sitting, '$.game.table.chairs'")}))
        WHERE json_valid(sitting)""",
    """UPDATE results SET options = json_insert(options, '$.level', 'regular')
        WHERE json_valid(options)""",
    # Imported tournaments were listed without their variant, so they are summarised again.
    f"INSERT OR IGNORE INTO waiting {_VAGUE}",
    *(
        f"DELETE FROM {table} WHERE hand IN (SELECT hand FROM waiting)"
        for table in ("summaries", "prizes", "seats")
    ),
    # Games that other copies began while this one had its own. Each is as `room.sitting`.
    "CREATE TABLE parked (game TEXT NOT NULL)",
    # What the person has said of the names in imported hands.
    """CREATE TABLE names (
        folded TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        own INTEGER NOT NULL  -- whether it is theirs
    )""",
    # Until now an all-in player could muck in a tournament, and a new player did not wait.
    "ALTER TABLE hands ADD COLUMN face_up_for_all_ins INTEGER NOT NULL DEFAULT 0",
    """UPDATE room SET sitting = json_insert(sitting, '$.face_up_for_all_ins', json('false'),
        '$.game.table.waiting', json('[]')) WHERE json_valid(sitting)""",
)

# Until now every tournament had these blinds. Only a tournament's game has a level.
_BIG_BLINDS = "json('[20,30,50,100,150,200,300,400,600,800,1200,2000,3000,5000,10000]')"
_FOURTH = tuple(
    f"""UPDATE {table} SET {game} = json_insert({game}, '$.game.big_blinds', {_BIG_BLINDS})
        WHERE CASE WHEN json_valid({game}) THEN json_type({game}, '$.game.level') NOT NULL END"""
    for table, game in (("room", "sitting"), ("parked", "game"))
)

_ACTIONS = """('["' || replace(actions, ',', '","') || '"]')"""
_SPELL = """old.site, old.money, old.series, old.net NOT NULL,
    CAST(old.played_at / 1800 AS INTEGER), old.game, old.big_blind"""
_SPELL_KEY = "site, money, series, hero, slot, game, big_blind"

# The new columns of `summaries` are filled as the next step has each hand summarised again.
_FIFTH = (
    "ALTER TABLE hands ADD COLUMN automatic TEXT NOT NULL DEFAULT ''",
    *(
        f"""UPDATE {table} SET {game} = json_insert({game}, '$.automatic', '')
            WHERE json_valid({game})"""
        for table, game in (("room", "sitting"), ("parked", "game"))
    ),
    # A hand that was stored at the very moment of its game's result had been left in the middle.
    f"""UPDATE hands SET automatic = seat || ' ' || (
            SELECT count(*) FROM json_each({_ACTIONS}) WHERE value GLOB seat || ' [abcr]*')
        WHERE id IN (SELECT hands.id FROM results CROSS JOIN hands ON site = 'feltwise'
            AND hands.sitting = results.sitting AND number = hands AND played_at = ended_at)
        AND instr(',' || actions, ',' || seat || ' fold') AND json_valid({_ACTIONS})""",
    "ALTER TABLE summaries ADD COLUMN series INTEGER",  # see `sources.series_of`
    "ALTER TABLE summaries ADD COLUMN actions INTEGER",  # the hero's, as `HeroAction` bits
    "ALTER TABLE summaries ADD COLUMN adjusted INTEGER",  # as in `seats`
    "ALTER TABLE summaries ADD COLUMN graded INTEGER",  # by which version of the strategy
    "ALTER TABLE summaries ADD COLUMN worst INTEGER",  # verdict; NULL with no decision
    # Half an hour of one series, game and stakes. Sessions are put together from these.
    f"""CREATE TABLE spells (
        site TEXT NOT NULL,
        money TEXT NOT NULL,
        series INTEGER NOT NULL,
        hero INTEGER NOT NULL,  -- whether its hands have one
        slot INTEGER NOT NULL,
        game TEXT NOT NULL,
        big_blind INTEGER NOT NULL,
        began INTEGER NOT NULL,  -- this and the next stay as they are when a hand is deleted
        ended INTEGER NOT NULL,
        hands INTEGER NOT NULL,
        net INTEGER NOT NULL,
        PRIMARY KEY ({_SPELL_KEY})
    ) WITHOUT ROWID""",
    # One for each of the hero's decisions, as `GradeRow` has it.
    """CREATE TABLE grades (
        hand INTEGER NOT NULL,
        at INTEGER NOT NULL,
        verdict INTEGER NOT NULL,
        cost REAL NOT NULL,
        pot REAL NOT NULL,
        street INTEGER NOT NULL,
        position TEXT NOT NULL,
        pot_type INTEGER NOT NULL,
        facing INTEGER NOT NULL,
        played TEXT NOT NULL,
        best TEXT NOT NULL,
        merit REAL NOT NULL,
        accuracy REAL,
        PRIMARY KEY (hand, at)
    ) WITHOUT ROWID""",
    f"""CREATE TRIGGER summary_added AFTER INSERT ON summaries WHEN new.series NOT NULL BEGIN
        INSERT INTO spells VALUES ({_SPELL.replace("old.", "new.")},
            CAST(new.played_at AS INTEGER), CAST(new.played_at AS INTEGER), 1, coalesce(new.net, 0))
        ON CONFLICT ({_SPELL_KEY}) DO UPDATE SET began = min(began, excluded.began),
            ended = max(ended, excluded.ended), hands = hands + 1, net = net + excluded.net;
    END""",
    f"""CREATE TRIGGER summary_deleted AFTER DELETE ON summaries BEGIN
        DELETE FROM grades WHERE hand = old.hand;
        UPDATE spells SET hands = hands - 1, net = net - coalesce(old.net, 0)
            WHERE ({_SPELL_KEY}) = ({_SPELL});
        DELETE FROM spells WHERE ({_SPELL_KEY}) = ({_SPELL}) AND hands = 0;
    END""",
)

_NEW_COUNTS = """open_chances opens steal_chances steals steals_faced folds_to_steals
    three_bets_faced folds_to_three_bets four_bet_chances four_bets
    continuation_chances continuation_bets continuations_faced folds_to_continuations
    check_raise_chances check_raises"""

_SIXTH = (
    *(f"ALTER TABLE seats ADD COLUMN {c} INTEGER NOT NULL DEFAULT 0" for c in _NEW_COUNTS.split()),
    "ALTER TABLE seats ADD COLUMN dealt_in INTEGER",
    "ALTER TABLE seats ADD COLUMN antes INTEGER",  # beside the usual blinds; NULL with any others
    "ALTER TABLE seats ADD COLUMN depth INTEGER",  # the effective stack, in big blinds
    "ALTER TABLE seats ADD COLUMN holding INTEGER",  # see `summaries.HOLDINGS`; NULL if unknown
    # Up to this id, hands stay listed while they are summarised again. It has one row at most.
    "CREATE TABLE outdated (newest INTEGER PRIMARY KEY)",
    "INSERT INTO outdated SELECT hand FROM summaries ORDER BY hand DESC LIMIT 1",
    # Hands that an import could not read.
    """CREATE TABLE skips (
        beside INTEGER PRIMARY KEY,  -- the identity of their neighbour in the file
        file TEXT NOT NULL,  -- its name
        hands INTEGER NOT NULL
    )""",
)

_SAVED_GAMES = (("room", "sitting"), ("parked", "game"))


def _structure(game: str) -> str:
    """SQL for the structure of a saved tournament, which until now its options implied."""
    seats, schedule, ante = (
        f"json_extract({game}, '$.game.options.{word}')" for word in ("seats", "schedule", "ante")
    )
    return f"""json_object('name', '', 'stack', 1500, 'levels', json((
            SELECT json_group_array(json_array(value, ({ante} AND key >= 3) * value / 10))
            FROM json_each({game}, '$.game.big_blinds'))),
        'seconds', json_extract('{{"regular2":180,"regular6":480,"regular9":420,"turbo2":90,
            "turbo6":260,"turbo9":200,"hyper2":45,"hyper6":90,"hyper9":75}}',
            '$.' || CASE WHEN {schedule} IN ('regular', 'hyper') THEN {schedule} ELSE 'turbo' END
                || CAST({seats} AS INTEGER)),
        'big_blind_ante', json('false'), 'shares', json('[]'))"""


_HOUSE_RULES = """'$.game.options.straddle', json('false'),
    '$.game.options.big_blind_ante', json('false'), '$.game.options.run_twice', json('false'),
    '$.game.table.big_blind_ante', 0, '$.game.table.straddle', json('false')"""

_SEVENTH = (
    "ALTER TABLE hands ADD COLUMN played_for TEXT",  # JSON: the prizes, and other tables' stacks
    *(
        f"""UPDATE {table} SET {game} = json_insert({game}, '$.game.options.cards', 'holdem',
            {_HOUSE_RULES}, '$.game.options.field_size', 9) WHERE json_valid({game})"""
        for table, game in _SAVED_GAMES
    ),
    *(
        f"""UPDATE {table} SET {game} = json_insert({game}, '$.time_bank', 60.0,
            '$.left', json('[]'), '$.game.options.fast_fold', json('false'))
            WHERE json_valid({game})"""
        for table, game in _SAVED_GAMES
    ),
    *(
        f"""UPDATE {table} SET {game} = json_remove(json_insert({game},
            '$.game.options.structure', {_structure(game)}), '$.game.big_blinds')
        WHERE CASE WHEN json_valid({game}) THEN json_type({game}, '$.game.level') NOT NULL END"""
        for table, game in _SAVED_GAMES
    ),
)

_EIGHTH = (
    # How far each file of the watched folder has been read, as `ReadMark` has it.
    """CREATE TABLE watched (
        file TEXT NOT NULL UNIQUE,  -- its path, as a JSON string, which can hold any
        size INTEGER NOT NULL,
        modified INTEGER NOT NULL,
        digest INTEGER NOT NULL,
        start INTEGER NOT NULL,
        line INTEGER NOT NULL,
        due INTEGER,
        unclosed INTEGER
    )""",
)

STEPS: list[tuple[str, ...]] = [
    *(_FIRST, _SECOND, _THIRD, _FOURTH),
    *(_FIFTH, _SIXTH, _SEVENTH, _EIGHTH),
]
DERIVED = ("waiting", "outdated", "summaries", "ledgers", "seats", "prizes", "spells", "grades")
"""Salvage leaves these to be filled again, and carries every other table. Those must have
rowids and a unique key, and give the name `hand` to a column that holds a hand's id."""


def version(database: sqlite3.Connection) -> int:
    """How many of the steps the database has taken."""
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def migrate(database: sqlite3.Connection, to: int | None = None) -> None:
    """Take the steps that are due, within the caller's transaction."""
    for number in range(version(database), len(STEPS) if to is None else to):
        for statement in STEPS[number]:
            database.execute(statement)
        database.execute(f"PRAGMA user_version = {number + 1}")
