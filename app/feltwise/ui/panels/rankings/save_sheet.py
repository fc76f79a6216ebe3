"""Asking on what paper, and where, to save the printable rankings."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.rules.errors import Refused
from feltwise.ui.panels.rankings.cheat_sheet import save_cheat_sheet
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.dialogs import Dialog, choose_file_to_save, tell
from feltwise.ui.widgets.forms import ComboBox, form, tick_box
from feltwise.ui.widgets.layouts import column, frame

_PAPERS = {"a4": "A4", "letter": "Letter"}
_ON_LETTER = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)


def offer_cheat_sheet(parent: QWidget, context: Context) -> None:
    window = parent.window()
    usual = "letter" if QLocale().territory() in _ON_LETTER else "a4"
    paper = ComboBox(_PAPERS, usual)
    colours = tick_box(_("Four-colour cards"), context.settings.now.four_colours, lambda on: None)
    words = label("The ten ranks on one page, with the Short Deck difference.", "muted", wrap=True)
    body = frame("dialog", column(words, form(("Paper", paper), ("", colours)), gap=12))

    def save(choices: tuple[str, bool], path: Path, overwrite: bool) -> None:
        try:
            save_cheat_sheet(path, context.profile, *choices, overwrite)
        except Refused as refusal:
            tell(window, "The rankings were not saved", str(refusal))
        else:
            tell(window, "Ready to print", f"The rankings are in {path}.")

    def ask_where() -> None:
        chosen = partial(save, (paper.value, colours.isChecked()))  # before the dialog is deleted
        name = "poker-hand-rankings.pdf"
        choose_file_to_save(window, _("Save the rankings"), "PDF", name, chosen)

    Dialog(window, _("Printable rankings"), body, _("Save as PDF…"), ask_where).open()
