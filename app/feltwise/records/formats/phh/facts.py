"""The fields of a PHH hand that say where, when and for what it was played.

None of them bears on the play, so one that makes no sense is passed over.
"""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, tzinfo
from decimal import Decimal
from typing import Any
from unicodedata import category
from zoneinfo import ZoneInfo

from feltwise.base.language import _
from feltwise.game.roster import LEVELS
from feltwise.records.formats.limits import MAX_ACTIONS, MAX_LABEL
from feltwise.records.formats.phh.setup import Fields
from feltwise.records.formats.zones import abbreviated_zone
from feltwise.records.identity import IDENTITIES
from feltwise.records.record import POKERSTARS, Knockout, Placing, Record, TournamentFacts
from feltwise.records.units import MAX_AMOUNT, SIGNS, currency_of
from feltwise.rules.actions import Seat
from feltwise.rules.chips import MAX_CHIPS
from feltwise.rules.prizes import LARGEST_FIELD, MOST_PAID, Prizes
from feltwise.rules.retelling import DISCARD, SeatTurn
from feltwise.rules.setup import MAX_SEATS

_COUNTS = range(1, 10**9)
_YEARS = range(1900, 3000)
_ZONE = re.compile(r"[\w+-]+(/[\w+-]+){0,2}", re.ASCII)  # `ZoneInfo` imports each part


def read_facts(fields: Fields, seats: int) -> dict[str, Any]:
    """Arguments for a `Record`."""
    chairs = _chairs(fields.get("seats"), seats)
    fewest_chairs = max(chairs, default=seats - 1) + 1
    return {
        "site": _label(fields.get("venue")),
        "hand_id": _label(fields.get("hand")),
        "played_at": _played_at(fields),
        "table": _label(fields.get("table")),
        "table_size": _within(range(fewest_chairs, MAX_SEATS + 1), fields.get("seat_count")),
        "chairs": chairs,
        "hero": _seat(fields.get("_hero"), seats),
        "tournament": _tournament(fields, seats),
        "known_as": _within(IDENTITIES, fields.get("_identity")),
        "levels": _levels(fields.get("_levels"), seats),
        "automatic": _automatic(fields.get("_automatic"), seats),
        "note": note.strip() if isinstance(note := fields.get("_note"), str) else "",
        "bookmarked": fields.get("_bookmarked") is True,
    }


def read_currency(fields: Fields) -> str | None:
    """Of the chips, which in a tournament are never money."""
    if "_tournament" in fields:
        return None
    symbol = fields.get("currency_symbol")
    if code := _currency(fields.get("currency")) or _currency(symbol):
        return code
    if not (sign := _sign(symbol) or _sign(fields.get("currency"))):
        return None
    # Whose dollars they are is not said, except at a site whose own text tells.
    shared = sign in SIGNS and _label(fields.get("venue")) != POKERSTARS
    return sign if shared else currency_of(sign) or sign


def in_its_zone(record: Record) -> Record:
    """`read_facts` takes a time for UTC unless its zone is named in full."""
    fields, clock = record.fields, record.played_at
    if not clock or "time" not in fields or _zone(fields):
        return record
    name = _label(fields.get("time_zone_abbreviation")) or _label(fields.get("time_zone"))
    if zone := abbreviated_zone(name):
        when = clock.replace(tzinfo=zone).astimezone(UTC)
        return replace(record, played_at=when, zone_abbreviated=True)
    if not name and all(_label(fields.get(part)) for part in ("city", "region", "country")):
        name = fields["city"]
    doubt = _("The time is taken for UTC, as {name} does not tell which zone it is in.")
    return replace(record, doubts=(doubt.format(name=repr(str(name)[:40])),)) if name else record


def fact_fields(record: Record) -> Fields:
    fields: Fields = {
        "seats": [chair + 1 for chair in record.chairs] or None,
        "seat_count": record.table_size,
        "venue": record.site or None,
        "table": record.table or None,
        "hand": _number_or_text(record.hand_id),
        "currency"
        if _currency(record.units.currency)
        else "currency_symbol": record.units.currency,
    }
    if when := record.played_at:
        when = when.astimezone(UTC).replace(microsecond=0)
        fields |= {"year": when.year, "month": when.month, "day": when.day}
        fields |= {"time": when.time(), "time_zone": "UTC"}
    if tournament := record.tournament:
        fields |= {
            "level": tournament.blind_level,
            "_tournament": tournament.id,
            "_buy_in": tournament.buy_in,
            "_fee": tournament.fee or None,
            "_bounty": tournament.bounty or None,
            "_prize_currency": tournament.currency,
            "_prizes": list(tournament.prizes) or None,
            "_other_stacks": list(Prizes.of(tournament.prizes).elsewhere) or None,
            "_finishes": [
                _given({"player": finish.seat + 1, "place": finish.place, "prize": finish.prize})
                for finish in tournament.finishes
            ]
            or None,
            "_knockouts": [
                {"player": won.seat + 1, "loser": won.loser + 1, "prize": won.prize}
                for won in tournament.knockouts
            ]
            or None,
        }
    hero = None if record.hero is None else record.hero + 1
    fields |= {"_hero": hero, "_levels": record.levels if any(record.levels) else None}
    automatic = [
        {"player": seat + 1, "turn": "discard" if n == DISCARD else n + 1}
        for seat, n in sorted(record.automatic)
    ]
    fields |= {"_automatic": automatic or None}
    fields |= {"_note": record.note or None, "_bookmarked": record.bookmarked or None}
    return _given(fields | {"_identity": record.identity})


