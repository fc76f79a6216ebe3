"""The main window, which joins the screens, the menus and the routes to one person's context."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QResizeEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QMainWindow, QWidget

from feltwise.base import language
from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.jobs import end_jobs
from feltwise.control.play.controller import Controller, Pause
from feltwise.control.routes import LeftTable, PageId, Review, Switch
from feltwise.game.options import Options
from feltwise.game.sitting import Sitting
from feltwise.records.progress import mend_progress
from feltwise.rules.seat_view import SeatView
from feltwise.teach.assignments.suffixes import is_class_file
from feltwise.ui import theme
from feltwise.ui.screens.game.screen import GameScreen
from feltwise.ui.shell import routing
from feltwise.ui.shell.cashier import Cashier
from feltwise.ui.shell.menus import MenuBar
from feltwise.ui.shell.not_saving import NotSaving
from feltwise.ui.shell.routing import Destination
from feltwise.ui.shell.screen_stack import ScreenStack
from feltwise.ui.shell.speaking import language_wanted, speak
from feltwise.ui.widgets.dialogs import Dialog, tell
from feltwise.ui.widgets.focus_ring import ring_the_focus
from feltwise.ui.widgets.job_dialog import JobDialog
from feltwise.ui.widgets.layouts import rescale

if TYPE_CHECKING:
    from feltwise.ui.shell.lobby import Lobby


class Window(QMainWindow):
    switched = Signal()  # to another profile, and so to another context

    def __init__(self, context: Context) -> None:
        super().__init__()
        speak(context.settings.now.language)
        self.routes = context.routes
        self._lobby: Lobby | None = None
        self._menus: MenuBar | None = None
        self._screens = ScreenStack(lambda: self.lobby)
        self._screens.turned.connect(self._turned)
        self.routes.screen.connect(self._screens.open_over)
        self.routes.page.connect(self._open_page)
        self.routes.play.connect(self.play)
        self.routes.rankings.connect(self._toggle_rankings)
        for route, destination in routing.destinations(self.routes):
            route.connect(partial(self._follow, destination))
        # Later, as whatever asks is among the things that will be deleted.
        self.routes.switch.connect(self.switch, Qt.ConnectionType.QueuedConnection)
        theme.load_fonts()
        ring_the_focus()
        self.setFont(theme.font())
        self.setWindowTitle("Feltwise")
        self.setWindowIcon(QIcon(str(theme.RESOURCES / "icons" / "feltwise.svg")))
        self.setAcceptDrops(True)
        self.setCentralWidget(self._screens)
        room_on_screen = self.screen().availableSize() - theme.size("window_frame").toSize()
        self.setMinimumSize(theme.size("window").toSize().boundedTo(room_on_screen))
        if not self.restoreGeometry(context.settings.geometry):
            self.resize(theme.size("first_window").toSize().boundedTo(room_on_screen))
        self._dressed_for: object = None
        self.take_up(context)

    @property
    def lobby(self) -> "Lobby":
        if self._lobby is None:
            from feltwise.ui.shell.lobby import Lobby  # which `feltwise play` does without

            self._lobby = Lobby(self.context)
            self._lobby.games.chosen.connect(self.play)
            self._lobby.games.resumed.connect(self.resume)
            self._lobby.games.abandoned.connect(self.cashier.ask_to_abandon)
            self._screens.add(self._lobby)
        return self._lobby

    @property
    def table(self) -> GameScreen | None:
        return self._screens.table

    @property
    def top(self) -> QWidget | None:
        """The screen that is showing."""
        return self._screens.page

    def open_lobby(self) -> None:
        self._screens.open_lobby()

    def play(self, options: Options) -> None:
        """Buy in and sit down, once any saved game has been left."""
        self.cashier.admit(options, self.sit_down)

    def sit_down(self, options: Options, seed: int | None = None) -> None:
        """Deal at once. Beside a saved game, or beyond the bankroll, the table is for practice."""
        sitting = Sitting.begin(options, self.settings.now.name, seed)
        for_money = not self.room.saved and self.room.can_afford(options.buy_in)
        self.open_table(sitting, buy_in=for_money)

    def resume(self) -> None:
        if saved := self.cashier.waiting:
            self.open_table(saved, resumed=True)

    def open_table(self, sitting: Sitting, resumed: bool = False, buy_in: bool = False) -> None:
        controller = Controller(self.room, sitting, self.context.make_bot, buy_in)
        table = GameScreen(controller, sitting.game.options, self.context)
        controller.left.connect(self._leave_table)
        table.done.connect(self._leave_table)
        table.to_settings.connect(self.open_settings)
        self._screens.open_table(table)
        controller.start(resumed)
        # Leaving the last game takes a moment, in which the person may have turned elsewhere.
        self._pause(Pause.DIALOG, QApplication.activeModalWidget() is not None)
        self._pause(Pause.MINIMISED, self.isMinimized())

    def open_files(self, paths: Sequence[Path]) -> None:
        if any(map(is_class_file, paths)):
            self.open_lobby()
            self.lobby.open_class_files(paths)
        else:
            self._follow(routing.FILES, paths)

    def open_settings(self) -> None:
        from feltwise.ui.screens.settings.form import SettingsForm

        if self._screens.in_the_lobby:
            self.lobby.enter(PageId.SETTINGS)
        else:
            dialog = Dialog(self, _("Settings"), SettingsForm(self.settings), _("Done"))
            dialog.yes.setFocus()  # in the first menu, a stray F for fold would choose French
            dialog.open()

    def switch(self, switch: Switch) -> None:
        """A game in progress is saved, and waits in its owner's lobby."""
        from feltwise.ui.shell.switching import switch_profile

        switch_profile(self, switch)

    def take_up(self, context: Context) -> None:
        """All that the window keeps of a person."""
        self.context, self.settings, self.room = context, context.settings, context.room
        self.setProperty("folder", None)  # where a file was last chosen
        self._dress()
        self.settings.changed.connect(self._dress)  # before any screen hears, and draws again
        self.settings.changed.connect(self._follow_language, Qt.ConnectionType.QueuedConnection)
        self.cashier = Cashier(self, self.room, context.make_bot, self._report, self.resume)
        self.put_up_bars()
        self.room.trouble.connect(self.report_trouble)
        context.watcher.start()

    def put_up_bars(self) -> None:
        """In place of any others, which would be another person's or in another language."""
        self.not_saving = NotSaving(self, self.context)
        if self._menus:
            self._menus.take_down()
        menus = self._menus = MenuBar(self, self.context)
        self.setMenuBar(menus)
        menus.to_lobby.connect(self._leave_table)
        menus.to_settings.connect(self.open_settings)
        menus.files_chosen.connect(self.open_files)
        menus.to_restore.connect(self._ask_to_restore)

    def afresh(self, change: Callable[[], None]) -> None:
        """Make a change with every screen closed. The lobby's pages remember progress, so they go
        too."""
        self._stop_everything()
        if lobby := self._lobby:
            self._lobby = None
            self._screens.discard(lobby)
        change()
        self.context.watcher.start()
        self.open_lobby()

    def report_notices(self) -> None:
        if self.room.notices:
            self.report_trouble("\n\n".join(self.room.notices))
        if damage := mend_progress(self.context.profile):
            tell(self, _("About your progress"), "\n\n".join(damage))

    def report_trouble(self, message: str) -> None:
        tell(self, _("About your saved games"), message)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self._pause(Pause.DIALOG, kind is QEvent.Type.WindowBlocked)
            if kind is QEvent.Type.WindowUnblocked and self.findChild(QFileDialog):
                self.room.lock_again()  # Qt's own opens each file that it lists
        elif kind is QEvent.Type.WindowStateChange:
            self._pause(Pause.MINIMISED, self.isMinimized())
        return super().event(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files_in(event):
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would have the files deleted
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        from feltwise.ui.panels.transfers import begin_import

        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if any(map(is_class_file, paths := _files_in(event))):
            self.open_files(paths)
        else:
            begin_import(self, self.context, paths)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._dress()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.not_saving.allows_closing():
            event.ignore()
            return
        end_jobs(self)
        self._stop_everything()  # first, as a screen may have borrowed the whole display
        self.settings.remember_geometry(self.saveGeometry())

    def _follow_language(self) -> None:
        if language_wanted(self.settings.now.language) is not language.current():
            from feltwise.ui.shell.switching import switch_language

            switch_language(self)

    def _leave_table(self) -> None:
        table = self.table
        self.open_lobby()
        if table:
            self._report(table.controller)

    def _report(self, controller: Controller) -> None:
        """On a game that was played, unless it waits to be resumed."""
        sitting = controller.sitting
        if controller.played and not self.room.is_saved(sitting):
            again = partial(
                self.sit_down if controller.practice else self.play, sitting.game.options
            )
            left = LeftTable(sitting.id, controller.result, again)
            if sitting.game.options.party:
                hands = sitting.game.table.hand_number - (not sitting.hand.over)
                game = sitting.between_hands
                self._screens.open_over(routing.PARTY_RESULT.build(game, hands, left, self.context))
            else:
                self.routes.review.emit(Review(left))

    def _stop_everything(self) -> None:
        for dialog in self.findChildren(JobDialog):
            end_jobs(dialog)
            dialog.dismiss()
        self._screens.close_all()
        self.cashier.close()
        self.context.watcher.stop()

    def _ask_to_restore(self) -> None:
        from feltwise.ui.shell.backups import ask_to_restore

        ask_to_restore(self, self.context, self.afresh)

    def _pause(self, reason: Pause, paused: bool) -> None:
        if self.table:
            self.table.controller.set_paused(reason, paused)

    def _follow(self, destination: Destination, target: object) -> None:
        self._screens.open_over(destination.build(target, self.context))

    def _toggle_rankings(self, view: SeatView | None) -> None:
        from feltwise.ui.panels.rankings.chart import toggle_rankings

        toggle_rankings(self, view)

    def _open_page(self, page: PageId) -> None:
        self.open_lobby()
        self.lobby.enter(page)

    def _turned(self, screen: QWidget) -> None:
        self.setWindowTitle(" – ".join(filter(None, [screen.windowTitle(), "Feltwise"])))
        self._pause(Pause.AWAY, bool(self._screens.over))
        if self._menus:
            self._menus.follow(screen)

    def _dress(self) -> None:
        """In the look that the person prefers, at the scale that the window allows."""
        now = self.settings.now
        theme.wear(theme.Look(now.high_contrast, now.text_size, now.four_colours), self.size())
        if self._dressed_for != (wanted := (theme.current_scale(), theme.look())):
            self._dressed_for = wanted
            self.setStyleSheet(theme.style_sheet())
            rescale(self)


def _files_in(drag: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in drag.mimeData().urls() if url.isLocalFile()]
