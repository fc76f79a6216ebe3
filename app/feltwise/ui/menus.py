"""The menu bar, with each platform's own shortcuts and places."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from feltwise.ui.table.screen import TableScreen
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.dialogs import Dialog
from feltwise.ui.widgets.forms import form
from feltwise.ui.widgets.layouts import frame

if TYPE_CHECKING:
    from feltwise.ui.window import Window

Standard, Role = QKeySequence.StandardKey, QAction.MenuRole

_KEYS = {
    "F": "Fold, or muck",
    "C": "Check or call, or show",
    "R": "Bet or raise",
    "A": "Set the amount to all-in",
    "Arrows, wheel": "Size the bet; finely with Shift",
    "Digits": "Type an amount; Enter bets it",
    "1, 2, 3": "Choose a discard; Enter confirms",
    "Space": "Skip ahead",
    "N": "Next hand",
    "P": "Replay the last hand",
    "S": "Show a hand that won unseen",
    "H": "A hint from the coach",
    "W": "Ask a bot about the last hand",
    "K": "Hand rankings",
}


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
        from feltwise.ui.history.transfers import choose_files

        choose_files(window, "Open hands in the replayer", window.open_files)

    def import_files() -> None:
        from feltwise.ui.history.transfers import ask_to_import

        ask_to_import(window, window.links)

    game.addSeparator()
    _add(game, "&Open Hand File…", open_files, "Ctrl+O")
    _add(game, "&Import Hands…", import_files, "Ctrl+I")
    game.addSeparator()
    _add(game, "&Settings…", window.open_settings, "Ctrl+,").setMenuRole(Role.PreferencesRole)
    _add(game, "&Quit", window.close, "Ctrl+Q").setMenuRole(Role.QuitRole)

    def toggle_full_screen() -> None:
        window.showNormal() if window.isFullScreen() else window.showFullScreen()

    _add(window.menuBar().addMenu("&View"), "&Full Screen", toggle_full_screen, Standard.FullScreen)

    def show_keys() -> None:
        keys = form(*((key, label(does)) for key, does in _KEYS.items()))
        Dialog(window, "Keys at the table", frame("dialog", keys), "OK", no="").open()

    def save_rankings() -> None:
        from feltwise.ui.reference.save_sheet import offer_cheat_sheet

        offer_cheat_sheet(window, window.settings)

    def show_about() -> None:
        from feltwise.ui.about import About

        About(window).open()

    help_menu = window.menuBar().addMenu("&Help")
    _add(help_menu, "Hand &Rankings\tK", lambda: window.links.rankings.emit(None))
    _add(help_menu, "Rule &Book", lambda: window.links.reference.emit(""))
    _add(help_menu, "&Glossary", lambda: window.links.reference.emit("glossary"))
    _add(help_menu, "&Printable Rankings…", save_rankings)
    help_menu.addSeparator()
    _add(help_menu, "&Keys", show_keys, Standard.HelpContents)
    _add(help_menu, "&About Feltwise", show_about).setMenuRole(Role.AboutRole)
    return table_actions


def _add(
    menu: QMenu, text: str, act: Callable[[], object], keys: str | QKeySequence.StandardKey = ""
) -> QAction:
    """Qt turns Ctrl into Command on macOS."""
    action = menu.addAction(text)
    action.setShortcuts([QKeySequence(keys)] if isinstance(keys, str) else keys)
    action.setAutoRepeat(False)
    action.triggered.connect(lambda: act())
    return action
