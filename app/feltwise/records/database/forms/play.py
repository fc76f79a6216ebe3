"""The stored forms of a set-up and of actions.

Every word that the forms write must be readable for ever, so each is spelt out
here, and none is taken from the name of a class or a field.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, TypeVar

from feltwise.base.language import N_, _
from feltwise.records.record import Unreadable
from feltwise.rules import actions as act
from feltwise.rules.actions import Action
from feltwise.rules.cards import cards_text, parse_cards
from feltwise.rules.pots import OddChip
from feltwise.rules.retelling import SeatTurn
from feltwise.rules.setup import Setup, unusual_big_bet
from feltwise.rules.variants import PLAYED

T = TypeVar("T")
Form = dict[str, Any]

_KINDS: dict[str, Any] = {
    "fold": act.Fold,
    "check": act.Check,
    "call": act.Call,
    "all-in": act.AllIn,
    "bet": act.Bet,
    "raise": act.Raise,
    "discard": act.Discard,
    "show": act.Show,
    "muck": act.Muck,
    "hole": act.DealHole,
}
_WORDS = {kind: word for word, kind in _KINDS.items()}

to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def storable(text: str) -> str:
    """SQLite refuses half of a surrogate pair, which a paste can bring."""
    return text.encode(errors="replace").decode()


def typed(kind: type[T], value: object) -> T:
    if type(value) is not kind:
        raise TypeError(f"{value!r} is not of type {kind.__name__}")
    return value


def chips(value: object) -> int:
    if (amount := typed(int, value)) < 0:
        raise ValueError(f"{amount} is not an amount of chips")
    return amount


@contextmanager
def decoding(
    refusal: str = N_("What was stored cannot be read: {cause}"), **slots: object
) -> Iterator[None]:
    """Spoilt text fails in many ways, and all of them mean the same."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError) as error:
        raise Unreadable(_(refusal).format(cause=repr(error), **slots)) from error


def write_setup(setup: Setup) -> Form:
    """Few hands have a house rule, so each is written only where it holds."""
    house = {"house_straddle": setup.house_straddle, "run_twice": setup.run_twice}
    fixed = {"big_bet": setup.fixed_bets[1], "uncapped_heads_up": setup.uncapped_heads_up}
    return {
        "variant": setup.variant.key,
        **(fixed if setup.variant.fixed_limit else {}),
        "stacks": setup.stacks,
        "min_bet": setup.min_bet,
        "blinds": setup.blinds,
        "antes": setup.antes,
        "dead_antes": setup.dead_antes,
        "posts": setup.posts,
        "dead_blinds": setup.dead_blinds,
        "dead_button": setup.dead_button,
        "odd_chip": setup.odd_chip.value,
        **{rule: True for rule, holds in house.items() if holds},
        **({"cash_drop": setup.cash_drop} if setup.cash_drop else {}),
    }


def read_setup(form: Form, face_up_for_all_ins: bool = False) -> Setup:
    """`face_up_for_all_ins` has a column of its own."""
    variant = PLAYED[form["variant"]]
    return Setup(
        variant=variant,
        big_bet=unusual_big_bet(form["min_bet"], form["big_bet"]) if variant.fixed_limit else None,
        uncapped_heads_up=variant.fixed_limit and typed(bool, form["uncapped_heads_up"]),
        stacks=tuple(form["stacks"]),
        min_bet=form["min_bet"],
        blinds=tuple(form["blinds"]),
        antes=tuple(form["antes"]),
        dead_antes=typed(bool, form["dead_antes"]),
        posts=tuple(form["posts"]),
        dead_blinds=tuple(form["dead_blinds"]),
        dead_button=typed(bool, form["dead_button"]),
        odd_chip=OddChip(form["odd_chip"]),
        face_up_for_all_ins=face_up_for_all_ins,
        house_straddle=typed(bool, form.get("house_straddle", False)),
        run_twice=typed(bool, form.get("run_twice", False)),
        cash_drop=chips(form.get("cash_drop", 0)),
    )


def write_actions(actions: Iterable[Action]) -> str:
    """As in `2 raise 30,0 fold,1 call`, with seats counted from 0."""
    return ",".join(map(_words, actions))


def read_actions(text: str) -> list[Any]:
    """Whether each has a place in its hand, as a deal has in none with a deck, the referee says."""
    return list(map(_action, text.split(","))) if text else []


def write_turns(turns: Iterable[SeatTurn]) -> str:
    """As in `2 0,2 1`: the seat, and how often it had acted."""
    return ",".join(f"{seat} {before}" for seat, before in sorted(turns))


def read_turns(text: str) -> frozenset[SeatTurn]:
    pairs = (each.split() for each in text.split(",") if each)
    return frozenset((int(seat), int(before)) for seat, before in pairs)


@lru_cache(maxsize=1024)  # most recur in every hand
def _words(action: Action) -> str:
    if isinstance(action, act.DealBoard):
        return f"board {cards_text(action.cards)}"
    words = f"{action.seat:d} {_WORDS[type(action)]}"
    match action:
        case act.DealHole() | act.Show() if action.cards:
            return f"{words} {cards_text(action.cards)}"
        case act.Bet() | act.Raise():
            return f"{words} {action.to}"
        case act.Discard():
            return f"{words} {action.card}"
    return words


def _action(text: str) -> object:
    match text.split():
        case ["board", cards]:
            return act.DealBoard(parse_cards(cards))
        case [seat, word]:
            return _KINDS[word](int(seat))
        case [seat, "bet" | "raise" as word, to]:
            return _KINDS[word](int(seat), int(to))
        case [seat, "hole" | "show" as word, cards]:
            return _KINDS[word](int(seat), parse_cards(cards))
        case [seat, "discard", card]:
            return act.Discard(int(seat), *parse_cards(card))
    raise ValueError(f"{text!r} is not an action")
