"""What lists and statistics need of a hand, worked out once and stored beside it."""

import sqlite3
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from hashlib import blake2b
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from feltwise.game.habits import habits
from feltwise.odds.all_in import expected_stacks
from feltwise.odds.grid import HandClass, grid
from feltwise.records.database.connection import transaction
from feltwise.records.database.forms.hand import read_hand, whole_hands
from feltwise.records.database.forms.play import Form, decoding, storable, to_json
from feltwise.records.database.grades import grades_kept
from feltwise.records.database.hero_actions import hero_actions
from feltwise.records.database.search import MOST_CARDS, card_bits, folded
from feltwise.records.database.sources import (
    CASH_SERIES,
    TOURNAMENT,
    Source,
    hundredths,
    series_of,
)
from feltwise.records.database.statements import CHOSEN, insert, select
from feltwise.records.record import Record, Unreadable
from feltwise.rules.cards import UNKNOWN, Cards, parse_cards
from feltwise.rules.events import Discarded
from feltwise.rules.hand import Hand
from feltwise.rules.positions import Position, positions
from feltwise.rules.retelling import awards_of
from feltwise.rules.setup import Setup
from feltwise.rules.variants import HOLDEM, SHORT_DECK

Values = tuple[object, ...]
HOLDINGS = {each: number for number, each in enumerate(chain.from_iterable(grid(HOLDEM)))}
_FULL_ANTES = 0.06, 0.26  # of a big blind each: with less than the first, play is as with none


class SummaryRows(NamedTuple):
    """Rows that still lack the hand's id, which is the first column of each."""

    hand: Values
    seats: list[Values]
    ledgers: list[Values]
    prize: Values | None


def summarise(record: Record, row: Form) -> SummaryRows:
    hand, hero, game, source = record.hand, record.hero, _game(row), Source.of(record)
    scale = 100 // 10**record.units.places
    big_blind, when, awards = hand.setup.min_bet * scale, row["played_at"], awards_of(hand)
    nets = [(now - was) * scale for was, now in zip(hand.setup.stacks, record.stacks, strict=True)]
    places, played = _keys(positions(hand.setup)), habits(hand)
    ledgers = [
        _ledger(source, game, name, record.level(seat), seat == hero)
        for seat, name in enumerate(record.players)
    ]
    adjusted_nets = _adjusted(record, nets, scale)
    by_seat = zip(ledgers, places, nets, adjusted_nets, played, _dealt(hand), strict=True)
    second = int(when)
    seats: list[Values] = [  # with the counts of `Habits`, less the hands
        (ledger[0], place, second, big_blind, net, adjusted, *counts[1:], *dealt)
        for ledger, place, net, adjusted, counts, dealt in by_seat
    ]
    summary = (record.identity, when, *source, game, big_blind, sum(awards) * scale)
    series = _series(record, row)
    if hero is None:
        showdown = any(counts.showdowns for counts in played)
        nobodys = (showdown, None, None, None, None, series, None, None)
        return SummaryRows((*summary, *nobodys), seats, ledgers, None)
    own = (played[hero].showdowns, places[hero], nets[hero], *_to_search_by(row["hole"]))
    did = (series, int(hero_actions(hand, hero, played[hero])), adjusted_nets[hero])
    return SummaryRows(
        (*summary, *own, *did), seats, ledgers, None if record.dealt_here else _prize(record)
    )


def add(database: sqlite3.Connection, by_id: Mapping[int, SummaryRows]) -> None:
    """Within a transaction, for hands that are waiting."""
    every = by_id.items()
    ledgers = Counter(ledger for _, summary in every for ledger in summary.ledgers)
    ungraded = (None, None)
    insert(database, "summaries", [(id, *summary.hand, *ungraded) for id, summary in every])
    insert(database, "prizes", [(id, *summary.prize) for id, summary in every if summary.prize])
    seats = [(id, *seat) for id, summary in every for seat in summary.seats]
    insert(database, "seats", sorted(seats, key=itemgetter(1)))  # by ledger, so each page once
    insert(
        database,
        "ledgers",
        [(*ledger, hands) for ledger, hands in ledgers.items()],
        "ON CONFLICT (id) DO UPDATE SET hands = hands + excluded.hands",
    )
    _stop_waiting(database, list(by_id))


def catch_up(database: sqlite3.Connection, most: int = 100) -> int:
    """Summarise the newest of the waiting hands, and say how many. A damaged one is let go."""
    newest = "SELECT hand FROM waiting ORDER BY hand DESC LIMIT ?"
    found = list(whole_hands(database, f"WHERE hands.id IN ({newest})", most))
    made = _summaries(found)
    if ids := [row["id"] for row in found]:
        with transaction(database):
            still = select(database, "hand", f"waiting WHERE hand {CHOSEN}", to_json(ids))
            add(database, {id: made[id] for id in still if id in made})
            _stop_waiting(database, ids)
    return len(ids)


def outdated(database: sqlite3.Connection) -> int:
    """The id up to which summaries are an earlier version's: about how many are."""
    return int(database.execute("SELECT coalesce(max(newest), 0) FROM outdated").fetchone()[0])


