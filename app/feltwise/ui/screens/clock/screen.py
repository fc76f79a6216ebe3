"""The clock on show, with the host's buttons under it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QMenu, QPushButton

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.timekeeper import Timekeeper
from feltwise.game.home.game import HomeGame
from feltwise.rules.errors import Refused
from feltwise.ui.panels.projector import Projector
from feltwise.ui.screens.clock.deal import DealDialog, why_no_deal
from feltwise.ui.screens.clock.face import ClockFace
from feltwise.ui.screens.clock.keys import ClockKeys
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.commands import Command
from feltwise.ui.widgets.controls import ElidedLabel, button, forbid, menu_button
from feltwise.ui.widgets.layouts import STRETCH, frame, row
from feltwise.ui.widgets.screen import Header, Screen
from feltwise.ui.widgets.wrap import Wrap
from feltwise.words.home_game import reading_of

Earlier = list[tuple[HomeGame, float]]  # to undo: each with the seconds that it moved on


class ClockScreen(Screen):
    keys = ClockKeys
    ruling_wanted = Signal(bool)  # with whether the clock fills the screen

    def __init__(self, keeper: Timekeeper, earlier: Earlier, context: Context) -> None:
        super().__init__(context)
        self._keeper, self._earlier = keeper, earlier
        self.face, self.trouble = ClockFace(), ElidedLabel(kind="notice")
        self._header = header = Header(_("Host"), _("Blind clock"), [self.trouble])
        self.projector = Projector(self, [header])
        self._acts: dict[Command, Callable[[], object]] = {
            ClockKeys.RUN: self._run,
            ClockKeys.NEXT: partial(self._move, HomeGame.skipped),
            ClockKeys.BACK: partial(self._move, HomeGame.turned_back),
            ClockKeys.LONGER: partial(self._move, lambda game, now: game.lengthened(60, now)),
            ClockKeys.SHORTER: partial(self._move, lambda game, now: game.lengthened(-60, now)),
            ClockKeys.OUT: partial(self._count, out=1),
            ClockKeys.BACK_IN: partial(self._count, out=-1),
            ClockKeys.REBUY: self._rebuy,
            ClockKeys.LATE: partial(self._count, entrants=1),
            ClockKeys.UNDO: self._undo,
            ClockKeys.DEAL: self._deal,
            ClockKeys.READ_OUT: self._read_out,
            ClockKeys.CLOSE: self.projector.escape,
        }
        self.bind(self._acts)
        self.run = self._button("", ClockKeys.RUN, "primary")
        self.out = self._button(_("Player out"), ClockKeys.OUT)
        self.rebuy = self._button(_("Rebuy"), ClockKeys.REBUY)
        self.undo = self._button(_("Undo"), ClockKeys.UNDO, "quiet")
        self.deal = self._button(_("Make a deal…"), ClockKeys.DEAL)
        rare = ClockKeys.NEXT, ClockKeys.BACK, ClockKeys.LONGER, ClockKeys.SHORTER
        rare_too = ClockKeys.LATE, ClockKeys.BACK_IN
        items = {each.menu_text: self._acts[each] for each in (*rare, *rare_too)}
        items[_("Take back a rebuy")] = partial(self._count, rebuys=-1)
        items[_("Take back an entry")] = partial(self._count, entrants=-1)
        self.more = menu_button(_("More"), items)
        self.whose_rebuy = QMenu(self)
        back_in = partial(self._count, rebuys=1, out=-1)
        self.whose_rebuy.addAction(_("By a player who was counted out"), back_in)
        self.whose_rebuy.addAction(_("By a player who is still in"), partial(self._count, rebuys=1))
        meanwhile = _("The clock goes on meanwhile.")
        self.who_wins = button(_("Who wins?"), self._ask_who_wins, "quiet", tip=meanwhile)
        buttons = self.run, self.out, self.rebuy, self.deal, self.more, self.undo
        counting = frame("", row(*buttons, STRETCH))
        views = frame("", row(self.who_wins, self.projector.button))
        self.lay_out(header, self.face)
        foot = frame("footer", row(Wrap(counting, views, grow=[counting]), margins=(10, 6)))
        if (layout := self.layout()) is not None:
            layout.addWidget(foot)
        self.projector.switched.connect(self._name_the_view)
        self._name_the_view(False)
        keeper.changed.connect(self._refresh)
        self._refresh()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.face.setFocus()  # as a proxy, it would have Tab skip the header

    def shut(self) -> None:
        self.projector.shut()

    @property
    def _game(self) -> HomeGame:
        assert self._keeper.game
        return self._keeper.game

    def _button(self, text: str, command: Command, kind: str = "") -> QPushButton:
        return button(text, self._acts[command], kind, tip=command.tip())

    def _name_the_view(self, full: bool) -> None:
        self.projector.button.setText(_("Leave full screen") if full else _("Full screen"))
        self.projector.button.setToolTip(ClockKeys.FULL_SCREEN.tip(self.projector.button.text()))

    def _run(self) -> None:
        game, now = self._game, self._keeper.now()
        self._keeper.keep(game.paused(now) if game.running else game.resumed(now))
        announce(self, reading_of(self._game, now).state or _("Running"), urgent=True)

    def _move(self, change: Callable[[HomeGame, float], HomeGame]) -> None:
        was, now = self._game, self._keeper.now()
        game = change(was, now)
        self._earlier.append((was, game.elapsed(now) - was.elapsed(now)))
        self._keeper.keep(game)
        self._read_out()

    def _ask_who_wins(self) -> None:
        self.ruling_wanted.emit(self.projector.on)

    def _rebuy(self) -> None:
        """Only the host knows whether it brings a player back."""
        if self._game.out:
            menu = self.whose_rebuy
            menu.popup(self.out.mapToGlobal(QPoint(self.out.width(), -menu.sizeHint().height())))
            menu.setActiveAction(menu.actions()[0])
        else:
            self._count(rebuys=1)

    def _count(self, **more: int) -> None:
        try:
            counts = {what: getattr(self._game, what) + by for what, by in more.items()}
            game = replace(self._game, **counts)
        except Refused as refusal:
            announce(self, str(refusal), urgent=True)
            return
        ends = game.left == 1 < self._game.left
        self._earlier.append((self._game, 0))
        self._keeper.keep(game.paused(self._keeper.now()) if ends else game)
        self._read_out()

    def _undo(self) -> None:
        """The time that has passed since still counts."""
        if self._earlier:
            (was, moved), game, now = self._earlier.pop(), self._game, self._keeper.now()
            game = game.resumed(now) if was.running and game.left == 1 < was.left else game
            game = replace(was, banked=game.banked, started=game.started)
            self._keeper.keep(game.credited(-moved, now))
            self._read_out()

    def _deal(self) -> None:
        if why_not := why_no_deal(self._game):
            announce(self, why_not, urgent=True)
            return
        dialog = DealDialog(self, self._game)
        if self._game.running:  # nobody plays while the stacks are counted
            self._run()
            dialog.finished.connect(self._run)
        dialog.open()

    def _read_out(self) -> None:
        announce(self, reading_of(self._game, self._keeper.now()).in_full, urgent=True)

    def _refresh(self) -> None:
        if not (game := self._keeper.game):
            return
        now = self._keeper.now()
        self.face.show_reading(reading_of(game, now), game.stage(now).on_break)
        self.run.setText(_("Pause") if game.running else _("Resume") if game.banked else _("Start"))
        self.trouble.setText(trouble := self._keeper.trouble)
        self._header.setVisible(bool(trouble) or not self.projector.on)
        self.rebuy.setVisible(bool(game.rebuy_seconds or game.rebuys))
        for control, why_not, command in (
            (self.out, _("Only the winner is left.") * (game.left == 1), ClockKeys.OUT),
            (self.undo, _("There is nothing to undo.") * (not self._earlier), ClockKeys.UNDO),
            (self.deal, why_no_deal(game), ClockKeys.DEAL),
        ):
            if why_not and control.hasFocus():
                self.face.setFocus()
            forbid(control, why_not, command.tip())
