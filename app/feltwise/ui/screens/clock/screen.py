"""The clock on show, with the host's buttons under it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QPushButton

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.routes import PageId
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
from feltwise.words.home_game import reading_of


class ClockScreen(Screen):
    keys = ClockKeys

    def __init__(self, keeper: Timekeeper, context: Context) -> None:
        super().__init__(context)
        self._keeper = keeper
        self._earlier: list[tuple[HomeGame, float]] = []  # each with the seconds that it moved on
        self.face, self.trouble = ClockFace(), ElidedLabel(kind="notice")
        who_wins = partial(context.routes.page.emit, PageId.WHO_WINS)
        tools = [button(_("Who wins?"), who_wins, "quiet", tip=_("The clock goes on meanwhile."))]
        self._header = header = Header(_("Host"), _("Blind clock"), [self.trouble], tools)
        self.projector = Projector(self, [header])
        self._acts: dict[Command, Callable[[], object]] = {
            ClockKeys.RUN: self._run,
            ClockKeys.NEXT: partial(self._move, HomeGame.skipped),
            ClockKeys.BACK: partial(self._move, HomeGame.turned_back),
            ClockKeys.LONGER: partial(self._move, lambda game, now: game.lengthened(60, now)),
            ClockKeys.SHORTER: partial(self._move, lambda game, now: game.lengthened(-60, now)),
            ClockKeys.OUT: partial(self._count, "out", 1),
            ClockKeys.BACK_IN: partial(self._count, "out", -1),
            ClockKeys.REBUY: partial(self._count, "rebuys", 1),
            ClockKeys.LATE: partial(self._count, "entrants", 1),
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
        items[_("Take back a rebuy")] = partial(self._count, "rebuys", -1)
        items[_("Take back an entry")] = partial(self._count, "entrants", -1)
        self.more = menu_button(_("More"), items)
        buttons = self.run, self.out, self.rebuy, self.deal, self.more, self.undo
        self.lay_out(header, self.face)
        foot = frame("footer", row(*buttons, STRETCH, self.projector.button, margins=(10, 6)))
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

    def _count(self, what: str, more: int) -> None:
        try:
            game = replace(self._game, **{what: getattr(self._game, what) + more})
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
        else:
            DealDialog(self, self._game).open()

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
