"""Quick players, and sittings played to order."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass, replace
from random import Random

from feltwise.bots.quick_hands import quick_hand
from feltwise.game.options import Options
from feltwise.game.sitting import Sitting
from feltwise.game.structure import Level, Structure
from feltwise.records.database.connection import DATABASE
from feltwise.records.database.forms.hand import hand_row
from feltwise.records.database.holdings import Holdings
from feltwise.records.database.library import Library
from feltwise.records.database.store import Store
from feltwise.rules.actions import AllIn, Discard, Fold, Muck, Show
from feltwise.rules.hand import Phase
from feltwise.rules.limits import NO_LIMIT
from feltwise.rules.seat_view import SeatView
from feltwise.rules.showdown import beaten

OWN_STRUCTURE = Structure(
    name="Quick",
    stack=400,
    levels=(Level(20), Level(60, 60)),
    seconds=60,
    big_blind_ante=True,
    shares=(5, 3, 1, 1),
)


def calling(view, style=None, luck=None):
    hand, seat = view.hand, view.seat
    if hand.phase is Phase.DISCARD:
        return Discard(seat, view.hole[0])
    if hand.phase is Phase.SHOW:
        return Muck(seat) if beaten(hand, seat) else Show(seat)
    return hand.check_or_call(seat)


def folding(view, style=None, luck=None):
    return Fold(view.seat) if view.hand.legal else calling(view)


def shoving(view, style=None, luck=None):
    legal = view.hand.legal
    if legal and legal.raise_to:
        return view.hand.bet_or_raise(view.seat, legal.raise_to[1])
    return calling(view)


def erratic(view, style, luck):
    hand, seat, legal, roll = view.hand, view.seat, view.hand.legal, luck.random()
    if legal and roll < (0.35 if legal.call else 0.03):
        return Fold(seat)
    if legal and legal.raise_to and roll > 0.85:
        least, most = legal.raise_to
        if roll > 0.97:
            return AllIn(seat) if hand.setup.variant.limit is NO_LIMIT else shoving(view)
        return hand.bet_or_raise(seat, min(most, least + luck.randrange(least)))
    return calling(view)


@dataclass
class Scripted:
    policy: object
    style: str

    def act(self, turn):
        return self.policy(turn.view, self.style, turn.luck)


def hiring(policy):
    """Bots that all play `policy(view, style, luck)`. A class of bot is hired as it is."""
    return policy if isinstance(policy, type) else lambda level, style: Scripted(policy, style)


def begin(game="holdem", seed=1, name="You", **choices):
    return Sitting.begin(replace(Options.usual(game), **choices), name, seed)


def one_action(sitting, policy=erratic):
    hand = sitting.hand
    luck = sitting.chance.stream("test", sitting.game.table.hand_number, len(sitting.actions))
    return sitting.after(policy(SeatView.of(hand, hand.to_act), None, luck))


def played_out(sitting, policy=erratic):
    while not sitting.hand.over:
        sitting = one_action(sitting, policy)
    return sitting


def hands_of(sitting, most, policy=erratic, seconds_a_hand=40):
    """Each hand as it ends. The person rebuys when broke, and some winners show."""
    luck = Random(sitting.chance.seed)
    for _ in range(most):
        sitting = played_out(sitting, policy)
        unseen = [seat for seat in sitting.hand.claimants if seat not in sitting.hand.shown]
        if unseen and luck.random() < 0.3:
            sitting = sitting.after(Show(unseen[0]))
        yield sitting
        game = sitting.settled
        if game.over:
            return
        if sitting.clock:
            sitting = replace(sitting, seconds=sitting.seconds + seconds_a_hand)
        sitting = sitting.next_hand(game.room_to_top_up if game.needs_rebuy else 0, quick_hand)


def store_hands(folder, sittings, bankroll=5_000):
    with closing(Store(folder)) as store:
        store.read()
        store.write(Holdings(bankroll), [hand_row(s, False, 1_800_000_000) for s in sittings])
    Library(folder).catch_up()


def query(folder, sql, *values):
    with closing(sqlite3.connect(folder / DATABASE, isolation_level=None)) as database:
        return database.execute(sql, values).fetchall()


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}
