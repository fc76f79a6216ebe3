"""The menu bar, with each platform's own shortcuts and places.

Whatever an item opens is imported only then, so that the launch stays quick.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.ui.felt.read_outs import READ_OUTS, ReadOut
from feltwise.ui.felt.view import FeltView
from feltwise.ui.screens.game.screen import GameScreen
from feltwise.ui.shell.keys import WindowKeys
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.commands import Command

Standard, Role = QKeySequence.StandardKey, QAction.MenuRole


class MenuBar(QMenuBar):
    to_lobby = Signal()
    to_settings = Signal()
    to_restore = Signal()
    files_chosen = Signal(object)  # their paths

    def __init__(self, window: QWidget, context: Context) -> None:
        super().__init__(window)
        self._window, self.context = window, context
        self._showing: QWidget | None = None
        self._bound: list[QAction] = []
        add, routes = self._add, context.routes

        game = self.addMenu(_("&Game"))
        self._in_a_game = [
            add(game, WindowKeys.PAUSE, lambda: self._game.toggle_pause()),
            add(game, WindowKeys.TOP_UP, lambda: self._game.top_up.click()),
            add(game, TableKeys.REPLAY.menu_text, lambda: self._game.replay()),
            add(game, _("L&eave Table…"), lambda: self._game.ask_to_leave()),
            add(game, WindowKeys.LOBBY, self.to_lobby.emit),
        ]
        game.addSeparator()
        add(game, WindowKeys.OPEN, self._open_files)
        add(game, WindowKeys.IMPORT, self._import_files)
        game.addSeparator()
        add(game, _("&Back Up…"), self._back_up)
        add(game, _("Restore a Back&up…"), self.to_restore.emit)
        game.addSeparator()
        add(game, WindowKeys.SETTINGS, self.to_settings.emit).setMenuRole(Role.PreferencesRole)
        add(game, WindowKeys.QUIT, window.close).setMenuRole(Role.QuitRole)

        view = self.addMenu(_("&View"))
        add(view, WindowKeys.FULL_SCREEN, self._toggle_full_screen, Standard.FullScreen)
        self._add_read_outs(view.addMenu(_("&Read Out")))

        helps = self.addMenu(_("&Help"))
        add(helps, TableKeys.RANKINGS.menu_text, lambda: routes.rankings.emit(None))
        add(helps, _("Rule &Book"), lambda: routes.reference.emit(""))
        add(helps, _("&Glossary"), lambda: routes.reference.emit("glossary"))
        add(helps, _("&Printables…"), self._offer_printables)
        helps.addSeparator()
        add(helps, WindowKeys.HELP, self._show_keys, Standard.HelpContents)
        add(helps, _("&About Feltwise"), self._show_about).setMenuRole(Role.AboutRole)
        self.follow(None)

    def take_down(self) -> None:
        """Its commands are the window's, and would outlive it."""
        for action in self._bound:
            self._window.removeAction(action)
            action.setEnabled(False)
            action.deleteLater()

    def follow(self, showing: QWidget | None) -> None:
        self._showing = showing
        for action in self._in_a_game:
            action.setEnabled(isinstance(showing, GameScreen))

    @property
    def _game(self) -> GameScreen:
        assert isinstance(self._showing, GameScreen)
        return self._showing

    @property
    def _felt(self) -> FeltView | None:
        return next(filter(QWidget.isVisible, self._window.findChildren(FeltView)), None)

    def _add(
        self,
        menu: QMenu,
        item: Command | str,
        act: Callable[[], object],
        usual: QKeySequence.StandardKey = Standard.UnknownKey,
    ) -> QAction:
        """A command is the window's, so that it works with the bar hidden. Qt turns its Ctrl into
        Command on macOS, and `usual` adds whatever else the desktop has for it."""
        if isinstance(item, str):
            return menu.addAction(item, act)
        menu.addAction(action := item.bind(self._window, act))
        self._bound.append(action)
        others = [key for key in QKeySequence.keyBindings(usual) if key != action.shortcut()]
        action.setShortcuts([*action.shortcuts(), *others])
        return action

    def _add_read_outs(self, menu: QMenu) -> None:
        """They are greyed only while the menu is open to be seen."""

        def enable(enabled: bool) -> None:
            for action in menu.actions():
                action.setEnabled(enabled)

        for command, what in READ_OUTS.items():
            self._add(menu, command, partial(self._read_out, what))
        menu.aboutToShow.connect(lambda: enable(self._felt is not None))
        menu.aboutToHide.connect(lambda: enable(True))

    def _read_out(self, what: ReadOut) -> None:
        if felt := self._felt:
            felt.read_out(what)
        else:
            announce(self._window, _("There is no table here to read out."), urgent=True)

    def _open_files(self) -> None:
        from feltwise.ui.panels.transfers import choose_hand_files

        choose_hand_files(self._window, _("Open hands in the replayer"), self.files_chosen.emit)

    def _back_up(self) -> None:
        from feltwise.ui.shell.backups import ask_to_back_up

        ask_to_back_up(self._window, self.context)

    def _import_files(self) -> None:
        from feltwise.ui.panels.transfers import ask_to_import

        ask_to_import(self._window, self.context)

    def _toggle_full_screen(self) -> None:
        window = self._window
        window.showNormal() if window.isFullScreen() else window.showFullScreen()

    def _show_keys(self) -> None:
        from feltwise.ui.shell.keys_dialog import KeysDialog

        KeysDialog(self._window, self._showing).open()

    def _offer_printables(self) -> None:
        from feltwise.ui.panels.printing.form import offer_printables

        offer_printables(self._window, self.context)

    def _show_about(self) -> None:
        from feltwise.ui.shell.about import About

        About(self._window).open()
