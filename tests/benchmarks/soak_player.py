"""Plays hand after hand in the real window, as fast as it will go. See bench_soak.py.

Its methods are generators, which yield whenever the window should have a turn.
"""

import time
from random import Random

from PySide6.QtCore import QObject, QTimer

from feltwise.bots.house.bot import HouseBot
from feltwise.control.jobs import any_running
from feltwise.control.play.cues import Break
from feltwise.game.options import Options, seat_choices
from feltwise.teach.coach import analysis

# Most hands go at instant speed, with a regular for the coach. These few cost a great deal more.
ANIMATED_EVERY, EXPERT_COACH_EVERY = 40, 200
SEATS = 3  # where the game allows; a hand costs by its actions
PATIENCE_SECONDS = 120  # for one hand


class SoakPlayer(QObject):
    def __init__(self, window):
        super().__init__(window)
        self.hands = 0
        self._window, self._luck = window, Random(1)
        self._expert, analysis.adviser = analysis.adviser, self._adviser
        self._last_hand_at = time.monotonic()
        self._poll = QTimer(self, interval=3)
        window.settings.change(coach_depth="ranges")
        window.settings.change(coach=True, hud=True, sound=False, wait_between_hands=True)
        window.resize(1024, 640)
        window.open_lobby()

    def follow(self, script):
        def carry_on():
            stalled = time.monotonic() - self._last_hand_at > PATIENCE_SECONDS
            if stalled or next(script, "ended") == "ended":
                self._poll.stop()
                self._window.close()

        self._poll.timeout.connect(carry_on)
        self._poll.start()

    def play(self, game, until):
        """A tournament that ends, or a bankroll that does, is followed by another."""
        window = self._window
        while self.hands < until:
            screen = window.table
            if not screen or screen.options.game != game or screen.table.overlay:
                yield from self._move_to(game)
            else:
                yield from self._take_turn(screen.table)
            yield

    def rest(self):
        """Until the picture, the bots and the coach have all caught up."""
        table = self._window.table.table
        while not table.queue.idle or any_running():
            table.queue.finish()
            yield

    def _move_to(self, game):
        window = self._window
        if window.table and window.room.saved:
            window.table.controller.leave()
            while window.table:
                yield
        window.open_lobby()
        yield
        window.room.bankroll = 10**7  # it rebuys without end
        seats = min(seat_choices(game), key=lambda seats: abs(seats - SEATS))
        options = Options(game=game, seats=seats, opponents="tight", schedule="hyper")
        window.sit_down(options, seed=self.hands)
        window.table.table.queue.reached.connect(self._reached)
        self._set_the_pace()

    def _reached(self, cue):
        if isinstance(cue, Break):
            self.hands += 1
            self._last_hand_at = time.monotonic()

    def _set_the_pace(self):
        speed = "instant" if self.hands % ANIMATED_EVERY else "fast"
        if speed != self._window.settings.now.speed:
            self._window.settings.change(speed=speed, remember=False)

    def _take_turn(self, table):
        bar, prompt = table.bar, table.turn.prompt
        if not table.queue.idle:
            table.queue.finish()  # each movement is set going, painted once, and cut short
            return
        if prompt and self.hands % ANIMATED_EVERY == 0:
            self._window.table.coach.hints.button.click()
            yield from self.rest()
        if table.turn.discarding:
            table.turn.choose_card(prompt.view.hole[0])
            _press(bar, "Enter")
        elif prompt:
            _press(bar, self._luck.choices("FCR", [13, 6, 1])[0])
        elif table.step and table.step.view.hand.over:
            self._set_the_pace()
            _press(bar, "N")

    def _adviser(self):
        return HouseBot() if self.hands % EXPERT_COACH_EVERY else self._expert()


def _press(bar, key):
    """Without waiting out the moment for which a new button is deaf."""
    for button in bar.buttons:
        if button.choice and button.choice.key == key and button.choice.choose:
            return button.choice.choose()
    return None
