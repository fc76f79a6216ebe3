"""All of Study: the strip, the moves, the chart, and what opens over them."""

from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtGui import QFocusEvent, QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.study_desk import StudyDesk
from feltwise.rules.actions import Fold
from feltwise.rules.events import Acted
from feltwise.teach.study import wording
from feltwise.teach.study.line import cards_due
from feltwise.teach.study.saved import SavedSpots
from feltwise.teach.study.study import BLIND, Study
from feltwise.teach.training.practice import Practice
from feltwise.ui.screens.study.chart_area import ChartArea
from feltwise.ui.screens.study.forms import CardsForm, SizeForm
from feltwise.ui.screens.study.keys import StudyKeys
from feltwise.ui.screens.study.move_row import MoveRow
from feltwise.ui.screens.study.notices import Notices
from feltwise.ui.screens.study.saved_spots import OpenForm, SaveForm
from feltwise.ui.screens.study.spot_form import SpotForm
from feltwise.ui.screens.study.status import StatusLine
from feltwise.ui.screens.study.strip import OPENS, Face, LineStrip, LineTile
from feltwise.ui.screens.study.table_form import TableForm
from feltwise.ui.widgets.commands import KeyPress
from feltwise.ui.widgets.controls import button, forbid, menu_button, restyle
from feltwise.ui.widgets.layouts import column, row

_FIRST_POT, _FIRST_STACK, _FIRST_RANGES = 6 * BLIND, 97 * BLIND, ("35%", "25%")


