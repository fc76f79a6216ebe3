"""Who should go all-in, and who should call, at any stacks and for any prizes."""

import threading
from functools import partial

from feltwise.base.language import _
from feltwise.base.work import Progress
from feltwise.control.context import Context
from feltwise.control.jobs import Job
from feltwise.rules.actions import Seat
from feltwise.rules.errors import Refused
from feltwise.rules.events import Move
from feltwise.rules.positions import positions
from feltwise.rules.setup import Setup
from feltwise.teach.charts import telling
from feltwise.teach.charts.chart import Chart
from feltwise.teach.charts.push_fold import ANY_CROWD, BIG_BLIND, MOST_IN, PushFold
from feltwise.ui.panels.strategy.view import ChartView
from feltwise.ui.screens.push_fold.form import PushFoldForm
from feltwise.ui.screens.push_fold.keys import PushFoldKeys as Keys
from feltwise.ui.widgets.announcing import AfterTyping
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.layouts import column
from feltwise.ui.widgets.screen import Screen
from feltwise.words.hand_parts import position_label
from feltwise.words.numbers import in_words, listed, numeral

_DEEP = 20 * BIG_BLIND
_LEAST_GAIN = 0.001  # big blinds


class PushFoldPage(Screen):
    keys = Keys

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.turn = 0
        self.pushed: set[int] = set()  # turns
        self.solved: PushFold | None = None
        self.form, self.view = PushFoldForm(), ChartView()
        self.basis = label(kind="muted", wrap=True)
        self._voice = AfterTyping(self)
        self._job = Job(self, done=self._show, failed=self._refuse)
        self.setLayout(
            column(self.form, self.view, self.basis, gap=6, margins=(14, 6), grow=self.view)
        )
        self.form.changed.connect(self._ask)
        self.form.shown.connect(self._turn_to)
        self.form.toggled.connect(self._toggle)
        self.view.bind_keys(self)
        self.bind(
            {
                Keys.FOLD: partial(self._act, False),
                Keys.PUSH: partial(self._act, True),
                Keys.BACK: lambda: self._turn_to(max(0, self.turn - 1)),
            }
        )
        self._ask()

    def _act(self, pushes: bool) -> None:
        if self.turn < len(self.form.order) - 1:
            self.pushed |= {self.turn} if pushes else set()
            self._turn_to(self.turn + 1)

    def _toggle(self, turn: int) -> None:
        self.pushed ^= {turn}
        last = len(self.form.order) - 1
        self._turn_to(max(turn + 1, min(self.turn, last - (not self.pushed))))

    def _turn_to(self, turn: int) -> None:
        self.turn = turn
        self._ask()

    def _ask(self) -> None:
        order = self.form.order
        self.turn = min(self.turn, len(order) - 1)
        self.pushed = {turn for turn in self.pushed if turn < self.turn}
        if self.turn == len(order) - 1 and not self.pushed:  # or it would have won already
            self.pushed = {self.turn - 1}
        try:
            setup, prizes = self.form.read()
        except Refused as refusal:
            self._refuse(str(refusal))
            return
        same = self.solved and (self.solved.hand.setup, self.solved.prizes) == (setup, prizes)
        if not same:
            self.solved = None
            self.view.title.setText(_("Solving…"))
        pushed = {order[turn] for turn in self.pushed}
        self._job.start(partial(_chart, self.solved, setup, prizes, order[self.turn], pushed))

    def _refuse(self, why: str) -> None:
        self._job.cancel()
        self.form.show_line(self.turn, {})
        self.view.show_notice(why, _("No chart"))
        self.basis.clear()
        self._voice.say(why)

    def _show(self, found: tuple[PushFold, Chart | None]) -> None:
        solved, chart = found
        self.solved, order = solved, self.form.order
        line = solved.line({order[turn] for turn in self.pushed})
        moves = {seat: line[seat][1] for seat in order[: self.turn] if seat in line}
        self.form.show_line(self.turn, moves)
        names = [position_label(each) for each in positions(solved.hand.setup)]
        rivals = listed(names[seat] for seat, made in moves.items() if made.move is not Move.FOLD)
        title = _("{seat} against {rivals}") if rivals else _("{seat}, first in")
        title = title.format(seat=names[order[self.turn]], rivals=rivals)
        if chart:
            self.view.show_chart(chart, title)
            self._voice.say(telling.about(chart, title, chart.whole))
        else:
            why = _("This seat has no decision: the blinds and antes have left it none.")
            if order[self.turn] in line:
                why = _("With {count} players in already, this seat is taken to fold.")
            self.view.show_notice(why := why.format(count=in_words(MOST_IN)), title)
            self._voice.say(why)
        self.basis.setText(_assumed(solved))


def _chart(
    solved: PushFold | None,
    setup: Setup,
    prizes: tuple[int, ...],
    seat: Seat,
    pushed: set[Seat],
    cancel: threading.Event,
    _progress: Progress,
) -> tuple[PushFold, Chart | None]:
    solved = solved or PushFold.solve(setup, prizes, cancel)
    return solved, solved.chart(seat, pushed)


def _assumed(solved: PushFold) -> str:
    stacks = sorted(solved.hand.setup.stacks)
    gain = numeral(max(_LEAST_GAIN, max(solved.gains) / BIG_BLIND), 3)
    told = [
        _("Solved to {gain} BB a hand, by best response.").format(gain=gain),
        _("All-in or fold only, no rake, by ICM: values are prize money, told in BB.")
        if solved.by_prizes
        else _("All-in or fold only, no rake, for chips."),
        _("Pots of three or more are estimated, and folded cards ignored.") * (len(stacks) > 2),
        _("At most {count} go in.").format(count=in_words(MOST_IN)) * (len(stacks) > ANY_CROWD),
        _("Equity is against those who are in, or who would call."),
        _("This deep, smaller raises win more.") * (stacks[-2] > _DEEP),
    ]
    return " ".join(filter(None, told))
