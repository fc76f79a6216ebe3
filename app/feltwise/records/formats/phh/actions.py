"""The action lines of a PHH hand, such as `p3 cbr 300` and `d db Jc3d5c`."""

import re
from decimal import Decimal
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from feltwise.base.language import _
from feltwise.base.plain_text import plain
from feltwise.records.formats.limits import MAX_ACTION_LENGTH
from feltwise.records.record import Unreadable
from feltwise.records.units import Units, written_amount
from feltwise.rules.actions import Action, DealBoard, DealHole, Discard, Muck, Seat, Show
from feltwise.rules.cards import UNKNOWN, Cards, parse_cards
from feltwise.rules.events import Move
from feltwise.rules.hand import Hand
from feltwise.rules.retelling import UNSIZED

_SEAT = re.compile(r"p([0-9]{1,3})")
_FOLD = UNSIZED[Move.FOLD]


class ActionLine(NamedTuple):
    """An action as written. What `cc` and `cbr` mean depends on where the hand stands."""

    verb: str
    seat: Seat = 0
    cards: Cards = ()
    amount: int | Decimal = 0

    def action(self, hand: Hand, units: Units) -> Action:
        seat = self.seat
        if seat not in hand.setup.seats:
            raise Unreadable(
                _("There is no p{seat}: the hand has {count} players.").format(
                    seat=seat + 1, count=len(hand.holes)
                )
            )
        match self.verb:
            case "f":
                return _FOLD(seat)
            case "cc":
                return hand.check_or_call(seat)
            case "cbr":
                return hand.bet_or_raise(seat, units.chips(self.amount))
            case "db":
                return DealBoard(self.cards)
            case "dh":
                return DealHole(seat, self.cards)
            case "sd":
                return Discard(seat, self.cards[0])
            case "show":
                return Show(seat, self.cards)
            case _:
                return Muck(seat)

    def withholds_cards(self, hand: Hand) -> bool:
        """Whether this is a show that leaves a card unnamed."""
        return self.verb == "show" and UNKNOWN in (self.cards or hand.holes[self.seat])


def parse_line(text: str) -> ActionLine | None:
    """None for a line that is empty, or only a comment."""
    action = text.partition("#")[0].strip()
    if len(action) > MAX_ACTION_LENGTH:
        raise Unreadable(
            _("An action is over the limit of {most} characters.").format(most=MAX_ACTION_LENGTH)
        )
    return _line(action)


@lru_cache(maxsize=4096)  # most lines recur in every hand
def _line(action: str) -> ActionLine | None:
    match plain(action).lower().split():
        case []:
            return None
        case ["d", "dh", player, *cards]:
            return ActionLine("dh", _seat(player), _cards(cards))
        case ["d", "db", *cards]:
            return ActionLine("db", cards=_cards(cards))
        case [player, "f" | "cc" as verb]:
            return ActionLine(verb, _seat(player))
        case [player, "cbr", *words] if words:
            return ActionLine("cbr", _seat(player), amount=written_amount(" ".join(words)))
        case [player, "sd", *cards]:
            if len(_cards(cards)) != 1:
                raise Unreadable(_("A discard names exactly one card, as in 'p1 sd 9s'."))
            return ActionLine("sd", _seat(player), _cards(cards))
        case [player, "sm"]:
            return ActionLine("muck", _seat(player))
        case [player, "sm", *cards]:
            return ActionLine("show", _seat(player), () if cards == ["-"] else _cards(cards))
    raise Unreadable(
        _(
            "This is not an action. The forms are 'd dh p1 CARDS', 'd db CARDS', 'p1 f', "
            "'p1 cc', 'p1 cbr AMOUNT', 'p1 sd CARD' and 'p1 sm [CARDS]'."
        )
    )


def join_deals(lines: dict[int, ActionLine], hole_cards: int) -> dict[int, ActionLine]:
    """Some records deal a card a line. Each hand becomes one deal, at the line of its last card."""
    joined = dict(lines)
    unfinished: dict[Seat, int] = {}
    for number, line in takewhile(lambda item: item[1].verb == "dh", lines.items()):
        if line.seat in unfinished:
            so_far = joined.pop(unfinished.pop(line.seat)).cards
            joined[number] = line._replace(cards=so_far + line.cards)
        if len(joined[number].cards) < hole_cards:
            unfinished[line.seat] = number
    return joined


@lru_cache(maxsize=64)
def _seat(player: str) -> Seat:
    if not (found := _SEAT.fullmatch(player)):
        raise Unreadable(
            _("{player} is not a player: they are p1, p2 and so on.").format(
                player=repr(player[:20])
            )
        )
    return int(found[1]) - 1


def _cards(words: list[str]) -> Cards:
    return parse_cards(" ".join(words))