def renew(database: sqlite3.Connection, most: int = 100) -> int:
    """Summarise the newest outdated hands again, and say what is `outdated` then."""
    if not (newest := outdated(database)):
        return 0
    some = "(SELECT hand FROM summaries WHERE hand <= ? ORDER BY hand DESC LIMIT ?)"
    ids = select(database, "hand", some, newest, most)
    chosen = f"WHERE hands.id {CHOSEN}", to_json(ids)
    found = list(whole_hands(database, *chosen))
    made = _summaries(found)
    with transaction(database):
        if outdated(database) == newest and list(whole_hands(database, *chosen)) == found:
            with grades_kept(database, list(made)):
                remove(database, list(made))
                add(database, made)
            database.execute("DELETE FROM outdated")
            if len(ids) == most:
                database.execute("INSERT INTO outdated VALUES (?)", [min(ids) - 1])
    return outdated(database)


def remove(database: sqlite3.Connection, ids: list[int]) -> None:
    """Within a transaction, before the hands' new summaries are added."""
    for table in ("summaries", "prizes", "seats"):
        database.execute(f"DELETE FROM {table} WHERE hand {CHOSEN}", (to_json(ids),))


def _summaries(rows: list[Form]) -> dict[int, SummaryRows]:
    """Of those that are readable. It is slow, so comes before the transaction."""
    made = {}
    for row in rows:
        with suppress(Unreadable), decoding():
            made[row["id"]] = summarise(read_hand(row), row)
    return made


def _dealt(hand: Hand) -> list[Values]:
    """By seat: the table, the stack and the cards, on which sound play depends."""
    setup, holes = hand.setup, hand.holes
    if setup.variant.discards:
        gone = {each.seat: (each.card,) for each in hand.events if type(each) is Discarded}
        holes = tuple(hole + gone.get(seat, ()) for seat, hole in enumerate(holes))
    seats, antes, most = len(setup.stacks), _antes(setup), sorted(setup.stacks)[-2]
    return [
        (seats, antes, (stack if stack < most else most) // setup.min_bet, _holding(hole))
        for stack, hole in zip(setup.stacks, holes, strict=True)
    ]


def _antes(setup: Setup) -> bool | None:
    """None unless the forced bets are the game's usual ones."""
    big, blinds = setup.min_bet, [setup.blinds[seat] for seat in setup.blind_seats]
    if setup.dead_button or setup.cash_drop or any(setup.posts):
        return None
    if setup.variant is SHORT_DECK:
        return False if {*setup.antes} == {big} and blinds == [big] == [setup.blinds[-1]] else None
    # A big blind's ante for everyone is large at a short table.
    each, (least, most) = sum(setup.antes) / len(setup.stacks) / big, _FULL_ANTES
    usual = len(blinds) == 2 and blinds[0] < blinds[1] == big and each < most
    return each >= least if usual else None


@lru_cache(maxsize=4_096)
def _to_search_by(text: str) -> tuple[int, int]:
    """The cards as bits, and their ranks."""
    hole = parse_cards(text)
    digits = "".join(f"{card.rank:x}" for card in sorted(hole, reverse=True))
    return card_bits(hole), int(digits.ljust(MOST_CARDS, "0"), 16)


@lru_cache(maxsize=256)
def _keys(places: tuple[Position, ...]) -> tuple[str, ...]:
    return tuple(position.value for position in places)


@lru_cache(maxsize=4_096)
def _holding(hole: Cards) -> int | None:
    return None if UNKNOWN in hole or not hole else HOLDINGS[HandClass.leading(hole)]


def _game(row: Form) -> str:
    return f"{row['variant']}-{TOURNAMENT}" if row["game"] == TOURNAMENT else str(row["game"])


def _series(record: Record, row: Form) -> int:
    if record.dealt_here:
        return series_of(row["sitting"].rstrip("+"))
    return series_of(record.site, record.tournament.id) if record.tournament else CASH_SERIES


def _stop_waiting(database: sqlite3.Connection, ids: list[int]) -> None:
    database.execute(f"DELETE FROM waiting WHERE hand {CHOSEN}", (to_json(ids),))


@lru_cache(maxsize=1_024)
def _ledger(source: Source, game: str, name: str, level: str, hero: bool) -> Values:
    key = (*source, game, storable(name), level, hero)
    digest = blake2b(to_json(key).encode(), digest_size=8).digest()
    return int.from_bytes(digest, signed=True), *key, folded(name)


def _adjusted(record: Record, nets: list[int], scale: int) -> list[int]:
    """The rake takes the same share of what a seat expected as it took of the pot. A seat
    that cashed out left nothing to luck."""
    hand, expected = record.hand, expected_stacks(record.hand)
    if expected == hand.stacks:
        return nets
    awards = awards_of(hand)
    kept = 1 - record.rake / sum(awards)
    adjusted = [
        round((hoped - stack + awarded) * kept * scale) + (stack - awarded - began) * scale
        for hoped, stack, awarded, began in zip(
            expected, hand.stacks, awards, hand.setup.stacks, strict=True
        )
    ]
    for seat, chips in enumerate(record.outside_pot):
        adjusted[seat] = nets[seat] if chips else adjusted[seat]
    return adjusted


def _prize(record: Record) -> Values | None:
    if not (tournament := record.tournament):
        return None
    finish = next((f for f in tournament.finishes if f.seat == record.hero), None)
    prizes = [knockout.prize for knockout in tournament.knockouts if knockout.seat == record.hero]
    if not (finish or prizes):
        return None
    won = sum(map(hundredths, prizes)) + (
        hundredths(finish.prize) if finish and finish.prize else 0
    )
    buy_in = None if tournament.buy_in is None else hundredths(tournament.buy_in)
    place = finish and finish.place
    return record.site, tournament.id, tournament.currency, buy_in, bool(finish), place, won
