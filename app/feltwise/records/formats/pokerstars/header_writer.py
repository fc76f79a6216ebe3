"""Writing the lines above a PokerStars hand's play: its header, its table and its seats."""

from collections.abc import Sequence
from datetime import UTC, datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

from feltwise.game.stakes import Stakes
from feltwise.records.formats.pokerstars.header import NO_TIME
from feltwise.records.formats.pokerstars.words import money_text, one_line, roman
from feltwise.records.formats.zones import ZONES
from feltwise.records.identity import identity_by_number
from feltwise.records.record import Record, TournamentFacts
from feltwise.rules.variants import HOLDEM, LIMIT_HOLDEM, OMAHA, SHORT_DECK

GAME_NAMES = {
    HOLDEM.key: "Hold'em No Limit",
    OMAHA.key: "Omaha Pot Limit",
    SHORT_DECK.key: "6+ Hold'em No Limit",
    LIMIT_HOLDEM.key: "Hold'em Limit",
}
_USUAL_SIZES = (2, 6, 9, 10)
_HIGHEST_LEVEL = 3_999  # that Roman numerals reach


def header(record: Record, names: Sequence[str]) -> str:
    """A hand from anywhere else goes under its identity, and so is known when it comes back."""
    own_number = _is_number(record.hand_id)
    if own_number and record.identity == identity_by_number(record.hand_id, names):
        opening = f"PokerStars Hand #{record.hand_id}:"
    else:
        opening = f"PokerStars Hand #{record.identity}:"
    when = record.played_at or NO_TIME
    eastern = when.astimezone(ZoneInfo(ZONES["ET"]))
    time = f"{_time(when.astimezone(UTC))} UTC [{_time(eastern)} ET]"
    game, stakes = GAME_NAMES[record.hand.setup.variant.key], _stakes(record)
    if tournament := record.tournament:
        level = roman(min(tournament.blind_level or 1, _HIGHEST_LEVEL))
        return f"{opening} {_entry(tournament)}{game} - Level {level} ({stakes}) - {time}"
    return f"{opening}  {game} ({stakes}) - {time}"


def size_and_button(record: Record, chairs: Sequence[int]) -> tuple[int, int]:
    """How many chairs the table has, and which is the button's."""
    size = record.table_size or 0
    dead = record.hand.setup.dead_button
    fewest = max(*chairs, len(chairs) - 1 + dead, chairs[-1] + dead if not chairs[0] else 0) + 1
    if size < fewest:
        size = next((size for size in _USUAL_SIZES if size >= fewest), _USUAL_SIZES[-1])
    return size, (chairs[-1] + dead) % size


def table_line(record: Record, chairs: Sequence[int]) -> str:
    size, button = size_and_button(record, chairs)
    name = one_line(record.table) or "Feltwise"
    if tournament := record.tournament:
        number = _tournament_number(tournament)
        name = name if name.startswith(f"{number} ") else f"{number} 1"
    play_money = "" if record.units.currency or tournament else " (Play Money)"
    return f"Table '{name}' {size}-max{play_money} Seat #{button + 1} is the button"


def seating(record: Record) -> Sequence[int]:
    """The record's chairs, if they go clockwise and leave an empty one for a dead button."""
    chairs = list(record.chairs)
    if chairs:
        first = chairs.index(min(chairs))
        clockwise = chairs[first:] + chairs[:first] == sorted(chairs)
        room = chairs[0] != chairs[-1] + 1 and (chairs[0], chairs[-1]) != (0, _USUAL_SIZES[-1] - 1)
        if clockwise and (room or not record.hand.setup.dead_button):
            return chairs
    return record.hand.setup.seats


def _stakes(record: Record) -> str:
    setup, units = record.hand.setup, record.units

    def text(chips: int) -> str:
        if units.places and not units.currency:
            return str(units.written(chips))  # only the decimals say that a chip is 0.01
        return money_text(units.written(chips), units.currency)

    code = f" {units.currency}" if units.currency and units.currency.isalpha() else ""
    stakes = Stakes.of(setup)
    if stakes.fixed_bets:
        return "/".join(map(text, stakes.fixed_bets)) + code
    if stakes.big_blind:
        return f"{text(stakes.small_blind or setup.min_bet // 2)}/{text(setup.min_bet)}{code}"
    # The site has no game of antes alone. Trackers count in button blinds, so that is never 0.
    button = stakes.button_blind or setup.min_bet
    return f"Button Blind {text(button)} - Ante {text(stakes.ante)} {code}"


def _entry(tournament: TournamentFacts) -> str:
    cost, currency = "", tournament.currency
    if tournament.buy_in == 0:
        cost = "Freeroll  "
    elif tournament.buy_in:
        pool = max(tournament.buy_in - tournament.bounty - tournament.fee, Decimal(0))
        parts = [pool, *([tournament.bounty] if tournament.bounty else []), tournament.fee]
        cost = "+".join(money_text(part, currency) for part in parts)
        cost += f" {currency} " if currency else " "
    return f"Tournament #{_tournament_number(tournament)}, {cost}"


def _tournament_number(tournament: TournamentFacts) -> str:
    number = tournament.id
    return number if _is_number(number) else str(identity_by_number(number, ()))


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 20


def _time(when: datetime) -> str:
    return f"{when:%Y/%m/%d} {when.hour}:{when:%M:%S}"
