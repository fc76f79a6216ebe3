"""Runs the `feltwise` command with one of these probes watching. See bench_table.py.

A probe is a generator. It yields a condition, and goes on once that holds.
"""

import resource
import sys
import threading
import time
from dataclasses import replace
from functools import partial
from itertools import pairwise
from statistics import median, quantiles

from feltwise.cli.main import main
from feltwise.cli.play import load_qt

load_qt()  # as the command does, but the probe needs it sooner

# ruff: noqa: E402
from PySide6.QtCore import Qt, QTimer

from feltwise.control.play.opponents import house_bot
from feltwise.game.options import Options
from feltwise.rules.events import HoleDealt
from feltwise.ui.shell import application
from feltwise.ui.shell.window import Window

THINKING_SECONDS, PACE_SECONDS = 0.5, 60
now = time.monotonic


def press(window, key):
    """Keys are shortcuts, which need an active window; a bare X server activates none."""
    from PySide6.QtTest import QTest  # late, or a launch would be timed with it

    if not window.isActiveWindow():
        window.activateWindow()
    QTest.keyClick(window.focusWidget() or window, key)


def after(seconds):
    end = now() + seconds
    return lambda: now() >= end


def cards_out(window):
    return any(key[0] == "hole" for key in window.table.table.felt.stage.showing)


def hand_number(window):
    return window.table.game.table.hand_number if window.table.game else 0


def _calling(prompt):
    return Qt.Key.Key_C


def _checking_or_folding(prompt):
    return Qt.Key.Key_F if (legal := prompt.view.hand.legal) and legal.call else Qt.Key.Key_C


def playing_until(window, done, choose=_calling):
    def play():
        prompt = window.table.table.turn.prompt
        press(window, choose(prompt) if prompt else Qt.Key.Key_N)
        return done()

    return play


def first_card(window):
    yield lambda: window.windowHandle().isExposed() and cards_out(window)
    window.table.table.felt.viewport().repaint()
    print(now())


def sit_and_go(window):
    yield after(1)
    clicked = now()
    window.lobby.games.cards["sit-and-go"].play.click()
    yield lambda: cards_out(window)
    print(f"{now() - clicked:.2f} s")


def frames(window, choose=_calling):
    """The gaps between the animation's ticks. Painting, and each new step, falls between two."""
    yield after(2)
    table, runs = window.table.table, [[]]
    table.queue._clock.valueChanged.connect(lambda ms: ms and runs[-1].append(now()))
    done = after(45)
    play = playing_until(window, done, choose)

    def play_and_note_rests():
        if table.queue.idle and runs[-1]:
            runs.append([])
        return play()

    yield play_and_note_rests
    gaps = [1_000 * (later - earlier) for run in runs for earlier, later in pairwise(run)]
    within = sum(gap <= 25 for gap in gaps) / len(gaps)
    print(
        f"{1_000 * len(gaps) / sum(gaps):.1f} a second; "
        f"{within:.1%} of {len(gaps):,} within 25 ms; "
        f"95th percentile {quantiles(gaps, n=20)[-1]:.1f} ms, worst {max(gaps):.0f} ms"
    )


def expert_frames(window):
    """The same, beside the real bots."""
    yield from frames(window)


def field(window):
    """Frames beside a field's other tables, with all their stacks on show; and what those tables
    ask of each thread. The clock runs ten times too fast, so they play ten times their due."""
    from feltwise.bots import quick_hands

    screen, play, on_gui, waits = window.table, quick_hands.quick_hand, [], []
    controller, gui = screen.controller, threading.get_ident()
    quick_hands.quick_hand = lambda deal: on_gui.append(threading.get_ident() == gui) or play(deal)
    opponents, thread = controller._thread.worker._opponents, controller._thread
    ask, answer, asked = thread.ask, opponents.answer, []
    thread.ask = lambda request: asked.append(now()) or ask(request)
    opponents.answer = lambda request: waits.append(now() - asked[-1]) or answer(request)
    screen.table.tabs.setCurrentWidget(screen.standings)
    screen.standings.listing.setCurrentIndex(1)
    hurry = QTimer(window, interval=100)
    hurry.timeout.connect(lambda: controller.credit(0.9))
    hurry.start()
    yield from frames(window, _checking_or_folding)
    print(
        f"  {len(on_gui)} hands elsewhere, {sum(on_gui)} of them on the GUI thread; a bot here "
        f"waits {1_000 * median(waits):.1f} ms for the worker, 95th percentile "
        f"{1_000 * quantiles(waits, n=20)[-1]:.1f} ms, in {len(waits)} decisions"
    )


