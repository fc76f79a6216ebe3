"""The line under the players: how good the figures are, or why there are none."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import NamedTuple

from PySide6.QtCore import Signal

from feltwise.base.language import _
from feltwise.base.work import Progress
from feltwise.control.jobs import Job
from feltwise.control.timers import timer
from feltwise.odds.equity import MAX_TRIALS, Equity, equity
from feltwise.odds.plan import Player
from feltwise.rules.cards import Cards
from feltwise.rules.variants import Variant
from feltwise.teach.explanations.ruling import Ruling, on_the_river
from feltwise.ui.widgets.announcing import AfterTyping
from feltwise.ui.widgets.controls import button, label, progress_bar, restyle
from feltwise.ui.widgets.layouts import Frame, column, row
from feltwise.words.numbers import percent, plural

FIRST_TRIALS = 400_000
REFINING = 25  # times the deals, for a fifth of the error
_OMAHA_COST = 4  # its deals are slower to judge
_PATIENCE_MS = 150  # quicker work shows no progress, so nothing flickers


class EquityQuery(NamedTuple):
    variant: Variant
    players: Sequence[Player]
    board: Cards
    dead: Cards


class EquityStatus(Frame):
    changed = Signal(object)  # the Equity, or None

    def __init__(self) -> None:
        super().__init__("answer")
        self.odds: Equity | None = None  # only ever for the latest question
        self.question: EquityQuery | None = None
        self.ruling: Ruling | None = None  # where nothing is left to chance
        self._trials = self._answered_with = 0
        self.words, self.progress = label(kind="muted", wrap=True), progress_bar(_("Deals done"))
        self._voice = AfterTyping(self)
        more = _("Deal {count} times as many hands, or every one if that is near")
        self.refine = button(_("Refine"), self._refine, tip=more.format(count=REFINING))
        self.cancel = button(_("Cancel"), self._cancel)
        words = column(self.words, self.progress, gap=2)
        self.setLayout(row(words, self.refine, self.cancel, grow=words))
        self._slow = timer(self, _PATIENCE_MS, self._show_work)
        self._job = Job(self, done=self._finished, failed=self.decline, progressed=self._progressed)

    def ask(self, question: EquityQuery) -> None:
        if question != self.question:
            self.question, self.odds, self._answered_with = question, None, 0
            self.ruling = on_the_river(question.variant, question.players, question.board)
            self._start(FIRST_TRIALS // (_OMAHA_COST if question.variant.must_use else 1))

    def decline(self, why: str, kind: str = "error") -> None:
        if why != self.words.text():
            self._voice.say(why)
        self.question = self.odds = self.ruling = None
        self._rest(why, kind)

    def _start(self, trials: int) -> None:
        assert self.question is not None
        self._trials = trials
        self.progress.setValue(0)
        self._slow.start()
        self._job.start(partial(_work_out, self.question, trials))

    def _refine(self) -> None:
        self._start(self._answered_with * REFINING or FIRST_TRIALS)
        self._show_work()

    def _cancel(self) -> None:
        self._rest(_quality(self.odds) if self.odds else _("Cancelled."), "muted")

    def _progressed(self, done: float) -> None:
        self.progress.setValue(round(100 * done))

    def _finished(self, odds: Equity) -> None:
        self.odds, self._answered_with = odds, self._trials
        if self.ruling:
            self._rest(self.ruling.why, "strong")
            self._voice.say(self.ruling.why)
            return
        self._rest(_quality(odds), "muted")
        each = _("Player {number}: {share}.")
        shares = (each.format(number=n, share=percent(s, 1)) for n, s in enumerate(odds.equity, 1))
        self._voice.say(_("Equity. {shares}").format(shares=" ".join(shares)))

    def _show_work(self) -> None:
        self._say(_("Dealing…"), "muted", working=True)

    def _rest(self, words: str, kind: str) -> None:
        self._job.cancel()
        self._slow.stop()
        self._say(words, kind, working=False)

    def _say(self, words: str, kind: str, working: bool) -> None:
        self.words.setText(words)
        restyle(self.words, kind=kind)
        final = (self.odds and self.odds.exact) or self._answered_with * REFINING > MAX_TRIALS
        self.progress.setVisible(working)
        # The button that appears takes the focus first, or hiding the other would move it away.
        shown, hidden = (self.cancel, self.refine) if working else (self.refine, self.cancel)
        shown.setVisible(working or (self.question is not None and not final))
        if hidden.hasFocus():
            shown.setFocus()
        hidden.hide()
        self.changed.emit(self.odds)


def _work_out(
    question: EquityQuery, trials: int, cancel: threading.Event, tell: Progress
) -> Equity:
    odds = equity(*question, trials=trials, progress=tell, cancel=cancel)
    return _evened(odds, question.players)


def _evened(odds: Equity, players: Sequence[Player]) -> Equity:
    """Players who hold the same differ only by the luck of the sample, so each gets their mean."""

    def even(shares: Sequence[float]) -> tuple[float, ...]:
        held = list(zip(players, shares, strict=True))
        return tuple(fmean(share for other, share in held if other == own) for own in players)

    return replace(odds, equity=even(odds.equity), win=even(odds.win), tie=even(odds.tie))


def _quality(odds: Equity) -> str:
    if odds.exact:
        return plural("Exact, over {count} deal.", "Exact, over {count} deals.", odds.trials)
    return plural(
        "Sampled from {count} deal. Standard error ±{error}.",
        "Sampled from {count} deals. Standard error ±{error}.",
        odds.trials,
        error=percent(round(max(odds.error), 5), 3),
    )
