"""The answer's chart, and the choice of whose it is."""

from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.control.study_desk import StudyDesk
from feltwise.teach.study import wording
from feltwise.ui.art.canvas import CENTRE
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.forms import ComboBox
from feltwise.ui.widgets.layouts import column
from feltwise.words.numbers import percent
from feltwise.words.speech import sentences

if TYPE_CHECKING:
    from feltwise.teach.study.answer import Answer
    from feltwise.ui.panels.strategy.view import ChartView


class ChartArea(QWidget):
    """The chart's widgets need NumPy, so they wait for the first answer, whose thread loads it."""

    def __init__(self, desk: StudyDesk, keys_from: QWidget) -> None:
        super().__init__()
        self._desk, self._keys_from = desk, keys_from
        self.view: ChartView | None = None
        self.player = ComboBox({None: ""}, None, desk.look_at, name=_("Whose range"), kind="seat")
        self.player.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToContents)
        self._first = label(_("One moment…"), "muted", wrap=True, align=CENTRE)
        self._layout = column(self._first, self.player)
        self.setLayout(self._layout)
        self.player.hide()
        self._told: object = None
        self._offered: object = None
        desk.answered.connect(self._show)

    def next_player(self) -> None:
        if answer := self._desk.current:
            betting = answer.study.hand.betting
            seat = betting.live[(betting.live.index(answer.seat) + 1) % len(betting.live)]
            self._desk.look_at(None if seat == betting.to_act else seat)

    def _show(self) -> None:
        desk = self._desk
        if not (answer := desk.answer):
            words = desk.failure or _("Solving…")
            self.view.show_notice(words) if self.view else self._first.setText(words)
            self.player.hide()
            announce(self, desk.failure)
            return
        view, study = self.view or self._build(), answer.study
        self._offer_players(answer)
        title = wording.chart_title(study, answer.seat)
        if answer.chart:
            view.show_chart(answer.chart, title, study.hole if answer.seat == study.hero else ())
        else:
            view.show_notice(wording.prompt(study))
        if self._told != (now := (study, answer.seat)):
            self._told = now
            announce(self, _summary(answer, title), urgent=True)

    def _offer_players(self, answer: "Answer") -> None:
        names, live = wording.seat_names(answer.study), answer.study.hand.betting.live
        seats = {None: _("To act")} | {seat: names[seat] for seat in live}
        chosen = self._desk.seat if self._desk.seat in live else None
        if self._offered != (seats, chosen):  # not for nothing, as its list may be open
            self._offered = seats, chosen
            self.player.offer(seats, chosen)
        self.player.setVisible(bool(answer.chart))

    def _build(self) -> "ChartView":
        from feltwise.ui.panels.strategy.view import ChartView

        self.view = view = ChartView()
        self._first.hide()
        stops: list[QWidget] = [self.player]
        part: QWidget | None = view
        while part and (part := part.nextInFocusChain()) and part is not view:
            stops += [part] * bool(part.focusPolicy() & Qt.FocusPolicy.TabFocus)
        self._layout.addWidget(view)
        self._layout.removeWidget(self.player)
        view.heading.addWidget(self.player)
        for first, second in pairwise(stops):  # or Tab would come to them last of all
            QWidget.setTabOrder(first, second)
        view.bind_keys(self._keys_from)
        return view


def _summary(answer: "Answer", title: str) -> str:
    study, chart = answer.study, answer.chart
    said = [wording.line_words(study, study.path, most=1), wording.prompt(study)]
    if chart:
        shares = zip(chart.moves, chart.whole.shares, strict=True)
        each = (f"{wording.move_words(m, study.hand)} {percent(round(s, 2))}" for m, s in shares)
        said += [title, ", ".join(each)]
    return sentences(said)
