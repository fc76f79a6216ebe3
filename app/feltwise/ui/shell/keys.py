"""The keys of the menus."""

import sys

from feltwise.base.language import N_
from feltwise.ui.widgets import keys
from feltwise.ui.widgets.commands import Command, KeyList

_FULL_SCREEN = "Ctrl+Meta+F" if sys.platform == "darwin" else "F11"


class WindowKeys(KeyList):
    title = N_("Everywhere")
    TAB, PRESS, SCROLL_DIALOG = keys.TAB, keys.PRESS, keys.SCROLL_DIALOG
    PAUSE = Command("Ctrl+P", N_("Pause or resume the game"), N_("&Pause or Resume"), anywhere=True)
    TOP_UP = Command("Ctrl+T", N_("Top up"), N_("&Top Up"), anywhere=True)
    LOBBY = Command("Ctrl+L", N_("Back to the lobby"), N_("Back to &Lobby"), anywhere=True)
    OPEN = Command("Ctrl+O", N_("Open a hand file"), N_("&Open Hand File…"), anywhere=True)
    IMPORT = Command("Ctrl+I", N_("Import hands"), N_("&Import Hands…"), anywhere=True)
    SETTINGS = Command("Ctrl+,", N_("Settings"), N_("&Settings…"), anywhere=True)
    FULL_SCREEN = Command(_FULL_SCREEN, N_("Full screen"), N_("&Full Screen"), anywhere=True)
    HELP = Command("F1", N_("This list"), N_("&Keys"), anywhere=True)
    QUIT = Command("Ctrl+Q", N_("Quit"), N_("&Quit"), anywhere=True)
