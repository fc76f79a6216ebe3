"""The fields of a PHH hand that come before its actions."""

from decimal import Decimal
from functools import lru_cache
from operator import sub
from typing import Any, TypeGuard

from feltwise.base.language import N_, _, current
from feltwise.base.plain_text import plain
from feltwise.records.formats.limits import MAX_LABEL
from feltwise.records.record import Flaw, Unreadable
from feltwise.records.units import ENDLESS, MAX_AMOUNT, Units, written_amount
from feltwise.rules.cards import Cards, parse_cards
from feltwise.rules.errors import InvalidAmount
from feltwise.rules.pots import OddChip
from feltwise.rules.setup import MAX_SEATS, Setup, unusual_big_bet
from feltwise.rules.variants import HOLDEM, LIMIT_HOLDEM, OMAHA, PINEAPPLE, SHORT_DECK, Variant

Fields = dict[str, Any]

VARIANT_CODES = {"NT": HOLDEM, "PO": OMAHA, "NS": SHORT_DECK, "NP": PINEAPPLE, "FT": LIMIT_HOLDEM}
_NOT_PLAYED = {
    "FO/8": N_("fixed-limit Omaha hi/lo"),
    "F7S": N_("seven-card stud"),
    "F7S/8": N_("seven-card stud hi/lo"),
    "FR": "razz",
    "N2L1D": N_("deuce-to-seven single draw"),
    "F2L3D": N_("deuce-to-seven triple draw"),
    "FB": "badugi",
}
_INFINITY = Decimal("inf")
_BY_SEAT = ("starting_stacks", "blinds_or_straddles", "antes")


def required(fields: Fields, name: str) -> Any:
    if name not in fields:
        raise Unreadable(_("The field '{name}' is missing.").format(name=name))
    return fields[name]


def read_variant(fields: Fields) -> Variant:
    code = _text(required(fields, "variant"), "variant").upper()
    if code in _NOT_PLAYED:
        game = _(_NOT_PLAYED[code])
        cause = _("Feltwise does not play {game} ({code}).").format(game=game, code=code)
        raise Unreadable(cause, Flaw.NOT_PLAYED, game)
    if code not in VARIANT_CODES:
        known = ", ".join(VARIANT_CODES)
        raise Unreadable(
            _("The variant {code} is unknown: Feltwise reads {known}.").format(
                code=repr(code[:20]), known=known
            )
        )
    return VARIANT_CODES[code]


def read_players(fields: Fields) -> tuple[str, ...]:
    """The names, or p1, p2 and so on. Never raises, so that a refusal can name the players."""
    stacks, names = fields.get("starting_stacks"), fields.get("players", [])
    seats = min(len(stacks), MAX_SEATS) if isinstance(stacks, list) else 0
    if _are_names(seats, names):
        return tuple(name.strip() or f"p{seat + 1}" for seat, name in enumerate(names))
    return tuple(f"p{seat + 1}" for seat in range(seats))


