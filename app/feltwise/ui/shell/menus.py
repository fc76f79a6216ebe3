"""The menu bar, with each platform's own shortcuts and places."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from feltwise.ui.felt.read_outs import READ_OUTS, ReadOut
from feltwise.ui.felt.view import FeltView
from feltwise.ui.screens.game.screen import TableScreen
from feltwise.ui.shell.shortcuts import FULL_SCREEN
from feltwise.ui.widgets.announcing import announce

if TYPE_CHECKING:
    from feltwise.ui.shell.window import Window

Standard, Role = QKeySequence.StandardKey, QAction.MenuRole


def add_menus(window: "Window") -> list[QAction]:
    """Returns the actions that need a table."""

    def at_the_table(act: Callable[[TableScreen], None]) -> Callable[[], None]:
        return lambda: act(window.table) if window.table else None

    game = window.menuBar().addMenu("&Game")
    table_actions = [
        _add(game, "&Pause or Resume", at_the_table(TableScreen.toggle_pause), "Ctrl+P"),
        _add(game, "&Top Up", at_the_table(TableScreen.toggle_top_up), "Ctrl+T"),
        _add(game, "&Replay the Last Hand\tP", at_the_table(TableScreen.replay)),
        _add(game, "L&eave Table…", at_the_table(TableScreen.ask_to_leave)),
        _add(game, "Back to &Lobby", window.open_lobby, "Ctrl+L"),
    ]

    def open_files() -> None:
        from feltwise.ui.panels.transfers import choose_files

        choose_files(window, "Open hands in the replayer", window.open_files)

    def import_files() -> None:
        from feltwise.ui.panels.transfers import ask_to_import

        ask_to_import(window, window.context)

    game.addSeparator()
    _add(game, "&Open Hand File…", open_files, "Ctrl+O")
    _add(game, "&Import Hands…", import_files, "Ctrl+I")
    game.addSeparator()
    _add(game, "&Settings…", window.open_settings, "Ctrl+,").setMenuRole(Role.PreferencesRole)
    _add(game, "&Quit", window.close, "Ctrl+Q").setMenuRole(Role.QuitRole)

    def toggle_full_screen() -> None:
        window.showNormal() if window.isFullScreen() else window.showFullScreen()

    view = window.menuBar().addMenu("&View")
    _add(view, "&Full Screen", toggle_full_screen, FULL_SCREEN, Standard.FullScreen)
    _add_read_outs(view.addMenu("&Read Out"), window)

    def show_keys() -> None:
        from feltwise.ui.shell.keys_dialog import KeysDialog

        KeysDialog(window, window.top).open()

    def save_rankings() -> None:
        from feltwise.ui.panels.rankings.save_sheet import offer_cheat_sheet

        offer_cheat_sheet(window, window.context)

    def show_about() -> None:
        from feltwise.ui.shell.about import About

        About(window).open()

    help_menu = window.menuBar().addMenu("&Help")
    _add(help_menu, "Hand &Rankings\tK", lambda: window.routes.rankings.emit(None))
    _add(help_menu, "Rule &Book", lambda: window.routes.reference.emit(""))
    _add(help_menu, "&Glossary", lambda: window.routes.reference.emit("glossary"))
    _add(help_menu, "&Printable Rankings…", save_rankings)
    help_menu.addSeparator()
    _add(help_menu, "&Keys", show_keys, "F1", Standard.HelpContents)
    _add(help_menu, "&About Feltwise", show_about).setMenuRole(Role.AboutRole)
    return table_actions


def _add_read_outs(menu: QMenu, window: "Window") -> None:
    """For whichever felt is showing. They are greyed only while the menu is open to be seen."""

    def felt() -> FeltView | None:
        return next((each for each in window.findChildren(FeltView) if each.isVisible()), None)

    def read(what: ReadOut) -> None:
        if showing := felt():
            showing.read_out(what)
        else:
            announce(window, "There is no table here to read out.", urgent=True)

    def enable(enabled: bool) -> None:
        for action in menu.actions():
            action.setEnabled(enabled)

    for each in READ_OUTS:
        _add(menu, each.title, partial(read, each), each.key)
    menu.aboutToShow.connect(lambda: enable(felt() is not None))
    menu.aboutToHide.connect(lambda: enable(True))


def _add(
    menu: QMenu,
    text: str,
    act: Callable[[], object],
    key: str = "",
    usual: QKeySequence.StandardKey = Standard.UnknownKey,
) -> QAction:
    """Qt turns Ctrl into Command on macOS. `usual` adds whatever else the desktop has for it."""
    action = menu.addAction(text)
    others = [each for each in QKeySequence.keyBindings(usual) if each != QKeySequence(key)]
    action.setShortcuts([QKeySequence(key), *others])
    action.setAutoRepeat(False)
    action.triggered.connect(lambda: act())
    return action
