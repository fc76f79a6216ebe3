"""The menu bar, with each platform's own shortcuts and places."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from feltwise.base.language import _
from feltwise.ui.felt.read_outs import READ_OUTS, ReadOut
from feltwise.ui.felt.view import FeltView
from feltwise.ui.screens.game.screen import TableScreen
from feltwise.ui.shell.keys import WindowKeys
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.theme import main_window
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.commands import Command

if TYPE_CHECKING:
    from feltwise.ui.shell.window import Window

Standard, Role = QKeySequence.StandardKey, QAction.MenuRole


def add_menus(window: "Window") -> list[QAction]:
    """Returns the actions that need a table."""

    def at_the_table(act: Callable[[TableScreen], None]) -> Callable[[], None]:
        return lambda: act(window.table) if window.table else None

    game = window.menuBar().addMenu(_("&Game"))
    table_actions = [
        _add(game, WindowKeys.PAUSE, at_the_table(TableScreen.toggle_pause)),
        _add(game, WindowKeys.TOP_UP, at_the_table(TableScreen.toggle_top_up)),
        _add(game, TableKeys.REPLAY.menu_text, at_the_table(TableScreen.replay)),
        _add(game, _("L&eave Table…"), at_the_table(TableScreen.ask_to_leave)),
        _add(game, WindowKeys.LOBBY, window.open_lobby),
    ]

    def open_files() -> None:
        from feltwise.ui.panels.transfers import choose_files

        choose_files(window, _("Open hands in the replayer"), window.open_files)

    def import_files() -> None:
        from feltwise.ui.panels.transfers import ask_to_import

        ask_to_import(window, window.context)

    game.addSeparator()
    _add(game, WindowKeys.OPEN, open_files)
    _add(game, WindowKeys.IMPORT, import_files)
    game.addSeparator()
    _add(game, WindowKeys.SETTINGS, window.open_settings).setMenuRole(Role.PreferencesRole)
    _add(game, WindowKeys.QUIT, window.close).setMenuRole(Role.QuitRole)

    def toggle_full_screen() -> None:
        window.showNormal() if window.isFullScreen() else window.showFullScreen()

    view = window.menuBar().addMenu(_("&View"))
    _add(view, WindowKeys.FULL_SCREEN, toggle_full_screen, Standard.FullScreen)
    _add_read_outs(view.addMenu(_("&Read Out")), window)

    def show_keys() -> None:
        from feltwise.ui.shell.keys_dialog import KeysDialog

        KeysDialog(window, window.top).open()

    def save_rankings() -> None:
        from feltwise.ui.panels.rankings.save_sheet import offer_cheat_sheet

        offer_cheat_sheet(window, window.context)

    def show_about() -> None:
        from feltwise.ui.shell.about import About

        About(window).open()

    help_menu = window.menuBar().addMenu(_("&Help"))
    _add(help_menu, TableKeys.RANKINGS.menu_text, lambda: window.routes.rankings.emit(None))
    _add(help_menu, _("Rule &Book"), lambda: window.routes.reference.emit(""))
    _add(help_menu, _("&Glossary"), lambda: window.routes.reference.emit("glossary"))
    _add(help_menu, _("&Printable Rankings…"), save_rankings)
    help_menu.addSeparator()
    _add(help_menu, WindowKeys.HELP, show_keys, Standard.HelpContents)
    _add(help_menu, _("&About Feltwise"), show_about).setMenuRole(Role.AboutRole)
    return table_actions


def _add_read_outs(menu: QMenu, window: "Window") -> None:
    """For whichever felt is showing. They are greyed only while the menu is open to be seen."""

    def felt() -> FeltView | None:
        return next((each for each in window.findChildren(FeltView) if each.isVisible()), None)

    def read(what: ReadOut) -> None:
        if showing := felt():
            showing.read_out(what)
        else:
            announce(window, _("There is no table here to read out."), urgent=True)

    def enable(enabled: bool) -> None:
        for action in menu.actions():
            action.setEnabled(enabled)

    for command, what in READ_OUTS.items():
        _add(menu, command, partial(read, what))
    menu.aboutToShow.connect(lambda: enable(felt() is not None))
    menu.aboutToHide.connect(lambda: enable(True))


def _add(
    menu: QMenu,
    item: Command | str,
    act: Callable[[], object],
    usual: QKeySequence.StandardKey = Standard.UnknownKey,
) -> QAction:
    """A command is the window's, so that it works with the menu bar hidden. Qt turns its Ctrl into
    Command on macOS, and `usual` adds whatever else the desktop has for it."""
    if isinstance(item, str):
        action = menu.addAction(item)
        action.triggered.connect(lambda: act())
    else:
        menu.addAction(action := item.bind(main_window(menu), act))
        others = [key for key in QKeySequence.keyBindings(usual) if key != action.shortcut()]
        action.setShortcuts([*action.shortcuts(), *others])
    return action