def skipping_a_field(window):
    """From going out early to the winner."""
    screen, table = window.table, window.table.table

    def out():
        for key in (Qt.Key.Key_A, Qt.Key.Key_R, Qt.Key.Key_C) if table.turn.prompt else ():
            press(window, key)
        return table.overlay

    yield out
    began, left = now(), screen.game.left
    screen.tournament.skip_to_the_end()
    yield lambda: screen.game.over
    print(f"{now() - began:.1f} s, with {left} left")


def idle(window):
    yield lambda: window.table.table.turn.prompt
    yield after(1)
    before = time.process_time()
    yield 10  # seconds, with the probe itself asleep
    print(f"{(time.process_time() - before) / 10:.2%} of a core")


def memory(window):
    window.table.controller._room.bankroll = 10**6  # the probe calls everything, and rebuys
    yield playing_until(window, lambda: hand_number(window) > 100)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    print(f"{peak:.0f} MB resident at the peak, over 100 hands")


def skips(window):
    table, waits = window.table.table, []
    while len(waits) < 10:
        table.queue.skip()
        yield lambda: table.turn.prompt
        while table.turn.prompt:
            press(window, Qt.Key.Key_F)
            yield after(0.05)
        yield lambda: not table.in_hand
        number, pressed = hand_number(window), now()
        press(window, Qt.Key.Key_Space)
        yield lambda number=number: hand_number(window) > number and cards_out(window)
        yield lambda: table.step.view.hand.holes[0]
        waits.append(now() - pressed)
    print(f"{max(waits):.2f} s at worst, in {len(waits)} hands")


def pace(window, fast_fold=False):
    """A person who takes a second to act, and plays a quarter of hands by checking and calling.
    They fold the rest as soon as they may, and skip whatever can be skipped."""
    window.room.bankroll = 10**6
    window.settings.change(top_up_under=100, remember=False)
    window.sit_down(Options(fast_fold=fast_fold), seed=1)
    table, dealt, turned, decisions, folded = window.table.table, [], [], 0, []

    def note(times, step):
        if isinstance(getattr(step, "event", None), HoleDealt) and len(times) < len(folded):
            times.append(now() - folded[-1])

    table.queue.reached.connect(partial(note, dealt))
    table.queue.seen.connect(partial(note, turned))

    def plays():
        return hand_number(window) % 4 == 0

    def may_act():
        if not table.in_hand or table.step.view.hand.over:
            press(window, Qt.Key.Key_Space)
        fold = table.bar.buttons[0]
        return table.turn.prompt or (not plays() and fold.choice and fold.choice.early)

    yield lambda: table.step and may_act()
    began, done = now(), after(PACE_SECONDS)
    while not done():
        yield after(1)
        free = table.turn.prompt and not getattr(table.turn.prompt.view.hand.legal, "call", 0)
        folded += [] if plays() or free else [now()]
        press(window, Qt.Key.Key_C if plays() or free else Qt.Key.Key_F)
        decisions += 1
        yield may_act
    hours, hands = (now() - began) / 3_600, hand_number(window) - 1
    print(
        f"{decisions / hours:,.0f} decisions and {hands / hours:,.0f} hands an hour; from a fold, "
        f"cards fly in {median(dealt):.2f} s (worst of {len(dealt)}: {max(dealt):.2f}) "
        f"and have landed in {median(turned):.2f} s ({max(turned):.2f})"
    )


def fast_fold(window):
    yield from pace(window, fast_fold=True)


def closing(window):
    yield lambda: cards_out(window)
    print(now())


class ThinkingHard:
    """No subclass: importing the bots here would put NumPy on the launch that is being timed."""

    def __init__(self, level, style):
        self._bot = house_bot(level, style)

    def act(self, turn):
        end = now() + THINKING_SECONDS
        while now() < end:
            sum(range(100))
        return self._bot.act(turn)


class Probed(Window):
    def __init__(self, context):
        slow = PROBE in (frames, closing)
        super().__init__(replace(context, make_bot=ThinkingHard) if slow else context)
        self._probe, self._awaited = PROBE(self), lambda: True
        self._poll = QTimer(self, interval=5)
        self._poll.timeout.connect(self._carry_on)
        self._poll.start()

    def restoreGeometry(self, _saved):
        """As for someone who left the window at full size."""
        self.setGeometry(0, 0, 1920, 1080)
        return True

    def _carry_on(self):
        self._poll.setInterval(20 if PROBE in (frames, expert_frames, field) else 5)
        if not self._awaited():
            return
        self._awaited = next(self._probe, None)
        if self._awaited is None:
            self._poll.stop()
            self.close()
        elif isinstance(self._awaited, int):
            self._poll.setInterval(self._awaited * 1_000)
            self._awaited = lambda: True


if __name__ == "__main__":
    PROBE = globals()[sys.argv[1]]
    application.Window = Probed
    sys.exit(main(sys.argv[2:]))