def read_setup(fields: Fields, in_cents: bool, currency: str | None) -> tuple[Setup, Units]:
    variant = read_variant(fields)
    stacks, blinds, antes = (by_seat(fields, name) for name in _BY_SEAT)
    sizes = ("small_bet", "big_bet") if variant.fixed_limit else ("min_bet",)
    bets = [_number(required(fields, name), name) for name in sizes]
    if "players" in fields and not _are_names(len(stacks), fields["players"]):
        raise Unreadable(
            _(
                "'players' must be a list of {count} names, one for each stack, of at most "
                "{most} characters."
            ).format(count=len(stacks), most=current().notation.whole(MAX_LABEL))
        )
    amounts = (*stacks, *blinds, *antes, *bets)
    decimal = in_cents or any(isinstance(a, Decimal) and a.is_finite() for a in amounts)
    units = Units(2 if decimal else 0, currency)
    if len(stacks) == 2:  # the format reverses these two lists heads-up, and not the stacks
        blinds, antes = blinds[::-1], antes[::-1]
    blind_chips = [units.chips(blind) for blind in blinds]
    ante_chips = tuple(map(units.chips, antes))
    dead_blinds: tuple[int, ...] = ()
    if "_dead_blinds" in fields:
        dead_blinds = tuple(map(units.chips, by_seat(fields, "_dead_blinds")))
        ante_chips = tuple(map(sub, ante_chips, dead_blinds))
    posts = tuple([-blind if blind < 0 else 0 for blind in blind_chips])
    if "_posts" in fields:
        posts = tuple(map(units.chips, by_seat(fields, "_posts")))
    min_bet, *big_bet = map(units.chips, bets)
    setup = Setup(
        variant=variant,
        stacks=tuple(ENDLESS if s == _INFINITY else units.chips(s) for s in stacks),
        min_bet=min_bet,
        big_bet=unusual_big_bet(min_bet, *big_bet) if big_bet else None,
        blinds=tuple([blind if blind > 0 else 0 for blind in blind_chips]),
        posts=posts,
        antes=ante_chips,
        dead_antes=not (_flag(fields, "ante_trimming_status") or _flag(fields, "_matched_antes")),
        dead_blinds=dead_blinds,
        dead_button=_flag(fields, "_dead_button"),
        odd_chip=_odd_chip(fields),
        face_up_for_all_ins=_flag(fields, "_face_up_for_all_ins"),
        house_straddle=_flag(fields, "_house_straddle"),
        run_twice=_flag(fields, "_run_twice"),
        cash_drop=units.chips(_number(fields.get("_cash_drop", 0), "_cash_drop")),
    )
    return setup, units


def read_payouts(fields: Fields, units: Units) -> tuple[tuple[int, ...], int]:
    """What each player collected, and the rake."""
    rake = units.chips(_number(fields["_rake"], "_rake"))
    if rake < 0:
        raise Unreadable(_("'_rake' may not be negative."))
    return tuple(map(units.chips, by_seat(fields, "winnings"))), rake


def read_third_board(fields: Fields) -> Cards:
    return parse_cards(_text(fields.get("_third_board", ""), "_third_board"))


def _are_names(seats: int, value: object) -> TypeGuard[list[str]]:
    if not isinstance(value, list) or len(value) != seats:
        return False
    return all(isinstance(name, str) and len(name) <= MAX_LABEL for name in value)


def _text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise Unreadable(_("'{name}' must be text, in quotes.").format(name=name))
    return plain(value).strip()


def by_seat(fields: Fields, name: str) -> list[int | Decimal]:
    values = required(fields, name)
    if not isinstance(values, list):
        raise Unreadable(
            _("'{name}' must be a list, with an amount for each player.").format(name=name)
        )
    seats = len(fields["starting_stacks"])
    if len(values) != seats:
        raise Unreadable(
            _(
                "'{name}' has {count} amounts, but there are {seats} stacks. In a list, every "
                "comma parts two amounts."
            ).format(
                name=name,
                count=current().notation.whole(len(values)),
                seats=current().notation.whole(seats),
            )
        )
    return [_decimal(value) if type(value) is float else _number(value, name) for value in values]


def _number(value: object, name: str) -> int | Decimal:
    if isinstance(value, float):
        return _decimal(value)
    if isinstance(value, str):
        try:
            return written_amount(value)
        except InvalidAmount as error:
            raise Unreadable(f"In '{name}', {error}") from None
    if type(value) is not int:
        raise Unreadable(_("'{name}' must hold numbers.").format(name=name))
    if abs(value) > MAX_AMOUNT:
        raise Unreadable(
            _("'{name}' has an amount over the limit of {most}.").format(
                name=name, most=current().notation.whole(MAX_AMOUNT)
            )
        )
    return value


@lru_cache(maxsize=1024)
def _decimal(value: float) -> Decimal:
    """The shortest decimal that gives the float is the one that was written."""
    return Decimal(repr(value))


def _flag(fields: Fields, name: str) -> bool:
    value = fields.get(name, False)
    if not isinstance(value, bool):
        raise Unreadable(_("'{name}' must be true or false.").format(name=name))
    return value


def _odd_chip(fields: Fields) -> OddChip:
    written = _text(fields.get("_odd_chip", OddChip.FIRST_WINNER.value), "_odd_chip")
    try:
        return OddChip(written.lower())
    except ValueError:
        one, other = (repr(rule.value) for rule in OddChip)
        refusal = _("'_odd_chip' must be {one} or {other}.")
        raise Unreadable(refusal.format(one=one, other=other)) from None
