"""Time and luck in the monkey's hands, so that a seed all but repeats itself at any load."""

import itertools
import time
from random import Random

from PySide6.QtCore import QVariantAnimation

from feltwise.game.sitting import Sitting
from feltwise.ui.screens.game import hand_over
from feltwise.ui.table import animation_queue, view


class WoundByHand(QVariantAnimation):
    """It stands wherever `setCurrentTime` last put it, with its pieces in the air."""

    held = False

    def start(self):
        self.held = False
        super().start()
        self.pause()

    def setPaused(self, paused):
        self.held = paused


def is_running(clock):
    if isinstance(clock, WoundByHand):
        return clock.state() is clock.State.Paused and not clock.held
    return clock.state() is clock.State.Running


def stop_the_clocks(patch):
    now = time.monotonic()
    patch.setattr(time, "monotonic", lambda: now)  # blinds still rise, by the time credited
    patch.setattr(animation_queue, "QVariantAnimation", WoundByHand)
    patch.setattr(view, "GUARD_MS", 0)
    patch.setattr(hand_over, "GUARD_MS", 0)


def shorten_the_guard(patch):
    """A button is deaf for as many of the monkey's gestures as it is for a hasty person's."""
    patch.setattr(view, "GUARD_MS", 20)
    patch.setattr(hand_over, "GUARD_MS", 20)


def seed_all_luck(patch, seed):
    seeds, begin, sow = itertools.count(seed * 10**6), Sitting.begin, Random.seed
    patch.setattr(Sitting, "begin", lambda options, name, _=None: begin(options, name, next(seeds)))
    patch.setattr(Random, "seed", lambda luck, a=None: sow(luck, next(seeds) if a is None else a))
