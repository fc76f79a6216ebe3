"""What sound play does at each kind of table, as `tools/training/sound_play.py` counted it."""

import csv
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import inf
from string import ascii_lowercase
from typing import NamedTuple

from feltwise.game.habits import POSTFLOP, PREFLOP, Stat
from feltwise.odds.grid import HandClass, every_class
from feltwise.rules.positions import Position
from feltwise.rules.variants import VARIANTS

DEPTHS = {16: 20, 30: 40, 55: 100}  # from so many big blinds on, a stack is taken for so many
SHARES = ascii_lowercase  # a letter for each 4%, from none to all

# Sound play often just completes the small blind. To raise those hands instead is no fault.
RAISED_OR_COMPLETED = Stat.PFR, Stat.OPEN, Stat.STEAL


class TableKind(NamedTuple):
    variant: str
    seats: int
    depth: int  # one of DEPTHS
    antes: bool  # beside two blinds

    @property
    def sampled(self) -> "TableKind":
        """Whose play after the flop stands for this one's."""
        return self._replace(seats=2 if self.seats == 2 else 6, antes=False)


class Norm(NamedTuple):
    share: float
    chances: float = inf  # from which it was sampled, unless it was worked out
    leeway: float = 0  # by which it may be higher: see RAISED_OR_COMPLETED


@dataclass(frozen=True, eq=False)
class SoundSeat:
    norms: Mapping[Stat, Norm]
    played: Mapping[HandClass, float]  # VPIP
    dead_money: float  # big blinds a hand that each seat leaves in showdowns by folding


def role(position: Position) -> Position:
    """After the flop, the seats between the blinds and the button are counted as one."""
    own = Position.SMALL_BLIND, Position.BIG_BLIND, Position.BUTTON
    return position if position in own else Position.CUT_OFF


@cache
def sound_seat(kind: TableKind, position: Position) -> SoundSeat | None:
    """None where sound play has not been counted."""
    if kind.variant not in VARIANTS:  # a fixed limit, which is played far more loosely
        return None
    before = _rows(kind.variant, "preflop").get((kind, position))
    after = _rows(kind.variant, "postflop").get((kind.sampled, role(position)))
    if not (before and after):
        return None
    norms = {
        stat: Norm(float(before[stat.name]), leeway=float(before.get(f"{stat.name}_leeway", 0)))
        for stat in PREFLOP
    }
    for stat in POSTFLOP:
        norms[stat] = Norm(*map(float, after[stat.name].split(" of ")))
    shares = (SHARES.index(letter) / (len(SHARES) - 1) for letter in before["played"])
    played = dict(zip(every_class(VARIANTS[kind.variant]), shares, strict=True))
    return SoundSeat(norms, played, float(after["dead_money"]) / kind.seats)


@cache
def _rows(variant: str, part: str) -> dict[tuple[TableKind, Position], dict[str, str]]:
    path = files("feltwise_resources") / "sound_play" / f"{variant}-{part}.csv"
    return {
        (
            TableKind(variant, int(row["seats"]), int(row["depth"]), row["antes"] == "1"),
            Position(row["position"]),
        ): row
        for row in csv.DictReader(path.read_text("utf-8").splitlines())
    }
