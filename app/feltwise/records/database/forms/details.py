"""The stored form of what a file said about a hand, beyond its play."""

from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Any

from feltwise.records.database.forms.play import Form, chips, typed
from feltwise.records.database.forms.structure import read_prizes, write_prizes
from feltwise.records.database.sources import hundredths
from feltwise.records.record import Knockout, Placing, Record, TournamentFacts
from feltwise.rules.cards import cards_text, parse_cards

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def write_details(record: Record) -> Form:
    """Few hands have the rare ones, so they are written only where there is something to say."""
    rare = {
        "levels": record.levels or None,
        "heroes": record.saved_by,
        "outside": record.outside_pot or None,
        "third_board": cards_text(record.third_board) or None,
    }
    return {
        "hand": record.hand_id,
        "time": record.played_at and record.played_at.timestamp(),
        "table": record.table,
        "chairs": record.chairs,
        "payouts": record.payouts,
        "tournament": record.tournament and _write_tournament(record.tournament),
        **{key: value for key, value in rare.items() if value is not None},
    }


def read_details(form: Form) -> dict[str, Any]:
    """Arguments for a `Record`."""
    return {
        "hand_id": typed(str, form["hand"]),
        "played_at": read_time(form["time"]),
        "table": typed(str, form["table"]),
        "chairs": tuple(map(chips, form["chairs"])),
        "payouts": form["payouts"] and tuple(map(chips, form["payouts"])),
        "tournament": form["tournament"] and _read_tournament(form["tournament"]),
        "levels": tuple(typed(str, level) for level in form.get("levels", ())),
        "saved_by": tuple(map(chips, form["heroes"])) if "heroes" in form else None,
        "outside_pot": tuple(typed(int, each) for each in form.get("outside", ())),
        "third_board": parse_cards(form.get("third_board", "")),
    }


def read_time(seconds: float | None) -> datetime | None:
    """Counted from the epoch, as Windows has no timestamps before it."""
    return None if seconds is None else _EPOCH + timedelta(seconds=seconds)


def _write_tournament(tournament: TournamentFacts) -> Form:
    return {
        "id": tournament.id,
        "buy_in": _write_money(tournament.buy_in),
        "fee": hundredths(tournament.fee),
        "bounty": hundredths(tournament.bounty),
        "currency": tournament.currency,
        "level": tournament.blind_level,
        "finishes": [[f.seat, f.place, _write_money(f.prize)] for f in tournament.finishes],
        "knockouts": [[k.seat, k.loser, hundredths(k.prize)] for k in tournament.knockouts],
    } | (write_prizes(tournament.prizes) if tournament.prizes else {})


def _read_tournament(form: Form) -> TournamentFacts:
    return TournamentFacts(
        id=typed(str, form["id"]),
        buy_in=None if form["buy_in"] is None else _money(form["buy_in"]),
        fee=_money(form["fee"]),
        bounty=_money(form["bounty"]),
        currency=form["currency"],
        blind_level=form["level"],
        finishes=tuple(
            Placing(seat, place, None if prize is None else _money(prize))
            for seat, place, prize in form["finishes"]
        ),
        knockouts=tuple(
            Knockout(seat, loser, _money(prize)) for seat, loser, prize in form["knockouts"]
        ),
        prizes=read_prizes(form) if "prizes" in form else (),
    )


def _write_money(amount: Decimal | None) -> int | None:
    return None if amount is None else hundredths(amount)


def _money(stored: int) -> Decimal:
    return Decimal(stored).scaleb(-2) if chips(stored) % 100 else Decimal(stored // 100)