class StudyView(QWidget):
    def __init__(self, context: Context, study: Study) -> None:
        super().__init__()
        self._routes, self.spots, self.luck = context.routes, SavedSpots(context.profile), Random()
        self.desk = desk = StudyDesk(self, study)
        self.table, self.strip, self.moves = LineTile(), LineStrip(), MoveRow()
        self.notices, self.area, self.status = (
            Notices(desk),
            ChartArea(desk, self),
            StatusLine(desk),
        )
        self.table.act = self._set_table
        self.table.setToolTip(StudyKeys.TABLE.tip())
        self.back = button("‹", partial(self._step, -1), "arrow", name=_("Back"))
        self.forward = button("›", partial(self._step, 1), "arrow", name=_("Forward"))
        self.lock, self.edit = (
            button(_("Lock…"), self._lock, "move"),
            button("", self._edit, "move"),
        )
        self.train = button(_("Train this spot"), self._train, "move")
        items = {StudyKeys.SAVE.menu_text: self._save, StudyKeys.OPEN.menu_text: self._open}
        self.saved = menu_button(
            _("Spots"), items | {_("Start from a flop…"): self._start_at_a_flop}
        )
        restyle(self.saved, small=True)
        line = row(self.table, self.strip, gap=10, grow=self.strip)
        moves = row(
            self.back, self.forward, self.moves, self.lock, self.edit, gap=4, grow=self.moves
        )
        foot = row(self.status, self.saved, self.train, gap=4, grow=self.status)
        body = column(moves, self.notices, self.area, foot, gap=5, grow=self.area)
        self.setLayout(column(line, body, gap=7, margins=(10, 6), grow=body))
        self.strip.chosen.connect(desk.open)
        self.strip.cards_chosen.connect(self._pick_at)
        self.moves.moved.connect(self._move)
        self.moves.own_size.connect(self._own_size)
        self.moves.pick.connect(self._pick)
        self.moves.deal.connect(self._deal)
        desk.moved.connect(self._show_line)
        desk.answered.connect(self._show_controls)
        self._bind_keys()
        self._show_line()

    @property
    def study(self) -> Study:
        return self.desk.study

    def focusInEvent(self, event: QFocusEvent) -> None:
        """As a focus proxy, the strip would take the table's tile out of Tab's round."""
        self.strip.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.desk.wake()

    def hideEvent(self, event: QHideEvent) -> None:
        """A minimised window goes on solving."""
        if not event.spontaneous():
            self.desk.rest()

    def _bind_keys(self) -> None:
        keys, desk = StudyKeys, self.desk
        keys.BACK.bind(self, partial(self._step, -1))
        keys.FORWARD.bind(self, partial(self._step, 1))
        keys.START.bind(self, lambda: self._step(-len(self.study.line)))
        keys.END.bind(self, lambda: self._step(len(self.study.line)))
        keys.MOVE.bind_keys(self, self._move_by_number, lambda: desk.moves)
        keys.FOLD.bind(self, self._fold, lambda: (legal := self.study.hand.legal) and legal.call)
        keys.CALL.bind(self, self._call, lambda: self.study.hand.legal)
        keys.OWN_SIZE.bind(self, self._own_size, lambda: self.study.hand.has_sizes)
        keys.PICK.bind(self, self._pick, lambda: self._deal_at is not None)
        keys.DEAL.bind(self, self._deal, lambda: self._deal_at is not None)
        keys.PLAYER.bind(self, self.area.next_player)
        keys.SOLVE.bind(self, self.status.stop_or_refine, self.status.solve.isVisible)
        keys.ASSUMES.bind(self, self.status.explain)
        keys.TABLE.bind(self, self._set_table)
        keys.EDIT.bind(self, self._edit)
        keys.LOCK.bind(self, self._lock, self.lock.isEnabled)
        keys.UNLOCK.bind(self, self.notices.release, lambda: self.study.locks)
        keys.TRAIN.bind(self, self._train, self.train.isEnabled)
        keys.SAVE.bind(self, self._save)
        keys.OPEN.bind(self, self._open)

    def _show_line(self) -> None:
        game, stacks = wording.table_words(self.study)
        self.table.wear(Face(game, stacks + OPENS))
        self.strip.show_study(self.study)
        self._show_controls()

    def _show_controls(self) -> None:
        study, answer = self.study, self.desk.answer
        self.moves.offer(study, self.desk.moves)
        self.back.setToolTip(StudyKeys.BACK.tip())
        self.forward.setToolTip(StudyKeys.FORWARD.tip())
        nobody = _("Nobody is to act here.") * (study.hand.betting.to_act is None)
        other = answer and self.desk.seat not in (None, study.hand.betting.to_act)
        other = other and self.desk.seat in study.hand.betting.live
        why_not = nobody or _("Look at the player to act first.") * bool(other)
        forbid(self.lock, why_not or self.desk.failure, StudyKeys.LOCK.tip())
        forbid(self.train, nobody, StudyKeys.TRAIN.tip())
        edit = _("Ranges…") if study.setup.variant.fixed_limit else _("Ranges, sizes…")
        self.edit.setText(edit if study.hand.board else _("Start from a flop…"))
        self.edit.setToolTip(StudyKeys.EDIT.tip())

    def _step(self, by: int) -> None:
        if (study := self.study.go(self.study.at + by)).at != self.study.at:
            self.desk.open(study)

    def _move(self, move: Acted) -> None:
        self.desk.open(self.study.then(move))

    def _move_by_number(self, press: KeyPress) -> None:
        for move in self.desk.moves[press.digit - 1 : press.digit]:
            self._move(move)

    def _fold(self) -> None:
        betting = self.study.hand.betting
        assert betting.to_act is not None
        self._move(betting.judge(Fold(betting.to_act), None))

    def _call(self) -> None:
        hand = self.study.hand
        assert hand.betting.to_act is not None
        self._move(hand.betting.judge(hand.check_or_call(hand.betting.to_act), None))

    def _own_size(self) -> None:
        SizeForm(self, self.study, self.desk.open).open()

    @property
    def _deal_at(self) -> int | None:
        """The place in the line of the cards that are due, or else of the last that fell."""
        study = self.study
        if cards_due(study.hand):
            return study.at
        return len(study.street_path) - 1 if study.hand.board else None

    def _pick(self) -> None:
        if (place := self._deal_at) is not None:
            self._pick_at(place)

    def _pick_at(self, place: int) -> None:
        CardsForm(self, self.study, place, self.luck, self.desk.open).open()

    def _deal(self) -> None:
        if (place := self._deal_at) is not None:
            self.desk.open(self.study.dealt_at_random(place, self.luck))

    def _set_table(self) -> None:
        TableForm(self, self.study, self.desk.open).open()

    def _edit(self) -> None:
        study = self.study
        if not study.hand.board:
            self._start_at_a_flop()
        elif (ranges := self.desk.opening_ranges()) is not None:
            title = _("Ranges") if study.setup.variant.fixed_limit else _("Ranges and sizes")
            SpotForm(self, title, study, ranges, self.desk.open).open()

    def _start_at_a_flop(self) -> None:
        variant = self.study.setup.variant
        board = tuple(sorted(self.luck.sample(variant.deck, 3), reverse=True))
        study = Study.from_a_board(variant, board, _FIRST_POT, _FIRST_STACK, _FIRST_RANGES)
        study, ranges = replace(study, sizes=self.study.sizes), dict(enumerate(_FIRST_RANGES))
        SpotForm(self, _("Start from a flop"), study, ranges, self.desk.open).open()

    def _lock(self) -> None:
        answer, chart = self.desk.current, self.area.view
        if answer and chart and answer.chart and answer.chart.moves:
            from feltwise.ui.screens.study.lock_form import LockForm  # NumPy is loaded by now

            LockForm(self, answer, chart.kind, chart.cell, self.desk.open).open()

    def _train(self) -> None:
        self._routes.train.emit(Practice(self.study))

    def _save(self) -> None:
        SaveForm(self, self.spots, self.study, wording.suggested_name(self.study)).open()

    def _open(self) -> None:
        OpenForm(self, self.spots, self.desk.open).open()
