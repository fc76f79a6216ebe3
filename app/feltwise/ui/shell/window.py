"""The main window: the lobby or a table, the menus, and the scale of everything."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QResizeEvent
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMainWindow, QWidget
from shiboken6 import isValid

from feltwise.base import language
from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.jobs import end_jobs
from feltwise.control.play.controller import Controller, Pause
from feltwise.control.routes import LeftTable, PageId, Review, Switch
from feltwise.game.options import Options
from feltwise.game.sitting import Sitting
from feltwise.profile import Profile
from feltwise.records.progress import mend_progress
from feltwise.rules.errors import Refused
from feltwise.rules.seat_view import SeatView
from feltwise.teach.assignments.suffixes import is_class_file
from feltwise.ui import theme
from feltwise.ui.screens.game.screen import GameScreen
from feltwise.ui.screens.settings.form import SettingsForm
from feltwise.ui.shell import routing
from feltwise.ui.shell.cashier import Cashier
from feltwise.ui.shell.menus import MenuBar
from feltwise.ui.shell.not_saving import NotSaving
from feltwise.ui.shell.routing import Destination
from feltwise.ui.shell.speaking import language_wanted, speak, speak_to
from feltwise.ui.widgets.dialogs import Dialog, tell
from feltwise.ui.widgets.focus_ring import ring_the_focus
from feltwise.ui.widgets.job_dialog import JobDialog
from feltwise.ui.widgets.layouts import rescale
from feltwise.ui.widgets.screen import Screen
from feltwise.ui.widgets.scroller import PageStack

if TYPE_CHECKING:
    from feltwise.ui.shell.lobby import Lobby


class Window(QMainWindow):
    switched = Signal()  # to another profile, and so to another context

    def __init__(self, context: Context) -> None:
        super().__init__()
        speak(context.settings.now.language)
        self.routes = context.routes
        self.table: GameScreen | None = None
        self._lobby: Lobby | None = None
        self._screens = PageStack()
        self._over: list[Screen] = []  # on top of the lobby or the table, the last uppermost
        self._place_in_lobby: QWidget | None = None  # what had the focus when they opened
        self.routes.screen.connect(self.open_over)
        self.routes.page.connect(self._open_page)
        self.routes.play.connect(self.play)
        self.routes.rankings.connect(self._toggle_rankings)
        self.routes.lesson.connect(partial(self._follow, routing.LESSON))
        self.routes.assigned_lesson.connect(partial(self._follow, routing.ASSIGNED_LESSON))
        self.routes.exam.connect(partial(self._follow, routing.EXAM))
        self.routes.reference.connect(partial(self._follow, routing.REFERENCE))
        self.routes.replay.connect(partial(self._follow, routing.REPLAY))
        self.routes.review.connect(partial(self._follow, routing.REVIEW))
        self.routes.study.connect(partial(self._follow, routing.STUDY))
        self.routes.train.connect(partial(self._follow, routing.TRAIN))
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
        self._take_up(context)
        self._put_up_menus()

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

    def open_lobby(self) -> None:
        self._show(self.lobby)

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
        self._screens.add(table)
        self._show(table)
        self.table = table
        controller.start(resumed)
        # Leaving the last game takes a moment, in which the person may have turned elsewhere.
        self._pause(Pause.DIALOG, QApplication.activeModalWidget() is not None)
        self._pause(Pause.MINIMISED, self.isMinimized())

    @property
    def top(self) -> QWidget | None:
        """The screen that is showing."""
        return self._screens.page

    def open_over(self, screen: Screen) -> None:
        if self.top is self._lobby:
            self._place_in_lobby = self.focusWidget()
        self._over.append(screen)
        screen.done.connect(self._close_top)
        self._screens.add(screen)
        self._raise(screen)

    def open_files(self, paths: Sequence[Path]) -> None:
        if any(map(is_class_file, paths)):
            self.open_lobby()
            self.lobby.open_class_files(paths)
        else:
            self._follow(routing.FILES, paths)

    def open_settings(self) -> None:
        if self.table or self._over:
            Dialog(self, _("Settings"), SettingsForm(self.settings), _("Done")).open()
        else:
            self.lobby.enter(PageId.SETTINGS)

    def switch(self, switch: Switch) -> None:
        """A game in progress is saved, and waits in its owner's lobby."""
        self._once_free(partial(self._switch, switch))

    def _once_free(self, switch: Callable[[], None]) -> None:
        if running := [each for each in self.findChildren(JobDialog) if not each.result()]:
            text = _("{work} is still going on. Let it finish, or cancel it, and then switch.")
            tell(self, _("One moment"), text.format(work=running[0].windowTitle()))
        else:
            self.not_saving.before_switching(switch)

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

    def _take_up(self, context: Context) -> None:
        """All that the window keeps of a person."""
        self.context, self.settings, self.room = context, context.settings, context.room
        self.setProperty("folder", None)  # where a file was last chosen
        self._dress()
        self.settings.changed.connect(self._dress)  # before any screen hears, and draws again
        self.settings.changed.connect(self._follow_language, Qt.ConnectionType.QueuedConnection)
        self.cashier = Cashier(self, self.room, context.make_bot, self._report)
        self.not_saving = NotSaving(self, context)
        self.room.trouble.connect(self.report_trouble)
        context.watcher.start()

    def _put_up_menus(self) -> None:
        self._menus = MenuBar(self, self.context)
        self.setMenuBar(self._menus)
        self._menus.to_lobby.connect(self._leave_table)
        self._menus.to_settings.connect(self.open_settings)
        self._menus.files_chosen.connect(self.open_files)
        self._menus.to_restore.connect(self._ask_to_restore)

    def _follow_language(self) -> None:
        if language_wanted(self.settings.now.language) is not language.current():
            self._once_free(self._change_language)

    def _change_language(self) -> None:
        """Every screen is made again, so a game in progress waits in the lobby."""
        choosing = any(each.isVisible() for each in self.findChildren(SettingsForm))
        for dialog in self.findChildren(QDialog):
            if dialog.isVisible() and dialog.findChild(SettingsForm):
                dialog.reject()
        self._afresh(self._speak_anew)
        if choosing:
            self.open_settings()
            if form := self.lobby.findChild(SettingsForm):
                form.language.setFocus()

    def _speak_anew(self) -> None:
        speak(self.settings.now.language)
        self.not_saving = NotSaving(self, self.context)
        self._menus.take_down()
        self._put_up_menus()

    def _switch(self, switch: Switch) -> None:
        try:
            profile = switch.choose()
        except Refused as refusal:
            tell(self, _("Nothing was changed"), str(refusal))
            return
        if profile != self.context.profile:  # as it is after a double click
            self._afresh(partial(self._hand_to, profile))
            self.switched.emit()
            self.report_notices()
        switch.then()

    def _hand_to(self, profile: Profile) -> None:
        old = self.context
        old.close()
        old.room.hear_the_last()
        old.grader.deleteLater()
        old.watcher.deleteLater()
        for dialog in self.findChildren(QDialog):  # whose answers would be the wrong person's
            if dialog.isVisible():
                dialog.reject()
        old.profiles.note_opened(profile)
        speak_to(profile)
        new = Context.open(profile, old.profiles)
        self._take_up(replace(new, routes=old.routes, make_bot=old.make_bot))
        self._menus.take_down()
        self._put_up_menus()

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
                self.open_over(routing.PARTY_RESULT.build(game, hands, left, self.context))
            else:
                self.routes.review.emit(Review(left))

    def _stop_everything(self) -> None:
        for dialog in self.findChildren(JobDialog):
            end_jobs(dialog)
            dialog.dismiss()
        self._close_all()
        self.cashier.close()
        self.context.watcher.stop()

    def _ask_to_restore(self) -> None:
        from feltwise.ui.shell.backups import ask_to_restore

        ask_to_restore(self, self.context, self._afresh)

    def _afresh(self, change: Callable[[], None]) -> None:
        """The lobby's pages remember progress, so they go too."""
        self._stop_everything()
        if lobby := self._lobby:
            self._lobby = self._place_in_lobby = None
            end_jobs(lobby)
            self._screens.remove(lobby)
            lobby.deleteLater()
        change()
        self.context.watcher.start()
        self.open_lobby()

    def _pause(self, reason: Pause, paused: bool) -> None:
        if self.table:
            self.table.controller.set_paused(reason, paused)

    def _follow(self, destination: Destination, target: object) -> None:
        self.open_over(destination.build(target, self.context))

    def _toggle_rankings(self, view: SeatView | None) -> None:
        from feltwise.ui.panels.rankings.chart import toggle_rankings

        toggle_rankings(self, view)

    def _open_page(self, page: PageId) -> None:
        self.open_lobby()
        self.lobby.enter(page)

    def _show(self, screen: QWidget) -> None:
        self._close_all()
        self._raise(screen)

    def _raise(self, screen: QWidget) -> None:
        self._screens.turn_to(screen)
        self.setWindowTitle(" – ".join(filter(None, [screen.windowTitle(), "Feltwise"])))
        self._pause(Pause.AWAY, bool(self._over))
        self._menus.follow(screen)
        screen.setFocus()

    def _close_top(self) -> None:
        self._discard(self._over.pop())
        self._raise(self._over[-1] if self._over else self.table or self.lobby)
        if (place := self._place_in_lobby) and isValid(place) and place.isVisible():
            place.setFocus()

    def _close_all(self) -> None:
        while self._over:
            self._discard(self._over.pop())
        if table := self.table:
            self.table = None
            self._discard(table)

    def _discard(self, screen: Screen) -> None:
        screen.shut()
        end_jobs(screen)
        self._screens.remove(screen)
        screen.deleteLater()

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
