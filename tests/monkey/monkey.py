"""A monkey at the real window: a step of input, then every check, and again."""

import gc
import time
from collections import Counter, deque
from random import Random
from weakref import WeakSet

import shiboken6
from PySide6.QtCore import QEvent, QThread, QTimer
from PySide6.QtWidgets import QApplication

from feltwise.control.context import Context
from feltwise.control.jobs import any_running
from feltwise.profile import Profile
from feltwise.records.profiles import Profiles
from feltwise.ui.felt.view import FeltView
from feltwise.ui.screens.odds.answer import EquityStatus
from feltwise.ui.shell.window import Window
from feltwise.ui.table.view import TableView
from tests.monkey.books import Books
from tests.monkey.errands import Errands
from tests.monkey.lockstep import is_running
from tests.monkey.mischief import SIZES, Mischief
from tests.monkey.onlooker import check_pauses
from tests.monkey.paws import Paws
from tests.support.stops import stop_name

PATIENCE_SECONDS = 60  # for the next sign of life


class Monkey:
    """In lockstep it lets every thread finish before its next step. Otherwise it races them."""

    def __init__(self, seed, game, folder, lockstep, fence, complaints, onlooker):
        self._seed, self._folder, self._lockstep = seed, folder, lockstep
        self._fence, self._complaints, self._onlooker = fence, complaints, onlooker
        self.documents = fence.documents
        self.steps, self.last_steps = 0, deque(maxlen=30)
        self.places, self.reached, self._all_books = Counter(), Counter(), {}
        self._places_seen = WeakSet()
        self._journal = (folder / "steps.log").open("w", buffering=1, encoding="utf-8")
        self._luck = luck = Random(seed)
        self._paws = Paws(luck, self._note)
        self._mischief = Mischief(luck, self._paws, self._note)
        self.errands = Errands(game, luck, self._paws, self._mischief, self._note)
        self._inner_loops = QTimer(interval=20)
        self._inner_loops.timeout.connect(self._leave_inner_loop)
        self._inner_loops.start()
        self._launch()

    def step(self):
        self.steps += 1
        self._luck.seed(f"{self._seed} {self.steps}")
        self._act()
        self._let_events_through()
        if self._lockstep or self._luck.random() < 0.3:
            self._wait_for_threads()
        self._check()

    def check_nothing_lingers(self):
        """A screen or a dialog that has closed must take its memory with it."""
        self._wait_for_threads()
        for _ in range(2):  # Qt lets go of a slot only once its sender has been deleted
            gc.collect()
            self._let_events_through()
        kept = [type(each).__name__ for each in self._places_seen if not shiboken6.isValid(each)]
        assert not kept, f"closed, but still in memory: {kept}"

    def stop(self):
        self._inner_loops.stop()
        self._quit()
        self._journal.close()

    def _launch(self):
        profiles = Profiles(Profile(self._folder))
        self.window = Window(Context.open(profiles.last_opened(), profiles))
        self.window.switched.connect(self._switched)
        self._watch_the_room()
        self.window.resize(*SIZES[0])
        self.window.open_lobby()
        self.window.show()
        self._let_events_through()

    def _watch_the_room(self):
        """Each profile has books of its own."""
        self._room, folder = self.window.room, self.window.context.profile.folder
        self.books = self._all_books.setdefault(folder, Books(folder, self.reached))
        assert not self._room.notices
        self._room.trouble.connect(self._complaints.heard.append)

    def _switched(self):
        self.reached["switches"] += 1
        self.books.check(self._room)
        self._watch_the_room()

    def _quit(self):
        self._fence.choosers.clear()
        self._places_seen.clear()  # the program's end would free them
        self.window.close()
        self.window.room.close()
        self.window.deleteLater()
        self._let_events_through()

    def _act(self):
        window, luck, mischief = self.window, self._luck, self._mischief
        if not window.isVisible():
            self._note("launch again")
            self.reached["launches"] += 1
            self._quit()
            self._launch()
        elif self._fence.choosers:
            self._note("answer a file dialog")
            self._note(f"chose {self._fence.answer(luck)}")
            self.reached["file dialogs"] += 1
        elif popup := QApplication.activePopupWidget():
            mischief.choose_from(popup)
        elif window.isMinimized():
            mischief.restore(window) if luck.random() < 0.6 else self._let_time_pass()
        elif window.size().toTuple() != SIZES[0] and luck.random() < 0.03:
            mischief.resize(window, SIZES[0])  # a large one is slow to paint
        elif self._animations() and luck.random() < 0.3:
            self._let_time_pass()
        elif self.errands.single_minded:  # Esc, as a chart may lie over the button that it wants
            self.errands.run(window) if luck.random() < 0.95 else self._paws.press("Esc")
        else:
            moves = {self.errands.run: 960, mischief.change_a_setting: 20, mischief.open_a_menu: 7}
            moves |= {mischief.minimise: 5, mischief.resize: 2, self._take_a_while: 6}
            moves |= {mischief.quit: 1}
            luck.choices(list(moves), list(moves.values()))[0](window)

    def _animations(self):
        tables = self.window.top.findChildren(TableView) if self._away_from_lobby else []
        return [table.queue._clock for table in tables if is_running(table.queue._clock)]

    @property
    def _away_from_lobby(self):
        return self.window.top is not self.window._lobby

    def _let_time_pass(self):
        ms = self._luck.choice([30, 100, 250, 700, 2_000, 6_000])
        self._note(f"wait {ms} ms")
        for clock in self._animations()[:1]:
            while ms > 0 and is_running(clock):
                played = min(ms, clock.duration() - clock.currentTime())
                ms -= max(played, 1)
                clock.setCurrentTime(clock.currentTime() + played)

    def _take_a_while(self, window):
        self._note("think for a minute")
        if window.table and not window.table.controller.pauses:
            window.table.controller.credit(60)
            _wind_on(window.table.controller.turn_timer, 60)
        if not self._lockstep:  # long enough for a search box's delay
            end = time.perf_counter() + 0.35
            while time.perf_counter() < end:
                self._let_events_through()
                time.sleep(0.01)

    def _leave_inner_loop(self):
        """A context menu runs an event loop of its own, and the step waits until it closes."""
        if QThread.currentThread().loopLevel() and (popup := QApplication.activePopupWidget()):
            self._mischief.choose_from(popup)

    def _let_events_through(self):
        for _ in range(2):
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if not QApplication.activeWindow() and (front := self._front()):
            front.activateWindow()  # as a window manager would
            QApplication.processEvents()

    def _front(self):
        shown = [
            w for w in QApplication.topLevelWidgets() if isinstance(w, Window) and w.isVisible()
        ]
        return QApplication.activeModalWidget() or next(iter(shown), None)

    def _wait_for_threads(self):
        """Bots that play on by themselves may take as long as they like, if hands keep ending."""
        books, room, was_busy = self.books, self.window.room, False
        hands, since = books.reached["hands"], time.perf_counter()
        while (busy := not self._engine_waits() or any_running()) or was_busy:
            was_busy = busy  # one more turn delivers the last answer
            time.sleep(0.003 * busy)
            self._let_events_through()
            self._complaints.check()
            if room.entries and not room.writing:
                books.check(room)
            if books.reached["hands"] > hands:
                hands, since = books.reached["hands"], time.perf_counter()
            if time.perf_counter() - since > 1:
                self._cancel_long_odds()
            assert time.perf_counter() - since < PATIENCE_SECONDS, "the game hangs"

    def _cancel_long_odds(self):
        """Refined twice, they rightly take minutes."""
        for answer in self.window.findChildren(EquityStatus):
            if not answer.cancel.isHidden():
                self._note("cancel the odds")
                answer.cancel.click()

    def _engine_waits(self):
        """For the person or the picture: no bot is thinking, and nothing is being stored."""
        window = self.window
        if not window.isVisible():
            return True
        if window.room.writing or window.cashier._settling:
            return False
        if not window.table:
            return True
        controller = window.table.controller
        sitting = controller._sitting
        busy = controller._leaving or sitting.left
        return sitting.hand.to_act in (None, *sitting.people) and not busy

    def _check(self):
        window = self.window
        self._complaints.check()
        self._fence.check()
        self.books.check(window.room)
        if not window.isVisible():
            return
        place = window.top if self._away_from_lobby else window.lobby.page
        self._places_seen.add(place := QApplication.activeModalWidget() or place)
        self.places[stop_name(place)] += 1
        if window.table:
            check_pauses(window)
        if window.top is window.table:
            at_rest = self._onlooker.check_game(window.table, self.books, self._engine_waits())
            self.reached["felt at rest" if at_rest else "pieces in flight"] += 1
        elif self._away_from_lobby:
            for felt in window.top.findChildren(FeltView):
                if felt.isVisible():
                    self._onlooker.check_other_felt(felt)

    def _note(self, gesture):
        self.last_steps.append(line := f"{self.steps}: {gesture}")
        print(line, file=self._journal)


def _wind_on(timer, seconds):
    now = timer.now
    timer.now = lambda: now() + seconds
    timer.look()
