"""Spots that the person has saved by name, and the one that was last open."""

import zlib
from base64 import b64decode, b64encode
from contextlib import suppress
from hashlib import sha256
from typing import Any

from feltwise.base.language import _
from feltwise.profile import Profile
from feltwise.records.database.forms import play as forms
from feltwise.records.database.forms.play import Form, typed
from feltwise.records.database.forms.structure import read_prizes, write_prizes
from feltwise.records.progress import ProgressFile
from feltwise.rules.cards import cards_text, parse_cards
from feltwise.rules.errors import Refused
from feltwise.rules.setup import Setup
from feltwise.teach.study.line import Path, action_of, judged, moves_of
from feltwise.teach.study.study import (
    LARGEST_SIZE,
    STREETS,
    Lock,
    LockRule,
    StreetSizes,
    Study,
    TypedRange,
)

FORM = 1
LONGEST_NAME = 60
_MOST_SHARES = 100_000  # bytes of a lock


class SavedSpots:
    """Each is read only when it is opened, so one that is spoilt costs no other."""

    def __init__(self, profile: Profile) -> None:
        self._named, self._open = ProgressFile(profile, "spots"), ProgressFile(profile, "study")

    @property
    def trouble(self) -> str:
        return self._named.trouble

    @property
    def names(self) -> list[str]:
        self._named.read()
        names = (each.get("name") for each in self._named.entries.values() if type(each) is dict)
        return sorted({name for name in names if type(name) is str}, key=str.casefold)

    def save(self, name: str, study: Study) -> str:
        """Returns why it is not on the disk, if it is not."""
        self._named.save({_key(name): {"name": name, **write_study(study)}})
        return self.trouble if self._named.unsaved else ""

    def open(self, name: str) -> Study:
        """Raises `Refused`."""
        return read_study(self._named.entries.get(_key(name)))

    def delete(self, name: str) -> None:
        entries = self._named.entries.items()
        gone = (key for key, each in entries if type(each) is dict and each.get("name") == name)
        self._named.save(dict.fromkeys(gone))

    @property
    def last(self) -> Study | None:
        self._open.read()
        with suppress(Refused):
            return read_study(self._open.entries.get("open"))
        return None

    def remember(self, study: Study) -> None:
        self._open.save({"open": write_study(study)})


def _key(name: str) -> str:
    return sha256(name.encode(errors="replace")).hexdigest()[:16]


def write_table(setup: Setup, prizes: tuple[int, ...]) -> Form:
    """With lists for tuples, so that it equals what is read back from a progress file."""
    fields = forms.write_setup(setup).items()
    as_read = {key: list(each) if type(each) is tuple else each for key, each in fields}
    return {"setup": as_read, **write_prizes(prizes)}


def write_study(study: Study) -> Form:
    return {
        "form": FORM,
        **write_table(study.setup, study.prizes),
        "line": _write_path(study.line),
        "at": study.at,
        "begins": study.begins,
        "sizes": [{"bets": list(each.bets), "raises": list(each.raises)} for each in study.sizes],
        "sizes_ahead": study.sizes_ahead,
        "own_sizes": list(map(_write_path, study.own_sizes)),
        "ranges": [
            {"after": _write_path(each.after), "seat": each.seat, "range": each.text}
            for each in study.ranges
        ],
        "locks": list(map(_write_lock, study.locks)),
        "hero": study.hero,
        "hole": cards_text(study.hole),
    }


def read_study(form: Any) -> Study:
    """Every line goes before the referee again. Raises `Refused`."""
    try:
        if not (later := form["form"] > FORM):
            return _read_study(form)
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, zlib.error):
        later = False
    if later:
        raise Refused(_("This spot was saved by a later Feltwise."))
    raise Refused(_("This spot is damaged, and cannot be opened."))


def _read_study(form: Form) -> Study:
    setup = forms.read_setup(form["setup"])
    line, hero = _read_path(setup, form["line"]), form["hero"]
    study = Study(
        setup,
        read_prizes(form),
        line,
        typed(int, form["at"]),
        typed(int, form["begins"]),
        tuple(StreetSizes(_sizes(each["bets"]), _sizes(each["raises"])) for each in form["sizes"]),
        typed(bool, form["sizes_ahead"]),
        tuple(_read_path(setup, each) for each in form["own_sizes"]),
        tuple(
            TypedRange(
                _read_path(setup, each["after"]),
                setup.seats.index(each["seat"]),
                typed(str, each["range"]),
            )
            for each in form["ranges"]
        ),
        tuple(_read_lock(setup, each) for each in form["locks"]),
        None if hero is None else setup.seats.index(hero),
        parse_cards(form["hole"]),
    )
    whole = len(study.sizes) == len(STREETS) and all(map(moves_of, study.own_sizes))
    if not (whole and 0 <= study.begins <= study.at <= len(line)):
        raise ValueError
    return study


def _sizes(stored: list[float]) -> tuple[float, ...]:
    if not all(0 < each <= LARGEST_SIZE for each in stored):
        raise ValueError
    return tuple(map(float, stored))


def _write_path(path: Path) -> str:
    return forms.write_actions(map(action_of, path))


def _read_path(setup: Setup, text: str) -> Path:
    return judged(setup, forms.read_actions(text))


def _write_lock(lock: Lock) -> Form:
    return {
        "after": _write_path(lock.after),
        "moves": _write_path(lock.moves),
        "shares": b64encode(zlib.compress(lock.shares)).decode(),
        "rules": [
            {"moves": list(each.moves), "share": each.share, "kind": each.kind, "cells": each.cells}
            for each in lock.rules
        ],
        "earlier": list(map(_write_lock, lock.earlier)),
    }


def _read_lock(setup: Setup, form: Form) -> Lock:
    before = forms.read_actions(form["after"])
    ends = [judged(setup, [*before, move])[-1] for move in forms.read_actions(form["moves"])]
    moves, unpacking = moves_of(ends), zlib.decompressobj()
    shares = unpacking.decompress(b64decode(form["shares"]), _MOST_SHARES)
    rules = tuple(
        LockRule(
            tuple(map(range(len(moves)).index, each["moves"])),
            float(each["share"]),
            typed(str, each["kind"]),
            typed(str, each["cells"]),
        )
        for each in form["rules"]
    )
    sound = all(rule.moves and 0 <= rule.share <= 1 for rule in rules)
    if not (sound and unpacking.eof) or len(shares) % len(moves):
        raise ValueError
    earlier = tuple(_read_lock(setup, each | {"earlier": []}) for each in form["earlier"])
    return Lock(judged(setup, before), moves, shares, rules, earlier)
