"""Choosing a sheet and its paper, and saving it: on a page of Host, or in a dialog."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from random import randrange

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QWidget

from feltwise.base.language import N_, _
from feltwise.control.context import Context
from feltwise.rules.errors import Refused
from feltwise.rules.variants import HOLDEM, PLAYED, VARIANTS, Variant
from feltwise.teach.drills.catalogue import DRILLS
from feltwise.teach.handouts.handout import SEATS, SEEDS, USUAL_QUESTIONS, Handout, Sheet
from feltwise.ui.panels.printing.document import TITLES, Pages, pages_of, pdf_of, save_pdf
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.dialogs import Dialog, tell
from feltwise.ui.widgets.file_dialogs import choose_file_to_save
from feltwise.ui.widgets.forms import ComboBox, form, tick_box
from feltwise.ui.widgets.job_dialog import JobDialog
from feltwise.ui.widgets.layouts import column, frame
from feltwise.words.numbers import numeral

_ON_LETTER = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)
_LENGTHS = (6, USUAL_QUESTIONS, 20, 30, 50)
_BLURBS = {
    Sheet.RANKINGS: N_("The ten ranks on one page, with the Short Deck difference."),
    Sheet.ORDER: N_("How a hand goes, who acts first and what they may do, on one page."),
    Sheet.GAMES: N_("The rules of a game, and how to play it well."),
    Sheet.STARTING_HANDS: N_("What to raise, call and fold from each seat."),
    Sheet.WORKSHEET: N_("Freshly dealt, from easy to hard. The answer key has its own page."),
}


class PrintForm(QWidget):
    changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._seed = context, randrange(SEEDS)
        sheets = {sheet: _(title) for sheet, title in TITLES.items()}
        self.sheet = ComboBox(sheets, Sheet.RANKINGS, self._choose_sheet)
        self.game = ComboBox({None: ""}, None, self._chosen)
        self.seats = ComboBox({n: numeral(n) for n in SEATS}, SEATS[0], self._chosen)
        self.questions = ComboBox({n: numeral(n) for n in _LENGTHS}, USUAL_QUESTIONS, self._chosen)
        self.topics = {
            key: tick_box(_(topic.title), HOLDEM in topic.games, self._tick)
            for key, topic in DRILLS.items()
        }
        self._topic_list = frame("", column(*self.topics.values(), gap=0))
        usual = "letter" if QLocale().territory() in _ON_LETTER else "a4"
        # Translators: the North American size of paper.
        self.paper = ComboBox({"a4": "A4", "letter": _("Letter")}, usual, self._chosen)
        in_colour = context.settings.now.four_colours
        self.colours = tick_box(_("Four-colour cards"), in_colour, self._chosen)
        self._blurb = label(kind="muted", wrap=True)
        self._fields = form(
            (_("Sheet"), self.sheet),
            (_("Paper"), self.paper),
            (_("Game"), self.game),
            (_("Players"), self.seats),
            (_("Questions"), self.questions),
            (_("Topics"), self._topic_list),
            ("", self.colours),
        )
        self.setLayout(column(self._blurb, self._fields, gap=12))
        self._choose_sheet(Sheet.RANKINGS)

    @property
    def handout(self) -> Handout:
        handout = Handout(self.sheet.value, self.game.value, self.seats.value)
        if handout.sheet is not Sheet.WORKSHEET:
            return handout
        topics = tuple(key for key, box in self.topics.items() if box.isChecked())
        return replace(handout, topics=topics, questions=self.questions.value, seed=self._seed)

    def deal_again(self) -> None:
        self._seed = randrange(SEEDS)
        self.changed.emit()

    def ask_where(self, window: QWidget) -> None:
        """The form may be gone by the time that the file is named."""
        handout, context = self.handout, self._context
        look = self.paper.value, self.colours.isChecked()
        failed = _("The sheet was not saved")

        def write(path: Path, overwrite: bool, pages: Pages) -> None:
            try:
                save_pdf(pdf_of(handout.sheet, pages, *look), path, context.profile, overwrite)
            except Refused as refusal:
                tell(window, failed, str(refusal))
            else:
                tell(window, _("Ready to print"), _("It is in {path}.").format(path=path))

        def save(path: Path, overwrite: bool) -> None:
            titles, then = (_("Making the sheet"), failed), partial(write, path, overwrite)
            JobDialog(
                window, context, titles, lambda cancel, _tell: pages_of(handout, cancel), then
            )

        number = f"-{handout.seed}" * (handout.sheet is Sheet.WORKSHEET)
        name = f"poker-{handout.sheet.value}{number}.pdf"
        choose_file_to_save(window, _("Save the sheet"), "PDF", name, save)

    def _choose_sheet(self, sheet: Sheet) -> None:
        drilled = sheet is Sheet.WORKSHEET
        games: dict[Variant | None, str] = {None: _("Every game")} if sheet is Sheet.GAMES else {}
        games |= {game: game.name for game in (VARIANTS if drilled else PLAYED).values()}
        self.game.offer(games, next(iter(games)))
        self._blurb.setText(_(_BLURBS[sheet]))
        for field, shown in (
            (self.game, sheet not in (Sheet.RANKINGS, Sheet.ORDER)),
            (self.seats, sheet is Sheet.STARTING_HANDS),
            (self.questions, drilled),
            (self._topic_list, drilled),
            (self.colours, sheet is not Sheet.STARTING_HANDS),
        ):
            self._fields.setRowVisible(field, shown)
        self.changed.emit()

    def _tick(self, _on: bool) -> None:
        """The last topic cannot be taken away."""
        ticked = [box for box in self.topics.values() if box.isChecked()]
        for box in self.topics.values():
            box.setEnabled(ticked != [box])
        self.changed.emit()

    def _chosen(self, _value: object) -> None:
        self.changed.emit()


class PrintDialog(Dialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        self.form = PrintForm(context)
        body, then = (
            frame("dialog", column(self.form)),
            partial(self.form.ask_where, parent.window()),
        )
        super().__init__(parent, _("Printables"), body, _("Save as PDF…"), then)


def offer_printables(parent: QWidget, context: Context) -> None:
    PrintDialog(parent, context).open()
