"""Plays game after game in a folder, and logs all that a table would show. Run by test_kills."""

import json
import os
import sys
import time
import zlib
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtCore import QCoreApplication, QTimer

from feltwise.control.play.controller import Controller, Pause
from feltwise.control.play.cues import Break, Prompt, Step, Thinking
from feltwise.control.saving.room import Room
from feltwise.game.cash import TOP_UP_POINTS, CashGame
from feltwise.game.options import CHOICES, FIELD_SIZES, GAMES, HOUSE_RULES, SIT_AND_GO
from feltwise.rules.actions import Show
from feltwise.rules.hand import Phase
from tests.support.sittings import OWN_STRUCTURE, begin, erratic, hiring


def picture(view):
    """Stands for every card and chip in the view."""
    hand = view.hand
    return zlib.crc32(repr((hand.events, hand.holes, hand.stacks)).encode())


def placings(finishes):
    return zlib.crc32(repr(finishes).encode())


class Person:
    def __init__(self, folder, log, seed):
        self.log = os.open(log, os.O_WRONLY | os.O_CREAT)
        self.luck = Random(seed)
        self.room = Room.open(folder)
        self.room.trouble.connect(lambda text: self.note("trouble", text))
        for text in self.room.notices:
            self.note("trouble", text)
        self.controller = None

    def note(self, *facts):
        os.write(self.log, json.dumps(facts).encode() + b"\n")

    def sit(self):
        if self.controller:
            self.controller.close()
        resumed = self.room.saved is not None
        if not resumed:
            # No seed: only the store can bring these cards back.
            game = self.luck.choice((*GAMES, *[SIT_AND_GO] * 4))
            self.room.buy_in(
                begin(
                    game,
                    seed=None,
                    depth=20,
                    field_size=self.luck.choice((9, 9, *FIELD_SIZES)),
                    cards=self.luck.choice((*CHOICES["cards"], *["holdem"] * 8)),
                    own_structure=self.luck.choice((None, None, OWN_STRUCTURE)),
                    schedule="hyper",
                    ante=True,
                    fast_fold=self.luck.random() < 0.6,
                    **{rule: self.luck.random() < 0.5 for rule in HOUSE_RULES},
                )
            )
        sitting = self.room.saved
        self.id, self.answered_at = sitting.id, sitting.seconds
        self.note("clock at most", self.id, sitting.seconds, time.monotonic())
        self.controller = Controller(self.room, sitting, hiring(erratic))
        self.controller.top_up_under = self.luck.choice(TOP_UP_POINTS)
        self.controller.cued.connect(self.see)
        self.controller.left.connect(self.see_result)
        self.controller.start(resumed)

    def see(self, cue):
        if isinstance(cue, Thinking):
            return
        number = cue.game.table.hand_number if isinstance(cue, Step) else cue.token.hand
        self.note(
            "shown", self.id, number, len(cue.view.hand.events), cue.view.seat, picture(cue.view)
        )
        if isinstance(cue, Step) and self.luck.random() < 0.1:
            QTimer.singleShot(0, partial(self.controller.fold_ahead, number))
        if isinstance(cue, Step | Break) and cue.game.finishes:
            self.note("placed", self.id, len(cue.game.finishes), placings(cue.game.finishes))
        if isinstance(cue, Prompt | Break):
            self.note("clock at least", self.id, self.answered_at)
            self.answer(cue)

    def see_result(self, result):
        self.note("left", self.id, result.paid_in, result.paid_out, result.place)
        QTimer.singleShot(0, self.sit)

    def answer(self, cue):
        controller, roll = self.controller, self.luck.random()
        hand, seat = cue.view.hand, cue.view.seat
        if controller.clock:
            now = time.monotonic()
            self.answered_at = controller.clock.elapsed(now) + 10
            self.note("clock at most", self.id, self.answered_at, now)
            controller.credit(10)
        if roll < 0.04:
            controller.leave()
        elif isinstance(cue, Prompt) and roll < 0.15 and hand.phase is not Phase.SHOW:
            self.run_out_of_time(cue)
        elif isinstance(cue, Prompt):
            controller.act(cue.token, erratic(cue.view, None, self.luck))
        elif roll < 0.5 and seat in hand.claimants and seat not in hand.shown:
            controller.act(cue.token, Show(seat))
        elif isinstance(cue.game, CashGame):
            controller.topping_up = roll > 0.7 or not cue.game.at_stake
            controller.next_hand(cue.token)
        elif cue.game.over or (cue.game.finish and roll < 0.5):
            controller.leave()
        else:
            controller.next_hand(cue.token)

    def run_out_of_time(self, prompt):
        self.note("timed out", self.id, prompt.token.hand, len(prompt.view.hand.events))
        self.controller.turn_timer.ran_out.emit(prompt.token)
        self.controller.set_paused(Pause.USER, False)  # as two in a row pause the table


def run(kind):
    app = QCoreApplication()
    print("opening", flush=True)
    person = kind(Path(sys.argv[1]), sys.argv[2], sys.argv[3])
    person.sit()
    QTimer.singleShot(60_000, app.quit)  # should the test itself have died
    app.exec()


if __name__ == "__main__":
    run(Person)