def _given(fields: Fields) -> Fields:
    return {name: value for name, value in fields.items() if value is not None}


def _number_or_text(label: str) -> int | str | None:
    with suppress(ValueError):
        if str(int(label)) == label and 0 <= int(label) < 2**63:
            return int(label)
    return label or None


def _within(allowed: range, value: object) -> int | None:
    return value if type(value) is int and value in allowed else None


def _label(value: object) -> str:
    if isinstance(value, str):
        return value.strip() if len(value) <= MAX_LABEL else ""
    return "" if _within(range(2**63), value) is None else str(value)


def _currency(value: object) -> str | None:
    code = _label(value).upper()
    return code if re.fullmatch("[A-Z]{2,3}|USD[CT]", code) else None


def _sign(value: object) -> str:
    """Such as `$`, `R$` or `zł`."""
    sign = _label(value)
    return sign if len(sign) <= 3 and all(c.isalpha() or category(c) == "Sc" for c in sign) else ""


def _seat(player: object, seats: int) -> Seat | None:
    number = _within(range(1, seats + 1), player)
    return number - 1 if number else None


def _levels(value: object, seats: int) -> tuple[str, ...]:
    if not isinstance(value, list) or len(value) != seats:
        return ()
    return tuple(level if level in LEVELS else "" for level in value)


def _chairs(value: object, seats: int) -> tuple[int, ...]:
    if not isinstance(value, list) or len(value) != seats:
        return ()
    chairs = tuple(chair for each in value if (chair := _seat(each, MAX_SEATS)) is not None)
    return chairs if len(set(chairs)) == seats else ()


def _played_at(fields: Fields) -> datetime | None:
    if not (year := _within(_YEARS, fields.get("year"))):
        return None
    try:
        day = datetime(year, fields.get("month", 1), fields.get("day", 1))
        if "time" not in fields:
            return day.replace(tzinfo=UTC)
        return day.combine(day, fields["time"], _zone(fields) or UTC).astimezone(UTC)
    except (TypeError, ValueError, OverflowError):
        return None


def _zone(fields: Fields) -> tzinfo | None:
    if _ZONE.fullmatch(name := _label(fields.get("time_zone"))):
        with suppress(LookupError, ValueError, OSError):
            return ZoneInfo(name)
    return None


def _money(value: object) -> Decimal | None:
    if type(value) is int and 0 <= value <= MAX_AMOUNT:
        return Decimal(value)
    if isinstance(value, float) and 0 <= value <= MAX_AMOUNT:
        return round(Decimal(value), 2)
    return None


def _tables(value: object) -> list[Fields]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def _automatic(value: object, seats: int) -> frozenset[SeatTurn]:
    return frozenset(
        (seat, turn)
        for each in _tables(value)
        if (seat := _seat(each.get("player"), seats)) is not None
        and (turn := _turn(each.get("turn"))) is not None
    )


def _turn(value: object) -> int | None:
    if number := _within(range(1, MAX_ACTIONS), value):
        return number - 1
    return DISCARD if value == "discard" else None


def _tournament(fields: Fields, seats: int) -> TournamentFacts | None:
    if not (number := _label(fields.get("_tournament"))):
        return None
    finishes = [
        Placing(seat, _within(_COUNTS, finish.get("place")), _money(finish.get("prize")))
        for finish in _tables(fields.get("_finishes"))
        if (seat := _seat(finish.get("player"), seats)) is not None
    ]
    knockouts = [
        Knockout(seat, loser, prize)
        for won in _tables(fields.get("_knockouts"))
        if (seat := _seat(won.get("player"), seats)) is not None
        and (loser := _seat(won.get("loser"), seats)) is not None
        and (prize := _money(won.get("prize"))) is not None
    ]
    return TournamentFacts(
        id=number,
        buy_in=_money(fields.get("_buy_in")),
        fee=_money(fields.get("_fee")) or Decimal(0),
        bounty=_money(fields.get("_bounty")) or Decimal(0),
        currency=_currency(fields.get("_prize_currency")),
        blind_level=_within(_COUNTS, fields.get("level")),
        finishes=tuple(finishes),
        knockouts=tuple(knockouts),
        prizes=_prizes(fields.get("_prizes"), fields.get("_other_stacks", [])),
    )


def _prizes(prizes: Any, elsewhere: Any) -> tuple[int, ...]:
    sound = _are_chips(prizes, MOST_PAID) and _are_chips(elsewhere, LARGEST_FIELD - MAX_SEATS)
    return Prizes(prizes, elsewhere) if sound and prizes == sorted(prizes, reverse=True) else ()


def _are_chips(value: object, most: int) -> bool:
    amounts = range(1, MAX_CHIPS + 1)
    return type(value) is list and len(value) <= most and all(_within(amounts, v) for v in value)
